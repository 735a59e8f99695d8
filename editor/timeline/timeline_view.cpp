#include "timeline/timeline_view.h"

#include "drafting/song_places.h"
#include "level/difficulties.h"
#include "level/field/course.h"
#include "style/controls.h"

#include <QScrollBar>

namespace throughline {
namespace {

constexpr double mostPixelsASecond = 2000;
constexpr double mostPixelsAColumn = 24;

} // namespace

TimelineView::TimelineView(Workbench& bench) : m_bench(bench), m_shown(bench.arrangement())
{
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Left and Right move the playhead. Plus and Minus zoom."));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(110);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_axis.left = fontMetrics().horizontalAdvance(tr("Enemies")) + 26;
    m_edgeScroller.setInterval(30);
    connect(&m_edgeScroller, &QTimer::timeout, this, &TimelineView::scrollUnderDrag);
    connect(&bench.document, &Document::opened, this, [this] {
        m_hold.reset();
        m_tallSignals.clear();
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
    connect(&bench, &Workbench::mapToolsChanged, this, &TimelineView::invalidate);
    connect(&bench, &Workbench::gridChecked, this, &TimelineView::invalidate);
    connect(&bench, &Workbench::difficultyChosen, this, &TimelineView::invalidate);
    connect(&bench, &Workbench::ticked, this, &TimelineView::followPlayhead);
    updateShown();
}

double TimelineView::playhead() const
{
    return m_bench.session.simulation().moment().position();
}

TimeAxis TimelineView::presentAxis() const
{
    const Simulation& now = m_bench.session.simulation();
    return {.grid = gameGrid(now.level()),
            .level = axisOf(now.level()),
            .columns = m_bench.session.isInRun() ? m_axis.columns : now.playthrough().columns()};
}

void TimelineView::updateShown()
{
    const Replay* watched = m_bench.session.currentReplay();
    const std::shared_ptr<const Level> before = m_shown.level;
    m_shown = watched ? Arrangement{watched->level->document, watched->level} : m_bench.arrangement();
    m_draggedItems.reset();
    if (const std::optional<Edit> edit = m_hold ? m_hold->drag->preview() : std::nullopt) {
        if (const Result<Changed> dragged = edit->appliedTo(m_shown.document, m_shown.level)) {
            m_shown = {dragged->document, m_dragCompiler.compile(dragged->document, m_shown.level->folder).level};
            m_draggedItems = dragged->items;
        }
    }
    m_axis.grid = gameGrid(*m_shown.level);
    m_fits |= m_axis.level && m_axis.level->isTime() != m_shown.axis->isTime();
    m_axis.level = m_shown.axis;
    m_axis.sections =
        m_bench.song() != nullptr ? sectionsIn(*m_shown.level, m_bench.song()->shape()) : std::vector<Section>();
    if (!m_bench.session.isInRun())
        m_axis.columns = m_bench.session.simulation().playthrough().columns();
    const double reach = watched != nullptr && !m_axis.columns.empty() ? m_axis.columns.back() : 0;
    const QString difficulty = watched != nullptr ? watched->level->playedAt.name : m_bench.difficulty();
    if (!m_game || m_shown.level != before || reach != m_reach || difficulty != m_difficulty) {
        if (!m_game || m_shown.level->mode != before->mode)
            m_game = byMode(m_shown.level->mode, makeTunnelLanes, makeFieldLanes)();
        m_reach = reach;
        m_difficulty = difficulty;
        m_game->follow(*atDifficulty(m_shown.level, difficulty), reach);
    }
    m_game->takeFrom(*m_shown.level, m_bench.session.simulation().game());
}

void TimelineView::ensurePainted()
{
    if (m_picture.isNull())
        paintLanes();
}

const std::vector<Handle>& TimelineView::handles()
{
    ensurePainted();
    return m_handles;
}

const std::vector<Mark>& TimelineView::marks()
{
    ensurePainted();
    return m_marks;
}

const std::vector<Mark>& TimelineView::selectedMarks()
{
    ensurePainted();
    return m_selectedMarks;
}

const std::vector<ShownLane>& TimelineView::lanes()
{
    ensurePainted();
    return m_lanes;
}

void TimelineView::setNotes(std::vector<TesterNote> notes)
{
    m_notes = std::move(notes);
    invalidate();
}

double TimelineView::length() const
{
    const Session& session = m_bench.session;
    if (!m_axis.level->isTime())
        return m_game->length();
    const std::shared_ptr<const Song>& song = m_bench.session.audio().songLoader().song();
    return std::max({session.length(), m_game->length(), song ? song->seconds() - m_shown.level->music.start : 0});
}

void TimelineView::invalidate()
{
    m_picture = {};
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
}

void TimelineView::scrollTo(double first)
{
    setView(std::min(first, m_whole - (viewport()->width() - m_axis.left) / m_axis.pixelsEach), m_axis.pixelsEach);
    invalidate();
}

void TimelineView::showSelection()
{
    const Items& items = m_bench.selection.items();
    if (!items.empty() && items.begin()->kind == Item::Kind::Key)
        m_tallSignals.insert(items.begin()->signal);
    invalidate();
    if (selectedMarks().empty())
        return;
    const QRectF area = std::ranges::min(selectedMarks(), {}, &Mark::step).area;
    const QRectF lane = std::ranges::find_if(m_lanes.rbegin(), m_lanes.rend(), [&](const ShownLane& each) {
                            return each.area.top() <= area.center().y() || &each == &m_lanes[1];
                        })->area;
    const double below = std::max(0.0, lane.bottom() - viewport()->height());
    const double above = std::max(0.0, m_lanes.front().area.bottom() - lane.top());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qCeil(below - above));
    if (area.right() < m_axis.left ||
        area.left() + std::clamp(area.width(), 40.0, viewport()->width() / 2.0 + 40) > viewport()->width())
        scrollTo(m_axis.position(area.left() - 60));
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
    ensurePainted();
    const double from = m_axis.positionAt(std::max(0.0, m_bench.session.time() - secondsBefore));
    const double to = m_axis.positionAt(std::max(secondsBefore, m_bench.session.time()) + secondsAfter);
    setView(from, (viewport()->width() - m_axis.left) / std::max(1.0, to - from));
    invalidate();
}

void TimelineView::zoomToCells()
{
    constexpr double fewestPixels = 7;
    const auto map = std::ranges::find_if(lanes(), [](const ShownLane& lane) { return lane.plan.isMap; });
    if (map == m_lanes.end())
        return;
    const Course& course = *m_shown.level->course;
    const double cellPixels = std::max(fewestPixels, map->area.height() / course.flyer.rows);
    const double pixelsEach = cellPixels * (course.song ? course.tracks[m_shown.axis->stageAt(playhead())].speed : 1);
    // Someone who has zoomed in already is left where they are.
    if (m_axis.pixelsEach < pixelsEach / 2)
        setView(std::min(playhead() - 20 / pixelsEach, m_shown.edges().back() - map->area.width() / pixelsEach),
                pixelsEach);
    invalidate();
}

std::vector<LanePlan> TimelineView::lanePlans() const
{
    std::vector<LanePlan> plans{rulerLane(*m_shown.axis), songLane(m_notes), stageLane()};
    std::ranges::move(m_game->plans(m_bench.composing), std::back_inserter(plans));
    if (m_bench.session.currentReplay() != nullptr) {
        plans.insert(plans.begin() + 3, {tr("Run"), 2.4, 0, paintRun});
        return plans;
    }
    // A map that is drawn on needs all the height that it can get.
    if (m_bench.composing.map.isOn) {
        plans[1].stretch = plans[2].stretch = 0;
        plans[1].height = 1.2;
        return plans;
    }
    if (!m_axis.sections.empty())
        plans.insert(plans.begin() + 2, sectionLane());
    plans.push_back(cueLane());
    for (const auto& [name, signal] : m_shown.level->ownSignals) {
        if (!signal.keys.empty())
            plans.push_back(keyLane(*m_shown.level, name, m_tallSignals.contains(name)));
    }
    return plans;
}

/// The ruler stays at the top, and the other lanes scroll under it.
void TimelineView::layOutLanes(double line)
{
    std::vector<LanePlan> plans = lanePlans();
    double spare = viewport()->height();
    double stretches = 0;
    for (const LanePlan& plan : plans) {
        spare -= std::floor(plan.height * line) + 1;
        stretches += plan.stretch;
    }
    verticalScrollBar()->setRange(0, std::max(0, qCeil(-spare)));
    verticalScrollBar()->setPageStep(viewport()->height());
    m_lanes.clear();
    double top = 0;
    for (LanePlan& plan : plans) {
        const double height =
            std::floor(plan.height * line) + std::floor(std::max(0.0, spare) * plan.stretch / stretches);
        m_lanes.push_back({std::move(plan), {m_axis.left, top, viewport()->width() - m_axis.left, height}});
        top += height + 1 - (m_lanes.size() == 1 ? verticalScrollBar()->value() : 0);
    }
}

void TimelineView::paintLanes()
{
    updateShown();
    // The scale holds still under a drag, even if the level grows.
    setView(m_axis.first, m_fits && !m_hold ? 0 : m_axis.pixelsEach);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    layOutLanes(QFontMetrics(small).height());

    QPixmap picture(viewport()->size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(theme::panel);
    QPainter painter(&picture);
    painter.setFont(small);
    painter.setRenderHint(QPainter::Antialiasing);
    m_handles.clear();
    m_marks.clear();
    const Items& selected = m_draggedItems ? *m_draggedItems : m_bench.selection.items();
    const auto laneIn = [&](const QRectF& area) {
        return Lane{m_bench, m_shown, *m_game, m_axis, painter, area, m_handles, m_marks, selected};
    };
    const QRectF ruler = m_lanes.front().area;
    for (const auto& [plan, area] : m_lanes) {
        const QRectF seen(QPointF(0, area == ruler ? 0 : std::max(area.top(), ruler.bottom() + 1)), area.bottomRight());
        const QRectF title(2, area.top(), m_axis.left - 2, area.height());
        painter.setClipRect(seen.isValid() ? seen : QRectF());
        laneIn(title).drawText(title, plan.title, plan.colour);
        painter.setClipRect(area, Qt::IntersectClip);
        painter.fillRect(area, theme::deep);
        plan.paint(laneIn(area));
    }
    painter.setClipping(false);
    // A watched run may be of another level than the document, so nothing in it can be selected or dragged.
    if (m_bench.session.currentReplay() != nullptr) {
        std::erase_if(m_handles, [](const Handle& handle) { return handle.drag != nullptr; });
        m_marks.clear();
    }
    m_selectedMarks.clear();
    std::ranges::copy_if(m_marks, std::back_inserter(m_selectedMarks),
                         [this](const Mark& mark) { return m_bench.selection.contains(mark.item); });

    if (const Loop& loop = m_bench.session.transport().loop(); loop.isSet()) {
        const QRectF all(m_axis.left, 0, viewport()->width(), viewport()->height());
        const QRectF range =
            laneIn(all).span(m_axis.positionAt(loop.from), m_axis.positionAt(loop.to), 0, all.height()) & all;
        painter.fillRect(range, theme::faded(theme::accent, 28));
        painter.fillRect(range & ruler, theme::faded(theme::accent, 90));
    }
    painter.end();
    m_picture = picture;
    Q_EMIT painted();
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    ensurePainted();
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_picture);
    if (m_hold) {
        painter.save();
        painter.setClipRect(viewport()->rect().adjusted(static_cast<int>(m_axis.left), 0, 0, 0));
        m_hold->drag->paint(painter);
        painter.restore();
    }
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
    invalidate();
}

} // namespace throughline
