#include "level/material_bank.h"

#include "level/property_specs.h"
#include "level/schema/spec_builder.h"

namespace throughline {
namespace {

using Body = BaseMaterial::Body;

ShaderInput accent(const QJsonArray& fallback, const char* help)
{
    return {ShaderInput::Kind::Colour, "_AccentColor", tr("Accent"), tr(help), fallback};
}

ShaderInput knob(const char* key, double fallback, double low, double high, const char* help)
{
    return {ShaderInput::Kind::Number, key, specs::labelOf(key), tr(help), fallback, {low, high}};
}

ShaderInput speed(const char* help)
{
    return knob("_Speed", 1, -4, 4, help);
}

BaseMaterial base(const char* name, const char* help, Body body, const std::vector<ShaderInput>& inputs,
                  const QJsonArray& tint = {1, 1, 1, 1})
{
    return withProperties({name, tr(help), body, inputs, tint});
}

BaseMaterial carriedAlong(BaseMaterial material)
{
    material.isCarriedAlong = true;
    return material;
}

} // namespace

bool ShaderFile::isFromFile() const
{
    return base && !base->code->isBuiltIn;
}

bool BaseMaterial::hasInput(const QString& inputName) const
{
    return std::ranges::count(inputs, inputName, &ShaderInput::name) > 0;
}

bool BaseMaterial::isFilter() const
{
    return code &&
           (!code->vertexText.isEmpty() || (code->entry == ShaderCode::Entry::Isf && !code->sceneInput.isEmpty()));
}

const std::vector<BaseMaterial>& materialBank()
{
    static const std::vector<BaseMaterial> bank{
        base("Unlit", "Texture times tint, and nothing else.", Body::Solid, {}),
        base("Additive", "Light added to whatever is behind, as strong as the tint's alpha.", Body::Light, {}),
        base("Lit", "Shaded by a light over the player's shoulder.", Body::Solid,
             {knob("_Ambient", 0.35, 0, 1, "How bright the side away from the light is."),
              knob("_Bevel", 0.3, 0, 1, "How much the edges catch the light.")}),
        base("Wireframe", "Only the edges, with the far side showing through.", Body::Light,
             {knob("_Thickness", 1.5, 0, 6, "The width of the lines, in pixels of a 720-pixel-high picture."),
              knob("_Fill", 0.12, 0, 1, "How much the faces between the lines glow.")}),
        base("Neon", "Dark faces with glowing edges.", Body::Solid,
             {accent({0.02, 0.02, 0.06, 1}, "The colour of the faces."),
              knob("_Thickness", 0.03, 0, 0.3, "The width of the bright line, as a share of a face."),
              knob("_Glow", 0.5, 0, 1, "How far the light spills onto the faces.")}),
        base("Contour", "A bright rim where a wall meets the open, with echoes of it further in.", Body::Solid,
             {accent({0.01, 0.02, 0.07, 1}, "The colour of the faces."),
              knob("_Thickness", 0.1, 0, 0.3, "The width of the rim, as a share of a block."),
              knob("_Glow", 0.75, 0, 1, "How far the light soaks in."),
              knob("_Echoes", 0.6, 0, 1, "How bright the echoes are."), speed("How fast the echoes travel inward.")},
             {0.2, 0.9, 1, 1}),
        base("Circuit", "A circuit board, with pulses running along its traces.", Body::Solid,
             {accent({0, 0.05, 0.07, 1}, "The colour of the board."),
              knob("_Density", 0.7, 0, 1, "The share of lanes that hold a trace."),
              knob("_Traces", 0.45, 0, 1, "How bright a trace is at rest."),
              knob("_Pulses", 1, 0, 2, "How bright the pulses are."), speed("How fast the pulses run.")},
             {0.15, 0.95, 0.75, 1}),
        base("Glyphs", "Columns of falling glyphs.", Body::Solid,
             {accent({0, 0.025, 0.015, 1}, "The colour behind the glyphs."), speed("How fast they fall."),
              knob("_Trail", 0.75, 0, 1, "How long a column stays lit."),
              knob("_Change", 1, 0, 8, "How often a second each glyph becomes another."),
              knob("_Heads", 0.8, 0, 1, "How white a column's first glyph is.")},
             {0.2, 1, 0.35, 1}),
        carriedAlong(base("Scanlines", "The lines of an old screen, which swell as a bright bar rolls over them.",
                          Body::Solid,
                          {accent({0.35, 0.05, 0.3, 1}, "The colour of the lines at rest."),
                           knob("_Lines", 7, 1, 24, "How many lines cross four blocks, or a shape."),
                           knob("_Sweep", 0.9, 0, 1, "How bright the bar is."), speed("How fast the bar rolls."),
                           knob("_Wobble", 0.4, 0, 2, "How much the lines waver.")},
                          {1, 0.6, 0.15, 1})),
        carriedAlong(base("Plasma", "Slow, molten swirls of two colours.", Body::Solid,
                          {accent({0.25, 0.04, 0.55, 1}, "The colour of the cool parts."), speed("How fast it churns."),
                           knob("_Swirl", 1, 0, 2, "How much the swirls curl."),
                           knob("_Veins", 0.6, 0, 1, "How bright the seams between the colours are.")},
                          {1, 0.45, 0.35, 1})),
        base("Hologram", "A see-through projection, brightest where it turns away.", Body::NearSideOfLight,
             {accent({0.8, 0.4, 1, 1}, "The colour of the band that passes over it."),
              knob("_Fill", 0.35, 0, 1, "How much the faces glow."),
              knob("_Lines", 0.5, 0, 1, "How dark its fine lines are."),
              knob("_Glitch", 0.4, 0, 1, "How torn the band is."), speed("How fast the band passes.")},
             {0.25, 0.75, 1, 1}),
        base("Spectrum", "A wall of lamps that shows the 32 bands of the music.", Body::Solid,
             {accent({0.15, 0.25, 1, 1}, "The colour at the foot of a bar."),
              knob("_Gain", 1, 0, 2, "How high the bars reach."),
              knob("_Steps", 14, 2, 40, "How many lamps make a full bar."),
              knob("_Gap", 0.22, 0, 0.8, "The share of a lamp's place that is dark."),
              knob("_Unlit", 0.14, 0, 1, "How much a lamp that is off still shows.")},
             {1, 0.3, 0.65, 1}),
        carriedAlong(
            base("Dissolve",
                 "Burns away in holes. A tint's alpha below 1 burns more, so each enemy can burn as it is typed.",
                 Body::Solid,
                 {accent({1, 0.45, 0.1, 1}, "The colour of the embers."),
                  knob("_Amount", 0.33, 0, 1, "How much is gone. Blocks char, and stay solid."),
                  knob("_Burn", 0.6, 0, 1, "The width of the embers."), speed("How fast the holes creep.")},
                 {0.5, 0.45, 0.95, 1})),
        base("Horizon", "A window on a low sun, mountains and water, which no fog hides.", Body::Solid,
             {accent({0.08, 0.07, 0.28, 1}, "The colour of the high sky."),
              knob("_Sun", 0.16, -0.5, 1, "How high the sun is, where 1 is half the picture."),
              knob("_Size", 0.24, 0, 0.8, "The sun's radius, by the same measure."),
              knob("_Ridges", 0.8, 0, 2, "How high the mountains are."),
              knob("_Frame", 0.35, 0, 1, "How bright a tunnel's corners, or any other rim, are.")},
             {1, 0.5, 0.35, 1}),
        carriedAlong(base("Caustics", "Under water: a web of light, and shafts from above.", Body::Solid,
                          {accent({0, 0.1, 0.24, 1}, "The colour of the water."), speed("How fast the light ripples."),
                           knob("_Web", 0.6, 0, 1, "How bright the web is."),
                           knob("_Shafts", 0.35, 0, 1, "How bright the shafts are.")},
                          {0.3, 0.9, 0.95, 1})),
        base("Streaks", "Stars drawn out into streaks by speed.", Body::Solid,
             {accent({0.65, 0.25, 1, 1}, "The colour of the haze, and of some streaks."),
              speed("How fast they pass, beyond the player's own speed."),
              knob("_Length", 0.6, 0, 1, "How long a streak is."), knob("_Density", 0.55, 0, 1, "How many there are."),
              knob("_Haze", 0.25, 0, 1, "How bright the haze behind them is.")},
             {0.45, 0.8, 1, 1}),
        carriedAlong(base("Paper", "Sheets of creased paper, one under another.", Body::Solid,
                          {accent({0.6, 0.2, 0.3, 1}, "The colour of the lowest sheet."),
                           knob("_Folds", 0.4, 0, 1, "How deep the creases are."),
                           knob("_Layers", 0.8, 0, 1, "How much each sheet differs from the last."),
                           knob("_Edge", 0.6, 0, 1, "How white the cut edge is.")},
                          {0.93, 0.76, 0.58, 1})),
        base("Waves", "Four rows of waves, each lifted by its own part of the music, from bass to treble.", Body::Solid,
             {accent({0.04, 0.07, 0.28, 1}, "The colour of the nearest wave."),
              knob("_Gain", 1, 0, 2, "How much the music lifts them."),
              knob("_Swell", 0.7, 0, 2, "How high they are in silence."), speed("How fast they roll."),
              knob("_Crests", 0.6, 0, 1, "How pale their tops are.")},
             {0.4, 0.75, 0.75, 1}),
    };
    return bank;
}

const BaseMaterial& baseMaterial(const QString& name)
{
    const auto found = std::ranges::find(materialBank(), name, &BaseMaterial::name);
    return found == materialBank().end() ? materialBank().front() : *found;
}

std::shared_ptr<const BaseMaterial> ownBase(const Level& level, const QString& name)
{
    const ShaderFile* shader = findNamed(level.shaders, name);
    return shader != nullptr ? shader->base : nullptr;
}

const BaseMaterial& baseMaterial(const Level& level, const QString& name)
{
    const std::shared_ptr<const BaseMaterial> own = ownBase(level, name);
    return own ? *own : baseMaterial(name);
}

} // namespace throughline
