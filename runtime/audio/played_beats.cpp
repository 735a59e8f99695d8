#include "audio/played_beats.h"

#include <algorithm>
#include <cmath>

namespace throughline {

Beats playedBeats(const Curve& strength, std::span<const double> periods)
{
    // Dynamic programming. A beat 5 % early or late costs as much as an average frame earns.
    constexpr double stiffness = 400;
    constexpr double mostStretch = 0.15;
    const int count = static_cast<int>(strength.size());
    const auto periodAt = [&](size_t frame) { return periods[std::min(frame / rhythmRate, periods.size() - 1)]; };
    std::vector<double> totals(count);
    std::vector<int> previous(count, -1);
    for (int frame = 0; frame < count; ++frame) {
        const double period = periodAt(frame);
        const int longest = std::min(frame, static_cast<int>(period * (1 + mostStretch)));
        for (int gap = static_cast<int>(period * (1 - mostStretch)); gap <= longest; ++gap) {
            const double stretch = gap / period - 1;
            const double total = totals[frame - gap] - stiffness * stretch * stretch;
            if (total > totals[frame] || (previous[frame] < 0 && frame > period)) {
                totals[frame] = total;
                previous[frame] = frame - gap;
            }
        }
        totals[frame] += strength[frame];
    }

    Beats beats;
    const int ending = std::min(count, static_cast<int>(periodAt(count)));
    for (int frame = count - 1 - bestIndex(ending, [&](int back) { return totals[count - 1 - back]; }); frame >= 0;
         frame = previous[frame])
        beats.push_back(frame);
    std::ranges::reverse(beats);
    return beats;
}

bool strays(const Curve& attack, const Beats& played, const Beats& steady)
{
    constexpr size_t window = 12;
    // The steady beats get a frame's leeway, since the played ones could choose their places.
    Curve nearby = attack;
    for (size_t i = 1; i + 1 < attack.size(); ++i)
        nearby[i] = std::max({attack[i - 1], attack[i], attack[i + 1]});
    const double usual = sumAtBeats(attack, played) / played.size() * window;
    for (size_t first = 0; first + window < played.size(); first += 2) {
        const auto nearest = std::ranges::lower_bound(steady, (played[first] * 3 - played[first + 1]) / 2);
        if (steady.end() - nearest <= static_cast<ptrdiff_t>(window))
            break;
        double met = 0;
        for (const double share : {0.0, 1.0 / 4, 1.0 / 3, 1.0 / 2, 2.0 / 3, 3.0 / 4})
            met = std::max(met, sumAtBeats(nearby, {nearest, window + 1}, share));
        const double found = sumAtBeats(attack, std::span(played).subspan(first, window + 1));
        if (found > 0.6 * usual && found > 1.5 * met)
            return true;
    }
    return false;
}

} // namespace throughline
