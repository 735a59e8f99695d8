// A document with the level that it compiled to: what an edit needs that goes by places along the level.
#pragma once

#include "core/result.h"
#include "level/json_path.h"
#include "level/level_axis.h"

#include <QJsonObject>

namespace throughline {

/// A cue or a wave whose timing has an error is never changed.
struct Arrangement {
    Arrangement(QJsonObject json, std::shared_ptr<const Level> compiled);

    QJsonObject document;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const LevelAxis> axis;

    /// False if an error has made the level do without the document's list of stages.
    bool hasItsStages() const;
    /// A level without stages plays one of defaults, which must be written down before it can be changed.
    QJsonObject withItsStages() const;
    /// The stage that holds the path, or else the last.
    int stageOf(const JsonPath& path) const;
    const std::vector<double>& edges() const { return axis->edges(); }
    /// Whether the level uses a wave's or a cue's timing as the document has it, and not a stand-in for a bad value.
    bool hasSoundTiming(const JsonPath& item) const;

    /// Moves the wave's enemy from one beat to another, or removes it. A series turns into single beats.
    Result<QJsonObject> withSpawnAt(int stage, int wave, double from, std::optional<double> to) const;
    QJsonObject withNewSpawn(double position, const QString& type) const;
};

/// The wave with these single beats for its placed enemies; undefined if that leaves it nothing to send.
QJsonValue waveAt(QJsonObject wave, std::vector<double> beats);

} // namespace throughline
