#include "authoring/regridding.h"

#include "authoring/drawn_enemies.h"
#include "authoring/linking.h"
#include "core/easing.h"
#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

namespace throughline {
namespace {

double toQuarters(double beat)
{
    return std::round(beat * 4) / 4;
}

/// From beats of the old grid to those of the new.
class BeatMap {
public:
    BeatMap(const Arrangement& before, const Level& after, double snapBeats)
        : m_old(gameGrid(*before.level)), m_new(gameGrid(after)), m_snap(snapBeats)
    {
        // A grid's times are rounded to the millisecond.
        const auto fitsNewGrid = [&](double beat) { return std::abs(exact(beat) - toQuarters(exact(beat))) < 0.004; };
        const double end = before.axis->isTime() ? m_old.beatAt(before.edges().back()) : 256;
        for (int beat = static_cast<int>(m_old.beatAt(0)); beat <= end && m_isExact; ++beat)
            m_isExact = fitsNewGrid(beat);
    }

    double operator()(double beat) const
    {
        const double whole = std::floor(beat);
        return m_isExact ? mix(toQuarters(exact(whole)), toQuarters(exact(whole + 1)), beat - whole)
                         : beat + std::round((exact(beat) - beat) / m_snap) * m_snap;
    }

    /// What a number of beats that begins at that beat comes to.
    double length(double beats, double from) const
    {
        const double scaled = beats * (exact(from + 1) - exact(from));
        return roundedBeat(m_isExact ? beats * ((*this)(from + 1) - (*this)(from))
                                     : beats + std::round((scaled - beats) / m_snap) * m_snap);
    }

    double exact(double beat) const { return m_new.beatAt(m_old.timeOfBeat(beat)); }

private:
    BeatGrid m_old;
    BeatGrid m_new;
    double m_snap;
    bool m_isExact = true;
};

/// Of the first item that is placed.
std::optional<double> earliestTime(const Arrangement& now)
{
    for (int index = 0; now.axis->isTime() && index < now.axis->stageCount(); ++index) {
        std::vector<double> beats;
        for (const Wave& wave : now.level->stages[index].enemies) {
            std::ranges::copy(wave.beats(), std::back_inserter(beats));
            std::ranges::copy(wave.arrivesAt, std::back_inserter(beats));
        }
        for (const StageList& list : pointLists())
            std::ranges::copy(list.places(now.level->stages[index]), std::back_inserter(beats));
        if (!beats.empty())
            return now.axis->positionOf(index, std::ranges::min(beats));
    }
    return {};
}

/// Nothing can be placed before the first bar line, so what would lie there gets a short bar of its own.
QJsonObject withLeadIn(const Arrangement& after, std::optional<double> earliest)
{
    const BeatGrid grid = gameGrid(*after.level);
    const double firstBeat = after.axis->firstStepOf(0);
    if (!earliest || grid.beatAt(*earliest) > firstBeat - 0.06)
        return after.document;
    const Music& music = after.level->music;
    std::vector<GridPoint> points = music.grid;
    for (const double beat : {std::floor(grid.beatAt(*earliest) + 0.06), firstBeat}) {
        GridPoint point = grid.pointAt(grid.timeOfBeat(beat));
        point.at = std::round((std::max(0.0, grid.timeOfBeat(beat)) + music.start) * 1000) / 1000;
        if (std::ranges::none_of(points, [&](const GridPoint& other) { return std::abs(other.at - point.at) < 0.002; }))
            points.push_back(point);
    }
    std::ranges::sort(points, {}, &GridPoint::at);
    return edited(after.document, {&Level::music, &Music::grid}, gridJson(points));
}

/// Sets the value only if it is another, so that defaults stay unwritten.
void setNumber(QJsonValue& holder, const JsonPath& path, double old, double number)
{
    if (std::abs(number - old) > 1e-9)
        holder = withValue(holder, path, number);
}

QJsonValue regriddedStage(const Arrangement& before, int index, QJsonValue json, const BeatMap& map,
                          const Range& newBeats)
{
    const Stage& stage = before.level->stages[index];
    const double first = before.axis->firstStepOf(index);
    const auto moved = [&](double beat) {
        const double place = std::max(0.0, map(first + beat) - newBeats[0]);
        const bool wasInside = beat < before.axis->lengthOf(index) - 1e-6;
        const double last = std::max(0.0, newBeats[1] - newBeats[0] - 1.0 / 96);
        const double kept = roundedBeat(wasInside ? std::min(place, last) : place);
        return std::abs(kept - beat) < 1e-4 ? beat : kept;
    };
    // What is sung goes by the singer, and not by the beat.
    const auto movedExactly = [&](double beat) {
        return roundedBeat(std::max(0.0, map.exact(first + beat) - newBeats[0]));
    };
    for (int line = 0; line < std::ssize(stage.enemies); ++line) {
        const JsonPath path{&Stage::enemies, line};
        const Wave& wave = stage.enemies[line];
        if (!before.hasSoundTiming(JsonPath{&Level::stages, index} + path))
            continue;
        const WaveBeats beats = WaveBeats::of(wave);
        const bool isSung = !wave.word.isEmpty() && beats.appearing.empty();
        if (const WaveBeats kept = isSung ? beats.mapped(movedExactly) : beats.mapped(moved); kept != beats)
            json = withValue(json, path, waveAt(valueAt(json, path).toObject(), kept));
        if (wave.weight.given) {
            setNumber(json, path / &Wave::start, wave.start, wave.start > 0 ? moved(wave.start) : 0);
            setNumber(json, {&Stage::spawnEvery}, stage.spawnEvery,
                      std::max(0.05, map.length(stage.spawnEvery, first)));
        }
    }
    for (const StageList& list : pointLists()) {
        const std::vector<double> places = list.places(stage);
        for (int item = 0; item < std::ssize(places); ++item) {
            const bool isSung = kindIn(list) == Item::Kind::Cue && stage.cues[item].isLineOfLyrics();
            if (before.hasSoundTiming({&Level::stages, index, list.key, item}))
                setNumber(json, {list.key, item, atKey()}, places[item],
                          isSung ? movedExactly(places[item]) : moved(places[item]));
        }
    }
    return json;
}

QJsonValue withStagesRegridded(const Arrangement& before, const Arrangement& after, const BeatMap& map)
{
    const LevelAxis& axis = *after.axis;
    QJsonArray stages = valueAt(after.withItsStages(), {&Level::stages}).toArray();
    const QJsonArray written = stages;
    double from = 0;
    for (int index = 0; index < stages.size(); ++index) {
        const Stage& stage = before.level->stages[index];
        const double end = before.edges()[index + 1];
        const double to =
            std::max(from + 0.1, stage.lastsSeconds() ? end : axis.positionOfStep(map(before.axis->stepAt(end))));
        QJsonValue json =
            regriddedStage(before, index, stages.at(index), map, {axis.firstStepAt(from), axis.stepAt(to)});
        const auto [key, length] = axis.lengthFor(stage, from, to);
        setNumber(json, {key}, stage.lastsSeconds() ? stage.seconds.value : stage.bars.value, length);
        stages.replace(index, json);
        from = to;
    }
    QJsonValue document = stages == written ? after.document : withValue(after.document, {&Level::stages}, stages);

    // A type is used all through the level, so it can follow only a change that holds all through it.
    const double first = before.axis->firstStepOf(0);
    const double last = before.axis->stepAt(before.edges().back());
    for (const auto& [name, enemy] : before.level->enemies) {
        for (const auto& [key, beats] : {std::pair(keyOf(&Enemy::approachBeats), enemy.approachBeats.value),
                                         {keyOf(&Enemy::releaseEvery), enemy.releaseEvery}}) {
            if (beats > 0 && map.length(beats, first) == map.length(beats, last))
                setNumber(document, {&Level::enemies, name, key}, beats, std::max(0.25, map.length(beats, last)));
        }
    }
    return document;
}

Changed withAllKept(const Arrangement& before, const QJsonObject& corrected, double snapBeats)
{
    const Arrangement after = Arrangement::of(withLeadIn(Arrangement::of(corrected), earliestTime(before)));
    const BeatMap map(before, *after.level, snapBeats);
    QJsonValue document = before.axis->isTime() ? withStagesRegridded(before, after, map) : after.document;
    for (const auto& [name, signal] : before.level->ownSignals) {
        for (int key = 0; key < std::ssize(signal.keys); ++key) {
            const JsonPath path{&Level::ownSignals, name, &OwnSignal::keys, key, &SignalKey::beat};
            const QJsonValue beat = valueInEffect(before.document, path);
            if (beat.isDouble() && std::abs(map(beat.toDouble()) - beat.toDouble()) > 1e-4)
                document = withValue(document, path, roundedBeat(map(beat.toDouble())));
        }
    }
    return {document.toObject()};
}

} // namespace

Result<Changed> regridded(const Arrangement& now, const Rearranger& correct, const Snap& snap)
{
    const BeatGrid grid = gameGrid(*now.level);
    const double snapBeats = std::min(1.0, snap.beatsAt(grid, 0));
    const auto keep = [&](const Arrangement& before) {
        return correct(before).map(
            [&](const Changed& changed) { return withAllKept(before, changed.document, snapBeats); });
    };
    const double leeway = snapBeats / 2 * 60 / grid.pointAt(0).bpm - 1.5 / ticksPerSecond;
    return keepingLinks(now,
                        [&](const Arrangement& unlinked) { return keepingDrawnEnemies(unlinked, keep, {leeway}); });
}

} // namespace throughline
