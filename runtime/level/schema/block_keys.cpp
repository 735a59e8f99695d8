// The keys of the block field, and of its endless part.
#include "level/schema/sections.h"

namespace throughline::specs {

Members<BlockField> blockFieldKeys()
{
    return {
        whole("rows", &BlockField::rows)
            .range(3, limits::rows)
            .slider(8, 64)
            .byDefault(24)
            .rule()
            .says("The field's height in blocks. The top and bottom rows are always wall."),
        whole("columns", &BlockField::columns)
            .range(1, 4096)
            .slider(16, 128)
            .byDefault(48)
            .rule()
            .says("How many columns exist at once."),
        number("blockSize", &BlockField::blockSize)
            .range(0.01, 1000)
            .slider(0.2, 3)
            .in("units")
            .byDefault(1)
            .rule()
            .says("A block's side."),
        number("spacing", &BlockField::spacing)
            .range(0, 1000)
            .slider(0, 1)
            .in("units")
            .byDefault(0.1)
            .rule()
            .says("The gap between blocks. A cell is a block and a gap."),
        whole("minOverlap", &BlockField::minOverlap)
            .range(1, limits::rows)
            .slider(2, 8)
            .in("rows")
            .byDefault(3)
            .rule()
            .says("Neighbouring columns always share this many touching open rows."),
        whole("islandClearance", &BlockField::islandClearance)
            .range(0, limits::rows)
            .slider(0, 8)
            .in("rows")
            .byDefault(3)
            .rule()
            .says("Open blocks between an island and either wall."),
        choice("pace", &BlockField::pace, {"player", "song"})
            .byDefault("player")
            .inFormat(2)
            .rule()
            .says(
                "At the player's pace, stretching sets the speed. At the song's, the cave passes along the beat grid, "
                "and stretching only leads or trails it."),
        speedOf(&BlockField::speed)
            .only(Pace::Player)
            .byDefault(11)
            .says("The Tri's speed at rest, for stages that set none."),
        columnsPerBeatOf(&BlockField::columnsPerBeat)
            .byDefault(4)
            .says("How fast the cave passes, for stages that set none."),
        materialFor("material", &BlockField::material).named("Walls").says("What the walls are drawn with."),
        materialFor("islandMaterial", &BlockField::islandMaterial).named("Islands").says("Unless set, as the walls."),
        materialFor("pickupMaterial", &BlockField::pickupMaterial)
            .named("Pickups")
            .says("What pickups are drawn with."),
        materialFor("backgroundMaterial", &BlockField::backgroundMaterial)
            .named("Background")
            .says("What the backdrop is drawn with."),
        materialFor("gateMaterial", &BlockField::gateMaterial)
            .inFormat(2)
            .named("Gates")
            .says("What gates are drawn with."),
        materialFor("shieldMaterial", &BlockField::shieldMaterial)
            .inFormat(2)
            .named("Shields")
            .says("For pickups that shield, and for the shield."),
        materialFor("healMaterial", &BlockField::healMaterial)
            .inFormat(2)
            .named("Healing")
            .says("For pickups that heal."),
        rotationOf(&BlockField::rotation).named("Block rotation").says("Turns each block, for the eye only."),
        scaleOf(&BlockField::scale).named("Block scale").says("Sizes each block, for the eye only."),
    };
}

Members<Endless> endlessKeys()
{
    const auto shares = [](const char* key, Range Endless::* member, double from, double to) {
        return span(key, member).range(0, 1).byDefault(QJsonArray{from, to}).rule();
    };
    const Members<EndlessPiece> piece{
        reference("piece", &EndlessPiece::piece, "pieces").needed().rule().says("Which piece."),
        number("weight", &EndlessPiece::weight)
            .range(0, 1e6)
            .slider(0, 5)
            .byDefault(1)
            .rule()
            .says("How often it comes, against the others."),
    };
    const auto hasPieces = [](const KeySpec::Beside& beside) { return !beside(&Endless::pieces).toArray().isEmpty(); };
    return {
        span("length", &Endless::length, KeySpec::Type::Whole)
            .range(1, 1e7)
            .slider(20, 400)
            .in("columns")
            .byDefault(QJsonArray{80, 160})
            .rule()
            .says("The range of stage lengths. At the song's pace, each is rounded to whole bars."),
        span("width", &Endless::width, KeySpec::Type::Whole)
            .range(1, limits::rows)
            .slider(2, 24)
            .in("rows")
            .byDefault(QJsonArray{6, 14})
            .rule()
            .says("The range of widths. Narrow ones come later."),
        shares("steepness", &Endless::steepness, 0.2, 0.8).says("The range of steepness."),
        shares("roughness", &Endless::roughness, 0, 0.5).says("The range of roughness."),
        shares("wander", &Endless::wander, 0.2, 0.8).says("The range of wander."),
        shares("islands", &Endless::islands, 0, 0.5).says("The range of islands."),
        shares("pickups", &Endless::pickups, 0.2, 0.5).says("The range of pickups."),
        span("speed", &Endless::speed)
            .range(0.1, fastest)
            .slider(2, 40)
            .in("units/s")
            .only(Pace::Player)
            .rule()
            .inherits(&Level::field, &BlockField::speed)
            .says("The range of speeds. Unless set, the field's."),
        whole("rampStages", &Endless::rampStages)
            .range(0, 1e5)
            .slider(1, 40)
            .in("stages")
            .byDefault(12)
            .rule()
            .says("How long it takes to reach the hard end of the ranges."),
        whole("breatherEvery", &Endless::breatherEvery)
            .range(0, 1000)
            .slider(0, 10)
            .in("stages")
            .byDefault(4)
            .rule()
            .says("Every so many, one is easy. 0 for never."),
        share("pieceShare", &Endless::pieceShare)
            .byDefault(0.5)
            .inFormat(2)
            .mattersIf(hasPieces, "No pieces are listed.")
            .rule()
            .says("The share of stages that have one of the pieces."),
        list("pieces", &Endless::pieces, objectOf(piece))
            .atMost(1000)
            .inFormat(2)
            .rule()
            .says("Pieces to mix in, by weight."),
    };
}

} // namespace throughline::specs
