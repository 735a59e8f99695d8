#include "audio/accents.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

Curve withMeanOfOne(Curve curve)
{
    const double mean = std::accumulate(curve.begin(), curve.end(), 1e-6) / curve.size();
    for (float& value : curve)
        value /= mean;
    return curve;
}

Curve attacksBelow(Rhythm rhythm, int registers)
{
    Curve curve(rhythm.size());
    for (size_t i = 0; i < rhythm.size(); ++i) {
        const float sum = std::accumulate(rhythm[i].attacks.begin(), rhythm[i].attacks.begin() + registers, 0.0F);
        curve[i] += 2 * sum;
        if (i > 0)
            curve[i - 1] += sum;
        if (i + 1 < curve.size())
            curve[i + 1] += sum;
    }
    return withMeanOfOne(std::move(curve));
}

Curve harmonyChanges(Rhythm rhythm, int reach)
{
    const int count = static_cast<int>(rhythm.size());
    const Chroma silence{};
    const auto chromaAt = [&](int frame) -> const Chroma& {
        return frame + chromaDelay >= 0 && frame + chromaDelay < count ? rhythm[frame + chromaDelay].chroma : silence;
    };
    Curve curve(count);
    std::array<double, 12> before{};
    std::array<double, 12> after{};
    for (int frame = -reach - chromaDelay; frame + reach + chromaDelay < count; ++frame) {
        double product = 0;
        double squaresBefore = 1e-3;
        double squaresAfter = 1e-3;
        for (size_t pitch = 0; pitch < before.size(); ++pitch) {
            before[pitch] += chromaAt(frame)[pitch] - chromaAt(frame - reach)[pitch];
            after[pitch] += chromaAt(frame + reach)[pitch] - chromaAt(frame)[pitch];
            product += before[pitch] * after[pitch];
            squaresBefore += before[pitch] * before[pitch];
            squaresAfter += after[pitch] * after[pitch];
        }
        if (frame >= 0)
            curve[frame] = 1 - (product + 1e-3) / std::sqrt(squaresBefore * squaresAfter);
    }
    return withMeanOfOne(std::move(curve));
}

/// How alike the values are that lie `lag` apart, from -1 to 1.
double likenessAtLag(const std::vector<double>& values, size_t lag)
{
    if (values.size() <= lag)
        return 0;
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / values.size();
    double product = 0;
    double squares = 0;
    for (size_t i = lag; i < values.size(); ++i) {
        product += (values[i] - mean) * (values[i - lag] - mean);
        squares += (values[i] - mean) * (values[i] - mean) + 0.02 * mean * mean; // slight differences are chance
    }
    return product / (squares + 1e-9);
}

} // namespace

Curve attackCurve(Rhythm rhythm)
{
    return attacksBelow(rhythm, RhythmFrame::registerCount);
}

Accents::Accents(Rhythm rhythm, double period)
    : attack(attackCurve(rhythm)),
      bass(attacksBelow(rhythm, 2)),
      harmony(harmonyChanges(rhythm, static_cast<int>(period / 2)))
{
    // Half a beat shows a tune's notes, and a whole one its chords.
    const Curve slower = harmonyChanges(rhythm, static_cast<int>(period));
    for (size_t frame = 0; frame < harmony.size(); ++frame)
        harmony[frame] = (harmony[frame] + slower[frame]) / 2;
}

double sumAtBeats(const Curve& curve, std::span<const double> beats, double share)
{
    double sum = 0;
    for (size_t i = 0; i + 1 < beats.size(); ++i)
        sum += curveAt(curve, beats[i] + share * (beats[i + 1] - beats[i]));
    return sum;
}

double beatSalience(const Accents& accents, const Beats& beats, double share)
{
    const auto mean = [&](const Curve& curve) { return sumAtBeats(curve, beats, share) / beats.size() + 0.1; };
    // The strongest attacks alone often lie off the beat. Harmony weighs most because it varies least.
    return std::log(mean(accents.attack)) + 0.5 * std::log(mean(accents.bass)) + 3 * std::log(mean(accents.harmony));
}

double nearestAttackPhase(const Accents& accents, const Beats& beats, double share)
{
    constexpr int steps = 32;
    constexpr double reach = 1.0 / 24;
    const auto shareOf = [&](double step) { return share + (2 * step / steps - 1) * reach; };
    return shareOf(bestIndex(steps + 1, [&](int step) { return sumAtBeats(accents.attack, beats, shareOf(step)); }));
}

double likeliestPhase(const Accents& accents, const Beats& beats)
{
    constexpr int steps = 48;
    std::array<double, steps> attacks{};
    for (int step = 0; step < steps; ++step)
        attacks[step] = sumAtBeats(accents.attack, beats, static_cast<double>(step) / steps);
    const double mean = std::accumulate(attacks.begin(), attacks.end(), 0.0) / steps;
    // The bass and the harmony choose among the attacks, but are too slow to time them.
    const double rough = bestIndex(steps, [&](int step) {
        const double around = std::max({mean, attacks[(step + 1) % steps], attacks[(step + steps - 1) % steps]});
        return attacks[step] >= around ? beatSalience(accents, beats, static_cast<double>(step) / steps) : -HUGE_VAL;
    });
    return nearestAttackPhase(accents, beats, rough / steps);
}

Metre likeliestMetre(const Accents& accents, const Beats& beats)
{
    std::vector<double> weights(beats.size());
    double threeOverFour = 0;
    for (const Curve* curve : {&accents.attack, &accents.bass, &accents.harmony}) {
        std::vector<double> values;
        for (const double beat : beats)
            values.push_back(curveAt(*curve, beat));
        threeOverFour +=
            likenessAtLag(values, 3) + likenessAtLag(values, 6) - likenessAtLag(values, 4) - likenessAtLag(values, 8);
        // The loudest attack is often the snare's, on the second and fourth beats.
        if (curve == &accents.attack)
            continue;
        const double sum = std::accumulate(values.begin(), values.end(), 1.0);
        for (size_t i = 0; i < values.size(); ++i)
            weights[i] += values[i] / sum;
    }
    const int beatsPerBar = threeOverFour > 0.5 ? 3 : 4; // four is far more common
    return {beatsPerBar, bestIndex(beatsPerBar, [&](size_t first) {
                double sum = 0;
                double count = 1e-9;
                for (size_t i = first; i < weights.size(); i += beatsPerBar, ++count)
                    sum += weights[i];
                return sum / count;
            })};
}

} // namespace throughline
