#include "timeline/timeline_view.h"

#include "style/controls.h"

#include <QScrollBar>

namespace throughline {
namespace {

constexpr double mostPixelsASecond = 2000;
constexpr double mostPixelsAColumn = 24;

} // namespace

TimelineView::TimelineView(Workbench& bench) : m_bench(bench), m_shown(arrangement())
{
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Left and Right move the playhead. Plus and Minus zoom."));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumHeight(130);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_axis.left = fontMetrics().horizontalAdvance(tr("Enemies")) + 10;
    connect(&bench.document, &Document::opened, this, [this] {
        m_hold.reset();
        zoomToFit();
    });
    connect(&bench.document, &Document::changed, this, [this] {
        const auto isUnseen = [](const JsonPath& path) {
            return path.has(0, &Level::materials) || path.has(0, &Level::props) || path.has(0, &Level::look);
        };
        if (!std::ranges::all_of(m_bench.document.changedPaths(), isUnseen))
            invalidate();
    });
    connect(&bench.problems, &Problems::changed, this, &TimelineView::invalidate);
    connect(&bench.selection, &Selection::changed, this, &TimelineView::invalidate);
    connect(&bench.session, &Session::previewSimulated, this, &TimelineView::invalidate);
    connect(&bench.session, &Session::stateChanged, this, &TimelineView::invalidate);
    connect(&bench.session.audio().songLoader(), &SongLoader::changed, this, &TimelineView::invalidate);
    connect(&bench, &Workbench::ticked, this, &TimelineView::followPlayhead);
    updateShown();
}

double TimelineView::playhead() const
{
    return m_bench.session.simulation().moment().position();
}

double TimelineView::timeAt(double position) const
{
    const Simulation& now = m_bench.session.simulation();
    return TimeAxis{.grid = gameGrid(now.level()),
                    .level = axisOf(now.level()),
                    .columns = m_bench.session.isInRun() ? m_axis.columns : now.playthrough().columns()}
        .timeAt(position);
}

void TimelineView::updateShown()
{
    const Replay* watched = m_bench.session.currentReplay();
    const Mode modeBefore = m_shown.level->mode;
    m_shown = watched ? Arrangement{watched->level->document, watched->level} : arrangement();
    if (m_hold && m_hold->edit) {
        if (const Result<Changed> dragged = m_hold->edit->appliedTo(m_shown.document, m_shown.level))
            m_shown = {dragged->document, m_dragCompiler.compile(dragged->document, m_shown.level->folder).level};
    }
    m_axis.grid = gameGrid(*m_shown.level);
    m_axis.level = m_shown.axis;
    if (!m_bench.session.isInRun())
        m_axis.columns = m_bench.session.simulation().playthrough().columns();
    if (!m_game || m_shown.level->mode != modeBefore)
        m_game = byMode(m_shown.level->mode, makeTunnelLanes, makeFieldLanes)();
    m_game->follow(*m_shown.level, watched != nullptr && !m_axis.columns.empty() ? m_axis.columns.back() : 0);
}

double TimelineView::length() const
{
    const Session& session = m_bench.session;
    if (!m_axis.level->isTime())
        return m_game->length();
    const std::shared_ptr<const Song>& song = m_bench.session.audio().songLoader().song();
    return std::max(
        {session.length(), m_shown.edges().back(), song ? song->seconds() - m_shown.level->music.start : 0});
}

void TimelineView::invalidate()
{
    m_lanes = {};
    viewport()->update();
}

void TimelineView::setView(double first, double pixelsEach)
{
    const double width = std::max(1.0, viewport()->width() - m_axis.left);
    // Small changes of length leave the scale alone, so that edges don't creep away from the pointer.
    if (m_whole < length() || m_whole > length() * 1.15)
        m_whole = length() * 1.05;
    const double whole = m_whole;
    m_axis.pixelsEach = std::max(m_hold ? 0 : width / whole,
                                 std::min(pixelsEach, m_axis.level->isTime() ? mostPixelsASecond : mostPixelsAColumn));
    m_fits = m_hold ? m_fits : m_axis.pixelsEach <= width / whole;
    m_axis.first = std::max(0.0, m_hold ? first : std::min(first, whole - width / m_axis.pixelsEach));
    const QSignalBlocker quiet(horizontalScrollBar());
    horizontalScrollBar()->setRange(0, static_cast<int>(std::min(2e9, whole * m_axis.pixelsEach - width)));
    horizontalScrollBar()->setPageStep(static_cast<int>(width));
    horizontalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setValue(static_cast<int>(std::min(2e9, m_axis.first * m_axis.pixelsEach)));
}

void TimelineView::zoom(double factor, std::optional<double> x)
{
    const double pixel = x.value_or(std::clamp<double>(m_axis.x(playhead()), m_axis.left, viewport()->width()));
    const double position = m_axis.position(pixel);
    setView(0, m_axis.pixelsEach * factor);
    setView(position - (pixel - m_axis.left) / m_axis.pixelsEach, m_axis.pixelsEach);
    invalidate();
}

void TimelineView::zoomToFit()
{
    m_fits = true;
    invalidate();
}

void TimelineView::zoomToPlayhead()
{
    constexpr double secondsBefore = 10;
    constexpr double secondsAfter = 5;
    paintLanes();
    const double from = m_axis.positionAt(std::max(0.0, m_bench.session.time() - secondsBefore));
    const double to = m_axis.positionAt(std::max(secondsBefore, m_bench.session.time()) + secondsAfter);
    setView(from, (viewport()->width() - m_axis.left) / std::max(1.0, to - from));
    invalidate();
}

void TimelineView::paintLanes()
{
    const Replay* watched = m_bench.session.currentReplay();
    updateShown();
    const Arrangement& now = m_shown;
    // The scale holds still under a drag, even if the level grows.
    setView(m_axis.first, m_fits && !m_hold ? 0 : m_axis.pixelsEach);

    std::vector<LanePlan> plans{{now.axis->rulerName(), 1.3, 0, paintRuler},
                                {tr("Song"), 1, 1.2, paintSong},
                                {tr("Stages"), 1.4, 0.2, paintStages}};
    std::ranges::move(m_game->plans(), std::back_inserter(plans));
    plans.push_back(watched ? LanePlan{tr("Run"), 2.4, 0, paintRun} : LanePlan{tr("Cues"), 1.1, 0, paintCues});
    for (const auto& [name, signal] : now.level->ownSignals) {
        if (!signal.keys.empty() && !watched)
            plans.push_back({name, 1.3, 0.4, [name = name](const Lane& lane) { paintKeys(lane, name); }});
    }

    m_lanes = QPixmap(viewport()->size() * devicePixelRatio());
    m_lanes.setDevicePixelRatio(devicePixelRatio());
    m_lanes.fill(theme::panel);
    QPainter painter(&m_lanes);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = painter.fontMetrics().height();
    double spare = viewport()->height();
    double stretches = 0;
    for (const LanePlan& plan : plans) {
        spare -= plan.height * line + 1;
        stretches += plan.stretch;
    }
    verticalScrollBar()->setRange(0, std::max(0, qCeil(-spare)));
    verticalScrollBar()->setPageStep(viewport()->height());
    m_handles.clear();
    double top = -verticalScrollBar()->value();
    for (const LanePlan& plan : plans) {
        const QRectF area(m_axis.left, std::round(top), viewport()->width() - m_axis.left,
                          std::floor(plan.height * line + std::max(0.0, spare) * plan.stretch / stretches));
        const QRectF title(2, area.top(), m_axis.left - 2, area.height());
        Lane{m_bench, now, *m_game, m_axis, painter, title, m_handles}.drawText(title, plan.title, theme::quiet);
        painter.setClipRect(area);
        painter.fillRect(area, theme::deep);
        plan.paint({m_bench, now, *m_game, m_axis, painter, area, m_handles});
        painter.setClipping(false);
        m_rulerBottom = &plan == plans.data() ? area.bottom() : m_rulerBottom;
        top = area.bottom() + 1;
    }
    // A watched run may be of another level than the document, so nothing in it can be dragged.
    std::erase_if(m_handles, [&](const Handle& handle) { return watched && handle.drag; });

    if (const Loop& loop = m_bench.session.transport().loop(); loop.isSet()) {
        const QRectF all(m_axis.left, 0, viewport()->width(), viewport()->height());
        const QRectF range = Lane{m_bench, now, *m_game, m_axis, painter, all, m_handles}.span(
                                 m_axis.positionAt(loop.from), m_axis.positionAt(loop.to), 0, all.height()) &
                             all;
        painter.fillRect(range, theme::faded(theme::accent, 28));
        painter.fillRect(QRectF(range.topLeft(), QSizeF(range.width(), m_rulerBottom)),
                         theme::faded(theme::accent, 90));
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_lanes.isNull())
        paintLanes();
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_lanes);
    m_playheadX = std::round(m_axis.x(playhead()));
    if (m_playheadX < m_axis.left || m_playheadX > viewport()->width())
        return;
    painter.fillRect(QRectF(m_playheadX, 0, 1, viewport()->height()), Qt::white);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({{-4, 0}, {5, 0}, {0.5, 7}}).translated(m_playheadX, 0));
}

void TimelineView::followPlayhead()
{
    const double x = std::round(m_axis.x(playhead()));
    const auto isInView = [this](double pixel) { return pixel >= m_axis.left && pixel < viewport()->width(); };
    // It turns the page only for a playhead that was in view: someone who has scrolled away is left there.
    if (!m_fits && !m_hold && isInView(m_playheadX) && !isInView(x)) {
        setView(playhead() - 20 / m_axis.pixelsEach, m_axis.pixelsEach);
        invalidate();
    } else if (x != m_playheadX) {
        for (const double each : {m_playheadX, x})
            viewport()->update(QRect(static_cast<int>(std::clamp(each, -20.0, 1e5)) - 6, 0, 13, viewport()->height()));
    }
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void TimelineView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_axis.first = horizontalScrollBar()->value() / m_axis.pixelsEach;
    invalidate();
}

} // namespace throughline
