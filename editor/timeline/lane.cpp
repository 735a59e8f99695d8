#include "timeline/lane.h"

#include "core/easing.h"

namespace throughline {
namespace {

constexpr double samplesASecond = static_cast<double>(ticksPerSecond) / Playthrough::ticksBetweenColumns;

} // namespace

double TimeAxis::timeAt(double position) const
{
    if (level->isTime() || columns.size() < 2)
        return level->isTime() ? position : position / 10;
    const auto to = std::upper_bound(columns.begin() + 1, columns.end() - 1, position);
    return (static_cast<double>(to - columns.begin() - 1) + (position - *(to - 1)) / std::max(1e-9, *to - *(to - 1))) /
           samplesASecond;
}

double TimeAxis::positionAt(double time) const
{
    if (level->isTime() || columns.size() < 2)
        return level->isTime() ? time : time * 10;
    const double sample = std::clamp(std::floor(time * samplesASecond), 0.0, static_cast<double>(columns.size() - 2));
    return mix(columns[static_cast<size_t>(sample)], columns[static_cast<size_t>(sample) + 1],
               time * samplesASecond - sample);
}

double TimeAxis::xOfStep(Item::Kind kind, double step) const
{
    return kind == Item::Kind::Key ? xOfTime(grid.timeOfBeat(step)) : x(level->positionOfStep(step));
}

Place TimeAxis::placeAt(double x) const
{
    return {level->stepAt(position(x)), grid.beatAt(timeAt(position(x)))};
}

double TimeAxis::snapped(double position, bool fine) const
{
    constexpr double roomyPixels = 16;
    constexpr double pullPixels = 7;
    for (const Section& section : sections) {
        if (const double start = positionAt(section.at); !fine && std::abs(x(start) - x(position)) < pullPixels)
            return level->isTime() ? start : std::round(start);
    }
    if (!level->isTime())
        return std::round(position);
    const double beatPixels = pixelsEach * 60 / grid.pointAt(position).bpm;
    if (beatPixels < roomyPixels && !fine)
        return grid.timeOfBar(std::round(grid.barAt(position)));
    const double parts = fine && beatPixels >= 2 * roomyPixels ? 2 : 1;
    return grid.timeOfBeat(std::round(grid.beatAt(position) * parts) / parts);
}

QRectF Lane::span(double from, double to, double top, double height) const
{
    const double left = std::max(axis.x(from), area.left() - 20);
    return {left, top, std::max(0.0, std::min(axis.x(to), area.right() + 20) - left), height};
}

void Lane::drawText(const QRectF& box, const QString& text, const QColor& colour) const
{
    const QRectF seen = box.intersected(area).adjusted(4, 0, -2, 0);
    if (seen.width() < 12)
        return;
    painter.setPen(colour);
    painter.drawText(seen, Qt::AlignVCenter | static_cast<int>(Qt::TextSingleLine),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(seen.width())));
}

void paintBeatLines(const Lane& lane, double strength)
{
    const BeatGrid& grid = lane.axis.grid;
    const double from = lane.axis.timeAt(lane.axis.first);
    const double to = lane.axis.timeAt(lane.axis.position(lane.area.right()));
    const double beatPixels = lane.area.width() / std::max(1e-6, grid.beatAt(to) - grid.beatAt(from));
    if (beatPixels < 1.5)
        return;
    const bool showsBeats = beatPixels >= 7;
    for (const double time : grid.beatTimes(from, to)) {
        const bool isBar = std::abs(std::remainder(grid.barAt(time), 1)) < 1e-6;
        if (isBar || showsBeats)
            lane.painter.fillRect(
                QRect(qFloor(lane.axis.xOfTime(time)), qRound(lane.area.top()), 1, qRound(lane.area.height())),
                theme::faded(theme::text, qRound(strength * (isBar && showsBeats ? 170 : 55))));
    }
}

void drawDiamond(QPainter& painter, const QPointF& centre, const QColor& colour, bool isSelected)
{
    painter.setPen(isSelected ? QPen(Qt::white, 2) : QPen(Qt::NoPen));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(centre));
}

} // namespace throughline
