#include "assets/shader_source.h"

#include "core/spelling.h"
#include "level/shader_file.h"
#include "level/text_file.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace throughline {
namespace {

using Entry = ShaderCode::Entry;

/// Drivers report lines as they are told to count them, but not all report which file those are in.
constexpr int fragmentLines = 100000;
constexpr int vertexLines = 200000;
constexpr QLatin1String renamedPrefix("tl_own_");

QString shaderFile(const QString& name)
{
    return QString::fromUtf8(readLimited(":/shaders/" + name).value());
}

QString declarationsOf(const BaseMaterial& base, bool isFilter)
{
    using enum ShaderInput::Kind;
    static const std::map<ShaderInput::Kind, QString> forms{{Number, "float %1 = tl_inputs[%2].x;\n"},
                                                            {Whole, "int %1 = int(floor(tl_inputs[%2].x + 0.5));\n"},
                                                            {Switch, "bool %1 = tl_inputs[%2].x >= 0.5;\n"},
                                                            {Colour, "vec4 %1 = tl_inputs[%2];\n"},
                                                            {Point, "vec2 %1 = tl_inputs[%2].xy;\n"}};
    QString text = QString("uniform vec4 tl_inputs[%1];\n").arg(std::max<size_t>(1, base.inputs.size()));
    for (size_t index = 0; index < base.inputs.size(); ++index) {
        const ShaderInput& input = base.inputs[index];
        if (!input.isSampled()) {
            text += forms.at(input.kind).arg(input.name).arg(index);
            continue;
        }
        const bool isScene = isFilter && input.name == base.code->sceneInput;
        const QString sampler = isScene ? "tl_scene" : samplerName(index);
        text += "#ifndef TL_HAS_" + sampler + "\nuniform sampler2D " + sampler + ";\n#endif\n#define " + input.name +
                u' ' + sampler + u'\n';
        // Older shaders use what the first hosts declared beside each picture.
        text += QString("#define _%1_imgSize IMG_SIZE(%2)\n#define _%1_imgRect vec4(0.0, 0.0, IMG_SIZE(%2))\n"
                        "#define _%1_flip false\n")
                    .arg(input.name, sampler);
    }
    return text;
}

QString shadertoyDeclarations(const BaseMaterial& base)
{
    QStringList sizes;
    for (const QString channel : {"iChannel0", "iChannel1", "iChannel2", "iChannel3"})
        sizes << (base.hasInput(channel) ? "vec3(IMG_SIZE(" + channel + "), 1.0)" : "vec3(0.0)");
    return shaderFile("shadertoy.glsl") + "#define iChannelResolution (vec3[4](" + sizes.join(", ") + "))\n" +
           (base.hasInput("mousePlace") ? "vec4 iMouse = vec4(mousePlace * RENDERSIZE, 0.0, 0.0);\n" : "");
}

/// The designer's GLSL, of any age, as version 330 takes it. Each line keeps its number.
QString modernised(QString text, bool isVertex)
{
    static const QRegularExpression directives(R"(^[ \t]*#[ \t]*(version|extension)\b.*)",
                                               QRegularExpression::MultilineOption);
    static const QRegularExpression notAscii(R"([^\x09\x0a\x20-\x7e])");
    text.remove(directives).replace(notAscii, " ");
    std::vector<std::pair<QString, QString>> words{
        {"varying", isVertex ? "out" : "in"}, {"texture2D", "texture"}, {"texture2DLod", "textureLod"}};
    if (!isVertex)
        words.insert(words.end(),
                     {{"main", "tl_main"}, {"gl_FragColor", "isf_FragColor"}, {"gl_FragCoord", "isf_FragCoord"}});
    for (const auto& [old, now] : words)
        text.replace(QRegularExpression("\\b" + old + "\\b"), now);
    return QString("#line %1\n").arg((isVertex ? vertexLines : fragmentLines) + 1) + text + u'\n';
}

QString designersPart(const BaseMaterial& base, bool isFilter)
{
    return declarationsOf(base, isFilter) +
           (base.code->entry == Entry::Shadertoy ? shadertoyDeclarations(base) : QString()) +
           modernised(base.code->text, false);
}

QString jsonText(const QJsonValue& value)
{
    if (!value.isArray())
        return value.isString() ? u'"' + value.toString() + u'"' : numberText(value.toDouble());
    QStringList parts;
    for (const QJsonValue part : value.toArray())
        parts << jsonText(part);
    return u'[' + parts.join(", ") + u']';
}

} // namespace

QByteArray glslOf(const QStringList& files, const QStringList& defines)
{
    // Where the driver has it, this makes it as lenient as the hosts that public shaders were written in.
    QString code = "#version 330 core\n#extension GL_ARB_shading_language_420pack : enable\n";
    for (const QString& define : defines)
        code += "#define " + define + u'\n';
    for (const QString& file : files)
        code += shaderFile(file);
    return code.toLatin1();
}

QByteArray samplerName(size_t inputIndex)
{
    return "tl_picture" + QByteArray::number(inputIndex);
}

ProgramSource materialSource(const BaseMaterial& base, const QStringList& defines)
{
    const QByteArray vertex = glslOf({"surface.vert"}, defines);
    if (!base.code) {
        return {vertex, glslOf({"surface.frag"}, defines) +
                            (declarationsOf(base, false) + shaderFile("materials/" + base.name + ".frag")).toLatin1()};
    }
    if (base.code->entry == Entry::Surface)
        return {vertex, glslOf({"surface.frag", "isf.glsl"}, defines) + designersPart(base, false).toLatin1()};
    // The designer knows nothing of these, and may have the same names for other things.
    static const QRegularExpression ours(
        R"(\b(seenAt|uv|place|shore|flank|fogShare|tint|picture|background|haze|colour|sceneView|sceneProjection|tilingAndOffset)\b)");
    return {vertex, glslOf({"isf_material.frag", "isf.glsl"}, defines) +
                        designersPart(base, false).replace(ours, renamedPrefix + "\\1").toLatin1()};
}

ProgramSource filterSource(const BaseMaterial& base)
{
    const ShaderCode& code = base.code.value();
    const QString vertexMain =
        code.vertexText.isEmpty() ? "void main() { isf_vertShaderInit(); }\n" : modernised(code.vertexText, true);
    QStringList defines{"TL_HAS_tl_scene"};
    if (code.sceneInput.isEmpty())
        defines << "TL_OVER_SCENE";
    return {glslOf({"isf_filter.vert", "isf.glsl"}) + (declarationsOf(base, true) + vertexMain).toLatin1(),
            glslOf({"isf_filter.frag", "isf.glsl"}, defines) + designersPart(base, true).toLatin1()};
}

QString describeShaderLog(const QString& log, const ShaderCode& code)
{
    // Mesa writes "0:12(5): error: ", NVIDIA "0(12) : error C1008: ", and most others "ERROR: 0:12: ".
    static const QRegularExpression placed(
        R"(^(?:ERROR: )?\d+[:(](\d+)\)?(?:\(\d+\))? ?: *(?:\w* ?error(?: C\d+)?: *)?(.*))");
    constexpr int longest = 300;
    const QStringList lines =
        QString(log).remove(renamedPrefix).replace("tl_main", "main").split(u'\n', Qt::SkipEmptyParts);
    const QString first = lines.filter("error", Qt::CaseInsensitive).value(0, lines.value(0)).trimmed();
    const QRegularExpressionMatch found = placed.match(first);
    const int line = found.captured(1).toInt();
    const QString file = QFileInfo(line > vertexLines ? vertexPathOf(code.path) : code.path).fileName();
    if (line <= fragmentLines)
        return quote(file) + ": " + (found.hasMatch() ? found.captured(2) : first).left(longest);
    return tr("%1, line %2: %3")
        .arg(quote(file), QString::number(line % fragmentLines), found.captured(2).left(longest));
}

QString copyOfBaseMaterial(const BaseMaterial& base)
{
    const auto line = [](const ShaderInput& input) {
        const bool isColour = input.kind == ShaderInput::Kind::Colour;
        return QString(R"(    {"NAME": "%1", "LABEL": "%2", "TYPE": "%3", "DEFAULT": %4,%5)"
                       "\n"
                       R"(     "DESCRIPTION": "%6"})")
            .arg(input.name, input.label, isColour ? "color" : "float", jsonText(input.fallback),
                 isColour ? QString() : QString(R"( "MIN": %1, "MAX": %2,)").arg(input.usual[0]).arg(input.usual[1]),
                 input.help);
    };
    QStringList inputs{
        line({ShaderInput::Kind::Colour, tintProperty, tr("Tint"), tr("The main colour, read as tint."), base.tint})};
    std::ranges::transform(base.inputs, std::back_inserter(inputs), line);
    return QString("/*{\n  \"DESCRIPTION\": \"%1\",\n  \"THROUGHLINE\": {\"BODY\": \"%2\", \"CARRIED\": %3},\n  "
                   "\"INPUTS\": [\n%4\n  ]\n}*/\n\n")
               .arg(base.help, bodyNames().at(static_cast<int>(base.body)), base.isCarriedAlong ? "true" : "false",
                    inputs.join(",\n")) +
           "// " + tr("shade() gives the colour of one pixel. The manual's page on shaders lists what it can use.") +
           u'\n' + shaderFile("materials/" + base.name + ".frag");
}

} // namespace throughline
