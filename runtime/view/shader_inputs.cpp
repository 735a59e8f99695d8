#include "view/shader_inputs.h"

#include "view/passes.h"

namespace throughline {

ShaderInputs::ShaderInputs(Qt3DRender::QMaterial* material, const BaseMaterial& base)
    : m_values(base.inputs.empty() ? nullptr : addParameter(material, "tl_inputs[0]"))
{
    for (size_t index = 0; index < base.inputs.size(); ++index) {
        if (base.inputs[index].isSampled())
            m_samplers.push_back(addParameter(material, samplerName(index).constData()));
    }
}

void ShaderInputs::set(const Shading& shading, AssetStore& assets, const Frame& frame) const
{
    if (m_values == nullptr)
        return;
    const std::vector<ShaderInput>& inputs = shading.base().inputs;
    QVariantList values(shading.values.begin(), shading.values.end());
    values.resize(std::ssize(inputs), QVector4D());
    m_values->setValue(values);
    auto sampler = m_samplers.begin();
    qsizetype picture = 0;
    for (const ShaderInput& input : inputs) {
        if (input.kind == ShaderInput::Kind::Spectrum)
            (*sampler++)->setValue(textureValue(assets.spectrum(frame)));
        else if (input.isSampled())
            (*sampler++)->setValue(textureValue(assets.picture(shading.pictures.value(picture++, "none")).texture));
    }
}

} // namespace throughline
