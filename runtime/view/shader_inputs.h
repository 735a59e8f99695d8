// Hands a shader its inputs, as assets/shader_source.h names them.
#pragma once

#include "view/asset_store.h"

#include <Qt3DRender/QMaterial>

namespace throughline {

class ShaderInputs {
public:
    ShaderInputs(Qt3DRender::QMaterial* material, const BaseMaterial& base);

    void set(const Shading& shading, AssetStore& assets, const Frame& frame) const;

private:
    Qt3DRender::QParameter* m_values = nullptr;
    std::vector<Qt3DRender::QParameter*> m_samplers;
};

} // namespace throughline
