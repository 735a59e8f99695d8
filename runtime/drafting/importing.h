// Turns a timed file into a level's ordinary grid points, stages, enemies, cues, signals, pickups and gates.
#pragma once

#include "authoring/arranging.h"
#include "authoring/edit.h"
#include "drafting/thinning.h"
#include "drafting/timed_file.h"

namespace throughline {

struct ImportChoices {
    TypingPace pace;
    double shift = 0; ///< seconds by which all of it comes later
    /// The song to put in place of the level's, as the level is to name it. Empty to keep the level's.
    QString song;
    double songSeconds = 0; ///< 0 if it is not known
    std::set<int> tracksAsEnemies;
    std::set<int> tracksAsSignals;
    std::set<int> tracksAsPickups;
    std::set<int> tracksAsGates;
    bool takesGrid = true; ///< otherwise the level keeps its own, if it has one
    bool takesMarkers = true;
    bool onlyAdds = false; ///< the level keeps its stages and enemies, and gaps between lines are left to those
};

struct Import {
    QJsonObject document;
    QStringList taken; ///< a sentence each
    QStringList leftOut;
};

/// Whether the level has that song already, or a copy of it.
bool isSameSong(const QString& path, const Level& level);

Result<Import> importedInto(const Arrangement& now, const TimedFile& file, const ImportChoices& choices);

namespace edits {
Edit importTimedFile(const TimedFile& file, const ImportChoices& choices);
}

} // namespace throughline
