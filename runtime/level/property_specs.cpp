#include "level/property_specs.h"

#include "level/built_ins.h"
#include "level/schema/spec_builder.h"

#include <QRegularExpression>

#include <mutex>

namespace throughline {
namespace {

using InputKind = ShaderInput::Kind;

auto pictureKey()
{
    return specs::asset("texture", &Property::texture, Asset::Texture)
        .builtIn(builtInTextures())
        .byDefault("none")
        .named("Picture")
        .says("A built-in texture, or a PNG or JPEG file.");
}

KeySpec mainTexture()
{
    using namespace specs;
    KeySpec property =
        objectOf(Members<Property>{pictureKey(),
                                   tuple("tiling", &Property::tiling, {"U", "V"})
                                       .uniform()
                                       .slider(0, 8)
                                       .byDefault(QJsonArray{1, 1})
                                       .says("How often the texture repeats across and along each face."),
                                   tuple("offset", &Property::offset, {"U", "V"})
                                       .slider(-1, 1)
                                       .byDefault(QJsonArray{0, 0})
                                       .says("How far the texture is shifted, in whole pictures.")},
                 "texture");
    property.key = textureProperty;
    property.label = tr("Texture");
    property.help = tr("A picture that the tint is multiplied by.");
    return property;
}

KeySpec valueKeyOf(const ShaderInput& input)
{
    using namespace specs;
    const auto [low, high] = input.usual;
    switch (input.kind) {
    case InputKind::Colour: return colour("color", &Property::color).byDefault(input.fallback);
    case InputKind::Point:
        return tuple("value", &Property::point, {"X", "Y"}).slider(low, high).byDefault(input.fallback);
    case InputKind::Picture: return pictureKey();
    default: break;
    }
    auto number = expression("value", &Property::value).slider(low, high).byDefault(input.fallback);
    number.isSwitch = input.kind == InputKind::Switch;
    return input.isClamped ? number.range(low, high) : number;
}

KeySpec propertyOf(const ShaderInput& input)
{
    KeySpec value = valueKeyOf(input);
    value.label = input.label;
    value.help = input.help.isEmpty() ? value.help : input.help;
    return {.key = input.name,
            .label = value.label,
            .help = value.help,
            .children = {value},
            .bareKey = value.key,
            .bareNeedsSuffix = input.kind == InputKind::Picture};
}

InputKind kindAsWritten(const QJsonValue& property)
{
    const QJsonValue value = property.isObject() ? property["value"] : property;
    if (!property["texture"].isUndefined() || looksLikePicture(property.toString()))
        return InputKind::Picture;
    if (!property["color"].isUndefined() || value.toArray().size() > 2)
        return InputKind::Colour;
    return value.isArray() ? InputKind::Point : (value.isBool() ? InputKind::Switch : InputKind::Number);
}

} // namespace

BaseMaterial withProperties(BaseMaterial base)
{
    base.filterProperties = {.key = "properties", .label = tr("Properties")};
    base.properties = base.filterProperties;
    base.properties.children = {
        mainTexture(), propertyOf({InputKind::Colour, tintProperty, tr("Tint"), tr("The main colour."), base.tint})};
    for (const ShaderInput& input : base.inputs) {
        if (input.kind == InputKind::Imported || input.kind == InputKind::Spectrum)
            continue;
        base.properties.children.push_back(propertyOf(input));
        if (base.code && input.name != base.code->sceneInput)
            base.filterProperties.children.push_back(base.properties.children.back());
    }
    return base;
}

const KeySpec& propertiesAsWritten(const QJsonValue& properties, bool isMaterial)
{
    const QJsonObject given = properties.toObject();
    std::vector<std::pair<QString, InputKind>> kinds;
    for (auto each = given.begin(); each != given.end(); ++each) {
        if (each.key() != textureProperty && each.key() != tintProperty)
            kinds.emplace_back(each.key(), kindAsWritten(each.value()));
    }
    static std::mutex mutex;
    static std::map<decltype(kinds), BaseMaterial> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(kinds);
    if (isNew) {
        BaseMaterial base{.tint = QJsonArray{1, 1, 1, 1}, .code = ShaderCode()};
        for (const auto& [name, kind] : kinds)
            base.inputs.push_back({kind, name, specs::labelOf(name), {}, QJsonValue::Undefined});
        entry->second = withProperties(base);
    }
    return isMaterial ? entry->second.properties : entry->second.filterProperties;
}

bool looksLikePicture(const QString& text)
{
    static const QRegularExpression suffix(R"(\.[A-Za-z]{2}\w{0,2}\z|^\./)");
    return text.contains(suffix) || builtInTextures().contains(text);
}

} // namespace throughline
