// The Qt3D pieces that every pass is made of.
#pragma once

#include <QImage>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

namespace throughline {

enum class Blending { None, Alpha, Additive };

struct EffectRecipe {
    QString vertexShader; ///< files under resources/shaders/
    QStringList fragmentShaders;
    QStringList defines;
    Blending blending = Blending::None;
    bool testsDepth = false;
    bool cullsBackFaces = false;
};

Qt3DRender::QEffect* makeEffect(const EffectRecipe& recipe, Qt3DCore::QNode* parent);

/// Adds floats at `offset` bytes into each `stride` of the buffer. A divisor of 1 makes them per instance.
Qt3DCore::QAttribute* addAttribute(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer, const char* name, int floats,
                                   size_t offset, size_t stride, int divisor = 0);

template <class Holder>
Qt3DRender::QParameter* addParameter(Holder* holder, const char* name, const QVariant& value = {})
{
    auto* parameter = new Qt3DRender::QParameter(name, value, holder);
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
