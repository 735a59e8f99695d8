#include "scene/blocks/field_things.h"

#include "core/easing.h"

namespace throughline {
namespace {

/// 1 when the leaves meet. They move only while the gate is shut, so what looks open is open.
double closureOf(const PlacedGate& gate, double beat)
{
    constexpr double beatsToMove = 0.12;
    const double phase = gate.phaseAt(beat);
    return gate.isOpenAt(beat) ? 0 : smooth(std::min(phase - gate.openFor, gate.every - phase) / beatsToMove);
}

} // namespace

Canvas::Paint pickupPaint(const Level& level, const StageMaterials& own, std::optional<Pickup::Gives> gives)
{
    if (gives == Pickup::Gives::Shield)
        return {level.field.shieldMaterial, "shield"};
    if (gives == Pickup::Gives::Health)
        return {level.field.healMaterial, "heal"};
    return {eitherName(own.pickups, level.field.pickupMaterial), "pickup"};
}

Canvas::Paint gatePaint(const Level& level, const StageMaterials& own)
{
    return {eitherName(own.gates, level.field.gateMaterial), "gate"};
}

FieldThings::FieldThings(Canvas& canvas, Sparks& sparks, const FieldSpace& space, const StageMaterials& materials)
    : m_canvas(canvas),
      m_sparks(sparks),
      m_space(space),
      m_materials(materials),
      m_pickups(canvas.brush(pickupPaint(canvas.moment.level, materials, {}), "octahedron"))
{
}

void FieldThings::draw(const Column& column, double x, float grown)
{
    for (const ColumnPickup& pickup : column.pickups)
        drawPickup(pickup, x, grown);
    if (column.gate != nullptr)
        drawGate(column, x, grown);
}

/// Shields and healing have shapes of their own, so that colour is not all that tells them apart.
void FieldThings::drawPickup(const ColumnPickup& pickup, double x, float grown)
{
    const double time = m_canvas.moment.time;
    const Pickup::Gives gives = pickup.placed.value_or(Pickup::Gives::Points);
    const Brush brush = gives == Pickup::Gives::Points
                            ? m_pickups
                            : m_canvas.brush(pickupPaint(m_canvas.moment.level, m_materials, gives),
                                             gives == Pickup::Gives::Shield ? "hoop" : "cube");
    const QVector4D tint = brush.tintOf(0);
    const QVector3D position = m_space.place(x, pickup.height);
    const float size = static_cast<float>(0.9 * m_space.rules.cell) * grown;
    const auto add = [&](const QVector3D& shape, double turn) {
        m_canvas.add(brush.batch, {.position = position,
                                   .rotation = rotationOf({0, static_cast<float>(turn), 0}).toVector4D(),
                                   .size = shape * size,
                                   .tint = tint});
    };
    const double sway = 25 * std::sin(3 * time + x);
    if (gives == Pickup::Gives::Points) {
        add({0.75F, 1, 0.75F}, std::fmod(150 * time + 20 * x, 360));
    } else if (gives == Pickup::Gives::Shield) {
        add({1.6F, 1.6F, 1.6F}, sway);
    } else {
        add({1.5F, 0.5F, 0.5F}, sway);
        add({0.5F, 1.5F, 0.48F}, sway);
    }
    m_sparks.sprite(Sparks::Picture::Sparkle, position, size * static_cast<float>(2.1 + 0.4 * std::sin(4 * time + x)),
                    {tint.toVector3D(), 0.6F * tint.w()});
}

void FieldThings::drawGate(const Column& column, double x, float grown)
{
    const PlacedGate& gate = *column.gate;
    const double beat = m_space.rules.song()->grid.beatAt(m_canvas.moment.time);
    const double warning = gate.warningAt(beat);
    m_canvas.values()[ObjOpen] = gate.isOpenAt(beat) ? 1 : 0;
    m_canvas.values()[ObjWarning] = warning;
    const Brush brush = m_canvas.brush(gatePaint(m_canvas.moment.level, m_materials), "cube");
    const QVector4D tint = brush.tintOf(0);
    m_canvas.values()[ObjOpen] = m_canvas.values()[ObjWarning] = 0;

    const auto cell = static_cast<float>(m_space.rules.cell);
    const auto addBar = [&](double bottom, double top, float thickness) {
        if (top > bottom)
            m_canvas.add(brush.batch,
                         {.position = m_space.place(x, (bottom + top) / 2, -thickness / 2 - 0.02),
                          .size = QVector3D(thickness * grown, static_cast<float>(top - bottom), thickness) * cell,
                          .tint = tint});
    };
    const RowSpan door{std::max(column.doorway.bottom, column.open.bottom),
                       std::min(column.doorway.top, column.open.top)};
    addBar(column.open.bottom, door.bottom, 1);
    addBar(door.top, column.open.top, 1);
    const double leaf = closureOf(gate, beat) * door.size() / 2;
    addBar(door.bottom, door.bottom + leaf, 0.7F);
    addBar(door.top - leaf, door.top, 0.7F);

    // A lamp at each side of the doorway, and threads of light that reach across it as the gate is about to shut.
    const QVector3D light = whitened(tint.toVector3D(), 0.3F);
    const double reach = gate.isOpenAt(beat) ? warning * door.size() / 2 : door.size() / 2.0;
    for (const auto& [edge, inward] : {std::pair(door.bottom, 1), {door.top, -1}}) {
        m_sparks.sprite(Sparks::Picture::Sparkle, m_space.place(x, edge, 0.1), 2.6F * cell * grown, {light, 0.9F});
        if (reach > 0)
            m_sparks.ribbon(std::array{
                RibbonPoint{m_space.place(x, edge, 0.05), 0.6F * cell * grown, {light, 0.9F}},
                RibbonPoint{m_space.place(x, edge + inward * reach, 0.05), 0.4F * cell * grown, {light, 0.6F}}});
    }
}

} // namespace throughline
