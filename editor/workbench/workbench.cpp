#include "workbench/workbench.h"

#include "check/asset_checks.h"
#include "expression/tree_walk.h"
#include "level/difficulties.h"
#include "level/shader_file.h"

#include <QFileInfo>
#include <QJsonArray>

namespace throughline {

Workbench::Workbench()
{
    connect(&document, &Document::opened, this, [this] {
        m_songAwaitingGrid.reset();
        m_checkedAssets.clear();
        session.setPins({});
        m_played = document.sharedLevel();
        session.open(m_played);
        if (document.level().music.microphone && session.audio().source() != SoundSource::Microphone)
            QTimer::singleShot(0, this, [this] {
                Q_EMIT message(tr("This level is made for the microphone. Choose it under Sound, above the game."));
            });
    });
    connect(&document, &Document::changed, this, &Workbench::followLevel);
    for (const auto signal : {&Document::opened, &Document::changed}) {
        connect(&document, signal, this, [this] {
            session.recorder().setFiles(document.contents().path, document.allowedFiles());
            checkChangedAssets();
        });
    }
    connect(&document, &Document::assetsChanged, this, [this] {
        m_checkedAssets.clear();
        checkChangedAssets();
    });
    connect(&document, &Document::refused, this, &Workbench::message);
    connect(&document, &Document::remarked, this, &Workbench::message);
    connect(&selection, &Selection::changed, this, [this] {
        if (selection.entity().has(0, &Level::enemies))
            composing.enemyType = selection.entity().key(1);
        showUnusedMaterial();
    });
    // Finding where a material is used means going through the whole level, and an edit's frame shouldn't wait for it.
    m_showcaseDue.setSingleShot(true);
    m_showcaseDue.setInterval(100);
    connect(&m_showcaseDue, &QTimer::timeout, this, &Workbench::showUnusedMaterial);
    connect(&document, &Document::changed, &m_showcaseDue, qOverload<>(&QTimer::start));
    connect(&document, &Document::saved, this, [this] {
        if (m_songAwaitingGrid && QFileInfo(m_songAwaitingGrid->path).size() == QFileInfo(songPath()).size())
            m_songAwaitingGrid->path = songPath();
    });
    connect(&session, &Session::changed, this, [this] {
        m_dirty = true;
        m_formulas.useTable(session.simulation().values().table());
    });
    connect(&session.audio().songLoader(), &SongLoader::changed, this, &Workbench::finishChoosingSong,
            Qt::QueuedConnection);
    connect(&m_ticker, &QTimer::timeout, this, &Workbench::tick);
    m_ticker.start(66);
    m_colourTicker.setSingleShot(true);
    m_colourTicker.setInterval(400);
    connect(&m_colourTicker, &QTimer::timeout, this, &Workbench::coloursTicked);
}

void Workbench::followLevel()
{
    // One that has been renamed is still at its place in the written list, even if it is called Normal on the way.
    const auto listIn = [](const QJsonObject& json) { return valueAt(json, {&Level::difficulties}).toArray(); };
    const QJsonArray before = listIn(m_played->document);
    const QJsonArray now = listIn(document.json());
    const auto nameOf = [](const QJsonValue& entry) { return entry[keyOf(&Difficulty::name)].toString(); };
    QString name = difficulty();
    const bool isStillListed =
        std::any_of(now.begin(), now.end(), [&](const QJsonValue& entry) { return nameOf(entry) == name; });
    for (qsizetype index = 0; !isStillListed && now.size() == before.size() && index < now.size(); ++index) {
        if (nameOf(before[index]) == difficulty())
            name = nameOf(now[index]);
    }
    m_played = atDifficulty(document.sharedLevel(), name);
    session.setLevel(m_played);
}

void Workbench::setDifficulty(const QString& name)
{
    if (name == difficulty())
        return;
    // A run is recorded under one difficulty, even where two have the same rules.
    session.backToPreview();
    m_played = atDifficulty(document.sharedLevel(), name);
    session.setLevel(m_played);
    Q_EMIT difficultyChosen();
}

void Workbench::tick()
{
    if (!std::exchange(m_dirty, session.isMoving()) && !session.isMoving())
        return;
    // Without a viewport to ask for frames, this is what keeps the game and its sound going.
    session.update();
    problems.reportNotFinite(session.simulation().values().takeNotFinite());
    if (!m_colourTicker.isActive())
        m_colourTicker.start();
    Q_EMIT ticked();
}

std::optional<double> Workbench::valueOf(const QJsonValue& expression)
{
    if (!expression.isString())
        return expression.isDouble() ? std::optional(expression.toDouble()) : std::nullopt;
    const auto& formula = m_formulas.parse(expression.toString());
    if (!formula)
        return {};
    // By a walk of the tree, so that merely showing a value reports nothing and compiles nothing.
    const Evaluator& now = session.simulation().values();
    SignalValues values = now.values();
    values[ObjCount] = 1;
    const double value = formula->tree ? walkTree(*formula->tree, now.table(), values) : formula->constant;
    return std::isfinite(value) ? value : 0;
}

void Workbench::checkChangedAssets()
{
    // The session loads the song, and says what is wrong with it.
    std::vector<AssetUse> uses = document.assets();
    std::erase_if(uses, [](const AssetUse& use) { return use.kind == Asset::Music; });
    const QString& folder = document.contents().folder;
    QStringList listed{folder};
    for (const AssetUse& use : uses)
        listed << use.path.text() + u'=' + use.file;
    // How many triangles are in view depends on these.
    for (const auto& [name, prop] : document.level().props)
        listed << QString("%1 %2 %3 %4").arg(prop.count).arg(prop.every).arg(prop.everywhere ? 1 : 0).arg(prop.shape);
    // A shader is tried for what it is used as.
    const ShaderRoles roles = document.level().shaders.empty() ? ShaderRoles() : shaderRolesIn(document.level());
    for (const auto& [name, shader] : document.level().shaders)
        listed << QString("%1 %2 ").arg(roles.count({name, false})).arg(roles.count({name, true})) + name + u'=' +
                      shader.file;
    if (listed == m_checkedAssets)
        return;
    m_checkedAssets = listed;
    problems.setFindings(Problems::Finder::Assets, {}, {});
    m_assetCheck.start([level = document.sharedLevel(), uses](const ProgressCallback& progress) {
        return checkAssets(*level, uses, progress);
    });
}

void Workbench::showUnusedMaterial()
{
    const JsonPath& entity = selection.entity();
    const bool isUnused =
        entity.has(0, &Level::materials) && entity.size() == 2 && usesOf(document.json(), entity).empty();
    session.setShowcase(isUnused ? entity.key(1) : QString());
}

} // namespace throughline
