// An item by itself, taken out of the level's lists: what is moved, copied and put back.
#pragma once

#include "authoring/arranging.h"

namespace throughline {

struct Placed {
    Item::Kind kind = Item::Kind::Enemy;
    double step = 0;  ///< through the whole level; for a key, the song's beat
    double end = 0;   ///< of a stage, or where a piece's last column is; for anything else, the same as `step`
    QJsonObject json; ///< without its timing. A stage has all that it gets through links, its lists too
    bool isByArrival = false;
    double pastStageEnd = 0; ///< an enemy that arrives after its stage has ended still belongs to that stage
    QString signal;

    void moveTo(double to)
    {
        end += to - step;
        step = to;
    }
};

/// A place or a distance along a level. The two are equal but at the player's pace, where only keys go by beats.
struct Place {
    double step = 0;
    double beat = 0;

    double of(const Placed& placed) const { return placed.kind == Item::Kind::Key ? beat : step; }
};

/// In order along the level. What lies in a selected stage goes with that stage, and is not listed.
Result<std::vector<Placed>> placedOf(const Arrangement& now, const Items& items);

/// Where the first of them begins, and where the last ends.
std::pair<Place, Place> extentOf(const std::vector<Placed>& all, const LevelAxis& axis);

/// With the times of all that is in it multiplied.
QJsonObject stretchedStage(QJsonObject stage, double factor, const LevelAxis& axis);

} // namespace throughline
