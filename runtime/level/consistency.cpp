#include "level/consistency.h"

#include "core/spelling.h"
#include "level/compiler.h"
#include "level/difficulties.h"
#include "level/field/flight_checks.h"
#include "level/level_limits.h"
#include "level/measures.h"
#include "level/offspring.h"
#include "level/prop_load.h"

#include <QSet>

#include <cmath>

namespace throughline {
namespace {

void checkMusic(const Music& music, Diagnostics& diagnostics)
{
    QSet<double> times;
    for (int index = 0; index < std::ssize(music.grid); ++index) {
        if (times.contains(music.grid[index].at))
            diagnostics.push_back(errorAt({&Level::music, &Music::grid, index, &GridPoint::at},
                                          tr("Another grid point is at this same time. Move or remove one.")));
        times.insert(music.grid[index].at);
    }
    if (music.loopTo.given && music.loopTo.value <= std::max(music.start, music.loopFrom.value))
        diagnostics.push_back(
            errorAt({&Level::music, &Music::loopTo}, tr("loopTo must be later than both start and loopFrom.")));
}

void checkStageNames(const Level& level, Diagnostics& diagnostics)
{
    QSet<QString> names;
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const Stage& stage = level.stages[index];
        if (!stage.name.isEmpty() && names.contains(stage.name)) {
            diagnostics.push_back(
                warningAt({&Level::stages, index, &Stage::name},
                          tr("An earlier stage is also called %1. Rename one, so that they can be told apart.")
                              .arg(quote(stage.name))));
        }
        names.insert(stage.name);
    }
}

struct WaveInTime {
    int stage = 0;
    int line = 0;
    double firstBeat = 0; ///< of its stage
    double beats = 0;
};

void checkWaveTimes(const Level& level, const BeatGrid& grid, const WaveInTime& where, Diagnostics& diagnostics)
{
    const Stage& stage = level.stages[where.stage];
    const Wave& wave = stage.enemies[where.line];
    const JsonPath path{&Level::stages, stage.enemiesFrom, &Stage::enemies, where.line};
    const Enemy* named = findNamed(level.enemies, wave.type);
    const Enemy& type = named != nullptr ? *named : defaultEnemy();
    double last = wave.seriesCount() > 0 ? wave.start + (wave.seriesCount() - 1) * wave.every : 0;
    for (const double beat : wave.at)
        last = std::max(last, beat);
    std::optional<double> tooSoon;
    for (const double beat : wave.arrivesAt) {
        const double appears = timeOfAppearing(grid, where.firstBeat + beat, {type.approach, type.approachBeats.value});
        if (appears < -0.5 / ticksPerSecond)
            tooSoon = std::min(beat, tooSoon.value_or(beat));
        if (grid.beatAt(appears) - where.firstBeat > where.beats - 1e-6)
            last = std::max(last, beat);
    }
    if (tooSoon) {
        diagnostics.push_back(warningAt(path / &Wave::arrivesAt,
                                        tr("To arrive on beat %1, an enemy would have to appear before the level "
                                           "starts, so it has less time than the others. Move it later.")
                                            .arg(*tooSoon)));
    }
    // A linked stage may well be a shorter copy.
    if (last > where.beats - 1e-6 && stage.enemiesFrom == where.stage) {
        diagnostics.push_back(warningAt(path, tr("The stage has %2 beats, counted from 0, so enemies from there to "
                                                 "beat %1 never come. Lengthen the stage, or move them.")
                                                  .arg(last)
                                                  .arg(where.beats)));
    }
}

/// The most that a stage can send at that density, with all that they bring.
FamilySize mostSentBy(const Stage& stage, double beats, double density, const Named<FamilySize>& families)
{
    const auto copies = std::ceil(stage.density * density);
    FamilySize placed{0, 0};
    FamilySize largestDrawn{0, 0};
    for (const Wave& wave : stage.enemies) {
        const FamilySize* named = findNamed(families, wave.type);
        const FamilySize each = named != nullptr ? *named : FamilySize();
        const double count = wave.seriesCount() + static_cast<double>(wave.at.size() + wave.arrivesAt.size());
        placed = {placed.enemies + count * each.enemies, placed.words + count * each.words};
        if (wave.weight.value > 0)
            largestDrawn = {std::max(largestDrawn.enemies, each.enemies), std::max(largestDrawn.words, each.words)};
    }
    const double draws = std::ceil(beats / stage.spawnEvery - 1e-6);
    return {copies * (placed.enemies + draws * largestDrawn.enemies),
            copies * (placed.words + draws * largestDrawn.words)};
}

void checkWaves(Level& level, Diagnostics& diagnostics)
{
    const BeatGrid grid = gameGrid(level);
    const std::vector<StageSpan> spans = stageSpans(level);
    const Named<FamilySize> families = checkOffspring(level, diagnostics);
    const double density = std::ranges::max(level.difficulties, {}, &Difficulty::density).density;
    FamilySize total{0, 0};
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        Stage& stage = level.stages[index];
        const double beats = grid.beatAt(spans[index].end) - spans[index].firstBeat;
        for (int line = 0; line < std::ssize(stage.enemies); ++line)
            checkWaveTimes(level, grid, {index, line, spans[index].firstBeat, beats}, diagnostics);
        const FamilySize here = mostSentBy(stage, beats, density, families);
        if (total.enemies + here.enemies <= limits::enemies && total.words + here.words <= limits::enemyWords) {
            total = {total.enemies + here.enemies, total.words + here.words};
            continue;
        }
        diagnostics.push_back(errorAt({&Level::stages, index, &Stage::enemies},
                                      tr("With these, the level is over the limit of 100,000 enemies or 1,000,000 "
                                         "words. Fragments, escorts and the densest difficulty count too.")));
        stage.enemies.clear();
    }
}

/// Each word length makes a pool of its own from each list.
void checkWordLengths(Level& level, Diagnostics& diagnostics)
{
    QSet<const QString*> lists;
    qsizetype words = 0;
    for (const auto& [name, list] : level.words) {
        words += lists.contains(list.words.constData()) ? 0 : list.words.size();
        lists << list.words.constData();
    }
    QSet<double> lengths;
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        double& length = level.stages[index].wordLength.value;
        if (!lengths.contains(length) && (lengths.size() + 1) * words > limits::listedWords) {
            diagnostics.push_back(errorAt({&Level::stages, index, &Stage::wordLength},
                                          tr("The word lists count once for each word length, and with this one they "
                                             "are over the limit of 2,000,000 words. Use an earlier stage's length.")));
            length = level.stages.front().wordLength.value;
        }
        lengths << length;
    }
}

void checkStageLengths(const Level& level, Diagnostics& diagnostics)
{
    for (int index = 0; level.followsSong() && index < std::ssize(level.stages); ++index) {
        if (level.stages[index].bars.given && level.stages[index].seconds.given)
            diagnostics.push_back(errorAt({&Level::stages, index, &Stage::seconds},
                                          tr("A stage lasts bars or seconds, not both. Remove one.")));
    }
}

} // namespace

void checkConsistency(Level& level, Diagnostics& diagnostics)
{
    settleDifficulties(level, diagnostics);
    checkMusic(level.music, diagnostics);
    checkStageNames(level, diagnostics);
    checkStageLengths(level, diagnostics);
    switch (level.mode) {
    case Mode::Tunnel:
        checkWaves(level, diagnostics);
        checkWordLengths(level, diagnostics);
        break;
    case Mode::Blocks:
        checkFieldNumbers(level, diagnostics);
        level.course = courseOf(level, diagnostics);
        break;
    }
    checkPropCopies(level, diagnostics);
}

} // namespace throughline
