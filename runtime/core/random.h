// Random numbers that are the same on every compiler and processor.
#pragma once

#include <QStringView>

#include <cstdint>

namespace throughline {

/// Scrambles two numbers into one, with SplitMix64's constants.
constexpr std::uint64_t mixBits(std::uint64_t key, std::uint64_t value)
{
    std::uint64_t bits = (key ^ value) + 0x9e3779b97f4a7c15ULL + (key << 6U);
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

inline std::uint64_t hashText(QStringView text)
{
    std::uint64_t hash = 0;
    for (const QChar unit : text)
        hash = mixBits(hash, unit.unicode());
    return hash;
}

/// From 0 up to, but never, 1.
constexpr double unitOf(std::uint64_t bits)
{
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

/// A copyable stream. Draw in separate statements: C++ leaves the order of operands open.
class Random {
public:
    constexpr explicit Random(std::uint64_t key = 0) : m_key(key) {}

    constexpr std::uint64_t bits() { return mixBits(m_key, ++m_drawn); }
    constexpr double unit() { return unitOf(bits()); }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    constexpr int below(int count) { return static_cast<int>(unit() * count); }
    constexpr bool chance(double probability) { return unit() < probability; }

    /// Close to a normal distribution with mean 0 and deviation 1.
    constexpr double bell()
    {
        double sum = 0;
        for (int i = 0; i < 3; ++i)
            sum += unit();
        return (sum - 1.5) * 2;
    }

    /// The index of one of the weights, or -1 if none is above 0.
    template <class Weights>
    int weighted(const Weights& weights)
    {
        double total = 0;
        for (const double weight : weights)
            total += weight;
        double left = unit() * total;
        int chosen = -1;
        int index = 0;
        for (const double weight : weights) {
            if (weight > 0 && left >= 0) {
                chosen = index;
                left -= weight;
            }
            ++index;
        }
        return chosen;
    }

private:
    std::uint64_t m_key;
    std::uint64_t m_drawn = 0;
};

} // namespace throughline
