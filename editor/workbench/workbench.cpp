#include "workbench/workbench.h"

#include "check/asset_checks.h"
#include "expression/tree_walk.h"
#include "level/level_axis.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QLocale>
#include <QtConcurrentRun>

namespace throughline {
namespace {

/// Under `music`, those that mean nothing for another song.
QStringList keysOfOneSong()
{
    return {keyOf(&Music::grid), keyOf(&Music::credit), keyOf(&Music::start), keyOf(&Music::loopFrom),
            keyOf(&Music::loopTo)};
}

} // namespace

Workbench::Workbench()
{
    connect(&document, &Document::opened, this, [this] {
        m_songAwaitingGrid.reset();
        m_checkedAssets.clear();
        session.setPins({});
        session.open(document.sharedLevel());
        if (document.level().music.microphone && session.audio().source() != SoundSource::Microphone)
            QTimer::singleShot(0, this, [this] {
                Q_EMIT message(tr("This level is made for the microphone. Choose it under Sound, above the game."));
            });
    });
    connect(&document, &Document::changed, this, [this] { session.setLevel(document.sharedLevel()); });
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
    connect(&m_assetCheck, &QFutureWatcherBase::finished, this,
            [this] { problems.setFindings(Problems::Finder::Assets, m_assetCheck.result()); });
    connect(&document, &Document::refused, this, &Workbench::message);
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
    if (listed == m_checkedAssets)
        return;
    m_checkedAssets = listed;
    problems.setFindings(Problems::Finder::Assets, {});
    m_assetCheck.setFuture(QtConcurrent::run(checkAssets, uses, folder));
}

void Workbench::apply(const Edit& edit, const QString& label)
{
    if (const std::optional<JsonPath> made = document.apply(edit, label))
        selection.select(*made);
}

void Workbench::addEntity(const QString& section)
{
    apply(edits::addEntity(section, selection.entity()), tr("Add %1").arg(entityKind(section).toLower()));
}

void Workbench::rename(const Anchor& entity, const QString& name)
{
    document.apply(edits::renameEntity(entity, name.trimmed()), tr("Rename to %1").arg(name));
}

void Workbench::addItem(const JsonPath& list)
{
    const Simulation& now = session.simulation();
    const SignalValues& values = session.simulation().values().values();
    QJsonObject item;
    if (list.endsWith(&Music::grid)) {
        const double songTime = now.playlist().songTime(now.time());
        item = {{keyOf(&GridPoint::at), std::round(songTime * 1000) / 1000},
                {keyOf(&GridPoint::bpm), BeatGrid(document.level().music.grid).pointAt(songTime).bpm}};
    } else if (list.endsWith(&OwnSignal::keys)) {
        item = {{keyOf(&SignalKey::beat), std::round(values[SongBeat])}, {keyOf(&SignalKey::value), 1}};
    } else if (list.endsWith(&Stage::cues)) {
        const std::shared_ptr<const LevelAxis> axis = axisOf(document.level());
        const int stage = axis->stageAt(now.moment().position());
        const double here = axis->placeInStage(stage, now.moment().position());
        item = {{keyOf(&Cue::at), stage == list.index(1) ? std::round(here) : 0}, {keyOf(&Cue::text), tr("Look out!")}};
    } else if (list.endsWith(&Stage::enemies)) {
        item = {{keyOf(&Wave::count), 4}, {keyOf(&Wave::every), 4}};
        if (!document.level().enemies.empty())
            item[keyOf(&Wave::type)] = document.level().enemies.begin()->first;
    }
    apply(edits::append(document.anchor(list), item), tr("Add to %1").arg(describePath(document.json(), list)));
}

QString Workbench::songPath() const
{
    const QString& file = document.level().music.file;
    return file.isEmpty() ? QString() : resolveAsset(document.contents().folder, file);
}

void Workbench::chooseSong(const QString& absolutePath)
{
    const QString before = songPath();
    const bool isFoundAgain =
        !before.isEmpty() && (!QFileInfo::exists(before) || realPlace(before) == realPlace(absolutePath));
    const Gesture gesture = newGesture();
    m_songAwaitingGrid = {absolutePath, gesture, document.json()[keyOf(&Level::music)].toObject()};
    std::vector<std::pair<JsonPath, QJsonValue>> values{
        {{&Level::music, &Music::file}, document.importFile(absolutePath)}};
    for (const QString& key : isFoundAgain ? QStringList() : keysOfOneSong())
        values.emplace_back(JsonPath{&Level::music, key}, QJsonValue::Undefined);
    document.apply(edits::setValues(values), tr("Choose song"), gesture);
    if (isFoundAgain && !document.level().music.grid.empty())
        Q_EMIT message(tr("The beat grid, credit, start and loop are kept. If this is another song, press Detect."));
    session.audio().songLoader().retry();
    session.audio().setSource(SoundSource::Song);
    session.transport().seek(0);
    QMetaObject::invokeMethod(this, &Workbench::finishChoosingSong, Qt::QueuedConnection);
}

void Workbench::finishChoosingSong()
{
    const SongLoader& loader = session.audio().songLoader();
    if (!m_songAwaitingGrid || loader.isLoading())
        return;
    // The session has the song only once it has caught up with the level's new rules.
    const bool isStillChosen = realPlace(songPath()) == realPlace(m_songAwaitingGrid->path);
    if (isStillChosen && loader.path() != songPath())
        return;
    const ChosenSong chosen = *std::exchange(m_songAwaitingGrid, std::nullopt);
    if (!isStillChosen)
        return;
    if (loader.song()) {
        // A grid that the designer has begun meanwhile stays.
        if (document.level().music.grid.empty())
            useProposedGrid(chosen.gesture);
        return;
    }
    const QString problem = loader.problem();
    std::vector<std::pair<JsonPath, QJsonValue>> values{
        {{&Level::music, &Music::file}, chosen.musicBefore[keyOf(&Music::file)]}};
    for (const QString& key : keysOfOneSong()) {
        if (valueAt(document.json(), {&Level::music, key}).isUndefined())
            values.emplace_back(JsonPath{&Level::music, key}, chosen.musicBefore[key]);
    }
    document.apply(edits::setValues(values), tr("Choose song"), chosen.gesture);
    Q_EMIT message(problem);
}

void Workbench::useProposedGrid(Gesture gesture)
{
    const std::shared_ptr<const Song> song = session.audio().songLoader().song();
    if (!song || song->proposal().points.empty()) {
        Q_EMIT message(song ? tr("No steady beat can be heard in this song. Tap its tempo above the timeline.")
                            : tr("Choose a song first."));
        return;
    }
    document.set({&Level::music, &Music::grid}, gridJson(song->proposal().points), tr("Detect the beat"), gesture);
    const QString tempo = QLocale().toString(song->proposal().points.front().bpm);
    const std::shared_ptr<const LevelAxis> axis = axisOf(document.level());
    const bool outlasts = axis->isTime() && song->seconds() > 1.2 * axis->edges().back();
    Q_EMIT message((song->proposal().sure
                        ? tr("Found the beat at %1 BPM.")
                        : tr("Unsure of the beat; the best guess is %1 BPM. Check it with the metronome."))
                       .arg(tempo) +
                   (outlasts ? u' ' + tr("The song is longer than the level: see Level > Fit the stages to the song.")
                             : QString()));
}

} // namespace throughline
