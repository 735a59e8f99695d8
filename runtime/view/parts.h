// The Qt3D pieces that every pass is made of.
#pragma once

#include "assets/shader_source.h"
#include "scene/draw_plan.h"

#include <QImage>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

namespace throughline {

struct EffectRecipe {
    ProgramSource source;
    Blending blending = Blending::None;
    bool testsDepth = false;
    bool cullsBackFaces = false;
    bool alwaysWritesDepth = false; ///< though it is blended
};

Qt3DRender::QEffect* makeEffect(const EffectRecipe& recipe, Qt3DCore::QNode* parent);

/// Adds floats at `offset` bytes into each `stride` of the buffer. A divisor of 1 makes them per instance.
Qt3DCore::QAttribute* addAttribute(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer, const char* name,
                                   int floats, size_t offset, size_t stride, int divisor = 0);

/// With bounds given, so that Qt3D doesn't work them out for every frame. Nothing is culled by them.
Qt3DRender::QGeometryRenderer* makeGeometryRenderer(Qt3DCore::QGeometry* geometry, Qt3DCore::QNode* parent);
/// Under `Passes::inOrder`, lower ranks are drawn first.
void setDrawOrder(Qt3DCore::QEntity* entity, int rank);

template <class Holder>
Qt3DRender::QParameter* addParameter(Holder* holder, const char* name, const QVariant& value = {})
{
    // The holder adopts it. Given a parent here, it may never reach Qt3D's back end, which then crashes.
    auto* parameter = new Qt3DRender::QParameter(name, value);
    holder->addParameter(parameter);
    return parameter;
}

template <class Element>
QByteArray bytesOf(const std::vector<Element>& elements)
{
    return {reinterpret_cast<const char*>(elements.data()), static_cast<qsizetype>(elements.size() * sizeof(Element))};
}

/// A texture that shows a QImage.
class ImageTexture : public Qt3DRender::QTexture2D {
public:
    explicit ImageTexture(Qt3DCore::QNode* parent);
    void show(const QImage& image);

private:
    class Source;
    Source* m_source;
};

} // namespace throughline
