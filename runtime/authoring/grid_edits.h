// Corrections to a level's beat grid. Each acts on the point that is in force at a time of the song.
#pragma once

#include "core/beat_grid.h"

#include <QJsonObject>

#include <optional>

namespace throughline {

/// The index in `music.grid`, which need not be in order. 0 where there is no grid yet.
int gridPointAt(const QJsonObject& document, double songTime);
GridPoint gridPoint(const QJsonObject& document, int index);

/// Times are rounded to the millisecond, and tempos to the thousandth.
QJsonObject withGridPoint(const QJsonObject& document, int index, const GridPoint& point);

/// The beats stay where they are; the one nearest the time becomes the first of its bar.
QJsonObject withBarLineAt(const QJsonObject& document, double songTime);

/// A new point on the nearest beat, with the tempo that is in force.
QJsonObject withPointAt(const QJsonObject& document, double songTime);

/// The steady beat that best fits four or more taps: its `at` is the last tap's beat.
std::optional<GridPoint> fitTaps(const std::vector<double>& times);

} // namespace throughline
