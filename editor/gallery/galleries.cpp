#include "gallery/galleries.h"

#include "authoring/built_in_content.h"
#include "authoring/restyling.h"
#include "authoring/shader_edits.h"
#include "gallery/picture_grid.h"
#include "level/built_ins.h"
#include "level/editing.h"
#include "level/material_bank.h"
#include "level/references.h"
#include "level/shader_file.h"

#include <QJsonArray>

namespace throughline {
namespace {

/// The preview rests meanwhile, which leaves the processor to the tiles. Returns -1 for none.
int chooseTile(Workbench& bench, QWidget* parent, const QString& title, const QString& advice,
               const std::vector<PictureGrid::Tile>& tiles, int current)
{
    Session& session = bench.session;
    session.backToPreview();
    const bool wasPlaying = session.transport().isPlaying();
    session.transport().pause();
    const double from = std::max(0.0, std::min(session.time(), session.length() - 8));
    PictureGrid grid(parent, title, advice, tiles, bench.document.contents().folder,
                     session.audio().songLoader().song(), from, session.preferences().reduceFlashing);
    grid.setCurrent(current);
    const int chosen = grid.exec() - 1;
    if (wasPlaying)
        session.transport().play();
    return chosen;
}

/// A bare level of the same game, with the material where the real one has it: on its walls, or else on a shape.
QJsonObject showcaseFor(const QJsonObject& document, const QString& name)
{
    const std::vector<JsonPath> uses = usesOf(document, {&Level::materials, name});
    const bool isOnShapes = std::ranges::any_of(
        uses, [](const JsonPath& use) { return use.has(0, &Level::enemies) || use.has(0, &Level::props); });
    QJsonValue level = emptyLevel(isOnShapes ? Mode::Tunnel : modeOf(document));
    const auto put = [&level](const JsonPath& path, const QJsonValue& value) { level = withValue(level, path, value); };
    put({&Level::music}, valueAt(document, {&Level::music}));
    put({&Level::look}, valueAt(document, {&Level::look}));
    put({&Level::stages, 0},
        QJsonObject{{keyOf(&Stage::seconds), 3600}, {keyOf(&Stage::length), 100000}, {keyOf(&Stage::width), 6}});
    const QString walls = isOnShapes ? name + " behind" : name;
    put({&Level::tunnel, &Tunnel::material}, walls);
    put({&Level::field, &BlockField::material}, walls);
    if (isOnShapes) {
        put({&Level::materials, walls, &Material::properties, tintProperty}, QJsonArray{0.02, 0.02, 0.05});
        put({&Level::props, name}, QJsonObject{{keyOf(&Prop::material), name},
                                               {keyOf(&Prop::shape), "icosahedron"},
                                               {keyOf(&Prop::everywhere), true},
                                               {keyOf(&Prop::every), 0},
                                               {keyOf(&Prop::scale), 2.7},
                                               {keyOf(&Prop::position), QJsonArray{0, 0, 2.6}},
                                               {keyOf(&Prop::rotation), QJsonArray{25, "20 * {game-time}", 0}}});
    }
    return withNeededFrom(level.toObject(), document);
}

struct OfferedShader {
    QString name;
    QString file;
    QString help;
};

/// The built-in ones of that kind, and then the level's own.
std::vector<OfferedShader> shadersToOffer(const Level& level, bool areFilters)
{
    std::vector<OfferedShader> offered;
    const auto offer = [&](const QString& name, const QString& file, const BaseMaterial& base) {
        const bool canBeEither = base.code->entry == ShaderCode::Entry::Shadertoy && !base.code->sceneInput.isEmpty();
        if (base.isFilter() == areFilters || canBeEither)
            offered.push_back({name, file, base.help});
    };
    for (const QString& name : builtInShaders())
        offer(name.front().toUpper() + name.mid(1), name, *readShader(name).value());
    for (const auto& [name, shader] : level.shaders) {
        if (shader.isFromFile())
            offer(name, shader.file, *shader.base);
    }
    return offered;
}

} // namespace

void chooseLook(Workbench& bench, QWidget* parent, LookFor scope)
{
    const ItemsAnchor stages = bench.selection.anchor();
    if (scope == LookFor::SelectedStages && stagesAmong(stages.items).empty()) {
        Q_EMIT bench.message(tr("Select some stages first."));
        return;
    }
    const std::vector<QJsonObject> looks = builtInLooks();
    std::vector<PictureGrid::Tile> tiles;
    tiles.reserve(looks.size());
    for (const QJsonObject& look : looks)
        tiles.push_back({look[keyOf(&Level::name)].toString(), look[keyOf(&Level::description)].toString(),
                         withLook(bench.document.jsonInUse(), look)});
    const QString advice = scope == LookFor::Level
                               ? tr("Click one to put it in place of the level's materials, props, look and sounds. "
                                    "The rules, keyed signals and cues stay as they are, and Undo goes back.")
                               : tr("Click one to give it to the selected stages, and to those that repeat them. The "
                                    "others stay as they are.");
    const int chosen = chooseTile(bench, parent, tr("Looks"), advice, tiles, -1);
    if (chosen >= 0)
        bench.document.apply(scope == LookFor::Level ? edits::useLook(looks[chosen])
                                                     : edits::useLookIn(stages, looks[chosen]),
                             tr("Use the look %1").arg(tiles[chosen].name));
}

void chooseBaseMaterial(Workbench& bench, const JsonPath& material, QWidget* parent)
{
    const Anchor place = bench.document.anchor(material);
    const QJsonObject showcase = showcaseFor(bench.document.jsonInUse(), material.key(1));
    std::vector<PictureGrid::Tile> tiles;
    for (const BaseMaterial& base : materialBank())
        tiles.push_back({base.name, base.help, withBaseMaterial(showcase, material, base.name)});
    const std::vector<OfferedShader> shaders = shadersToOffer(bench.document.level(), false);
    for (const OfferedShader& shader : shaders) {
        const auto [added, name] = withShader(showcase, shader.file);
        tiles.push_back({shader.name, shader.help, withBaseMaterial(added, material, name)});
    }
    const auto current = std::ranges::find(tiles, showcase, &PictureGrid::Tile::document);
    const int chosen =
        chooseTile(bench, parent, tr("Base materials"),
                   tr("Click one to use it. The shaders at the end have their own colours, and the others keep this "
                      "material's tint and texture."),
                   tiles, static_cast<int>(current - tiles.begin()));
    if (const auto shader = chosen - std::ssize(materialBank()); shader >= 0)
        bench.document.apply(edits::useShader(place, shaders[shader].file), tr("Change the base material"));
    else if (chosen >= 0)
        bench.document.apply(edits::useBaseMaterial(place, tiles[chosen].name), tr("Change the base material"));
}

void chooseFilter(Workbench& bench, const JsonPath& look, QWidget* parent)
{
    const Anchor place = bench.document.anchor(look);
    const std::vector<OfferedShader> shaders = shadersToOffer(bench.document.level(), true);
    std::vector<PictureGrid::Tile> tiles;
    tiles.reserve(shaders.size());
    for (const OfferedShader& shader : shaders)
        tiles.push_back(
            {shader.name, shader.help, withFilter(bench.document.jsonInUse(), {&Level::look}, shader.file)});
    const int chosen =
        chooseTile(bench, parent, tr("Filters"),
                   tr("Click one to put it over the scene. For more, drop an ISF file on the editor."), tiles, -1);
    if (chosen >= 0)
        bench.apply(edits::addFilter(place, shaders[chosen].file), tr("Add a filter"));
}

} // namespace throughline
