#include "workbench/workbench.h"

#include "check/asset_checks.h"
#include "expression/tree_walk.h"
#include "level/editing.h"
#include "level/level_axis.h"
#include "level/measures.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QLocale>
#include <QtConcurrentRun>

namespace throughline {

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
            [this] { problems.setFindings(Problems::Finder::Assets, m_assetCheck.result(), document.json()); });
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
    problems.setFindings(Problems::Finder::Assets, {}, {});
    m_assetCheck.setFuture(QtConcurrent::run(checkAssets, uses, folder));
}

Place Workbench::snappedPlace(double position, double seconds) const
{
    const BeatGrid grid = gameGrid(document.level());
    const std::shared_ptr<const LevelAxis> axis = axisOf(document.level());
    const double beat = std::max(axis->firstStepOf(0), composing.snap.nearest(grid, grid.beatAt(seconds)));
    return {axis->isTime() ? beat : std::max(0.0, std::round(position)), beat};
}

Place Workbench::playheadPlace()
{
    session.update();
    return snappedPlace(session.simulation().moment().position(), session.time());
}

std::optional<Edit> Workbench::specialEdit(const JsonPath& path, const QJsonValue& value) const
{
    const Anchor place = document.anchor(path);
    if (path.startsWith({&Level::music, &Music::grid}) && staysOnSong())
        return gridEdit(edits::setValue(place, value));
    if (!path.has(0, &Level::stages) || path.size() != 3)
        return {};
    if (path.endsWith(&Stage::repeats))
        return edits::repeatStage(document.anchor(path.parent()), value.toString());
    if (path.endsWith(&Stage::name))
        return edits::renameEntity(document.anchor(path.parent()), value.toString().trimmed());
    const QJsonValue length = value.isUndefined() ? inheritedValue(document.json(), path) : value;
    if (composing.staysOnMusic && length.isDouble() && (path.endsWith(&Stage::bars) || path.endsWith(&Stage::seconds)))
        return edits::transaction({edits::setStageLength(place, length.toDouble()),
                                   value.isUndefined() ? edits::setValue(place, value) : edits::transaction({})});
    return {};
}

void Workbench::set(const JsonPath& path, const QJsonValue& value, Gesture gesture)
{
    const QString label =
        (value.isUndefined() ? tr("Reset %1") : tr("Change %1")).arg(describePath(document.json(), path));
    if (const std::optional<Edit> edit = specialEdit(path, value))
        document.revise(*edit, label, gesture);
    else
        document.set(path, value, label, gesture);
}

void Workbench::setInSelection(Item::Kind kind, const JsonPath& within, const QJsonValue& value, Gesture gesture)
{
    const std::vector<JsonPath> places = selection.placesOf(kind, within);
    if (places.empty())
        return;
    const QString label = tr("Change %1 of the selection").arg(specAt(document.json(), places.front())->label);
    std::vector<Edit> steps;
    for (const JsonPath& place : places) {
        if (const std::optional<Edit> edit = specialEdit(place, value))
            steps.push_back(*edit);
    }
    if (steps.empty())
        document.apply(edits::setItemValue(selection.anchor(), kind, within, value), label, gesture);
    else
        document.revise(edits::transaction(steps), label, gesture);
}

void Workbench::showUnusedMaterial()
{
    const JsonPath& entity = selection.entity();
    const bool isUnused =
        entity.has(0, &Level::materials) && entity.size() == 2 && usesOf(document.json(), entity).empty();
    session.setShowcase(isUnused ? entity.key(1) : QString());
}

void Workbench::changeGrid(const Edit& edit, const QString& label, Gesture gesture)
{
    document.revise(gridEdit(edit), label, gesture);
}

void Workbench::place(const Placed& item, bool selectsIt)
{
    if (item.kind == Item::Kind::Enemy)
        composing.enemyType = item.json[keyOf(&Wave::type)].toString();
    const QString label = item.kind == Item::Kind::Cue ? tr("Add a cue") : tr("Add a key");
    document.apply(edits::place(item, selectsIt), item.kind == Item::Kind::Enemy ? tr("Place an enemy") : label);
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
    } else if (list.endsWith(&Music::bookmarks)) {
        item = {{keyOf(&Bookmark::at), std::round(now.playlist().songTime(now.time()) * 1000) / 1000}};
    } else if (list.endsWith(&Stage::enemies) && !document.level().enemies.empty()) {
        item = {{keyOf(&Wave::type), document.level().enemies.begin()->first}};
    }
    apply(edits::append(document.anchor(list), item), tr("Add to %1").arg(describePath(document.json(), list)));
}

void Workbench::removeItem(const JsonPath& item)
{
    const bool isStage = item.size() == 2 && item.has(0, &Level::stages);
    const Arrangement now = arrangement();
    if (isStage && now.axis->isTime() && composing.staysOnMusic && now.hasItsStages() && now.axis->stageCount() > 1)
        document.apply(edits::removeItems({now.level, {{Item::Kind::Stage, item.index(1)}}}), tr("Delete a stage"));
    else if (isStage)
        document.apply(edits::removeEntity(document.anchor(item)), tr("Delete a stage"));
    else
        document.apply(specialEdit(item, QJsonValue::Undefined)
                           .value_or(edits::setValue(document.anchor(item), QJsonValue::Undefined)),
                       tr("Remove"));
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
    Q_EMIT songChosen(absolutePath);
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
    // What was placed before the song had a grid was not placed to its music, and so keeps its beats.
    const Edit detected = edits::setValues({{{&Level::music, &Music::grid}, gridJson(song->proposal().points)}});
    if (document.level().music.grid.empty())
        document.apply(detected, tr("Detect the beat"), gesture);
    else
        changeGrid(detected, tr("Detect the beat"), gesture);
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
