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

double TimeAxis::snapped(double position, bool fine) const
{
    constexpr double roomyPixels = 16;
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

} // namespace throughline
