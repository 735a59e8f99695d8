// How a level is measured along its length. A position is a second of game time in a level that follows the song, and
// a column in one that follows the player. Things are placed in steps: beats in the one, and columns in the other.
#pragma once

#include "level/level.h"

#include <memory>

namespace throughline {

class LevelAxis {
public:
    virtual ~LevelAxis() = default;

    /// Whether a position is a time. If not, only a playthrough can say when it is reached.
    virtual bool isTime() const = 0;
    /// Steps count through the whole level.
    virtual double stepAt(double position) const = 0;
    virtual double positionOfStep(double step) const = 0;
    /// As a level's file would have it.
    virtual double rounded(double step) const = 0;

    /// What a ruler counts: bars from 1, or columns from 0.
    virtual QString rulerName() const = 0;
    virtual double rulerAt(double position) const = 0;
    virtual double positionOfRuler(double count) const = 0;

    /// The key and the value that make a stage last from one position to another, in the unit that `like` uses.
    virtual std::pair<QString, double> lengthFor(const Stage& like, double from, double to) const = 0;
    /// The nearest end to `to` that makes a stage of whole bars or columns. The last stage doesn't go past it.
    virtual double wholeEnd(double from, double to, bool isLast) const = 0;

    /// Where each stage starts, and then where the last one ends.
    const std::vector<double>& edges() const { return m_edges; }
    int stageCount() const { return static_cast<int>(m_edges.size()) - 1; }
    int stageAt(double position) const;
    /// From which a stage that begins there counts its own steps. A level's first may begin before its first bar line.
    double firstStepAt(double position) const { return position <= 0 ? m_firstStep : stepAt(position); }
    double firstStepOf(int stage) const { return firstStepAt(m_edges[stage]); }
    /// The stage's own beat or column.
    double placeInStage(int stage, double position) const;
    double positionOf(int stage, double place) const { return positionOfStep(firstStepOf(stage) + place); }
    /// In steps.
    double lengthOf(int stage) const { return stepAt(m_edges[stage + 1]) - firstStepOf(stage); }

protected:
    std::vector<double> m_edges{0};
    double m_firstStep = 0;
};

std::shared_ptr<const LevelAxis> axisOf(const Level& level);

/// A stage's own cues, pieces and the like are there even past its end. Those that it has from another, `owner`, are
/// not.
bool doesHappen(const LevelAxis& axis, int stage, int owner, double at);

} // namespace throughline
