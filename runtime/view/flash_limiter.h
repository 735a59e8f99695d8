// Reduce flashing: two passes over the finished scene that bound how fast any pixel may brighten, and take the
// saturation out of reds. They only ever dim, so what moves leaves no trail. The rule is in calm_state.frag.
#pragma once

#include "view/passes.h"

#include <array>
#include <optional>

namespace throughline {

class FlashLimiter {
public:
    /// After this long without a change, the picture is as bright as it will get.
    static constexpr double secondsToSettle = 1.4;

    FlashLimiter(const Passes& passes, Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QTexture2D* source);

    Qt3DRender::QTexture2D* result() const { return m_result; }
    /// With the time since the last frame, or nothing to switch it off. Returns whether something is new.
    bool prepare(std::optional<double> seconds, const QSize& size);

private:
    std::array<Qt3DRender::QTexture2D*, 2> m_states; ///< each frame reads one and writes the other
    std::array<Quad, 2> m_updates;
    Qt3DRender::QTexture2D* m_result;
    Quad m_apply;
    size_t m_written = 0;
    bool m_wasOn = false;
};

} // namespace throughline
