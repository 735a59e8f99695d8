// The passes of a look's filters, each of which reads what the one before has drawn.
#pragma once

#include "view/passes.h"
#include "view/shader_inputs.h"

#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSubtreeEnabler>

namespace throughline {

class FilterChain {
public:
    FilterChain(const Passes& passes, Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QTexture2D* result);

    /// Where the scene must be drawn, so that it ends up in the result after that many filters.
    Qt3DRender::QRenderTarget* targetBefore(size_t filters) const { return m_targets.at(filters % 2); }
    /// Returns whether something is new.
    bool prepare(const Frame& frame, const QSize& size, AssetStore& assets);

private:
    struct Shown {
        Quad quad;
        Qt3DRender::QParameter *scene, *time;
        ShaderInputs inputs;
    };

    struct Step {
        Qt3DRender::QSubtreeEnabler* enabler;
        Qt3DRender::QRenderTargetSelector* target;
        Qt3DRender::QLayer* layer;
        std::map<std::shared_ptr<const BaseMaterial>, Shown> shaders;
    };

    Shown makeShown(const Step& step, const BaseMaterial& base) const;

    const Passes& m_passes;
    std::array<Qt3DRender::QTexture2D*, 2> m_textures; ///< the result, and another
    std::array<Qt3DRender::QRenderTarget*, 2> m_targets;
    std::vector<Step> m_steps;
    size_t m_inUse = 0;
};

} // namespace throughline
