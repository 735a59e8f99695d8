// Reduce flashing, and the flash guard once it limits: two passes over the finished scene that bound how fast any pixel
// may brighten, and take the saturation out of reds. They only ever dim, so what moves leaves no trail. The rule is in
// calm_state.frag.
#pragma once

#include "view/passes.h"

#include <Qt3DRender/QSubtreeEnabler>

#include <array>
#include <optional>

namespace throughline {

/// A frame's step of the limiter.
struct Calming {
    double elapsed = 0;    ///< seconds since the last frame
    bool fromDark = false; ///< it starts again with every pixel dim, and waits before it lets any brighten
};

class FlashLimiter {
public:
    /// After this long without a change, the picture is as bright as it will get.
    static constexpr double secondsToSettle = 1.5;

    FlashLimiter(const Passes& passes, Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QTexture2D* source);

    Qt3DRender::QTexture2D* result() const { return m_result; }
    /// Nothing switches it off. Returns whether something is new.
    bool prepare(const std::optional<Calming>& calming, const QSize& size);

private:
    Qt3DRender::QSubtreeEnabler* m_passes;           ///< even an empty pass takes Qt3D time
    std::array<Qt3DRender::QTexture2D*, 2> m_states; ///< each frame reads one and writes the other
    std::array<Quad, 2> m_updates;
    Qt3DRender::QTexture2D* m_result;
    Quad m_apply;
    size_t m_written = 0;
    bool m_wasOn = false;
};

} // namespace throughline
