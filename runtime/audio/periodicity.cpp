#include "audio/periodicity.h"

#include "audio/curve.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {

double tempoPreference(double period)
{
    const double octaves = std::log2(period / periodOfBpm(120));
    return std::exp(-0.5 * octaves * octaves);
}

Periodicity::Periodicity(double memorySeconds)
    : m_kept(std::exp(-1 / (memorySeconds * rhythmRate))), m_history(lagCount), m_products(lagCount)
{
}

void Periodicity::add(const RhythmFrame& frame)
{
    m_heard = std::min(m_heard + 1, rhythmRate);
    Registers now{};
    for (size_t i = 0; i < now.size(); ++i) {
        // Blurred, for players who are not exact, and measured from the last second's mean.
        const float blurred = frame.attacks[i] + 2 * m_earlier[0][i] + m_earlier[1][i];
        m_mean[i] += (blurred - m_mean[i]) / m_heard;
        if (m_mean[i] < 1e-6F)
            m_mean[i] = 0;
        now[i] = blurred - m_mean[i];
        if (m_products[0][i] < 1e-12F && m_products[0][i] != 0) { // long silence would lead to slow, denormal numbers
            for (Registers& products : m_products)
                products[i] = 0;
        }
    }
    m_earlier = {frame.attacks, m_earlier[0]};
    std::shift_right(m_history.begin(), m_history.end(), 1);
    m_history.front() = now;
    const float kept = m_kept;
    for (int lag = 0; lag < lagCount; ++lag) {
        Registers products = m_products[lag];
        for (size_t i = 0; i < now.size(); ++i)
            products[i] = products[i] * kept + now[i] * m_history[lag][i];
        m_products[lag] = products;
    }
}

std::vector<float> Periodicity::correlation() const
{
    // Each register counts by its deviation, not its variance, so that cymbals do not drown the bass.
    std::vector<float> correlation(lagCount);
    float total = 1; // the ripple in a held note repeats too, but is faint
    for (int i = 0; i < RhythmFrame::registerCount; ++i) {
        const float deviation = std::sqrt(m_products[0][i]) + 1e-3F;
        total += deviation;
        for (int lag = 0; lag < lagCount; ++lag)
            correlation[lag] += m_products[lag][i] / deviation;
    }
    // What all lags share comes from a swell, not from a pulse.
    const float shared = std::max(0.0F, std::accumulate(correlation.begin(), correlation.end(), 0.0F) / lagCount);
    for (float& value : correlation)
        value = (value - shared) / total;
    return correlation;
}

double tempoScore(std::span<const float> correlation, double period)
{
    const auto at = [&](double beats) { return curveAt(correlation, beats * period); };
    // Threes count for less: every third note of an even run repeats well too, and most music goes in twos.
    constexpr double threes = 0.5;
    return (std::max(at(0.5), threes * at(1.0 / 3)) + at(1) + at(2) + std::max(threes * at(3), at(4))) / 4;
}

double likeliestPeriod(std::span<const float> correlation)
{
    constexpr int steps = 400;
    const auto periodOf = [](int step) {
        return periodOfBpm(slowestBpm * std::pow(fastestBpm / slowestBpm, static_cast<double>(step) / steps));
    };
    return periodOf(bestIndex(steps, [&](int step) {
        const double period = periodOf(step);
        return tempoScore(correlation, period) * tempoPreference(period);
    }));
}

} // namespace throughline
