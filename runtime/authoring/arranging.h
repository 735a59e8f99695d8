// A document with the level that it compiled to: what an edit needs that goes by places along the level.
#pragma once

#include "authoring/entities.h"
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
    /// For the next step of an edit.
    static Arrangement of(const QJsonObject& document);
};

using Rearranger = std::function<Result<Changed>(const Arrangement&)>;

/// The beats of a wave's placed enemies.
struct WaveBeats {
    std::vector<double> appearing;
    std::vector<double> arriving;

    static WaveBeats of(const Wave& wave) { return {wave.beats(), wave.arrivesAt}; }
    size_t size() const { return appearing.size() + arriving.size(); }
    WaveBeats mapped(const std::function<double(double)>& change) const;

    bool operator==(const WaveBeats&) const = default;
};

/// The wave with these for its placed enemies; undefined if that leaves it nothing to send. A series stays one if they
/// are evenly spaced.
QJsonValue waveAt(QJsonObject wave, WaveBeats beats);
/// What is left of a wave without the keys that say when its enemies come.
QJsonObject withoutTiming(QJsonObject wave);

} // namespace throughline
