#include "view/trial_drawing.h"

#include "core/steady_clock.h"
#include "view/graphics.h"

#include <QJsonArray>
#include <QOffscreenSurface>
#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QThread>

#include <ctime>

namespace throughline {
namespace {

constexpr QSize trialSize(256, 128);

bool build(QOpenGLShaderProgram& program, const QJsonValue& sources)
{
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex, sources[0].toString()) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment, sources[1].toString()))
        return false;
    program.bindAttributeLocation("vertexPosition", 0);
    return program.link();
}

/// So that the corners cover the target, whether it is a filter or a material.
void setUp(QOpenGLShaderProgram& program, const QJsonArray& inputs)
{
    program.bind();
    for (const char* name : {"vertexPosition", "meshUv"}) {
        program.enableAttributeArray(name);
        program.setAttributeBuffer(name, GL_FLOAT, 0, 2);
    }
    program.setAttributeValue("copyPlace", -1, -1, -0.5F, 0);
    program.setAttributeValue("copySize", 2, 2, 2, 0);
    program.setAttributeValue("copyTint", 1, 1, 1, 1);
    program.setUniformValue("sceneView", QMatrix4x4());
    program.setUniformValue("sceneProjection", QMatrix4x4());
    program.setUniformValue("tilingAndOffset", 1, 1, 0, 0);
    program.setUniformValue("tl_size", QSizeF(trialSize));
    std::vector<QVector4D> values;
    for (const QJsonValue input : inputs)
        values.emplace_back(input[0].toDouble(), input[1].toDouble(), input[2].toDouble(), input[3].toDouble());
    program.setUniformValueArray("tl_inputs", values.data(), static_cast<int>(values.size()));
}

/// Every sampler reads it. Without one, reading a picture would cost nothing.
void bindNoise(QOpenGLFunctions& gl)
{
    constexpr int side = 64;
    std::vector<quint32> pixels(static_cast<size_t>(side) * side);
    for (size_t index = 0; index < pixels.size(); ++index)
        pixels[index] = static_cast<quint32>(index * 2654435761U) | 0xff000000U;
    GLuint texture = 0;
    gl.glGenTextures(1, &texture);
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
}

/// Software OpenGL is timed by the processor's clock, so that other programs' work doesn't count against the shader.
double secondsToDraw(QOpenGLFunctions& gl)
{
    const bool isSoftware = isSoftwareDriver(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER)));
    const std::clock_t processorBefore = std::clock();
    const double before = steadySeconds();
    gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    gl.glFinish();
    const double passed = steadySeconds() - before;
    const double worked = static_cast<double>(std::clock() - processorBefore) / CLOCKS_PER_SEC;
    // On Windows, that clock is the wall's.
    const int threads = QSysInfo::kernelType() == u"winnt" ? 1 : QThread::idealThreadCount();
    return isSoftware ? std::min(passed, worked / threads) : passed;
}

} // namespace

QJsonObject drawShaderTrial(const QJsonObject& request)
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return {};
    const QJsonArray programs = request["programs"].toArray();
    QOpenGLShaderProgram program;
    if (!build(program, programs.first()))
        return {{"log", program.log()}};
    for (qsizetype index = 1; index < programs.size(); ++index) {
        if (QOpenGLShaderProgram other; !build(other, programs[index]))
            return {{"log", other.log()}};
    }

    QOpenGLFunctions& gl = *context.functions();
    QOpenGLFramebufferObject target(trialSize);
    target.bind();
    gl.glViewport(0, 0, trialSize.width(), trialSize.height());
    QOpenGLVertexArrayObject layout;
    const QOpenGLVertexArrayObject::Binder bound(&layout);
    constexpr std::array<float, 8> corners{0, 0, 1, 0, 0, 1, 1, 1};
    QOpenGLBuffer buffer;
    buffer.create();
    buffer.bind();
    buffer.allocate(corners.data(), sizeof(corners));
    setUp(program, request["inputs"].toArray());
    bindNoise(gl);

    // The first also compiles it. Of the others, the middle one counts.
    std::vector<double> seconds;
    for (const float time : {0.0F, 1.0F, 7.0F, 60.0F}) {
        program.setUniformValue("tl_time", time);
        seconds.push_back(secondsToDraw(gl));
    }
    std::sort(seconds.begin() + 1, seconds.end());
    constexpr double timesLarger = 1280.0 * 720 / (trialSize.width() * trialSize.height());
    return {{"seconds", seconds[2] * timesLarger}};
}

} // namespace throughline
