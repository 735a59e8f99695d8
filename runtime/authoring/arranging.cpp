#include "authoring/arranging.h"

#include "authoring/entities.h"
#include "level/compiler.h"
#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

#include <cmath>

namespace throughline {
namespace {

double tidyNumber(double value)
{
    return std::round(value * 10000) / 10000;
}

bool lastsSeconds(const Stage& stage)
{
    return stage.seconds.given && !stage.bars.given;
}

/// Sets the length of the document's stage `index`, in the unit that the level's stage `like` uses.
QJsonObject withSpan(const QJsonObject& document, int index, const Level& level, int like, double from, double to)
{
    const JsonPath stage{"stages", index};
    if (level.mode == Mode::Blocks)
        return edited(document, stage / "length", std::max(1.0, std::round(to) - std::round(from)));
    if (lastsSeconds(level.stages[like]))
        return edited(document, stage / "seconds", std::max(0.1, tidyNumber(to - from)));
    const BeatGrid grid = gameGrid(level);
    const double firstBar = from == 0 ? grid.barOfBeat(stageSpans(level).front().firstBeat) : grid.barAt(from);
    return edited(document, stage / "bars", std::max(0.05, tidyNumber(grid.barAt(to) - firstBar)));
}

std::vector<double> beatsOf(const Wave& wave)
{
    std::vector<double> beats;
    for (int index = 0; index < wave.seriesCount(); ++index)
        beats.push_back(wave.start + index * wave.every);
    beats.insert(beats.end(), wave.at.begin(), wave.at.end());
    return beats;
}

/// The wave with these single beats for its authored ones; undefined if that leaves it nothing to send.
QJsonValue waveAt(QJsonObject wave, std::vector<double> beats)
{
    std::ranges::sort(beats);
    QJsonArray at;
    for (const double beat : beats)
        at.append(tidyNumber(beat));
    for (const char* key : {"count", "every", "at"})
        wave.remove(key);
    if (!wave.contains("weight"))
        wave.remove("start");
    if (!at.isEmpty())
        wave["at"] = at;
    return at.isEmpty() && !wave.contains("weight") ? QJsonValue(QJsonValue::Undefined) : wave;
}

/// Whether the level uses the item's timing as the document has it, and not some stand-in for a bad value.
bool hasSoundTiming(const Arrangement& arrangement, const JsonPath& item)
{
    const bool isImplied = arrangement.level->document["stages"].toArray().isEmpty();
    return isImplied ||
           (valueAt(arrangement.document, item).isObject() &&
            std::ranges::all_of(std::array{"at", "count", "every", "start", "weight"}, [&](const char* key) {
                return valueAt(arrangement.document, item / key) == valueAt(arrangement.level->document, item / key);
            }));
}

/// Some beats of a stage, and how far to move what is in them.
struct Cut {
    double from = 0;
    double to = 0;
    double shift = 0;
    bool takesUnplaced = true; ///< it also gets, unchanged, the cues and waves that have no place in time

    bool holds(double place) const { return place >= from && place < to; }
};

QJsonValue cueIn(const Cut& cut, const QJsonValue& json, const Cue& cue)
{
    if (!cut.holds(cue.at))
        return QJsonValue::Undefined;
    return cut.shift == 0 ? json : withValue(json, {"at"}, tidyNumber(cue.at + cut.shift));
}

QJsonValue waveIn(const Cut& cut, const QJsonValue& json, const Wave& wave)
{
    std::vector<double> beats = beatsOf(wave);
    if (beats.empty() && !wave.weight.given)
        return cut.takesUnplaced ? json : QJsonValue::Undefined;
    const bool isWhole = std::erase_if(beats, [&](double beat) { return !cut.holds(beat); }) == 0;
    if (isWhole && cut.shift == 0)
        return json;
    std::ranges::transform(beats, beats.begin(), [&](double beat) { return beat + cut.shift; });
    const bool staysSeries = isWhole && wave.at.empty();
    QJsonValue kept = staysSeries ? json : waveAt(json.toObject(), beats);
    if (cut.shift != 0 && (wave.start > 0 || !beats.empty()) && (wave.weight.given || staysSeries))
        return withValue(kept, {"start"}, std::max(0.0, tidyNumber(wave.start + cut.shift)));
    return kept;
}

/// A stage with only the cues and waves of the cut.
QJsonObject partOf(const Arrangement& arrangement, int index, const Cut& cut)
{
    const JsonPath path{"stages", index};
    const Stage& stage = arrangement.level->stages[index];
    QJsonObject part = valueAt(arrangement.document, path).toObject();
    const auto cutList = [&](const char* key, const auto& items, const auto& itemIn) {
        const QJsonValue written = part.value(key);
        QJsonArray kept;
        for (int item = 0; item < written.toArray().size(); ++item) {
            const bool isPlaced = item < std::ssize(items) && hasSoundTiming(arrangement, path / key / item);
            const QJsonValue unplaced = cut.takesUnplaced ? written[item] : QJsonValue(QJsonValue::Undefined);
            if (const QJsonValue each = isPlaced ? itemIn(cut, written[item], items[item]) : unplaced;
                !each.isUndefined())
                kept.append(each);
        }
        if (!cut.takesUnplaced || !written.toArray().isEmpty())
            part.insert(key, kept.isEmpty() ? QJsonValue(QJsonValue::Undefined) : kept);
    };
    cutList("cues", stage.cues, cueIn);
    cutList("enemies", stage.enemies, waveIn);
    return part;
}

constexpr double never = 1e18;

/// Adds the cues and waves of `part` to those of `stage`.
QJsonObject joined(QJsonObject stage, const QJsonObject& part, bool withDrawnWaves)
{
    for (const char* list : {"enemies", "cues"}) {
        QJsonArray items = stage.value(list).toArray();
        for (const auto& item : part[list].toArray()) {
            const QJsonValue kept =
                withDrawnWaves ? QJsonValue(item) : withValue(item, {"weight"}, QJsonValue::Undefined);
            if (withDrawnWaves || kept == item || !kept[u"at"].isUndefined() || !kept[u"count"].isUndefined())
                items.append(kept);
        }
        if (!items.isEmpty())
            stage.insert(list, items);
    }
    return stage;
}

} // namespace

bool Arrangement::hasItsStages() const
{
    const QJsonValue stages = document["stages"];
    return stages.isUndefined() ||
           (stages.isArray() && stages.toArray().size() == level->document["stages"].toArray().size());
}

QJsonObject Arrangement::withItsStages() const
{
    if (!document["stages"].toArray().isEmpty())
        return document;
    return edited(document, {"stages"}, QJsonArray{modeOf(document) == Mode::Tunnel ? defaultStage() : QJsonObject()});
}

int Arrangement::stageOf(const JsonPath& path) const
{
    return std::clamp(path.index(1), 0, static_cast<int>(level->stages.size()) - 1);
}

std::vector<double> Arrangement::edges() const
{
    std::vector<double> all{0};
    if (level->mode == Mode::Tunnel)
        std::ranges::transform(stageSpans(*level), std::back_inserter(all), &StageSpan::end);
    else
        std::ranges::transform(level->stages, std::back_inserter(all),
                               [&](const Stage& stage) { return all.back() + stage.length; });
    return all;
}

int Arrangement::stageAt(double position) const
{
    const std::vector<double> all = edges();
    return static_cast<int>(std::upper_bound(all.begin() + 1, all.end() - 1, position + 1e-9) - all.begin()) - 1;
}

double Arrangement::placeInStage(int stage, double position) const
{
    if (level->mode == Mode::Blocks)
        return std::max(0.0, std::round(position - edges()[stage]));
    return std::max(0.0, tidyNumber(gameGrid(*level).beatAt(position) - stageSpans(*level)[stage].firstBeat));
}

double Arrangement::positionOf(int stage, double place) const
{
    return level->mode == Mode::Blocks ? edges()[stage] + place
                                       : gameGrid(*level).timeOfBeat(stageSpans(*level)[stage].firstBeat + place);
}

QJsonObject Arrangement::withEndAt(int stage, double position, bool pushed) const
{
    const std::vector<double> all = edges();
    const bool shares = !pushed && stage + 2 < std::ssize(all);
    const double shortest = level->mode == Mode::Blocks ? 1 : 60 / gameGrid(*level).pointAt(position).bpm;
    const double end =
        std::max(positionOf(stage, 0) + shortest, shares ? std::min(position, all[stage + 2] - shortest) : position);
    if (std::abs(end - all[stage + 1]) < 1e-9)
        return document;
    if (!shares)
        return withSpan(withItsStages(), stage, *level, stage, all[stage], end);

    const double oldEnd = placeInStage(stage, all[stage + 1]);
    const double newEnd = placeInStage(stage, end);
    const double cut = newEnd < oldEnd ? newEnd : never;
    QJsonObject moved = edited(document, {"stages", stage},
                               joined(partOf(*this, stage, {0, cut, 0}),
                                      partOf(*this, stage + 1, {0, newEnd - oldEnd, oldEnd, false}), false));
    moved = edited(moved, {"stages", stage + 1},
                   joined(partOf(*this, stage + 1, {newEnd - oldEnd, never, oldEnd - newEnd}),
                          partOf(*this, stage, {cut, never, -newEnd, false}), false));
    return withSpan(withSpan(moved, stage, *level, stage, all[stage], end), stage + 1, *level, stage + 1, end,
                    all[stage + 2]);
}

Result<QJsonObject> Arrangement::splitAt(double position) const
{
    const std::vector<double> all = edges();
    const int stage = stageAt(position);
    const double place = placeInStage(stage, position);
    if (place <= 0 || position >= all[stage + 1] - 1e-6)
        return failure(tr("To split a stage, put the playhead inside it."));
    const JsonPath path{"stages", stage};
    const Arrangement whole{withItsStages(), level};
    QJsonObject second = partOf(whole, stage, {place, never, -place, false});
    second.remove("variation");
    second["banner"] = "";
    QJsonObject result = edited(whole.document, path, partOf(whole, stage, {0, place, 0}));
    result = withInserted(result, "stages", entityName(document, path), second, path).document;
    return withSpan(withSpan(result, stage, *level, stage, all[stage], position), stage + 1, *level, stage, position,
                    all[stage + 1]);
}

Result<QJsonObject> Arrangement::mergedWithNext(int stage) const
{
    const std::vector<double> all = edges();
    if (stage + 2 >= std::ssize(all))
        return failure(tr("No stage follows this one."));
    const JsonPath path{"stages", stage};
    const JsonPath next{"stages", stage + 1};
    const QJsonObject added = partOf(*this, stage + 1, {0, never, placeInStage(stage, all[stage + 1])});
    const QJsonObject result = edited(document, path, joined(valueAt(document, path).toObject(), added, true));
    return withSpan(edited(result, next, QJsonValue::Undefined), stage, *level, stage, all[stage], all[stage + 2]);
}

QJsonObject Arrangement::fittedTo(double end) const
{
    const std::vector<double> all = edges();
    const BeatGrid grid = gameGrid(*level);
    QJsonObject result = withItsStages();
    double from = 0;
    for (int stage = 0; stage + 1 < std::ssize(all); ++stage) {
        double to = all[stage + 1] * end / all.back();
        if (level->mode == Mode::Tunnel) {
            const double bar =
                stage + 2 < std::ssize(all) ? std::round(grid.barAt(to)) : std::floor(grid.barAt(to) + 0.05);
            to = grid.timeOfBar(std::max(bar, std::round(grid.barAt(from)) + 1));
        }
        result = withSpan(result, stage, *level, stage, from, to);
        from = to;
    }
    return result;
}

Result<QJsonObject> Arrangement::withSpawnAt(int stage, int wave, double from, std::optional<double> to) const
{
    const JsonPath path{"stages", stage, "enemies", wave};
    if (wave >= std::ssize(level->stages[stage].enemies) || !hasSoundTiming(*this, path))
        return failure(tr("The timing of those enemies has an error. Mend that first: see Problems."));
    std::vector<double> beats = beatsOf(level->stages[stage].enemies[wave]);
    const auto found = std::ranges::find_if(beats, [&](double beat) { return std::abs(beat - from) < 1e-6; });
    if (found == beats.end())
        return failure(tr("That enemy is no longer there, so nothing was changed."));
    if (to == *found)
        return document;
    beats.erase(found);
    if (to)
        beats.push_back(*to);
    return edited(document, path, waveAt(valueAt(document, path).toObject(), beats));
}

QJsonObject Arrangement::withNewSpawn(double position, const QString& type) const
{
    const int stage = stageAt(position);
    const JsonPath list{"stages", stage, "enemies"};
    const std::vector<Wave>& waves = level->stages[stage].enemies;
    const auto takesIt = [&](int index) {
        const Wave& wave = waves[index];
        return wave.type == type && !wave.at.empty() && wave.seriesCount() == 0 && hasSoundTiming(*this, list / index);
    };
    int index = 0;
    while (index < std::ssize(waves) && !takesIt(index))
        ++index;
    std::vector<double> beats = index < std::ssize(waves) ? waves[index].at : std::vector<double>();
    beats.push_back(placeInStage(stage, position));
    QJsonObject wave = valueAt(document, list / index).toObject();
    if (!type.isEmpty())
        wave["type"] = type;
    return edited(withItsStages(), list / index, waveAt(wave, beats));
}

} // namespace throughline
