#include "level/compiler.h"

#include "core/spelling.h"
#include "level/assets.h"
#include "level/binding.h"
#include "level/consistency.h"
#include "level/format_version.h"
#include "level/level_limits.h"
#include "level/links.h"
#include "level/signal_order.h"
#include "level/text_file.h"
#include "level/validation.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace throughline {
namespace {

template <class Entity>
Entity loadDefault(const MemberId& section, const QJsonValue& value = QJsonObject())
{
    Entity entity;
    FormulaCache formulas;
    binding::load(entity, value, specOf(section).item(), formulas);
    return entity;
}

void checkFilesExist(const std::vector<AssetUse>& assets, const QString& folder, Diagnostics& diagnostics)
{
    for (const AssetUse& use : assets) {
        if (QFileInfo(resolveAsset(folder, use.file)).isFile())
            continue;
        diagnostics.push_back(
            errorAt(use.path, tr("The file %1 is missing. Paths are relative to the level.").arg(quote(use.file))));
        diagnostics.back().aboutAsset = true;
    }
}

} // namespace

CompiledLevel LevelCompiler::compile(const QJsonObject& document, const QString& folder)
{
    Diagnostics diagnostics;
    auto level = std::make_shared<Level>();
    const Named<ShaderFile> shaders = readShaders(document, folder, diagnostics);
    level->spec = &levelSpecWith(shaders);
    level->folder = folder;
    level->table = tableFor(document, m_base, diagnostics);
    m_formulas.useTable(level->table);
    const auto [good, assets] = validated(document, *level->spec, m_lastGood, m_formulas, diagnostics);
    level->document = m_lastGood = good;
    load(*level);
    level->shaders = shaders;
    checkFormat(good, diagnostics);
    traceLinks(*level, diagnostics);
    if (level->stages.empty())
        level->stages.push_back(loadDefault<Stage>(&Level::stages, defaultStage()));
    level->endlessStage = loadDefault<Stage>(&Level::stages);
    binding::inheritWithin(level->endlessStage, specOf(&Level::stages).item(), *level);
    binding::inheritWithin(*level, *level->spec, *level);
    orderSignals(*level, diagnostics);
    checkFilesExist(assets, folder, diagnostics);
    loadWords(*level, diagnostics);
    checkConsistency(*level, diagnostics);
    level->lineage = std::make_shared<char>();
    m_last = {level, diagnostics, assets};
    return m_last;
}

CompiledLevel LevelCompiler::compileEdited(const QJsonObject& document, const QString& folder,
                                           const std::vector<JsonPath>& edited)
{
    const auto isInMaterial = [](const JsonPath& path) { return path.has(0, &Level::materials) && path.size() > 2; };
    const bool mayBeQuick =
        m_last.level && m_last.level->folder == folder && !edited.empty() && std::ranges::all_of(edited, isInMaterial);
    const std::optional<CompiledLevel> quick = mayBeQuick ? withMaterialsEdited(document, edited) : std::nullopt;
    if (!quick)
        return compile(document, folder);
    m_last = *quick;
    m_lastGood = m_last.level->document;
    return m_last;
}

/// Nothing unless those materials had no problem, have none now, and name the same files.
std::optional<CompiledLevel> LevelCompiler::withMaterialsEdited(const QJsonObject& document,
                                                                const std::vector<JsonPath>& edited)
{
    auto level = std::make_shared<Level>(*m_last.level);
    const bool isAllGood = m_last.diagnostics.empty();
    for (const JsonPath& path : edited) {
        const JsonPath material = path.first(2);
        std::vector<AssetUse> named = m_last.assets;
        std::erase_if(named, [&](const AssetUse& use) { return !use.path.startsWith(material); });
        const auto isAboutIt = [&](const Diagnostic& problem) {
            return problem.path.startsWith(material) || material.startsWith(problem.path);
        };
        if (std::ranges::any_of(m_last.diagnostics, isAboutIt) ||
            std::ssize(m_last.diagnostics) >= limits::diagnostics ||
            assetsOfGoodMaterial(document, path.key(1), *level->spec, m_formulas) != named)
            return {};
        Material& loaded = level->materials[path.key(1)] = {};
        binding::load(loaded, valueAt(document, material), *specAt(document, material, *level->spec), m_formulas);
        level->document =
            isAllGood ? document : withValue(level->document, material, valueAt(document, material)).toObject();
    }
    return CompiledLevel{level, m_last.diagnostics, m_last.assets};
}

/// They come first, since what else is valid depends on them.
Named<ShaderFile> LevelCompiler::readShaders(const QJsonObject& document, const QString& folder,
                                             Diagnostics& diagnostics)
{
    Named<ShaderFile> shaders;
    const QJsonObject listed = document[keyOf(&Level::shaders)].toObject();
    for (const QString& name : listed.size() <= limits::shaders ? listed.keys() : QStringList()) {
        const QString file = listed[name][keyOf(&ShaderFile::file)].toString();
        const QString source = shaderSource(folder, file);
        shaders[name].file = file;
        if (baseMaterial(name).name == name) {
            diagnostics.push_back(
                errorAt({&Level::shaders, name}, tr("A built-in base material has this name. Rename it.")));
        } else if (source == file || namesFile(file, specOf(&ShaderFile::file))) {
            const auto [lastGood, fault] = m_shaderFiles.read(source);
            shaders[name].base = lastGood;
            if (!fault.isEmpty() && QFileInfo(source).isFile())
                diagnostics.push_back(shaderProblem(name, quote(file) + ": " + fault));
        }
    }
    return shaders;
}

/// Stages and materials are most of a large level, and an edit leaves most of them as they were.
void LevelCompiler::load(Level& level)
{
    if (!(level.table == m_loaded.table) || level.spec != m_loaded.spec)
        m_loaded = {};
    QJsonObject fresh = level.document;
    const bool sameStages = fresh.value(keyOf(&Level::stages)) == m_loaded.document.value(keyOf(&Level::stages));
    if (sameStages)
        fresh.remove(keyOf(&Level::stages));
    else
        fresh.insert(keyOf(&Level::stages), resolvedStages(fresh.value(keyOf(&Level::stages)).toArray()));
    const QJsonObject materials = fresh.value(keyOf(&Level::materials)).toObject();
    const QJsonObject oldMaterials = m_loaded.document.value(keyOf(&Level::materials)).toObject();
    QJsonObject changed;
    for (auto each = materials.begin(); each != materials.end(); ++each) {
        if (const QString name = each.key(); each.value() != oldMaterials.value(name)) {
            changed.insert(name, each.value());
            m_loaded.materials.erase(name);
        }
    }
    fresh.insert(keyOf(&Level::materials), changed);
    binding::load(level, fresh, *level.spec, m_formulas);

    std::erase_if(m_loaded.materials, [&](const auto& old) { return !materials.contains(old.first); });
    m_loaded.materials.merge(level.materials);
    level.materials = m_loaded.materials;
    if (sameStages)
        level.stages = m_loaded.stages;
    else
        m_loaded.stages = level.stages;
    m_loaded.document = level.document;
    m_loaded.table = level.table;
    m_loaded.spec = level.spec;
}

void LevelCompiler::loadWords(Level& level, Diagnostics& diagnostics)
{
    for (auto& [name, list] : level.words) {
        if (m_gathered.count() > limits::listedWords)
            break;
        const QString path = resolveAsset(level.folder, list.file);
        const bool isMissing = !list.file.isEmpty() && !QFileInfo(path).isFile();
        const auto fromFile = list.file.isEmpty() || isMissing ? WordFile() : m_wordFiles.read(path, list.column);
        list.words = m_gathered.of(list, fromFile ? fromFile->words : QStringList());
        list.lineWithColumns = fromFile ? fromFile->lineWithColumns : QString();
        if (!fromFile) {
            diagnostics.push_back(
                errorAt({&Level::words, name, &WordList::file}, quote(list.file) + ": " + fromFile.error()));
        } else if (m_gathered.count() > limits::listedWords) {
            diagnostics.push_back(errorAt(
                {&Level::words, name}, tr("With this one, the word lists are over the limit of 2,000,000 words. Lists "
                                          "with the same words and lengths count once.")));
            list.words.clear();
        } else if (list.words.isEmpty() && !isMissing) {
            diagnostics.push_back(
                errorAt({&Level::words, name, list.file.isEmpty() ? keyOf(&WordList::list) : keyOf(&WordList::file)},
                        tr("This word list is empty. Add words, or widen its lengths.")));
        }
    }
    m_gathered.sweep();
}

QJsonObject defaultStage()
{
    return {{keyOf(&Stage::enemies), QJsonArray{QJsonObject{{keyOf(&Wave::weight), 1}}}}};
}

const Enemy& defaultEnemy()
{
    static const auto enemy = loadDefault<Enemy>(&Level::enemies);
    return enemy;
}

const Material& defaultMaterial(const QString& role)
{
    static const Named<Material> materials = [] {
        const QJsonObject all = QJsonDocument::fromJson(readLimited(":/default_materials.json").value()).object();
        Named<Material> loaded;
        for (const QString& name : all.keys())
            loaded[name] = loadDefault<Material>(&Level::materials, all[name]);
        return loaded;
    }();
    return materials.at(role);
}

} // namespace throughline
