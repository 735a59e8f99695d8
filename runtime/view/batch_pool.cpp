#include "view/batch_pool.h"

#include "view/passes.h"

#include <QDir>
#include <Qt3DRender/QMaterial>

namespace throughline {
namespace {

/// What the shaders call a mesh's way of being placed and patterned.
QString formOf(const QString& mesh)
{
    if (mesh.startsWith(u"tube ") || mesh == u"ribbon")
        return "TUBE";
    return mesh == u"block" || mesh == u"backdrop" ? mesh.toUpper() : "SHAPE";
}

Qt3DCore::QGeometry* instancedGeometry(const AssetStore::MeshBuffers& mesh, Qt3DCore::QBuffer* instances)
{
    auto* geometry = new Qt3DCore::QGeometry;
    addAttribute(geometry, mesh.vertices, "vertexPosition", 3, offsetof(Vertex, position), sizeof(Vertex));
    addAttribute(geometry, mesh.vertices, "meshNormal", 3, offsetof(Vertex, normal), sizeof(Vertex));
    addAttribute(geometry, mesh.vertices, "meshUv", 2, offsetof(Vertex, uv), sizeof(Vertex));
    addAttribute(geometry, mesh.vertices, "meshEdges", 4, offsetof(Vertex, edges), sizeof(Vertex));
    addAttribute(geometry, instances, "copyPlace", 4, offsetof(Instance, position), sizeof(Instance), 1);
    addAttribute(geometry, instances, "copyRotation", 4, offsetof(Instance, rotation), sizeof(Instance), 1);
    addAttribute(geometry, instances, "copySize", 4, offsetof(Instance, size), sizeof(Instance), 1);
    addAttribute(geometry, instances, "copyFarRotation", 4, offsetof(Instance, farRotation), sizeof(Instance), 1);
    addAttribute(geometry, instances, "copyTint", 4, offsetof(Instance, tint), sizeof(Instance), 1);
    addAttribute(geometry, instances, "copyExtra", 2, offsetof(Instance, along), sizeof(Instance), 1);
    auto* indices =
        new Qt3DCore::QAttribute(mesh.indices, Qt3DCore::QAttribute::UnsignedInt, 1, mesh.indexCount, 0, 0, geometry);
    indices->setAttributeType(Qt3DCore::QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    return geometry;
}

bool isTextured(const Surface& surface)
{
    return !surface.texture.isEmpty() && surface.texture != u"none";
}

} // namespace

BatchPool::BatchPool(Qt3DCore::QEntity* root, AssetStore& assets, Qt3DRender::QLayer* layer)
    : m_root(root), m_assets(assets), m_layer(layer)
{
}

bool BatchPool::culls(const Kind& kind)
{
    // A file's faces may be wound either way, and light shows from both sides.
    static const QStringList twoFaced{"plane", "backdrop", "dart", "hoop", "tri"};
    return kind.base->showsFarSide() ? twoFaced.contains(kind.mesh) : !QDir::isAbsolutePath(kind.mesh);
}

BatchPool::Kind BatchPool::effectKindOf(Kind kind)
{
    kind.mesh = formOf(kind.mesh) + (culls(kind) ? ", culled" : "");
    return kind;
}

Qt3DRender::QEffect* BatchPool::effectFor(const Kind& kind)
{
    Qt3DRender::QEffect*& effect = m_effects[effectKindOf(kind)];
    if (effect == nullptr) {
        QStringList defines{formOf(kind.mesh)};
        if (kind.textured)
            defines << "TEXTURED";
        if (kind.blending == Blending::Additive)
            defines << "ADDITIVE";
        const bool writesDepth = kind.blending == Blending::Alpha && hasAlphaOfItsOwn(*kind.base);
        effect =
            makeEffect({materialSource(*kind.base, defines), kind.blending, true, culls(kind), writesDepth}, m_root);
    }
    return effect;
}

BatchPool::Drawable BatchPool::makeDrawable(const Kind& kind)
{
    auto* entity = new Qt3DCore::QEntity(m_root);
    auto* instances = new Qt3DCore::QBuffer(entity);
    instances->setUsage(Qt3DCore::QBuffer::StreamDraw);
    auto* renderer = makeGeometryRenderer(instancedGeometry(m_assets.mesh(kind.mesh), instances), entity);
    auto* material = new Qt3DRender::QMaterial(entity);
    material->setEffect(effectFor(kind));
    entity->addComponent(renderer);
    entity->addComponent(material);
    entity->addComponent(m_layer);
    return {entity,
            renderer,
            instances,
            kind.textured ? addParameter(material, "picture") : nullptr,
            addParameter(material, "tilingAndOffset"),
            addParameter(material, "rush"),
            {material, *kind.base}};
}

/// Each save of a shader's file makes a new one.
void BatchPool::dropOutdatedShaders(const Kind& newest)
{
    const auto isOutdated = [&](const Kind& kind) {
        return kind.own && newest.own && kind.own != newest.own && kind.own->code->path == newest.own->code->path;
    };
    std::erase_if(m_shelves, [&](const auto& entry) {
        if (!isOutdated(entry.first) || entry.second.inUse > 0)
            return false;
        for (const Drawable& drawable : entry.second.drawables)
            delete drawable.entity;
        return true;
    });
}

bool BatchPool::show(const Frame& frame, size_t mostNewShaders)
{
    bool grew = false;
    m_hasLeftSomeOut = false;
    const size_t shadersBefore = m_effects.size();
    const std::vector<DrawCall> calls = planDrawCalls(frame, [this](const Batch& batch) {
        return BatchFacts{isTextured(batch.surface) && m_assets.picture(batch.surface.texture).hasAlpha,
                          m_assets.mesh(batch.mesh).indexCount / 3};
    });
    for (const DrawCall& call : calls) {
        const Surface& surface = call.like->surface;
        const Kind kind{call.like->mesh, &surface.shading.base(), surface.shading.own, isTextured(surface),
                        call.blending};
        if (!m_shelves.contains(kind)) {
            if (m_effects.size() - shadersBefore >= mostNewShaders && !m_effects.contains(effectKindOf(kind))) {
                m_hasLeftSomeOut = true;
                continue;
            }
            dropOutdatedShaders(kind);
        }
        Shelf& shelf = m_shelves[kind];
        if (shelf.inUse == shelf.drawables.size()) {
            shelf.drawables.push_back(makeDrawable(kind));
            grew = true;
        }
        const Drawable& drawable = shelf.drawables[shelf.inUse++];
        drawable.instances->setData(bytesOf(call.instances));
        setDrawOrder(drawable.entity, static_cast<int>(&call - calls.data()));
        drawable.renderer->setInstanceCount(static_cast<int>(call.instances.size()));
        drawable.renderer->setVertexCount(m_assets.mesh(kind.mesh).indexCount);
        if (kind.textured)
            drawable.picture->setValue(textureValue(m_assets.picture(surface.texture).texture));
        drawable.tilingAndOffset->setValue(surface.tilingAndOffset);
        drawable.inputs.set(surface.shading, m_assets, frame);
        drawable.rush->setValue(surface.rush);
    }
    for (auto& [kind, shelf] : m_shelves) {
        for (size_t index = 0; index < shelf.drawables.size(); ++index)
            shelf.drawables[index].entity->setEnabled(index < shelf.inUse);
        shelf.inUse = 0;
    }
    return grew;
}

} // namespace throughline
