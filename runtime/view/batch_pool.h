// An instanced Qt3D entity for each draw call of a frame, reused from one frame to the next.
#pragma once

#include "scene/frame.h"
#include "view/shader_inputs.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>

namespace throughline {

class BatchPool {
public:
    BatchPool(Qt3DCore::QEntity* root, AssetStore& assets, Qt3DRender::QLayer* layer);

    /// Returns whether it needed a new entity, which Qt3D draws only from its second frame. What would need more new
    /// shaders than that is left out.
    bool show(const Frame& frame, size_t mostNewShaders);
    bool hasLeftSomeOut() const { return m_hasLeftSomeOut; }

private:
    struct Drawable {
        Qt3DCore::QEntity* entity;
        Qt3DRender::QGeometryRenderer* renderer;
        Qt3DCore::QBuffer* instances;
        Qt3DRender::QParameter *picture, *tilingAndOffset, *rush;
        ShaderInputs inputs;
    };

    struct Kind {
        QString mesh;
        const BaseMaterial* base = nullptr;
        std::shared_ptr<const BaseMaterial> own; ///< keeps the base alive, if it is a shader of the level's own
        bool textured = false;
        Blending blending = Blending::None;

        bool operator<(const Kind& o) const
        {
            return std::tie(mesh, base, textured, blending) < std::tie(o.mesh, o.base, o.textured, o.blending);
        }
    };

    struct Shelf {
        std::vector<Drawable> drawables;
        size_t inUse = 0;
    };

    void dropOutdatedShaders(const Kind& newest);
    Drawable makeDrawable(const Kind& kind);
    static bool culls(const Kind& kind);
    /// Kinds for which this is the same share a shader.
    static Kind effectKindOf(Kind kind);
    Qt3DRender::QEffect* effectFor(const Kind& kind);

    Qt3DCore::QEntity* m_root;
    AssetStore& m_assets;
    Qt3DRender::QLayer* m_layer;
    std::map<Kind, Shelf> m_shelves;
    std::map<Kind, Qt3DRender::QEffect*> m_effects;
    bool m_hasLeftSomeOut = false;
};

} // namespace throughline
