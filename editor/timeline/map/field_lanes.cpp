// The lanes of a block field: its map, its gates and its pickups.
#include "core/easing.h"
#include "timeline/game_lanes.h"
#include "timeline/map/map_drags.h"
#include "timeline/map/map_painting.h"

namespace throughline {
namespace {

class FieldLanes : public GameLanes {
public:
    void follow(const Level& level, double reach) override;
    double length() const override { return m_length; }
    double ratingOf(int stage) const override { return m_rules->stages[stage].rating; }
    bool leavesOut(const Item& gate) const override { return !m_gates.contains({gate.stage, gate.index}); }
    QString nameOf(Event::Kind hitOrMiss) const override
    {
        return hitOrMiss == Event::Kind::Hit ? tr("A pickup") : QString();
    }

    std::vector<LanePlan> plans(const Composing& composing) const override;

private:
    void paint(const Lane& lane) const;
    Placed newPathPoint(const Place& place, double height) const;

    std::shared_ptr<const FieldRules> m_rules;
    std::int64_t m_seed = -1;
    double m_length = 0;
    std::set<std::pair<int, int>> m_gates; ///< by stage and index
    mutable MapView m_view;                ///< as it was last painted
};

/// An endless level is shown with three of its endless stages.
void FieldLanes::follow(const Level& level, double reach)
{
    constexpr int endlessStages = 3;
    if (FieldRules rules = fieldRulesOf(level); !m_rules || rules != *m_rules || level.seed != m_seed) {
        m_rules = std::make_shared<const FieldRules>(std::move(rules));
        m_seed = level.seed;
        m_view.map.reset();
        m_gates.clear();
        for (const PlacedGate& gate : m_rules->course->drawing.gates)
            m_gates.emplace(gate.stage, gate.index);
    }
    StageRun run(*m_rules, m_seed);
    ColumnIndex end = m_rules->authoredColumns();
    for (int stage = 0; m_rules->endless && stage < endlessStages; ++stage)
        end = run.reach(end).end();
    const SongPace* song = m_rules->song();
    m_length = song != nullptr ? song->grid.timeOfBeat(run.reach(end - 1).beatAt(static_cast<double>(end)))
                               : std::max(static_cast<double>(end), m_rules->endless ? reach : 0);
}

void FieldLanes::paint(const Lane& lane) const
{
    const double from = lane.axis.first;
    const double to = lane.axis.position(lane.area.right());
    if (!m_view.map || !m_view.map->covers(from, to))
        m_view.map = std::make_shared<const CaveMap>(m_rules, m_seed, from, to);
    m_view.axis = &lane.axis;
    m_view.area = lane.area;
    paintCave(lane, m_view);
    paintMapMarks(lane, m_view);
}

Placed FieldLanes::newPathPoint(const Place& place, double height) const
{
    const Course& course = *m_rules->course;
    const auto column = static_cast<ColumnIndex>(course.song ? course.xAtBeat(place.step) : place.step);
    const int stage = course.stageAt(column);
    const int width = m_rules->path.widthAt(column, {m_rules->stages[stage], stage, m_rules->stages[stage].width});
    const double centre = (height * m_rules->rows - 1 - width / 2.0) / std::max(1, m_rules->rows - 2 - width);
    return {Item::Kind::PathPoint,
            place.step,
            place.step,
            {{keyOf(&PathPoint::centre), std::round(100 * clamp01(centre)) / 100}}};
}

std::vector<LanePlan> FieldLanes::plans(const Composing& composing) const
{
    const MapTools& tools = composing.map;
    LanePlan map{.title = tr("Map"),
                 .height = 3,
                 .stretch = 6,
                 .paint = [this](const Lane& lane) { paint(lane); },
                 .tip = tools.isOn ? QString() : tr("Double-click to add a point to the path. Press D to draw."),
                 .newItem = [this](const Place& place, double height) { return newPathPoint(place, height); },
                 .placesOnClick = tools.isOn,
                 .isMap = true};
    if (tools.isOn && tools.tool != MapTools::Tool::Path)
        map.tool = [this](TimelineView& view, const QPointF& point) { return mapDrag(view, m_view, point); };
    std::vector<LanePlan> plans{map};
    if (m_rules->song() != nullptr)
        plans.push_back(gateLane());
    plans.push_back(pickupLane());
    return plans;
}

} // namespace

std::unique_ptr<GameLanes> makeFieldLanes()
{
    return std::make_unique<FieldLanes>();
}

} // namespace throughline
