#include "scene/quality.h"

#include <array>

namespace throughline {
namespace {

/// Those that the governor chooses from. It never gives up bloom or smoothness.
constexpr std::array<Quality, 6> qualitySteps{{{0.5}, {0.625}, {0.75}, {1}, {1.5}, {2}}};

} // namespace

QStringList qualityNames()
{
    return {"lowest", "low", "medium", "high", "best"};
}

std::optional<Quality> qualityNamed(const QString& name)
{
    constexpr std::array<Quality, 5> named{{{0.5, false, false}, {0.5}, {0.75}, {1}, {2}}};
    const qsizetype index = qualityNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(named.at(index));
}

QualityGovernor::QualityGovernor(bool isSoftware) : m_isSoftware(isSoftware), m_step(isSoftware ? 0 : 3) {}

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
    // The aim is 60 frames a second. With a graphics card, a frame's time includes its wait for the screen. Without one
    // it is all work, the rest of the window needs some too, and the next step takes about half as long again.
    const double slow = m_isSoftware ? 0.0145 : (quality().scale > 1 ? 0.02 : 0.028);
    const double tight = m_isSoftware ? 0.009 : 0.0185;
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
