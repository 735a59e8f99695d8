// Every edit that can be made to a level. One whose entity has gone by the time that it is applied fails, and says so.
// Those of a selection are in item_edits.h. Paths are in long form. Positions are along the `LevelAxis`.
#pragma once

#include "authoring/anchor.h"
#include "authoring/edit.h"
#include "authoring/section_fitting.h"
#include "authoring/snap.h"
#include "level/diagnostic.h"

namespace throughline::edits {

/// All of them in turn, or none if one fails.
Edit transaction(std::vector<Edit> edits);

/// An undefined value removes the key or the list item.
Edit setValue(const Anchor& place, const QJsonValue& value);
/// Each path is of the document that the edit is applied to.
Edit setValues(std::vector<std::pair<JsonPath, QJsonValue>> values);
Edit append(const Anchor& list, const QJsonValue& item);
Edit appendAll(const Anchor& list, const QJsonArray& items);
Edit moveItem(const Anchor& item, int steps);
Edit duplicate(const Anchor& item);
Edit markIntended(const Diagnostic& problem, bool intended);

Edit addEntity(const QString& section, const JsonPath& after = {});
Edit addEntity(const QString& section, const QString& name, const QJsonValue& value);
Edit renameEntity(const Anchor& entity, const QString& name);
Edit removeEntity(const Anchor& entity);
Edit paste(const QJsonObject& clipping, const JsonPath& after);

Edit useLook(const QJsonObject& look);
Edit useLookIn(const ItemsAnchor& stages, const QJsonObject& look);
Edit animate(const Anchor& expression, double beat);
/// Whatever moves it goes on doing so.
Edit moveProp(const Anchor& prop, double right, double up);
Edit useBaseMaterial(const Anchor& material, const QString& base);

/// Changes the point that is in force at that time of the song.
Edit changeGridPoint(double songTime, std::function<void(GridPoint&)> change);
Edit moveGridPoint(const Anchor& point, double songTime);
Edit setBarLine(double songTime);
Edit addGridPoint(double songTime);
/// Any edit of the grid, after which all that is placed is still at its time in the song. See regridding.h.
Edit keepingTimes(const Edit& gridEdit, const Snap& snap);

/// These are explained in stage_edits.h.
Edit moveStageEnd(const Anchor& stage, double position, bool pushes);
Edit splitStage(double position);
Edit mergeStageWithNext(const Anchor& stage);
Edit fitStages(double end, const std::vector<SectionStart>& sections = {});
/// Sets `bars` or `seconds`, and leaves what follows on the music.
Edit setStageLength(const Anchor& length, double value);
/// Links it to the earlier stage of that name, or with no name unlinks it.
Edit repeatStage(const Anchor& stage, const QString& name);

} // namespace throughline::edits
