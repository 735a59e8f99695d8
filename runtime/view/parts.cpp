#include "view/parts.h"

#include <Qt3DCore/QTransform>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace throughline {
namespace {

void addStates(Qt3DRender::QRenderPass* pass, const EffectRecipe& recipe)
{
    using namespace Qt3DRender;
    auto* depth = new QDepthTest;
    depth->setDepthFunction(recipe.testsDepth ? QDepthTest::LessOrEqual : QDepthTest::Always);
    pass->addRenderState(depth);
    auto* culling = new QCullFace;
    culling->setMode(recipe.cullsBackFaces ? QCullFace::Back : QCullFace::NoCulling);
    pass->addRenderState(culling);
    if (!recipe.testsDepth || (recipe.blending != Blending::None && !recipe.alwaysWritesDepth))
        pass->addRenderState(new QNoDepthMask);
    if (recipe.blending == Blending::None)
        return;
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
    blend->setDestinationRgb(recipe.blending == Blending::Additive ? QBlendEquationArguments::One
                                                                   : QBlendEquationArguments::OneMinusSourceAlpha);
    blend->setSourceAlpha(QBlendEquationArguments::Zero);
    blend->setDestinationAlpha(QBlendEquationArguments::One);
    pass->addRenderState(blend);
    // Qt3D turns blending off again only after a pass that has an equation.
    pass->addRenderState(new QBlendEquation);
}

QT_WARNING_PUSH
QT_WARNING_DISABLE_DEPRECATED // Qt3D's own QT3D_FUNCTOR uses what it has deprecated
    class ImageGenerator : public Qt3DRender::QTextureImageDataGenerator {
public:
    explicit ImageGenerator(QImage image) : m_image(std::move(image)) {}

    Qt3DRender::QTextureImageDataPtr operator()() override
    {
        auto data = Qt3DRender::QTextureImageDataPtr::create();
        data->setImage(m_image);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override
    {
        const auto* same = Qt3DCore::functor_cast<ImageGenerator>(&other);
        return same != nullptr && same->m_image.cacheKey() == m_image.cacheKey();
    }

    qintptr id() const override { return Qt3DCore::functorTypeId<ImageGenerator>(); }

private:
    QImage m_image;
};
QT_WARNING_POP

} // namespace

Qt3DRender::QEffect* makeEffect(const EffectRecipe& recipe, Qt3DCore::QNode* parent)
{
    using namespace Qt3DRender;
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(recipe.source.vertex);
    program->setFragmentShaderCode(recipe.source.fragment);
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    addStates(pass, recipe);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    auto* effect = new QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

Qt3DCore::QAttribute* addAttribute(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer, const char* name,
                                   int floats, size_t offset, size_t stride, int divisor)
{
    auto* attribute =
        new Qt3DCore::QAttribute(buffer, name, Qt3DCore::QAttribute::Float, floats, 0, offset, stride, geometry);
    attribute->setDivisor(divisor);
    geometry->addAttribute(attribute);
    return attribute;
}

Qt3DRender::QGeometryRenderer* makeGeometryRenderer(Qt3DCore::QGeometry* geometry, Qt3DCore::QNode* parent)
{
    auto* renderer = new Qt3DRender::QGeometryRenderer;
    renderer->setGeometry(geometry);
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    renderer->setParent(parent);
    return renderer;
}

void setDrawOrder(Qt3DCore::QEntity* entity, int rank)
{
    // No shader reads an entity's transform, so it serves only to sort by.
    constexpr float fartherThanAnyMeshReaches = 100;
    if (entity->componentsOfType<Qt3DCore::QTransform>().isEmpty())
        entity->addComponent(new Qt3DCore::QTransform(entity));
    entity->componentsOfType<Qt3DCore::QTransform>().front()->setTranslation(
        {0, 0, -fartherThanAnyMeshReaches * static_cast<float>(rank)});
}

class ImageTexture::Source : public Qt3DRender::QAbstractTextureImage {
public:
    void show(const QImage& image)
    {
        if (image.cacheKey() == m_image.cacheKey())
            return;
        m_image = image;
        notifyDataGeneratorChanged();
    }

protected:
    Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override
    {
        return QSharedPointer<ImageGenerator>::create(m_image);
    }

private:
    QImage m_image;
};

ImageTexture::ImageTexture(Qt3DCore::QNode* parent) : QTexture2D(parent), m_source(new Source)
{
    setFormat(RGBA8_UNorm);
    addTextureImage(m_source);
}

void ImageTexture::show(const QImage& image)
{
    setSize(image.width(), image.height());
    m_source->show(image);
}

} // namespace throughline
