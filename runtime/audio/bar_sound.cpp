#include "audio/bar_sound.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

constexpr int bandCount = Features::bandCount;
constexpr size_t quarters = 4;
constexpr size_t sixteenths = 16;
constexpr size_t registerCount = Attacks().size();

float powerOf(std::uint8_t level)
{
    static const auto powers = [] {
        std::array<float, 256> all{};
        for (size_t each = 0; each < all.size(); ++each)
            all[each] = std::pow(10.0F, each / 20.0F);
        return all;
    }();
    return powers[level];
}

BarSound soundOf(Rhythm bar)
{
    BarSound sound;
    auto& [tone, peaks, notes, chords, groove] = sound.respects;
    tone.resize(bandCount);
    peaks.resize(bandCount);
    notes.resize(pitchCount);
    chords.resize(quarters * 12);
    groove.resize(sixteenths * registerCount);
    const float share = 1.0F / std::max<size_t>(1, bar.size());
    double power = 1;
    for (size_t frame = 0; frame < bar.size(); ++frame) {
        const Colour& colour = bar[frame].colour;
        for (int band = 0; band < bandCount; ++band) {
            tone[band] += share * colour[band] / 2;
            peaks[band] += share * powerOf(colour[band]) * powerOf(colour[band]);
            power += share * powerOf(colour[band]);
        }
        for (int pitch = 0; pitch < pitchCount; ++pitch) {
            const float strength = share * std::sqrt(powerOf(colour[bandCount + pitch]));
            notes[pitch] += strength;
            chords[frame * quarters / bar.size() * 12 + pitch % 12] += strength;
        }
        const size_t step = (2 * frame * sixteenths / bar.size() + 1) / 2 % sixteenths;
        for (const Attacks& attacks : bar[frame].attacks) {
            for (size_t each = 0; each < registerCount; ++each)
                groove[step * registerCount + each] += attacks[each];
        }
    }
    sound.decibels = 10 * std::log10(power);
    sound.attack = share * std::accumulate(groove.begin(), groove.end(), 0.0);
    // All in about decibels.
    const float allChords = std::accumulate(chords.begin(), chords.end(), 1.0F);
    std::ranges::transform(peaks, peaks.begin(), [](float value) { return 5 * std::log10(1 + value); });
    std::ranges::transform(notes, notes.begin(), [](float value) { return 20 * std::log10(10 + value); });
    std::ranges::transform(chords, chords.begin(), [&](float value) { return 400 * value / allChords; });
    std::ranges::transform(groove, groove.begin(), [](float value) { return 10 * std::log(1 + value); });
    return sound;
}

} // namespace

std::vector<BarSound> barSoundsOf(Rhythm rhythm, std::span<const double> lines)
{
    // A frame early, so that each bar has all of its first attack.
    const auto frameAt = [&](double seconds) {
        return static_cast<size_t>(std::clamp<double>(seconds * cueRate - 1, 0, rhythm.size()));
    };
    std::vector<BarSound> sounds;
    for (size_t bar = 0; bar + 1 < lines.size(); ++bar)
        sounds.push_back(soundOf(rhythm.first(frameAt(lines[bar + 1])).subspan(frameAt(lines[bar]))));
    return sounds;
}

double distanceBetween(std::span<const float> these, std::span<const float> those)
{
    float squares = 0;
    for (size_t i = 0; i < these.size(); ++i)
        squares += (these[i] - those[i]) * (these[i] - those[i]);
    return std::sqrt(squares / these.size());
}

} // namespace throughline
