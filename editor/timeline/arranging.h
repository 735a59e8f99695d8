// Edits to where things stand along a level. Positions are seconds in a tunnel and columns in a field.
#pragma once

#include "core/result.h"
#include "level/level.h"

#include <QJsonObject>

namespace throughline {

/// A document, and the level that it compiled to.
struct Arrangement {
    QJsonObject document;
    std::shared_ptr<const Level> level;

    /// Where each stage starts, and then where the last one ends.
    std::vector<double> edges() const;
    int stageAt(double position) const;
    /// The stage's own beat or column.
    double placeInStage(int stage, double position) const;
    double positionOf(int stage, double place) const;

    /// Unless what follows is `pushed` along, the next stage gives or takes the difference, and
    /// authored enemies and cues keep their place in the song.
    QJsonObject withEndAt(int stage, double position, bool pushed) const;
    /// Cues and enemies stay where they are in time.
    Result<QJsonObject> splitAt(double position) const;
    Result<QJsonObject> mergedWithNext(int stage) const;
    /// Scales all stages alike, to whole bars in a tunnel.
    QJsonObject fittedTo(double end) const;

    /// `place` counts through a wave's series and then its single beats. A series turns into single beats.
    QJsonObject withSpawnAt(int stage, int wave, int place, std::optional<double> beat) const;
    QJsonObject withNewSpawn(double position, const QString& type) const;
};

} // namespace throughline
