// Edits to where stages, enemies and cues stand along a level. Positions are seconds in a tunnel and columns in a
// field.
#pragma once

#include "core/result.h"
#include "level/json_path.h"
#include "level/level.h"

#include <QJsonObject>

namespace throughline {

/// A document, and the level that it compiled to. A cue or a wave whose timing has an error is never changed.
struct Arrangement {
    QJsonObject document;
    std::shared_ptr<const Level> level;

    /// False if an error has made the level do without the document's list of stages.
    bool hasItsStages() const;
    /// A level without stages plays one of defaults, which must be written down before it can be changed.
    QJsonObject withItsStages() const;
    /// The stage that holds the path, or else the last.
    int stageOf(const JsonPath& path) const;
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

    /// Moves the wave's enemy from one beat to another, or removes it. A series turns into single beats.
    Result<QJsonObject> withSpawnAt(int stage, int wave, double from, std::optional<double> to) const;
    QJsonObject withNewSpawn(double position, const QString& type) const;
};

} // namespace throughline
