#include "drafting/draft/spots.h"

#include "core/easing.h"
#include "level/measures.h"

namespace throughline {
namespace {

double strongestAttack(const Song& song, double from, double to)
{
    const std::vector<Attack>& attacks = song.shape().attacks;
    float strongest = 0;
    for (auto each = std::ranges::lower_bound(attacks, from, {}, &Attack::at); each != attacks.end() && each->at <= to;
         ++each)
        strongest = std::max(strongest, each->strength);
    return strongest;
}

/// Against the part's strongest attack. Nothing if no spot can be there.
std::optional<double> strengthAt(const Song& song, double time, bool isOnBeat, double strongest)
{
    constexpr double nearBeat = 0.04;
    constexpr double nearOffBeat = 0.012;
    constexpr double weakestOffBeat = 0.35;
    const double reach = isOnBeat ? nearBeat : nearOffBeat;
    const double strength = strongestAttack(song, time - reach, time + reach) / strongest;
    const bool isHeard = isOnBeat ? song.featuresAt(time + 0.1).level > 0 : strength > weakestOffBeat;
    return isHeard ? std::optional(strength) : std::nullopt;
}

double worthOfPlace(const Spot& spot, double beatsInBar)
{
    if (!spot.isOnBeat())
        return 0;
    return std::fmod(spot.beat, beatsInBar) == 0 ? 0.6 : 0.4;
}

} // namespace

Spots spotsOf(const Song& song, const Level& level, const std::vector<SongPart>& parts, Random random)
{
    constexpr double whim = 0.3;
    constexpr double unheard = -1000;
    const BeatGrid grid = gameGrid(level);
    const double beatsInBar = parts.front().beatsInBar();
    // The same whims come every two bars, so that a pattern can be felt.
    const std::uint64_t whims = random.bits();
    Spots spots;
    for (int beat = 0; beat < parts.front().beats; ++beat) {
        for (const double within : {0.0, 0.5, 2.0 / 3, 0.75}) {
            Spot spot{roundedBeat(beat + within)};
            spot.worth = worthOfPlace(spot, beatsInBar) +
                         whim * unitOf(mixBits(whims, std::llround(12 * std::fmod(spot.beat, 2 * beatsInBar))));
            spots.push_back(spot);
        }
    }
    for (const SongPart& part : parts) {
        const auto timeOf = [&](double beat) { return grid.timeOfBeat(part.firstBeat + beat) + level.music.start; };
        const double strongest = std::max(1e-3, strongestAttack(song, timeOf(0), timeOf(part.beats)));
        for (Spot& spot : spots) {
            const auto sharing =
                std::ranges::count_if(parts, [&](const SongPart& each) { return spot.beat < each.beats; });
            if (spot.beat < part.beats)
                spot.worth += strengthAt(song, timeOf(spot.beat), spot.isOnBeat(), strongest).value_or(unheard) /
                              static_cast<double>(sharing);
        }
    }
    std::erase_if(spots, [](const Spot& spot) { return spot.worth < 0; });
    return spots;
}

std::vector<double> pickBeats(const Spots& spots, int count, const SongPart& part, double leastGap)
{
    constexpr double worthOfRoom = 2.5;
    const double meanGap = part.beats / std::max(1, count);
    std::vector<double> distances(spots.size(), std::numeric_limits<double>::max());
    std::vector<double> beats;
    while (std::ssize(beats) < count) {
        std::optional<std::pair<double, double>> best; // its score and its beat
        for (size_t index = 0; index < spots.size(); ++index) {
            const auto [beat, worth] = spots[index];
            const double gap = meanGap * (part.role == SongPart::Role::Build ? mix(1.7, 0.4, beat / part.beats) : 0.85);
            const std::pair scored(worth + worthOfRoom * std::min(1.0, distances[index] / gap), beat);
            if (distances[index] >= leastGap && (!best || scored > *best))
                best = scored;
        }
        if (!best)
            break;
        beats.push_back(best->second);
        for (size_t index = 0; index < spots.size(); ++index)
            distances[index] = std::min(distances[index], std::abs(spots[index].beat - beats.back()));
    }
    std::ranges::sort(beats);
    return beats;
}

} // namespace throughline
