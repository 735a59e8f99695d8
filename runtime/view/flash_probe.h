// Reads back the few pixels of a frame that the flash guard meters. They come from the finished scene, before it is
// stretched to full size, so that a frame can be judged without being shown. Sprites are added on the processor.
#pragma once

#include "view/passes.h"
#include "view/sprite.h"

#include <Qt3DRender/QRenderCapture>

namespace throughline {

using CaptureReply = std::unique_ptr<Qt3DRender::QRenderCaptureReply>;

class FlashProbe {
public:
    FlashProbe(const Passes& passes, Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QTexture2D* written);

    /// `shown` is the texture that will be stretched to that size.
    void prepare(Qt3DRender::QTexture2D* shown, const QSize& size);
    /// The next frame that is drawn answers it, and the frame after that hands the answer over.
    CaptureReply request() { return CaptureReply(m_capture->requestCapture()); }

    enum class Scene { AsWritten, AsShown };
    /// The guard's samples from a complete reply, with the sprites of a picture of that size over them.
    static QImage samplesIn(const Qt3DRender::QRenderCaptureReply& reply, Scene scene,
                            const std::vector<Sprite>& sprites, const QSize& size);

private:
    Quad m_quad;
    Qt3DRender::QParameter* m_shown = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
};

} // namespace throughline
