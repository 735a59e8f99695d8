#include "timeline/timeline_view.h"

#include "style/controls.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace throughline {
namespace {

constexpr double mostPixelsASecond = 2000;
constexpr double mostPixelsAColumn = 24;

struct LanePlan {
    QString title;
    double height = 0;  ///< fixed, in lines of text
    double stretch = 0; ///< its share of the rest
    std::function<void(const Lane&)> paint;
};

} // namespace

TimelineView::TimelineView(Workbench& bench) : m_bench(bench)
{
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Left and Right move the playhead. Plus and Minus zoom."));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumHeight(130);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_axis.left = fontMetrics().horizontalAdvance(tr("Enemies")) + 10;
    connect(&bench.document, &Document::opened, this, &TimelineView::zoomToFit);
    connect(&bench.document, &Document::changed, this, &TimelineView::invalidate);
    connect(&bench.document, &Document::problemsChanged, this, &TimelineView::invalidate);
    connect(&bench.document, &Document::selected, this, &TimelineView::invalidate);
    connect(&bench.session, &Session::replanned, this, &TimelineView::invalidate);
    connect(&bench.session, &Session::stateChanged, this, &TimelineView::invalidate);
    connect(&bench.session.songLoader(), &SongLoader::changed, this, &TimelineView::invalidate);
    connect(&bench, &Workbench::ticked, this, &TimelineView::followPlayhead);
}

double TimelineView::playhead() const
{
    const Moment moment = m_bench.session.simulation().moment();
    return moment.game.field() != nullptr ? moment.tri().x : moment.time;
}

double TimelineView::timeAt(double position) const
{
    const Simulation& now = m_bench.session.simulation();
    return TimeAxis{.grid = m_axis.grid,
                    .inColumns = now.game().field() != nullptr,
                    .columns = m_bench.session.isInRun() ? m_axis.columns : now.playthrough().columns()}
        .timeAt(position);
}

Arrangement TimelineView::shown() const
{
    const std::optional<Watched>& watched = m_bench.session.watched();
    return watched ? Arrangement{watched->level->document, watched->level} : arrangement();
}

double TimelineView::length() const
{
    const Session& session = m_bench.session;
    if (m_axis.inColumns)
        return m_map.columns();
    const std::shared_ptr<const Song>& song = m_bench.session.songLoader().song();
    return std::max(
        {session.length(), shown().edges().back(), song ? song->seconds() - shown().level->music.start : 0});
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
                                 std::min(pixelsEach, m_axis.inColumns ? mostPixelsAColumn : mostPixelsASecond));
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
    const std::optional<Watched>& watched = m_bench.session.watched();
    const Arrangement now = shown();
    m_axis.grid = gameGrid(*now.level);
    m_axis.inColumns = now.level->mode == Mode::Blocks;
    if (!m_bench.session.isInRun())
        m_axis.columns = m_bench.session.simulation().playthrough().columns();
    if (m_axis.inColumns)
        m_map.update(*now.level, watched && !m_axis.columns.empty() ? m_axis.columns.back() : 0);
    // The scale holds still under a drag, even if the level grows.
    setView(m_axis.first, m_fits && !m_hold ? 0 : m_axis.pixelsEach);

    std::vector<LanePlan> plans{{m_axis.inColumns ? tr("Column") : tr("Bar"), 1.3, 0, paintRuler},
                                {tr("Song"), 1, m_axis.inColumns ? 1.0 : 1.2, paintSong},
                                {tr("Stages"), 1.4, m_axis.inColumns ? 0 : 0.4, paintStages}};
    if (m_axis.inColumns)
        plans.push_back({tr("Map"), 1, 5, [this](const Lane& lane) { m_map.paint(lane); }});
    else
        plans.push_back({tr("Enemies"), 2, 2.6, paintEnemies});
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
        Lane{m_bench, now, m_axis, painter, title, m_handles}.drawText(title, plan.title, theme::quiet);
        painter.setClipRect(area);
        painter.fillRect(area, theme::deep);
        plan.paint({m_bench, now, m_axis, painter, area, m_handles});
        painter.setClipping(false);
        m_rulerBottom = &plan == plans.data() ? area.bottom() : m_rulerBottom;
        top = area.bottom() + 1;
    }
    // A watched run may be of another level than the document, so nothing in it can be dragged.
    std::erase_if(m_handles, [&](const Handle& handle) { return watched && handle.drag; });

    if (const Loop& loop = m_bench.session.loop(); loop.isSet()) {
        const QRectF all(m_axis.left, 0, viewport()->width(), viewport()->height());
        const QRectF range = Lane{m_bench, now, m_axis, painter, all, m_handles}.span(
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

const Handle* TimelineView::handleAt(const QPointF& point) const
{
    const auto found = std::find_if(m_handles.rbegin(), m_handles.rend(),
                                    [&](const Handle& handle) { return handle.area.contains(point); });
    return found == m_handles.rend() || point.x() < m_axis.left - 3 ? nullptr : &*found;
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_hold, std::nullopt))
        invalidate();
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Handle* handle = handleAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTip(handle != nullptr
                                    ? handle->tip
                                    : tr("Drag to scrub. Drag with Shift to set a loop. The wheel zooms.")),
                       this);
    return true;
}

void TimelineView::scrubTo(double x)
{
    m_bench.session.seek(std::max(0.0, m_axis.timeAt(std::min(m_axis.position(x), length()))));
    viewport()->update();
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Handle* handle = m_bench.session.watched() ? nullptr : handleAt(event->position());
    m_hold = {Hold::Kind::Scrub, event->position(), handle != nullptr ? *handle : Handle(), arrangement()};
    if (handle != nullptr)
        m_hold->kind = Hold::Kind::Handle;
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        m_hold->kind = Hold::Kind::Loop;
    else
        scrubTo(event->position().x());
    if (const JsonPath selects = m_hold->handle.selects; !selects.isEmpty())
        m_bench.document.select(selects);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    // The release may have gone to another window.
    if (!event->buttons().testFlag(Qt::LeftButton) || !m_hold) {
        m_hold.reset();
        const Handle* handle = handleAt(event->position());
        viewport()->setCursor(handle != nullptr ? handle->cursor : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->position() - m_hold->pressedAt;
    m_hold->moved |= moved.manhattanLength() > 3;
    const auto snapped = [&](double position) {
        return event->modifiers().testFlag(Qt::AltModifier) ? position : m_axis.snapped(position, m_hold->handle.fine);
    };
    const Handle& handle = m_hold->handle;
    if (m_hold->kind == Hold::Kind::Scrub) {
        scrubTo(event->position().x());
    } else if (m_hold->kind == Hold::Kind::Loop) {
        const auto timeAt = [&](const QPointF& point) {
            return std::max(0.0, m_axis.timeAt(snapped(m_axis.position(point.x()))));
        };
        const auto [from, to] = std::minmax({timeAt(m_hold->pressedAt), timeAt(event->position())});
        if (m_bench.session.loop() != Loop{from, to})
            m_bench.session.setLoop({from, to});
    } else if (m_hold->moved && handle.drag && !handle.addsOnDoubleClick) {
        const Drag drag{snapped(handle.anchor + moved.x() / m_axis.pixelsEach), moved.y(), event->position().y(),
                        event->modifiers().testFlag(Qt::ShiftModifier)};
        m_bench.document.replace(handle.drag(m_hold->atPress, drag), handle.label, m_hold->gesture);
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Handle* found = handleAt(event->position());
    if (found == nullptr || !found->addsOnDoubleClick) {
        scrubTo(event->position().x());
        return;
    }
    const Handle handle = *found;
    const double position = m_axis.snapped(m_axis.position(event->position().x()), true);
    m_bench.document.replace(handle.drag(arrangement(), {position, 0, event->position().y()}), handle.label);
    if (handle.selects.isEmpty()) {
        const int stage = arrangement().stageAt(position);
        m_bench.document.select({"stages", stage, "cues",
                                 static_cast<int>(m_bench.document.level().stages[stage].cues.size()) - 1, "text"});
    }
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn.x() - turn.y());
    else if (event->position().x() < m_axis.left)
        verticalScrollBar()->setValue(verticalScrollBar()->value() - turn.y() / 6);
    else
        zoom(std::pow(1.3, turn.y() / 120.0), event->position().x());
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const BeatGrid& grid = m_axis.grid;
    const double step = event->key() == Qt::Key_Left ? -1 : 1;
    const double now = m_bench.session.time();
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const bool byBar = event->modifiers().testFlag(Qt::ShiftModifier);
        m_bench.session.seek(std::max(0.0, byBar ? grid.timeOfBar(std::round(grid.barAt(now)) + step)
                                                 : grid.timeOfBeat(std::round(grid.beatAt(now)) + step)));
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus) {
        zoom(event->key() == Qt::Key_Minus ? 0.5 : 2);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_bench.session.watched())
        return;
    QMenu menu(this);
    if (const Handle* handle = handleAt(event->pos()); handle != nullptr && handle->remove) {
        menu.addAction(tr("Remove"), this, [this, remove = handle->remove] {
            m_bench.document.replace(remove(arrangement()), tr("Remove"));
        });
        menu.addSeparator();
    }
    Q_EMIT menuWanted(&menu, event->reason() == QContextMenuEvent::Mouse ? m_axis.position(event->x()) : playhead());
    menu.exec(event->globalPos());
}

} // namespace throughline
