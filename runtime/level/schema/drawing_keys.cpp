// The keys of what is drawn and placed in a block field.
#include "level/schema/sections.h"

namespace throughline::specs {

Members<Piece> pieceKeys()
{
    return {
        list("rows", &Piece::rows, itemOf(KeySpec::Type::Text))
            .picture()
            .atMost(limits::rows)
            .rule()
            .says("The top row first: # wall, o island, . open, * pickup, ? left to the generator."),
    };
}

Members<PathPoint> pathPointKeys()
{
    return {
        placeOf(&PathPoint::at).rule(),
        share("centre", &PathPoint::centre).byDefault(0.5).rule().says("0 at the floor, 1 at the ceiling."),
        whole("width", &PathPoint::width)
            .range(1, limits::rows)
            .slider(2, 24)
            .in("rows")
            .rule()
            .says("The cave's width from here to the next point that has one. Unless set, as before."),
    };
}

Members<Placement> placementKeys()
{
    return {
        reference("piece", &Placement::piece, "pieces").needed().rule().says("Which piece."),
        placeOf(&Placement::at).rule(),
        whole("row", &Placement::row)
            .range(-limits::rows, limits::rows)
            .slider(0, 24)
            .byDefault(1)
            .rule()
            .says("Where its lowest row is, with the floor as 0."),
        boolean("upsideDown", &Placement::upsideDown).rule().says("Flips it from top to bottom, here only."),
        boolean("mirrored", &Placement::mirrored).rule().says("Flips it from left to right, here only."),
    };
}

Members<Gate> gateKeys()
{
    const auto beats = [](const char* key, double Gate::* member, double least) {
        return number(key, member).range(least, 64).slider(least, 8).in("beats").rule();
    };
    return {
        placeOf(&Gate::at).rule().says("The stage's beat on which the Tri at rest reaches it."),
        whole("width", &Gate::width)
            .range(1, limits::rows)
            .slider(2, 16)
            .in("rows")
            .byDefault(7)
            .rule()
            .says("The height of its doorway."),
        share("centre", &Gate::centre)
            .rule()
            .says("Where the doorway is: 0 at the floor, 1 at the ceiling. Unless set, on the flight line."),
        beats("every", &Gate::every, 1).byDefault(4).named("Opens every").says("From one opening to the next."),
        beats("openFor", &Gate::openFor, 0.25).byDefault(2).says("How long it stays open each time."),
        beats("opensBefore", &Gate::opensBefore, 0).byDefault(1).says("How long before the Tri at rest reaches it."),
    };
}

Members<Pickup> pickupKeys()
{
    return {
        placeOf(&Pickup::at).rule(),
        choice("gives", &Pickup::gives, {"points", "shield", "health"})
            .byDefault("points")
            .rule()
            .says("A shield takes the next crash. Health mends one crash."),
        number("above", &Pickup::above)
            .range(-limits::rows, limits::rows)
            .slider(-6, 6)
            .in("rows")
            .byDefault(0)
            .rule()
            .says("How far above the flight line it lies, as far as there is room."),
    };
}

} // namespace throughline::specs
