// The edits that panels share, which go by the playhead, the selection and the timeline's switches.
#include "workbench/workbench.h"

#include "authoring/difficulty_edits.h"
#include "drafting/song_places.h"
#include "level/editing.h"
#include "level/measures.h"

namespace throughline {

Snap Workbench::snap() const
{
    const bool hasAttacks = composing.snapsToAttacks && song() != nullptr;
    return {composing.partsOfBeat, hasAttacks ? landmarksIn(document.level(), song()->shape()) : std::vector<double>()};
}

Place Workbench::snappedPlace(double position, double seconds) const
{
    const BeatGrid grid = gameGrid(document.level());
    const std::shared_ptr<const LevelAxis> axis = axisOf(document.level());
    const double beat = std::max(axis->firstStepOf(0), snap().nearest(grid, grid.beatAt(seconds)));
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
    if (path == JsonPath{&Level::field, &BlockField::pace}) {
        const Pace pace = paceOf(edited(document.json(), path, value));
        return pace != document.level().field.pace ? std::optional(edits::setPace(pace, songSeconds())) : std::nullopt;
    }
    if (path.has(0, &Level::difficulties) && path.size() == 2 && value.isUndefined())
        return edits::removeDifficulty(place);
    if (path.has(0, &Level::difficulties) && path.endsWith(&Difficulty::name))
        return edits::renameDifficulty(document.anchor(path.parent()), value.toString().trimmed());
    if (!path.has(0, &Level::stages) || path.size() != 3)
        return {};
    if (path.endsWith(&Stage::repeats))
        return edits::repeatStage(document.anchor(path.parent()), value.toString());
    if (path.endsWith(&Stage::name))
        return edits::renameEntity(document.anchor(path.parent()), value.toString().trimmed());
    const QJsonValue length = value.isUndefined() ? inheritedValue(document.json(), path) : value;
    if (composing.staysOnMusic && document.level().followsSong() && length.isDouble() &&
        (path.endsWith(&Stage::bars) || path.endsWith(&Stage::seconds)))
        return edits::transaction({edits::setStageLength(place, length.toDouble()),
                                   value.isUndefined() ? edits::setValue(place, value) : edits::transaction({})});
    return {};
}

void Workbench::set(const JsonPath& path, const QJsonValue& value, Gesture gesture)
{
    const QString label = (value.isUndefined() ? tr("Reset %1") : tr("Change %1"))
                              .arg(describePath(document.json(), path, document.schema()));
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

void Workbench::changeGrid(const Edit& edit, const QString& label, Gesture gesture)
{
    document.revise(gridEdit(edit), label, gesture);
}

void Workbench::place(const Placed& item, bool selectsIt)
{
    if (item.kind == Item::Kind::Enemy)
        composing.enemyType = item.json[keyOf(&Wave::type)].toString();
    static const std::map<Item::Kind, QString> labels{
        {Item::Kind::Enemy, tr("Place an enemy")},       {Item::Kind::Cue, tr("Add a cue")},
        {Item::Kind::PathPoint, tr("Add a path point")}, {Item::Kind::Gate, tr("Place a gate")},
        {Item::Kind::Pickup, tr("Place a pickup")},      {Item::Kind::Key, tr("Add a key")}};
    const Arrangement before = arrangement();
    document.apply(edits::place(item, selectsIt), labels.at(item.kind));
    const Stage& stage = before.level->stages[before.axis->stageAt(before.axis->positionOfStep(item.step))];
    if (item.kind == Item::Kind::Pickup && document.json() != before.document && stage.pickupsAt.empty() &&
        !stage.pickups.given)
        Q_EMIT message(
            tr("This stage now has only the pickups that you place. To have random ones too, set its Pickups."));
}

void Workbench::placePiece(const QString& name, const Cells& cells)
{
    document.apply(edits::placePiece(name, cells, playheadPlace()), tr("Place the piece %1").arg(name));
    Q_EMIT timelineWanted();
}

double Workbench::songSeconds() const
{
    const std::shared_ptr<const Song>& song = session.simulation().song();
    return song ? song->seconds() : 0;
}

void Workbench::setPace(Pace pace)
{
    document.apply(edits::setPace(pace, songSeconds()), tr("Change the field's pace"));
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

void Workbench::addDifficulties()
{
    apply(edits::addDifficulties(),
          document.level().difficulties.size() > 1 ? tr("Add a difficulty") : tr("Add Easy and Hard"));
    const auto last = static_cast<int>(valueAt(document.json(), {&Level::difficulties}).toArray().size()) - 1;
    selection.select({&Level::difficulties, last, &Difficulty::name});
}

void Workbench::addItem(const JsonPath& list)
{
    if (list == JsonPath{&Level::difficulties}) {
        addDifficulties();
        return;
    }
    if (list.endsWith(&Look::filters)) {
        Q_EMIT filterPickerWanted(list.parent());
        return;
    }
    const Simulation& now = session.simulation();
    const SignalValues& values = session.simulation().values().values();
    QJsonObject item;
    if (list.endsWith(&Music::grid)) {
        const double songTime = now.playlist().songTime(now.time());
        item = {{keyOf(&GridPoint::at), std::round(songTime * 1000) / 1000},
                {keyOf(&GridPoint::bpm), BeatGrid(document.level().music.grid).pointAt(songTime).bpm}};
    } else if (list.endsWith(&OwnSignal::keys)) {
        item = {{keyOf(&SignalKey::beat), std::round(values[SongBeat])}, {keyOf(&SignalKey::value), 1}};
    } else if (const StageList* inStage = list.index(1) >= 0 ? stageListNamed(list.lastKey()) : nullptr;
               inStage != nullptr && isPoint(kindIn(*inStage))) {
        const std::shared_ptr<const LevelAxis> axis = axisOf(document.level());
        const int stage = axis->stageAt(now.moment().position());
        const double here = axis->placeInStage(stage, now.moment().position());
        item = {{atKey(), stage == list.index(1) ? std::round(here) : 0}};
    } else if (list.endsWith(&Music::bookmarks)) {
        item = {{keyOf(&Bookmark::at), std::round(now.playlist().songTime(now.time()) * 1000) / 1000}};
    } else if (list.endsWith(&Stage::enemies) && !document.level().enemies.empty()) {
        item = {{keyOf(&Wave::type), document.level().enemies.begin()->first}};
    }
    if (list.endsWith(&Stage::cues))
        item.insert(keyOf(&Cue::text), tr("Look out!"));
    if (list.endsWith(&Stage::pieces)) {
        if (document.level().pieces.empty()) {
            Q_EMIT message(
                tr("The level has no pieces yet. Draw on the timeline's map, or see Level > Place a piece."));
            return;
        }
        item.insert(keyOf(&Placement::piece), document.level().pieces.begin()->first);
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

} // namespace throughline
