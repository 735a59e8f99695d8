#include "audio/beat_search.h"

#include <algorithm>

namespace throughline {
namespace {

constexpr int stepsPerOctave = 32;
constexpr int ringFrames = 128; // more than the longest gap
constexpr int mostStep = 3;

// Costs and evidence are log-odds.
constexpr double beatBonus = 1;    ///< or the chain would skip beats that are only fairly likely
constexpr double weakestBeat = -3; ///< at 120 BPM
constexpr double stepCost = 1.5;
constexpr double gapSpread = 0.025; ///< as a share of the beat: how far players stray

} // namespace

BeatSearch::BeatSearch(const Options& options) : m_options(options)
{
    for (int step = 0; options.slowest * std::exp2(static_cast<double>(step) / stepsPerOctave) <= options.fastest;
         ++step) {
        Tempo& tempo = m_tempos.emplace_back();
        tempo.bpm = options.slowest * std::exp2(static_cast<double>(step) / stepsPerOctave);
        const double period = 60 * cueRate / tempo.bpm;
        const double spread = std::hypot(gapSpread * period, 0.5);
        tempo.shortestGap = static_cast<int>(std::ceil(period - 4 * spread));
        for (int gap = tempo.shortestGap; gap <= period + 4 * spread; ++gap)
            tempo.gapCosts.push_back(0.5 * std::pow((gap - period) / spread, 2));
    }
    m_scores.resize(ringFrames * m_tempos.size());
}

size_t BeatSearch::rowOf(long long frame) const
{
    return (frame + ringFrames) % ringFrames * m_tempos.size();
}

void BeatSearch::add(double odds)
{
    std::vector<double> arriving(m_tempos.size(), -HUGE_VAL);
    std::vector<Link> links(m_tempos.size());
    for (size_t index = 0; index < m_tempos.size(); ++index) {
        const Tempo& tempo = m_tempos[index];
        int gap = tempo.shortestGap;
        for (const float cost : tempo.gapCosts) {
            if (const double score = m_scores[rowOf(m_frames - gap) + index] - cost; score > arriving[index]) {
                arriving[index] = score;
                links[index].gap = gap;
            }
            ++gap;
        }
        // Silence costs the same at every tempo, or the chain would slow down in a break.
        arriving[index] += std::max(weakestBeat * 120 / tempo.bpm, odds + beatBonus);
    }
    changeTempos(arriving, links);
    m_links.push_back(std::move(links));
    if (m_options.memory > 0 && m_links.size() > m_options.memory)
        m_links.pop_front();
    ++m_frames;
}

/// On a beat, the tempo may take a small step, or jump.
void BeatSearch::changeTempos(std::span<const double> arriving, std::span<Link> links)
{
    const auto count = static_cast<int>(arriving.size());
    const auto leader = static_cast<int>(std::ranges::max_element(arriving) - arriving.begin());
    for (int to = 0; to < count; ++to) {
        double best = arriving[leader] - m_options.jumpCost;
        links[to].tempoUpTo = leader;
        for (int from = std::max(0, to - mostStep); from <= std::min(count - 1, to + mostStep); ++from) {
            if (const double score = arriving[from] - stepCost * std::abs(to - from); score > best) {
                best = score;
                links[to].tempoUpTo = from;
            }
        }
        m_scores[rowOf(m_frames) + to] = best;
    }
}

BeatSearch::End BeatSearch::bestEnd() const
{
    End best{.score = -HUGE_VAL};
    for (int tempo = 0; tempo < std::ssize(m_tempos); ++tempo) {
        const double period = 60 * cueRate / m_tempos[tempo].bpm;
        for (long long frame = m_frames - 1; frame >= 0 && m_frames - frame <= period + 2; --frame) {
            if (const double score = m_scores[rowOf(frame) + tempo]; score > best.score)
                best = {frame, tempo, score};
        }
    }
    return best;
}

std::vector<HeardBeat> BeatSearch::beats() const
{
    const long long first = m_frames - std::ssize(m_links);
    std::vector<HeardBeat> beats;
    if (m_links.empty())
        return beats;
    const End end = bestEnd();
    int next = end.tempo;
    for (long long frame = end.frame; frame >= first;) {
        const std::vector<Link>& links = m_links[frame - first];
        const int tempo = links[next].tempoUpTo;
        if (!beats.empty())
            beats.back().followsJump = std::abs(tempo - next) > mostStep;
        beats.push_back({frame, m_tempos[tempo].bpm});
        frame -= links[tempo].gap;
        next = tempo;
    }
    std::ranges::reverse(beats);
    return beats;
}

} // namespace throughline
