// The ruler, and the waveform with its beat grid.
#include "style/theme.h"
#include "timeline/lane.h"

namespace throughline {
namespace {

void paintBeatLines(const Lane& lane, const BeatGrid& grid)
{
    const double from = lane.axis.timeAt(lane.axis.first);
    const double to = lane.axis.timeAt(lane.axis.position(lane.area.right()));
    const double beatPixels = lane.area.width() / std::max(1e-6, grid.beatAt(to) - grid.beatAt(from));
    if (beatPixels < 1.5)
        return;
    for (const double time : grid.beatTimes(from, to)) {
        const bool isBar = std::abs(std::remainder(grid.barAt(time), 1)) < 1e-6;
        if (isBar || beatPixels >= 7) {
            lane.painter.fillRect(
                QRectF(std::floor(lane.axis.x(lane.axis.positionAt(time))), lane.area.top(), 1, lane.area.height()),
                theme::faded(theme::text, isBar ? (beatPixels >= 7 ? 170 : 60) : 65));
        }
    }
}

void paintGridPoints(const Lane& lane)
{
    const Music& music = lane.arrangement.level->music;
    for (int index = 0; index < std::ssize(music.grid); ++index) {
        const double position = lane.axis.positionAt(music.grid[index].at - music.start);
        const double x = lane.axis.x(position);
        if (!lane.shows(x, x))
            continue;
        lane.painter.setPen(Qt::NoPen);
        lane.painter.setBrush(theme::warning);
        lane.painter.drawPolygon(QPolygonF({{0, 0}, {10, 0}, {0, 12}}).translated(x, lane.area.top()));
        const JsonPath path{&Level::music, &Music::grid, index};
        lane.handles.push_back({{x - 3, lane.area.top(), 13, 13},
                                path,
                                tr("%L1 BPM from here. Drag with Alt to move the grid.").arg(music.grid[index].bpm),
                                Qt::SizeHorCursor,
                                tr("Move a grid point"),
                                [place = lane.anchor(path), axis = lane.axis, start = music.start](const Drag& drag) {
                                    return edits::moveGridPoint(place, axis.timeAt(drag.position) + start);
                                },
                                edits::setValue(lane.anchor(path), QJsonValue::Undefined),
                                position,
                                true});
    }
}

} // namespace

void paintRuler(const Lane& lane)
{
    constexpr double pixelsBetweenLabels = 44;
    const TimeAxis& axis = lane.axis;
    const LevelAxis& level = *axis.level;
    // Labels count on from the number that the level starts at: bars 1, 5 and 9, or columns 0, 50 and 100.
    const double first = level.isTime() ? 1 : 0;
    const double from = level.rulerAt(axis.first) - first;
    const double to = level.rulerAt(axis.position(lane.area.right())) - first;
    double step = 1;
    for (int turn = 0; step * lane.area.width() / (to - from) < pixelsBetweenLabels; ++turn)
        step *= !level.isTime() && turn % 3 == 1 ? 2.5 : 2;
    lane.painter.fillRect(lane.area, theme::raised);
    for (auto mark = static_cast<qint64>(std::floor(std::max(0.0, from) / step)); static_cast<double>(mark) * step < to;
         ++mark) {
        const double count = first + static_cast<double>(mark) * step;
        const double x = std::floor(axis.x(level.positionOfRuler(count)));
        lane.painter.fillRect(QRectF(x, lane.area.top() + 4, 1, lane.area.height() - 4), theme::quiet);
        if (x >= lane.area.left() - 1)
            lane.drawText({x, lane.area.top(), 80, lane.area.height()}, QString::number(count, 'f', 0), theme::quiet);
    }
}

void paintSong(const Lane& lane)
{
    const Simulation& simulation = lane.bench.session.simulation();
    const SongLoader& loader = lane.bench.session.audio().songLoader();
    if (const std::shared_ptr<const Song>& song = loader.song()) {
        const double half = lane.area.height() / 2;
        for (int x = static_cast<int>(lane.area.left()); x < lane.area.right(); ++x) {
            const double from = lane.axis.timeAt(lane.axis.position(x));
            const double songTime = simulation.playlist().songTime(from);
            const Peak peak = song->peak(songTime, songTime + lane.axis.timeAt(lane.axis.position(x + 1)) - from);
            lane.painter.fillRect(QRectF(x, lane.area.top() + half * (1 - peak.high), 1, half * (peak.high - peak.low)),
                                  theme::accent.darker(165));
        }
    }
    paintBeatLines(lane, lane.axis.grid);
    if (!loader.song()) {
        const QString text = loader.isLoading() ? tr("Listening to the song…")
                                                : (lane.bench.session.currentReplay()
                                                       ? tr("No song.")
                                                       : tr("No song. Drop one here, or use Level > Choose song."));
        const QRectF box(lane.area.left() + 16, lane.area.center().y() - 9,
                         lane.painter.fontMetrics().horizontalAdvance(text) + 12, 18);
        lane.painter.fillRect(box, theme::deep);
        lane.drawText(box, text, theme::quiet);
    }
    if (!lane.bench.session.currentReplay())
        paintFlashes(lane);
    paintGridPoints(lane);
}

} // namespace throughline
