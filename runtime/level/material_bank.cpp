#include "level/material_bank.h"

#include "level/built_ins.h"
#include "level/field_builder.h"

namespace throughline {
namespace {

Field propertyOf(const char* key, const char* label, const char* help, const fields::Members<Property>& members)
{
    Field property = fields::objectOf(members, members.front().key);
    property.key = key;
    property.label = tr(label);
    property.help = tr(help);
    return property;
}

Field colourProperty(const char* key, const char* label, const QJsonArray& fallback, const char* help)
{
    return propertyOf(key, label, help,
                      {fields::colour("color", &Property::color).byDefault(fallback).named(label).says(help)});
}

Field accent(const QJsonArray& fallback, const char* help)
{
    return colourProperty("_AccentColor", "Accent", fallback, help);
}

Field knob(const char* key, double fallback, double low, double high, const char* help)
{
    const QByteArray label = fields::labelOf(key).toUtf8();
    return propertyOf(
        key, label, help,
        {fields::expression("value", &Property::value).slider(low, high).byDefault(fallback).named(label).says(help)});
}

BaseMaterial base(const char* name, const char* help, bool isAdditive, const std::vector<Field>& own)
{
    using namespace fields;
    Field properties{.key = "properties", .label = tr("Properties")};
    properties.children = {
        propertyOf("_MainTex", "Texture", "A picture that the tint is multiplied by.",
                   {asset("texture", &Property::texture, Asset::Texture)
                        .builtIn(builtInTextures())
                        .byDefault("none")
                        .named("Picture")
                        .says("A built-in texture, or a PNG or JPEG file."),
                    tuple("tiling", &Property::tiling, {"U", "V"})
                        .uniform()
                        .slider(0, 8)
                        .byDefault(QJsonArray{1, 1})
                        .says("How often the texture repeats across and along each face."),
                    tuple("offset", &Property::offset, {"U", "V"})
                        .slider(-1, 1)
                        .byDefault(QJsonArray{0, 0})
                        .says("How far the texture is shifted, in whole pictures.")}),
        colourProperty("_TintColor", "Tint", {1, 1, 1, 1}, "The main colour."),
    };
    properties.children.insert(properties.children.end(), own.begin(), own.end());
    return {name, tr(help), isAdditive, properties};
}

} // namespace

const std::vector<BaseMaterial>& materialBank()
{
    static const std::vector<BaseMaterial> bank{
        base("Unlit", "Texture times tint, and nothing else.", false, {}),
        base("Additive", "Light added to whatever is behind, as strong as the tint's alpha.", true, {}),
        base("Lit", "Shaded by a light over the player's shoulder.", false,
             {knob("_Ambient", 0.35, 0, 1, "How bright the side away from the light is."),
              knob("_Bevel", 0.3, 0, 1, "How much the edges catch the light.")}),
        base("Wireframe", "Only the edges, with the far side showing through.", true,
             {knob("_Thickness", 1.5, 0, 6, "The width of the lines, in pixels of a 720-pixel-high picture."),
              knob("_Fill", 0.12, 0, 1, "How much the faces between the lines glow.")}),
        base("Neon", "Dark faces with glowing edges.", false,
             {accent({0.02, 0.02, 0.06, 1}, "The colour of the faces."),
              knob("_Thickness", 0.03, 0, 0.3, "The width of the bright line, as a share of a face."),
              knob("_Glow", 0.5, 0, 1, "How far the light spills onto the faces.")}),
    };
    return bank;
}

const BaseMaterial& baseMaterial(const QString& name)
{
    const auto found = std::ranges::find(materialBank(), name, &BaseMaterial::name);
    return found == materialBank().end() ? materialBank().front() : *found;
}

} // namespace throughline
