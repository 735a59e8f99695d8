#include "level/shader_file.h"

#include "core/digest.h"
#include "core/spelling.h"
#include "level/built_ins.h"
#include "level/json_reader.h"
#include "level/level_limits.h"
#include "level/outside_files.h"
#include "level/property_specs.h"
#include "level/schema/spec_builder.h"
#include "level/text_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace throughline {
namespace {

using Entry = ShaderCode::Entry;

double numberOf(const QJsonValue& value, double otherwise)
{
    bool isNumber = false;
    const double number = value.toVariant().toDouble(&isNumber);
    return isNumber && std::abs(number) <= 1e9 ? number : otherwise;
}

bool isTrue(const QJsonValue& value)
{
    return value.toVariant().toBool();
}

void describeNumber(ShaderInput& input, const QJsonValue& given)
{
    const double low = numberOf(given["MIN"], 0);
    const double high = numberOf(given["MAX"], low + 1);
    input.isClamped = !given["MIN"].isUndefined() && !given["MAX"].isUndefined() && low < high;
    const double fallback = numberOf(given["DEFAULT"], input.isClamped ? (low + high) / 2 : low);
    input.fallback = fallback;
    input.usual = {std::min(low, fallback), std::max({high, low + 1e-6, input.isClamped ? fallback : 2 * fallback})};
}

void describeChoices(ShaderInput& input, const QJsonValue& given)
{
    const QJsonArray values = given["VALUES"].toArray();
    describeNumber(input, given);
    if (values.isEmpty())
        return;
    input.fallback = numberOf(given["DEFAULT"], numberOf(values.first(), 0));
    input.usual = {input.fallback.toDouble(), input.fallback.toDouble()};
    QStringList choices;
    for (qsizetype index = 0; index < values.size(); ++index) {
        const double value = numberOf(values[index], 0);
        input.usual = {std::min(input.usual[0], value), std::max(input.usual[1], value)};
        choices << numberText(value) + ": " + given["LABELS"][index].toVariant().toString();
    }
    input.isClamped = input.usual[0] < input.usual[1];
    input.usual[1] += input.isClamped ? 0 : 1;
    input.help = (input.help + u' ' + (given["LABELS"].isArray() ? choices.join(", ") + u'.' : QString())).trimmed();
}

void describePoint(ShaderInput& input, const QJsonValue& given)
{
    QJsonArray fallback;
    for (const int axis : {0, 1}) {
        fallback << numberOf(given["DEFAULT"][axis], 0);
        input.usual = {std::min({input.usual[0], numberOf(given["MIN"][axis], 0), fallback[axis].toDouble()}),
                       std::max({input.usual[1], numberOf(given["MAX"][axis], 1), fallback[axis].toDouble()})};
    }
    input.fallback = fallback;
}

QJsonArray colourOf(const QJsonValue& given)
{
    QJsonArray parts;
    for (const int part : {0, 1, 2, 3})
        parts << std::clamp(numberOf(given[part], 1), 0.0, 1.0);
    return parts;
}

Result<ShaderInput> inputOf(const QJsonValue& given)
{
    using enum ShaderInput::Kind;
    static const QHash<QString, ShaderInput::Kind> kinds{
        {"float", Number},  {"long", Whole},    {"bool", Switch},    {"event", Switch},     {"color", Colour},
        {"point2D", Point}, {"image", Picture}, {"audio", Spectrum}, {"audioFFT", Spectrum}};
    const QString name = given["NAME"].toString();
    const QString type = given["TYPE"].toString();
    if (!kinds.contains(type))
        return failure(tr("The input %1 has the TYPE %2. There is: float, long, bool, event, color, point2D, image, "
                          "audio, audioFFT.")
                           .arg(quote(name), quote(type)));
    constexpr int longestText = 300;
    const QString label = given["LABEL"].toString().simplified().left(longestText);
    ShaderInput input{kinds[type], name,
                      label.isEmpty() ? specs::labelOf(name).replace(u'_', u' ').simplified() : label,
                      given["DESCRIPTION"].toString().simplified().left(longestText)};
    if (input.kind == Number) {
        describeNumber(input, given);
    } else if (input.kind == Whole) {
        describeChoices(input, given);
    } else if (input.kind == Point) {
        describePoint(input, given);
    } else if (input.kind == Colour) {
        input.fallback = colourOf(given["DEFAULT"]);
    } else if (input.kind == Switch) {
        input.fallback = isTrue(given["DEFAULT"]) ? 1 : 0;
        input.help = (input.help + u' ' + tr("On from 0.5 upward.")).trimmed();
    }
    return input;
}

/// Version 1 of the format lists them, and version 2 has them by name.
Result<void> addImports(const QJsonValue& imported, std::vector<ShaderInput>& inputs)
{
    QJsonObject byName = imported.toObject();
    for (const QJsonValue each : imported.toArray())
        byName[each["NAME"].toString()] = each;
    for (const QString& name : byName.keys()) {
        const QString path = byName.value(name)["PATH"].toString();
        if (path.isEmpty() || !staysInside(path) || path.contains(u'\\') || path.contains(u':'))
            return failure(
                tr("The import %1 needs the PATH of one picture, beside the shader or below it.").arg(quote(name)));
        inputs.push_back({.kind = ShaderInput::Kind::Imported, .name = name, .fallback = QDir::cleanPath(path)});
    }
    return {};
}

Result<void> checkKind(const QJsonValue& header)
{
    QStringList names;
    for (const QJsonValue input : header["INPUTS"].toArray())
        names << input["NAME"].toString();
    if (names.contains("startImage") && names.contains("endImage"))
        return failure(tr("It is a transition between two pictures. Only generators and filters can be used."));
    const QJsonArray passes = header["PASSES"].toArray();
    const bool hasBuffers =
        !header["PERSISTENT_BUFFERS"].toArray().isEmpty() || !header["PERSISTENT_BUFFERS"].toObject().isEmpty();
    if (hasBuffers || std::any_of(passes.begin(), passes.end(), [](const QJsonValue& pass) {
            return isTrue(pass["PERSISTENT"]) || isTrue(pass["persistent"]);
        }))
        return failure(tr("It keeps state between frames. Here a moment looks the same however it is reached, so only "
                          "shaders without state can be used."));
    if (passes.size() > 1)
        return failure(tr("It draws in %1 passes. Only shaders with one pass can be used.").arg(passes.size()));
    return {};
}

Result<void> checkInputs(const std::vector<ShaderInput>& inputs)
{
    static const QRegularExpression identifier(R"(^[A-Za-z_]\w*\z)");
    QSet<QString> names{textureProperty};
    for (const ShaderInput& input : inputs) {
        if (!input.name.contains(identifier) || names.contains(input.name))
            return failure(tr("An input can't have the NAME %1. Give each its own, of letters, digits and _.")
                               .arg(quote(input.name)));
        names << input.name;
    }
    if (std::ssize(inputs) > limits::shaderInputs ||
        std::ranges::count_if(inputs, &ShaderInput::isSampled) > limits::shaderPictures)
        return failure(tr("It is over the limit of 200 inputs, of which 12 may be pictures."));
    return {};
}

/// The first comment that holds an object. An empty object if there is none.
Result<QJsonObject> headerOf(const QString& text)
{
    static const QRegularExpression opening(R"(/\*[\s*]*(?=\{\s*["}]))");
    const QRegularExpressionMatch found = opening.match(text);
    if (!found.hasMatch())
        return QJsonObject();
    const qsizetype end = text.indexOf(u"*/", found.capturedEnd());
    const QString header = text.mid(found.capturedEnd(), end < 0 ? -1 : end - found.capturedEnd());
    // Other hosts take a key that is there twice, as Qt does. Our own reader takes comments, and names a fault's line.
    if (const QJsonDocument plain = QJsonDocument::fromJson(header.toUtf8()); plain.isObject())
        return plain.object();
    const auto json = readJson(header);
    if (json)
        return json->value.toObject();
    const qsizetype line = QStringView(text).first(found.capturedEnd()).count(u'\n') + std::max(1, json.error().line);
    return failure(tr("Line %1, in the header: %2").arg(QString::number(line), json.error().message));
}

QString withoutComments(QString text)
{
    static const QRegularExpression comments(R"(//[^\n]*|/\*[\s\S]*?\*/)");
    return text.remove(comments);
}

Result<Entry> entryOf(const QString& code)
{
    for (const auto& [pattern, entry] :
         {std::pair(R"(\bvoid\s+main\s*\()", Entry::Isf), std::pair(R"(\bvoid\s+mainImage\s*\()", Entry::Shadertoy),
          std::pair(R"(\bvec4\s+shade\s*\(\s*\))", Entry::Surface)}) {
        if (code.contains(QRegularExpression(pattern)))
            return entry;
    }
    return failure(tr("It has no main() or mainImage(), so it is not an ISF or a Shadertoy shader."));
}

void addShadertoyChannels(BaseMaterial& base, const QString& code)
{
    for (const int channel : {0, 1, 2, 3}) {
        const QString name = QString("iChannel%1").arg(channel);
        if (code.contains(name) && !base.hasInput(name))
            base.inputs.push_back({ShaderInput::Kind::Picture, name, tr("Channel %1").arg(channel)});
    }
    if (code.contains(u"iMouse") && !base.hasInput("iMouse"))
        base.inputs.push_back(
            {ShaderInput::Kind::Point, "mousePlace", tr("Mouse"), tr("iMouse, from 0 to 1."), QJsonArray{0, 0}});
}

Result<QString> readShaderText(const QString& path)
{
    if (QFileInfo(path).size() > limits::shaderBytes)
        return failure(tr("The file is over a shader's limit of 256 KiB."));
    // Only its comments and labels could be in another encoding.
    return readLimited(path).map(
        [](const QByteArray& bytes) { return decodeText(bytes).value_or(QString::fromLatin1(bytes)); });
}

} // namespace

Result<BaseMaterial> parseShader(const QString& text)
{
    const auto parsed = headerOf(text);
    if (!parsed)
        return failure(parsed.error());
    const QJsonValue header = *parsed;
    const QString code = withoutComments(text);
    const auto entry = checkKind(header).and_then([&] { return entryOf(code); });
    if (!entry)
        return failure(entry.error());

    const QJsonValue ours = header["THROUGHLINE"];
    BaseMaterial base{
        .help = header["DESCRIPTION"].toString().simplified(),
        .body = static_cast<BaseMaterial::Body>(std::max<qsizetype>(0, bodyNames().indexOf(ours["BODY"].toString()))),
        .tint = QJsonArray{1, 1, 1, 1},
        .isCarriedAlong = ours["CARRIED"].toBool(*entry != Entry::Surface)};
    for (const QJsonValue given : header["INPUTS"].toArray()) {
        const auto input = inputOf(given);
        if (!input)
            return failure(input.error());
        if (input->name == tintProperty)
            base.tint = colourOf(input->fallback);
        else
            base.inputs.push_back(*input);
    }
    if (*entry == Entry::Shadertoy)
        addShadertoyChannels(base, code);
    if (const auto good =
            addImports(header["IMPORTED"], base.inputs).and_then([&] { return checkInputs(base.inputs); });
        !good)
        return failure(good.error());

    base.code = {.entry = *entry, .text = text, .header = QJsonDocument(*parsed).toJson(QJsonDocument::Compact)};
    for (const ShaderInput& input : base.inputs) {
        base.code->header += u' ' + input.name;
        if (input.kind == ShaderInput::Kind::Imported)
            base.code->imports << input.fallback.toString();
        if (input.kind == ShaderInput::Kind::Picture && (input.name == u"inputImage" || input.name == u"iChannel0"))
            base.code->sceneInput = input.name;
    }
    return withProperties(base);
}

Result<std::shared_ptr<const BaseMaterial>> readShader(const QString& source)
{
    const bool isBuiltIn = builtInShaders().contains(source);
    const QString path = isBuiltIn ? ":/isf/" + source + ".fs" : source;
    auto base = readShaderText(path).and_then(parseShader);
    if (!base)
        return failure(base.error());
    ShaderCode& code = base->code.value();
    code.path = path;
    const QFileInfo file(path);
    const QFileInfo vertex(vertexPathOf(path));
    // These go wherever the shader goes without a question, so none may be a link to elsewhere.
    QStringList companions = vertex.exists() ? QStringList(vertex.filePath()) : QStringList();
    for (const QString& import : std::as_const(code.imports))
        companions << code.pathOf(import);
    for (const QString& companion : std::as_const(companions)) {
        if (!QFileInfo(companion).isFile() || !liesInside(file.path(), companion))
            return failure(
                tr("It needs %1, which is not in its folder.").arg(quote(file.dir().relativeFilePath(companion))));
    }
    const auto vertexText = vertex.exists() ? readShaderText(vertex.filePath()) : QString();
    if (!vertexText)
        return failure(quote(vertex.fileName()) + ": " + vertexText.error());
    code.vertexText = *vertexText;
    code.digest = digestOf((code.text + code.vertexText).toUtf8());
    code.isBuiltIn = isBuiltIn;
    base->name = file.fileName();
    return std::make_shared<const BaseMaterial>(std::move(*base));
}

QString shaderSource(const QString& folder, const QString& file)
{
    return builtInShaders().contains(file) ? file : resolveAsset(folder, file);
}

QString vertexPathOf(const QString& path)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return (dot > path.lastIndexOf(u'/') ? path.first(dot) : path) + ".vs";
}

QString ShaderCompanion::besideCopy(const QString& shaderCopy) const
{
    return isPicture() ? folderPart(shaderCopy) + import : vertexPathOf(shaderCopy);
}

std::vector<ShaderCompanion> companionsOf(const AssetUse& use, const QString& levelFolder)
{
    if (use.kind != Asset::Shader)
        return {};
    const auto base = readShader(resolveAsset(levelFolder, use.file));
    if (!base)
        return {};
    const ShaderCode& code = (*base)->code.value();
    std::vector<ShaderCompanion> companions;
    if (!code.vertexText.isEmpty())
        companions.push_back({vertexPathOf(code.path)});
    for (const QString& import : code.imports)
        companions.push_back({code.pathOf(import), import});
    return companions;
}

QStringList bodyNames()
{
    return {"solid", "light", "near side of light"};
}

bool hasShaderFiles(const Level& level)
{
    return std::ranges::any_of(level.shaders, [](const auto& entry) { return entry.second.isFromFile(); });
}

std::shared_ptr<const Level> withoutShaderFiles(const Level& level)
{
    auto plain = std::make_shared<Level>(level);
    for (auto& [name, shader] : plain->shaders) {
        if (shader.isFromFile())
            shader.base.reset();
    }
    return plain;
}

ShaderRoles shaderRolesIn(const Level& level)
{
    ShaderRoles roles;
    for (const auto& [name, material] : level.materials)
        roles.insert({material.base, false});
    for (const Stage& stage : level.stages) {
        for (const Filter& filter : stage.look.filters.value)
            roles.insert({filter.shader, true});
    }
    return roles;
}

Diagnostic shaderProblem(const QString& name, const QString& message)
{
    Diagnostic problem = errorAt({&Level::shaders, name, &ShaderFile::file}, message);
    problem.aboutAsset = true;
    return problem;
}

ShaderFiles::Read ShaderFiles::read(const QString& source)
{
    QList<std::pair<QDateTime, qint64>> stamps;
    for (const QString& path : {source, vertexPathOf(source)})
        stamps.emplace_back(QFileInfo(path).lastModified(), QFileInfo(path).size());
    auto& [known, read] = m_entries[source];
    // A file that it lacked may have come.
    if (std::exchange(known, stamps) != stamps || !read.fault.isEmpty()) {
        const auto base = readShader(source);
        read = base ? Read{*base} : Read{read.lastGood, base.error()};
    }
    return read;
}

} // namespace throughline
