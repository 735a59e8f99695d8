// The keys of signals, the look, materials and props.
#include "level/level_limits.h"
#include "level/material_bank.h"
#include "level/property_specs.h"
#include "level/schema/sections.h"

namespace throughline::specs {

Members<OwnSignal> signalKeys()
{
    const Members<SignalKey> key{
        number("beat", &SignalKey::beat)
            .range(-1e6, 1e6)
            .slider(0, 256)
            .in("beats")
            .byDefault(0)
            .says("Where the key stands, as {song-beat} counts."),
        number("value", &SignalKey::value).slider(0, 1).byDefault(0).says("The signal's value there."),
        choice("ease", &SignalKey::ease, {"step", "linear", "smooth"})
            .byDefault("linear")
            .says("How the value moves from this key to the next."),
    };
    return {
        expression("value", &OwnSignal::value)
            .slider(0, 1)
            .says("An expression. It is added to the keys, if there are any."),
        list("keys", &OwnSignal::keys, objectOf(key)).says("Values at beats of the song."),
        number("attack", &OwnSignal::attack)
            .range(0, 4)
            .in("s")
            .byDefault(0)
            .says("Averages over this long, to soften a rise."),
        number("release", &OwnSignal::release).range(0, 4).in("s").byDefault(0).says("Each peak fades over this long."),
    };
}

Members<ShaderFile> shaderKeys()
{
    return {
        asset("file", &ShaderFile::file, Asset::Shader)
            .builtIn(builtInShaders())
            .needed()
            .says("An ISF or Shadertoy file, or a built-in shader. Its inputs become properties."),
    };
}

Members<Look> lookKeys()
{
    const auto ofShader = [](const QJsonValue& filter) {
        return &propertiesAsWritten(filter[keyOf(&Filter::properties)], false);
    };
    const Members<Filter> filter{
        reference("shader", &Filter::shader, "shaders").says("What it does to the picture."),
        make("properties", &Filter::properties, {}).varying(ofShader).says("The shader's inputs."),
    };
    return {
        colour("background", &Look::background)
            .byDefault(QJsonArray{0, 0, 0, 1})
            .says("The colour of the distance, and of the fog."),
        expression("fog", &Look::fog)
            .range(0, 1)
            .slider(0, 0.1)
            .byDefault(0.02)
            .says("How quickly things fade with distance."),
        expression("bloom", &Look::bloom).range(0, 4).slider(0, 2).byDefault(0.4).says("How much bright things glow."),
        expression("vignette", &Look::vignette).range(0, 1).byDefault(0).says("How dark the corners are."),
        expression("fringing", &Look::fringing).range(0, 1).byDefault(0).says("How far colours part toward the edges."),
        expression("fov", &Look::fov)
            .range(10, 150)
            .slider(40, 120)
            .in("°")
            .byDefault(70)
            .named("Field of view")
            .says("The angle from the top of the picture to the bottom. In a field, how deep the blocks look."),
        expression("roll", &Look::roll).slider(-45, 45).in("°").byDefault(0).says("Tilts the camera."),
        expression("shake", &Look::shake).range(0, 4).slider(0, 1).byDefault(0).says("Shakes the camera."),
        list("filters", &Look::filters, objectOf(filter))
            .atMost(limits::filters)
            .inFormat(2)
            .says("Shaders over the whole scene and under the words, in order. A stage's replace the level's."),
    };
}

Members<Material> materialKeys()
{
    QStringList names;
    for (const BaseMaterial& base : materialBank())
        names << base.name;
    const auto ofBase = [](const QJsonValue& material) {
        const QString name = material[keyOf(&Material::base)].toString();
        const BaseMaterial& base = baseMaterial(name);
        return name.isEmpty() || base.name == name ? &base.properties
                                                   : &propertiesAsWritten(material[keyOf(&Material::properties)], true);
    };
    return {
        reference("materialName", &Material::base, "shaders")
            .builtIn(names)
            .byDefault("Unlit")
            .named("Base")
            .says("The shader that draws it."),
        make("properties", &Material::properties, {}).varying(ofBase).says("The base material's settings."),
    };
}

Members<Prop> propKeys()
{
    return {
        shapeOf(&Prop::shape, "cube"),
        materialFor("material", &Prop::material).says("What it is drawn with."),
        number("every", &Prop::every)
            .range(0, 1e5)
            .slider(0, 60)
            .in("units")
            .byDefault(20)
            .says("The distance between repeats. With 0, one set travels with the player."),
        whole("count", &Prop::count)
            .range(0, 1e9)
            .slider(1, 64)
            .byDefault(1)
            .says("Copies in each repeat; {obj-i} tells them apart."),
        boolean("everywhere", &Prop::everywhere).says("Show it in all stages, and not only in those that list it."),
        tuple("position", &Prop::position, {"X", "Y", "Z"})
            .slider(-8, 8)
            .in("units")
            .byDefault(QJsonArray{0, 0, 0})
            .says("In a tunnel: right, up and ahead of its centre line. In a field: ahead, up from its middle, and "
                  "behind it."),
        rotationOf(&Prop::rotation).says("Turns each copy about X, then Y, then Z."),
        scaleOf(&Prop::scale).says("Each copy's size. Built-in shapes are one unit across."),
        colour("tint", &Prop::tint)
            .byDefault(QJsonArray{1, 1, 1, 1})
            .says("Multiplies the material's tint, for each copy."),
    };
}

} // namespace throughline::specs
