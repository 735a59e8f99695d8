#include "scene/quality.h"

#include <array>

namespace throughline {
namespace {

constexpr std::array<Quality, 8> qualitySteps{
    {{0.5, false, false}, {0.5, true, false}, {0.5}, {0.625}, {0.75}, {1}, {1.5}, {2}}};

} // namespace

QStringList qualityNames()
{
    return {"lowest", "low", "medium", "high", "best"};
}

std::optional<Quality> qualityNamed(const QString& name)
{
    constexpr std::array steps{0, 2, 4, 5, 7};
    const qsizetype index = qualityNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(qualitySteps.at(steps.at(index)));
}

QualityGovernor::QualityGovernor(bool isSoftware) : m_step(isSoftware ? 2 : 5) {}

Quality QualityGovernor::quality() const
{
    return qualitySteps.at(m_step);
}

/// It counts frames and doesn't average them, so that one hitch changes nothing.
void QualityGovernor::addFrame(double seconds)
{
    constexpr int framesJudged = 30;
    constexpr int firstWait = 300;
    constexpr int longestWait = 20000;
    // A frame that waits for a 60 Hz screen still counts as quick. Bloom is much of a look, so it goes last.
    const double slow = m_step == 1 ? 0.031 : (quality().scale > 1 ? 0.02 : 0.028);
    const double tight = m_step == 0 ? 0.027 : (m_step == 1 ? 0.022 : 0.0185);
    m_slowFrames += seconds > slow ? 1 : 0;
    m_tightFrames += seconds > tight ? 1 : 0;
    m_framesToWait = std::max(0, m_framesToWait - 1);
    const bool isTooSlow = m_slowFrames > framesJudged / 3;
    if (++m_frames < framesJudged && !isTooSlow)
        return;

    if (isTooSlow && m_step > 0) {
        --m_step;
        m_framesToWait = m_lastWait = std::clamp(2 * m_lastWait, firstWait, longestWait);
    } else if (m_tightFrames <= 2 && m_framesToWait == 0 && m_step + 1 < std::ssize(qualitySteps)) {
        ++m_step;
    }
    m_frames = m_slowFrames = m_tightFrames = 0;
}

} // namespace throughline
