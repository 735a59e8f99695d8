#include "audio/song_shape.h"

#include "audio/attacks.h"
#include "audio/sections.h"

#include <algorithm>

namespace throughline {
namespace {

double toMilliseconds(double seconds)
{
    return std::round(seconds * 1000) / 1000;
}

std::vector<Attack> attacksOf(Rhythm rhythm)
{
    constexpr int leastGap = rhythmRate / 20;
    constexpr float faintest = 2;
    const Curve curve = attackCurve(rhythm);
    std::vector<Attack> attacks;
    float strongest = faintest;
    for (int i = 1; i + 1 < std::ssize(curve); ++i) {
        if (curve[i] < faintest)
            continue;
        if (const std::optional<double> peak = peakNear(curve, i, leastGap);
            peak && std::abs(*peak - i) <= 0.5 && curve[i] > curve[i - 1]) {
            attacks.push_back({toMilliseconds(*peak / rhythmRate), curve[i]});
            strongest = std::max(strongest, curve[i]);
        }
    }
    for (Attack& attack : attacks)
        attack.strength /= strongest;
    return attacks;
}

void markStrongest(std::vector<Attack>& attacks, double from, double to, size_t count)
{
    std::vector<Attack*> within;
    for (auto each = std::ranges::lower_bound(attacks, from, {}, &Attack::at); each != attacks.end() && each->at < to;
         ++each)
        within.push_back(&*each);
    std::ranges::stable_sort(within, std::greater(), &Attack::strength);
    for (Attack* attack : std::span(within).first(std::min(count, within.size())))
        attack->isSalient = true;
}

/// Without the silence before the music, so that the first section starts where that does.
BarSpan soundingBars(BarSpan bars)
{
    const double loudest = std::ranges::max(bars, {}, &BarSound::decibels).decibels;
    const auto sounds = [&](const BarSound& bar) { return bar.decibels > loudest - 40; };
    return {std::ranges::find_if(bars, sounds), bars.end()};
}

} // namespace

SongShape shapeOf(Rhythm rhythm, const std::vector<GridPoint>& points)
{
    const double seconds = static_cast<double>(rhythm.size()) / cueRate;
    SongShape shape{.attacks = attacksOf(rhythm)};
    std::vector<double> lines = points.empty() ? std::vector<double>() : barTimes(BeatGrid(points), seconds);
    if (lines.empty())
        return shape;
    lines.push_back(seconds);
    const std::vector<BarSound> bars = barSoundsOf(rhythm, lines);
    const BarSpan sounding = soundingBars(bars);
    const std::vector<BarSpan> sections = sectionsOf(sounding);
    const std::vector<int> kinds = kindsOf(sounding, sections);
    const std::vector<double> energies = energiesOf(sections);
    for (size_t i = 0; i < sections.size(); ++i) {
        constexpr double early = 0.05; // an attack may come just before its bar line
        const size_t first = sections[i].data() - bars.data();
        shape.sections.push_back({lines[first], kinds[i], energies[i]});
        markStrongest(shape.attacks, lines[first] - early, lines[first + sections[i].size()] - early,
                      2 * sections[i].size());
    }
    return shape;
}

QString sectionLabel(int kind)
{
    constexpr int letters = 26;
    return (kind < letters ? QString() : sectionLabel(kind / letters - 1)) + QChar(u'A' + kind % letters);
}

std::vector<double> barTimes(const BeatGrid& grid, double songSeconds)
{
    std::vector<double> times;
    for (auto bar = std::llround(std::ceil(grid.barAt(0) - 1e-9)); grid.timeOfBar(bar) < songSeconds; ++bar)
        times.push_back(toMilliseconds(grid.timeOfBar(bar)));
    return times;
}

} // namespace throughline
