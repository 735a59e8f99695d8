// Reduce flashing for a caption. It appears at once, but stays for a moment before it fades or its text changes, so
// captions that follow each other quickly don't blink.
#pragma once

#include "scene/frame.h"

namespace throughline {

class CaptionLimiter {
public:
    /// What to show in place of `wanted`, that many seconds after the last frame.
    Caption limit(const Caption& wanted, double elapsed)
    {
        m_sinceRise += elapsed;
        m_sinceNewText += elapsed;
        if (wanted.opacity >= m_shown.opacity) {
            m_sinceRise = wanted.opacity > m_shown.opacity ? 0 : m_sinceRise;
            m_shown.opacity = wanted.opacity;
        } else if (m_sinceRise > secondsToStay) {
            m_shown.opacity = std::max(wanted.opacity, m_shown.opacity - static_cast<float>(elapsed / secondsToFade));
        }
        if (!wanted.text.isEmpty() && wanted.text != m_shown.text && m_sinceNewText > secondsToStay) {
            m_shown = {wanted.text, m_shown.opacity, wanted.source};
            m_sinceNewText = 0;
        }
        return m_shown;
    }

private:
    static constexpr double secondsToStay = 0.6;
    static constexpr double secondsToFade = 0.4;

    Caption m_shown;
    double m_sinceRise = 2 * secondsToStay;
    double m_sinceNewText = 2 * secondsToStay;
};

} // namespace throughline
