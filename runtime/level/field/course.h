// All of a block field that depends on no seed: where its stages lie, and what the designer has put in them.
#pragma once

#include "level/diagnostic.h"
#include "level/field/drawing.h"
#include "level/field/stage_track.h"

namespace throughline {

struct PlacedPickup {
    ColumnIndex column = 0;
    Pickup::Gives gives = Pickup::Gives::Points;
    double above = 0;

    bool operator==(const PlacedPickup&) const = default;
};

struct Course {
    std::optional<SongPace> song;
    std::vector<StageTrack> tracks; ///< of the level's own stages
    double fastest = 0;             ///< in cells a second, endless stages too
    Flyer flyer;
    Drawing drawing;
    std::vector<PlacedPickup> pickups; ///< in the order of their columns
    std::vector<Blockage> shutGates;   ///< those that the Tri at rest would run into

    ColumnIndex end() const { return tracks.back().end(); }
    /// Crashes are looked for at each tick, and only above half a column a tick also in between.
    bool crashesBetweenTicks() const;
    /// The last, for a column past the end.
    int stageAt(ColumnIndex column) const;
    /// At the song's pace: where the song is at that beat. Past the end it goes on as the last stage does.
    double xAtBeat(double beat) const;

    bool operator==(const Course&) const = default;
};

/// The share of its agility that the Tri is ever asked for.
inline constexpr double plannedAgility = 0.85;

/// Adds an error for each place that can't be flown.
std::shared_ptr<const Course> courseOf(const Level& level, Diagnostics& diagnostics);

} // namespace throughline
