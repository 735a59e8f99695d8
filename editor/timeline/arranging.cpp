#include "timeline/arranging.h"

#include "document/things.h"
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

/// A level without stages plays one of defaults, which must be written down before it can be changed.
QJsonObject withStages(const QJsonObject& document)
{
    if (!document["stages"].toArray().isEmpty())
        return document;
    return edited(document, {"stages"}, QJsonArray{modeOf(document) == Mode::Tunnel ? defaultStage() : QJsonObject()});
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

/// The cues and waves of a stage from one of its beats up to another, moved by `shift`.
QJsonObject partOf(const QJsonObject& json, const Stage& stage, double from, double to, double shift)
{
    const auto isInside = [&](double place) { return place >= from && place < to; };
    QJsonArray cues;
    for (int index = 0; index < std::ssize(stage.cues); ++index) {
        if (isInside(stage.cues[index].at))
            cues.append(withValue(json["cues"][index], {"at"}, tidyNumber(stage.cues[index].at + shift)));
    }
    QJsonArray waves;
    for (int index = 0; index < json["enemies"].toArray().size() && index < std::ssize(stage.enemies); ++index) {
        const Wave& wave = stage.enemies[index];
        std::vector<double> beats = beatsOf(wave);
        const bool isWhole = std::erase_if(beats, std::not_fn(isInside)) == 0;
        std::ranges::transform(beats, beats.begin(), [&](double beat) { return beat + shift; });
        QJsonValue kept =
            isWhole && wave.at.empty() ? json["enemies"][index] : waveAt(json["enemies"][index].toObject(), beats);
        if (beats.empty() && !wave.weight.given)
            continue;
        if (shift != 0 && (wave.start > 0 || !beats.empty()) && (wave.weight.given || (isWhole && wave.at.empty())))
            kept = withValue(kept, {"start"}, std::max(0.0, tidyNumber(wave.start + shift)));
        waves.append(kept);
    }
    QJsonObject part = json;
    part.insert("cues", cues.isEmpty() ? QJsonValue(QJsonValue::Undefined) : cues);
    part.insert("enemies", waves.isEmpty() ? QJsonValue(QJsonValue::Undefined) : waves);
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
        stage.insert(list, items.isEmpty() ? QJsonValue(QJsonValue::Undefined) : items);
    }
    return stage;
}

} // namespace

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
        return withSpan(withStages(document), stage, *level, stage, all[stage], end);

    const double oldEnd = placeInStage(stage, all[stage + 1]);
    const double newEnd = placeInStage(stage, end);
    const auto part = [&](int index, double from, double to, double shift) {
        return partOf(valueAt(document, {"stages", index}).toObject(), level->stages[index], from, to, shift);
    };
    const double cut = newEnd < oldEnd ? newEnd : never;
    QJsonObject moved = edited(document, {"stages", stage},
                               joined(part(stage, 0, cut, 0), part(stage + 1, 0, newEnd - oldEnd, oldEnd), false));
    moved = edited(
        moved, {"stages", stage + 1},
        joined(part(stage + 1, newEnd - oldEnd, never, oldEnd - newEnd), part(stage, cut, never, -newEnd), false));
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
    const QJsonObject whole = valueAt(withStages(document), path).toObject();
    QJsonObject second = partOf(whole, level->stages[stage], place, never, -place);
    second.remove("variation");
    second["banner"] = "";
    QJsonObject result = edited(withStages(document), path, partOf(whole, level->stages[stage], 0, place, 0));
    result = withInserted(result, "stages", thingName(document, path), second, path).document;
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
    const QJsonObject added = partOf(valueAt(document, next).toObject(), level->stages[stage + 1], 0, never,
                                     placeInStage(stage, all[stage + 1]));
    const QJsonObject result = edited(document, path, joined(valueAt(document, path).toObject(), added, true));
    return withSpan(edited(result, next, QJsonValue::Undefined), stage, *level, stage, all[stage], all[stage + 2]);
}

QJsonObject Arrangement::fittedTo(double end) const
{
    const std::vector<double> all = edges();
    const BeatGrid grid = gameGrid(*level);
    QJsonObject result = withStages(document);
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

QJsonObject Arrangement::withSpawnAt(int stage, int wave, int place, std::optional<double> beat) const
{
    const JsonPath path{"stages", stage, "enemies", wave};
    std::vector<double> beats = beatsOf(level->stages[stage].enemies[wave]);
    if (beat == beats[place])
        return document;
    beats.erase(beats.begin() + place);
    if (beat)
        beats.push_back(*beat);
    return edited(document, path, waveAt(valueAt(document, path).toObject(), beats));
}

QJsonObject Arrangement::withNewSpawn(double position, const QString& type) const
{
    const int stage = stageAt(position);
    const std::vector<Wave>& waves = level->stages[stage].enemies;
    const auto found = std::ranges::find_if(
        waves, [&](const Wave& wave) { return wave.type == type && !wave.at.empty() && wave.seriesCount() == 0; });
    const JsonPath path{"stages", stage, "enemies", static_cast<int>(found - waves.begin())};
    std::vector<double> beats = found != waves.end() ? found->at : std::vector<double>();
    beats.push_back(placeInStage(stage, position));
    QJsonObject wave = valueAt(document, path).toObject();
    if (!type.isEmpty())
        wave["type"] = type;
    return edited(withStages(document), path, waveAt(wave, beats));
}

} // namespace throughline
