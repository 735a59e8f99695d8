#include "audio/tempo_path.h"

#include "audio/curve.h"
#include "audio/periodicity.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace throughline {
namespace {

/// Tempos an octave apart are one class, so a half-time passage is not a change of tempo.
constexpr int classCount = 140;
constexpr int mostClassStep = 3; // 1.5 % a second
constexpr int memorySeconds = 3;

using ClassScores = std::array<float, classCount>;

double periodOfClass(double tempoClass)
{
    return periodOfBpm(slowestBpm) * std::exp2(-tempoClass / classCount);
}

int classStep(int from, int to)
{
    return (to - from + classCount + classCount / 2) % classCount - classCount / 2;
}

double preferredScore(std::span<const float> correlation, double period)
{
    return period >= periodOfBpm(fastestBpm) ? tempoScore(correlation, period) * tempoPreference(period) : 0;
}

std::vector<Curve> correlationsBySecond(Rhythm rhythm)
{
    Periodicity periodicity(memorySeconds);
    std::vector<Curve> correlations;
    for (size_t frame = 0; frame < rhythm.size(); ++frame) {
        periodicity.add(rhythm[frame]);
        if (frame % rhythmRate == rhythmRate - 1 && frame > memorySeconds * rhythmRate)
            correlations.push_back(periodicity.correlation()); // it tells mostly of `memorySeconds` ago
    }
    correlations.resize((rhythm.size() + rhythmRate - 1) / rhythmRate,
                        correlations.empty() ? periodicity.correlation() : Curve(correlations.back()));
    return correlations;
}

ClassScores classScores(const Curve& correlation)
{
    ClassScores scores{};
    for (int i = 0; i < classCount; ++i) {
        const double period = periodOfClass(i);
        scores[i] = std::max({0.0, preferredScore(correlation, period), preferredScore(correlation, period / 2)});
    }
    // A tempo that still fits fairly well is nearly as good as the best, or a syncopated passage would be a change.
    const float fair = 0.6F * std::ranges::max(scores);
    for (float& score : scores)
        score = std::min(score, fair + (score - fair) / 4);
    return scores;
}

/// The Viterbi path, where a jump costs about as much as several seconds of a clear pulse earn.
std::vector<int> classPath(const std::vector<Curve>& correlations)
{
    constexpr float stepCost = 0.01F;
    constexpr float jumpCost = 1.2F;
    std::vector<std::array<std::uint8_t, classCount>> origins(correlations.size());
    ClassScores totals{};
    const auto leader = [&] { return static_cast<int>(std::ranges::max_element(totals) - totals.begin()); };
    for (size_t second = 0; second < correlations.size(); ++second) {
        ClassScores next = classScores(correlations[second]);
        const int best = leader();
        for (int to = 0; to < classCount; ++to) {
            float most = totals[best] - jumpCost;
            origins[second][to] = best;
            for (int step = -mostClassStep; step <= mostClassStep; ++step) {
                const int from = (to + step + classCount) % classCount;
                if (const float total = totals[from] - stepCost * std::abs(step); total > most) {
                    most = total;
                    origins[second][to] = from;
                }
            }
            next[to] += most - totals[best];
        }
        totals = next;
    }
    std::vector<int> path(correlations.size(), leader());
    for (size_t second = path.size(); second-- > 1;)
        path[second - 1] = origins[second][path[second]];
    return path;
}

/// Chooses the octave for a stretch whose periods are right but for that.
void settleOctave(TempoStretch& stretch, std::span<const Curve> correlations)
{
    const auto factorOf = [](int octave) { return std::exp2(1 - octave); };
    const double factor = factorOf(bestIndex(4, [&](int octave) {
        double sum = 0;
        for (size_t i = 0; i < stretch.periods.size(); ++i) {
            const double period = stretch.periods[i] * factorOf(octave);
            sum += period <= periodOfBpm(slowestBpm) ? preferredScore(correlations[i], period) : 0;
        }
        return sum + (factorOf(octave) == 1 ? 1e-9 : 0);
    }));
    for (size_t i = 0; i < stretch.periods.size(); ++i) {
        stretch.periods[i] = std::clamp(stretch.periods[i] * factor, periodOfBpm(300), periodOfBpm(40));
        stretch.strength += tempoScore(correlations[i], stretch.periods[i]) / stretch.periods.size();
    }
}

} // namespace

std::vector<TempoStretch> tempoStretches(Rhythm rhythm)
{
    const std::vector<Curve> correlations = correlationsBySecond(rhythm);
    const std::vector<int> path = classPath(correlations);
    std::vector<TempoStretch> stretches;
    int unwrapped = 0;
    for (int second = 0; second < std::ssize(path); ++second) {
        const int step = second == 0 ? classCount : classStep(path[second - 1], path[second]);
        unwrapped += step;
        if (std::abs(step) > mostClassStep) {
            stretches.push_back({second});
            unwrapped = path[second];
        }
        stretches.back().periods.push_back(periodOfClass(unwrapped));
    }
    for (TempoStretch& stretch : stretches)
        settleOctave(stretch, std::span(correlations).subspan(stretch.firstSecond));
    return stretches;
}

} // namespace throughline
