#include "view/flash_limiter.h"

#include <QVector3D>

namespace throughline {

using namespace Qt3DRender;

FlashLimiter::FlashLimiter(const Passes& passes, QFrameGraphNode* parent, QTexture2D* source)
    : m_passes(new QSubtreeEnabler(parent)),
      m_states{passes.makeTexture(QAbstractTexture::RGBA16_UNorm), passes.makeTexture(QAbstractTexture::RGBA16_UNorm)},
      m_result(passes.makeTexture())
{
    for (size_t side = 0; side < m_states.size(); ++side) {
        m_updates.at(side) =
            passes.addFilter(m_passes, {"calm.glsl", "calm_state.frag"}, source, m_states.at(side), "clock");
        addParameter(m_updates.at(side).material, "state", textureValue(m_states.at(1 - side)));
    }
    m_apply = passes.addFilter(m_passes, {"calm.glsl", "calm_apply.frag"}, source, m_result, "state");
}

bool FlashLimiter::prepare(const std::optional<Calming>& calming, const QSize& size)
{
    const bool isOn = calming.has_value();
    const bool wasOn = std::exchange(m_wasOn, isOn);
    m_written = 1 - m_written;
    for (size_t side = 0; side < m_updates.size(); ++side)
        m_updates.at(side).entity->setEnabled(isOn && side == m_written);
    m_passes->setEnabled(isOn);
    if (!isOn)
        return false;
    m_updates.at(m_written).setting->setValue(
        QVector3D(static_cast<float>(calming->elapsed), wasOn ? 0 : 1, calming->fromDark ? 1 : 0));
    m_apply.setting->setValue(textureValue(m_states.at(m_written)));
    // The state that is read keeps its size for now, so that a change of quality forgets nothing.
    const bool grew = resizeTexture(m_states.at(m_written), size);
    return resizeTexture(m_result, size) || grew || !wasOn;
}

} // namespace throughline
