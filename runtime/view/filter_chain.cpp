#include "view/filter_chain.h"

#include "level/level_limits.h"

#include <QVector2D>
#include <Qt3DRender/QClearBuffers>

namespace throughline {

using namespace Qt3DRender;

FilterChain::FilterChain(const Passes& passes, QFrameGraphNode* parent, QTexture2D* result)
    : m_passes(passes),
      m_textures{result, passes.makeTexture()},
      m_targets{passes.makeTarget(m_textures[0]), passes.makeTarget(m_textures[1])}
{
    for (int index = 0; index < limits::filters; ++index) {
        auto* enabler = new QSubtreeEnabler(parent);
        enabler->setEnabled(false);
        auto* target = new QRenderTargetSelector(enabler);
        target->setTarget(m_targets[0]);
        QLayer* layer = passes.makeLayer();
        // A vertex shader may leave part of it bare.
        auto* clear = new QClearBuffers(Passes::add(target, nullptr, layer));
        clear->setBuffers(QClearBuffers::ColorBuffer);
        clear->setClearColor(Qt::black);
        m_steps.push_back({enabler, target, layer});
    }
}

FilterChain::Shown FilterChain::makeShown(const Step& step, const BaseMaterial& base) const
{
    const Quad quad = m_passes.makeQuad(step.layer, makeEffect({filterSource(base)}, nullptr), nullptr, "tl_size");
    return {
        quad, addParameter(quad.material, "tl_scene"), addParameter(quad.material, "tl_time"), {quad.material, base}};
}

bool FilterChain::prepare(const Frame& frame, const QSize& size, AssetStore& assets)
{
    const size_t count = std::min(frame.filters.size(), m_steps.size());
    bool isNew = std::exchange(m_inUse, count) != count;
    isNew |= count > 0 && resizeTexture(m_textures[1], size);
    for (size_t index = 0; index < m_steps.size(); ++index) {
        Step& step = m_steps[index];
        step.enabler->setEnabled(index < count);
        if (index >= count)
            continue;
        const Shading& filter = frame.filters[index];
        if (!step.shaders.contains(filter.own)) {
            // Each save of a shader's file makes a new one.
            std::erase_if(step.shaders, [&](const auto& old) {
                const bool isOutdated = old.first->code->path == filter.own->code->path;
                if (isOutdated)
                    delete old.second.quad.entity;
                return isOutdated;
            });
            step.shaders.emplace(filter.own, makeShown(step, *filter.own));
            isNew = true;
        }
        for (const auto& [base, shown] : step.shaders)
            shown.quad.entity->setEnabled(base == filter.own);
        const Shown& shown = step.shaders.at(filter.own);
        step.target->setTarget(targetBefore(count - index - 1));
        shown.scene->setValue(textureValue(m_textures.at((count - index) % 2)));
        shown.time->setValue(frame.shaderTime());
        shown.quad.setting->setValue(QVector2D(size.width(), size.height()));
        shown.inputs.set(filter, assets, frame);
    }
    return isNew;
}

} // namespace throughline
