// The ruler, and the song's lane: its waveform, attacks, grid points, bookmarks and testers' notes.
#include "drafting/song_places.h"
#include "style/controls.h"
#include "style/icons.h"
#include "timeline/lane.h"

namespace throughline {
namespace {

void paintRuler(const Lane& lane)
{
    const TimeAxis& axis = lane.axis;
    const LevelAxis& level = *axis.level;
    const QFontMetrics metrics = lane.painter.fontMetrics();
    const double pixelsBetweenLabels = metrics.horizontalAdvance("0000 00:00.0");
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
        const double position = level.positionOfRuler(count);
        const double x = std::floor(axis.x(position));
        const QString number = QString::number(count, 'f', 0);
        const QRectF label(x + 4, lane.area.top(), pixelsBetweenLabels, lane.area.height());
        lane.painter.fillRect(QRectF(x, lane.area.top() + 4, 1, lane.area.height() - 4), theme::quiet);
        lane.painter.setPen(theme::text);
        lane.painter.drawText(label, Qt::AlignVCenter, number);
        lane.painter.setPen(theme::quiet.darker(115));
        lane.painter.drawText(label.translated(metrics.horizontalAdvance(number) + 5, 0), Qt::AlignVCenter,
                              clockText(std::max(0.0, axis.timeAt(position))));
    }
}

/// The bass lies in the middle and the top outside. Behind them are the peaks, which show a stroke to the millisecond.
void paintWaveform(const Lane& lane, const Song& song)
{
    constexpr std::array colours{QColor(58, 110, 235), QColor(232, 160, 70), QColor(222, 228, 240)};
    constexpr std::array shares{0.42, 0.33, 0.25};
    const Playlist& playlist = lane.bench.session.simulation().playlist();
    const double half = lane.area.height() / 2;
    const double middle = lane.area.center().y();
    const double pixel = 1 / lane.painter.device()->devicePixelRatio();
    lane.painter.setRenderHint(QPainter::Antialiasing, false);
    for (int column = 0; column * pixel < lane.area.width(); ++column) {
        const double x = lane.area.left() + column * pixel;
        const double time = lane.axis.timeAt(lane.axis.position(x));
        const double from = playlist.songTime(time);
        const double to = from + lane.axis.timeAt(lane.axis.position(x + pixel)) - time;
        const Peak peak = song.peak(from, to);
        lane.painter.fillRect(QRectF(x, middle - half * peak.high, pixel, half * (peak.high - peak.low)),
                              theme::raised);
        // From afar, single strokes would be a blur that hides the song's parts, so each pixel gets a whole beat.
        const double beat = 60 / lane.axis.grid.pointAt(time).bpm;
        const double margin = to - from > beat / 8 ? beat / 2 : 0;
        ThreeBands levels = song.bandLoudness().between(from - margin, to + margin);
        for (float& level : levels)
            level = margin > 0 ? std::min(1.0F, 1.35F * level * level) : level;
        double reach = 0;
        for (size_t band = 0; band < levels.size(); ++band)
            reach += half * shares.at(band) * levels.at(band);
        for (size_t band = levels.size(); band-- > 0;) {
            lane.painter.fillRect(QRectF(x, middle - reach, pixel, 2 * reach), colours.at(band).darker(115));
            reach -= half * shares.at(band) * levels.at(band);
        }
    }
    lane.painter.setRenderHint(QPainter::Antialiasing);
}

void paintGridPoints(const Lane& lane)
{
    const Music& music = lane.arrangement.level->music;
    for (int index = 0; index < std::ssize(music.grid); ++index) {
        const double position = lane.axis.positionAt(music.grid[index].at - music.start);
        const double x = lane.axis.x(position);
        if (!lane.shows(x, x))
            continue;
        lane.painter.setPen(QPen(theme::deep, 1));
        lane.painter.setBrush(theme::warning);
        lane.painter.drawPolygon(QPolygonF({{0, 0}, {10, 0}, {0, 12}}).translated(x, lane.area.top()));
        const JsonPath path{&Level::music, &Music::grid, index};
        lane.handles.push_back(
            {{x - 3, lane.area.top(), 13, 13},
             path,
             tr("%L1 BPM from here. Drag with Alt to move the grid.").arg(music.grid[index].bpm),
             Qt::SizeHorCursor,
             tr("Move a grid point"),
             [&bench = lane.bench, place = lane.anchor(path), axis = lane.axis, start = music.start](const Drag& drag) {
                 return bench.gridEdit(edits::moveGridPoint(place, axis.timeAt(drag.position) + start));
             },
             lane.bench.gridEdit(edits::setValue(lane.anchor(path), QJsonValue::Undefined)),
             position,
             true});
    }
}

void paintBookmarks(const Lane& lane)
{
    const Music& music = lane.arrangement.level->music;
    const QFontMetrics metrics = lane.painter.fontMetrics();
    for (int index = 0; index < std::ssize(music.bookmarks); ++index) {
        const auto& [at, name] = music.bookmarks[index];
        const auto number =
            1 + std::ranges::count_if(music.bookmarks, [at = at](const Bookmark& other) { return other.at < at; });
        const QString text = (QString::number(number) + u' ' + name).trimmed();
        const double position = lane.axis.positionAt(at - music.start);
        const QRectF flag(std::floor(lane.axis.x(position)), lane.area.bottom() - metrics.height(),
                          std::clamp(metrics.horizontalAdvance(text) + 9, 19, 120), metrics.height());
        if (!lane.shows(flag.left(), flag.right()))
            continue;
        lane.painter.fillRect(QRectF(flag.left(), lane.area.top(), 1, lane.area.height()), theme::function);
        lane.painter.fillRect(flag, theme::function);
        lane.drawText(flag, text, theme::deep);
        const JsonPath path{&Level::music, &Music::bookmarks, index};
        lane.handles.push_back(
            {flag, path / &Bookmark::name,
             text + u'\n' + tr("Click to go there, or press Alt and its number. Double-click to name it."),
             Qt::PointingHandCursor, tr("Move a bookmark"),
             [place = lane.anchor(path / &Bookmark::at), axis = lane.axis, start = music.start](const Drag& drag) {
                 return edits::setValue(place,
                                        std::round(std::max(0.0, axis.timeAt(drag.position) + start) * 1000) / 1000);
             },
             edits::setValue(lane.anchor(path), QJsonValue::Undefined), position, true, at - music.start});
    }
}

void paintNotes(const Lane& lane, const std::vector<TesterNote>& notes)
{
    for (const TesterNote& note : notes) {
        const QRectF box(lane.axis.xOfTime(note.seconds) - 8, lane.area.top(), 16, 16);
        if (!lane.shows(box.left(), box.right()))
            continue;
        lane.painter.fillRect(box, theme::deep);
        icon("note", theme::accent).paint(&lane.painter, box.toRect());
        lane.handles.push_back(
            {.area = box, .tip = note.text, .cursor = Qt::PointingHandCursor, .seeksTo = note.seconds});
    }
}

void paintAttacks(const Lane& lane, const Song& song)
{
    constexpr double leastGap = 3;
    const double bar = lane.axis.grid.timeOfBar(1) - lane.axis.grid.timeOfBar(0);
    if (lane.axis.xOfTime(bar) - lane.axis.xOfTime(0) < 2 * leastGap)
        return;
    const double half = std::clamp((lane.axis.xOfTime(bar) - lane.axis.xOfTime(0)) / 12, 1.0, 3.5);
    lane.painter.setPen(Qt::NoPen);
    lane.painter.setBrush(theme::signal);
    for (const Attack& attack : salientAttacksIn(*lane.arrangement.level, song.shape())) {
        if (const double x = lane.axis.xOfTime(attack.at); lane.shows(x, x))
            lane.painter.drawPolygon(
                QPolygonF({{-half, 0}, {half, 0}, {0, -3 - 5 * attack.strength}}).translated(x, lane.area.bottom()));
    }
}

struct Notice {
    QString text; ///< empty if there is nothing to say
    bool offersGrids = false;
};

Notice noticeAboutSong(const Lane& lane)
{
    const SongLoader& loader = lane.bench.session.audio().songLoader();
    const std::vector<GridPoint>& grid = lane.arrangement.level->music.grid;
    if (loader.isLoading())
        return {tr("Listening to the song…")};
    if (lane.bench.session.currentReplay() != nullptr)
        return {loader.song() ? QString() : tr("No song.")};
    if (!loader.song())
        return {tr("No song. Drop one here, or use Level > Choose song.")};
    if (grid.empty())
        return {tr("No grid is stored yet: press Detect, or tap.")};
    const GridProposal& proposal = loader.song()->proposal();
    if (grid != proposal.points || grid == lane.bench.composing.checkedGrid || proposal.isSureOfBars())
        return {};
    return {proposal.isSure() ? tr("Unsure of the bar lines: click for other guesses")
                              : tr("Unsure of the beat: click for other guesses"),
            true};
}

void paintNotice(const Lane& lane, const Notice& notice)
{
    const QFontMetrics metrics = lane.painter.fontMetrics();
    QRectF box(0, 0, metrics.horizontalAdvance(notice.text) + 12, metrics.height());
    box.moveTopRight(lane.area.topRight());
    lane.painter.fillRect(box, theme::deep);
    lane.drawText(box, notice.text, lane.bench.song() != nullptr ? theme::warning : theme::quiet);
    if (notice.offersGrids) {
        lane.handles.push_back({.area = box,
                                .tip = tr("Turn the metronome on to hear whether the grid is right."),
                                .cursor = Qt::PointingHandCursor,
                                .click = [&bench = lane.bench] { Q_EMIT bench.otherGridsWanted(); }});
    }
}

void paintSong(const Lane& lane, const std::vector<TesterNote>& notes)
{
    const Song* song = lane.bench.song();
    if (song != nullptr)
        paintWaveform(lane, *song);
    paintBeatLines(lane, 0.7);
    if (song != nullptr)
        paintAttacks(lane, *song);
    if (lane.bench.session.currentReplay() == nullptr) {
        paintFlashes(lane);
        paintNotes(lane, notes);
    }
    paintBookmarks(lane);
    paintGridPoints(lane);
    if (const Notice notice = noticeAboutSong(lane); !notice.text.isEmpty())
        paintNotice(lane, notice);
}

} // namespace

LanePlan rulerLane(const LevelAxis& axis)
{
    return {axis.rulerName(), 1.3, 0, paintRuler};
}

LanePlan songLane(const std::vector<TesterNote>& notes)
{
    return {.title = tr("Song"),
            .height = 2,
            .stretch = 1.5,
            .paint = [&notes](const Lane& lane) { paintSong(lane, notes); },
            .tip = tr(
                "Drag to move the playhead, or with Shift to loop. The marks at the bottom are the strongest attacks."),
            .entity = {&Level::music}};
}

} // namespace throughline
