// The typing game's lanes, one for each type of enemy.
#include "timeline/game_lanes.h"

namespace throughline {
namespace {

QString wordsOf(const Spawn& spawn)
{
    QString text = spawn.words.front()->text;
    for (const Word* word : std::span(spawn.words).subspan(1))
        text += u' ' + word->text;
    return text;
}

/// The head stands on the beat that it is placed at, so the tail of one that is placed by its arrival lies before it.
void paintEnemies(const Lane& lane, const std::vector<const Spawn*>& spawns, const QColor& colour)
{
    constexpr double headWidth = 4;
    const QFontMetrics metrics = lane.painter.fontMetrics();
    const double height = std::min(lane.area.height() - 2, 1.5 * metrics.height());
    const double top = std::round(lane.area.center().y() - height / 2);
    const auto xOf = [&](Tick tick) { return std::round(lane.axis.x(secondsOf(tick))); };
    paintBeatLines(lane, 0.3);
    lane.painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Spawn* spawn : spawns) {
        if (lane.shows(xOf(spawn->appears), xOf(spawn->arrives)))
            lane.painter.fillRect(lane.span(secondsOf(spawn->appears), secondsOf(spawn->arrives), top + height - 2, 2),
                                  theme::faded(colour, 50));
    }
    for (auto each = spawns.begin(); each != spawns.end(); ++each) {
        const Spawn& spawn = **each;
        const Item item{Item::Kind::Enemy, spawn.stage, spawn.wave, spawn.place};
        const QRectF head(xOf(spawn.tickOfItsBeat()) - 1, top, headWidth, height);
        const QString words = wordsOf(spawn);
        lane.marks.push_back(
            {head.adjusted(-1, 0, 1, 0), item, lane.axis.level->firstStepOf(spawn.stage) + spawn.beat, words});
        const double next = each + 1 == spawns.end() ? lane.area.right() : xOf((*(each + 1))->tickOfItsBeat());
        if (!lane.shows(head.left(), next))
            continue;
        const bool isSelected = lane.isSelected(item);
        if (isSelected)
            lane.painter.fillRect(head.adjusted(-1, -1, 1, 1), Qt::white);
        lane.painter.fillRect(head, spawn.isDrawn() && !isSelected ? colour.darker(210) : colour);

        const double room = next - head.right() - 4;
        if (room < 3 * metrics.averageCharWidth())
            continue;
        lane.painter.setPen(isSelected ? QColor(Qt::white) : (spawn.isDrawn() ? theme::quiet : theme::text));
        lane.painter.drawText(QPointF(head.right() + 2, top + (height + metrics.ascent() - metrics.descent()) / 2 - 1),
                              metrics.elidedText(words, Qt::ElideRight, static_cast<int>(std::min(room, 400.0))));
    }
    lane.painter.setRenderHint(QPainter::Antialiasing);
}

class TunnelLanes : public GameLanes {
public:
    void follow(const Level& level, double /*reach*/) override
    {
        if (TunnelRules rules = tunnelRulesOf(level); level.seed != m_seed || rules != m_rules) {
            m_rules = std::move(rules);
            m_seed = level.seed;
            m_schedule = scheduleOf(m_rules, m_seed);
        }
        m_types = enemyLanes(level);
        m_spawns.clear();
        for (const Spawn& spawn : m_schedule.spawns)
            m_spawns[level.stages[spawn.stage].enemies[spawn.wave].type].push_back(&spawn);
        for (std::vector<const Spawn*>& spawns : m_spawns)
            std::ranges::stable_sort(spawns, {}, &Spawn::tickOfItsBeat);
    }

    double length() const override { return m_rules.seconds(); }
    double ratingOf(int stage) const override { return m_schedule.rating(stage); }
    QString nameOf(Event::Kind hitOrMiss) const override
    {
        return hitOrMiss == Event::Kind::Miss ? tr("A miss") : QString();
    }

    std::vector<LanePlan> plans(const Composing& composing) const override
    {
        constexpr int lanesWithKeys = 9;
        std::vector<LanePlan> plans;
        for (int index = 0; index < m_types.size(); ++index) {
            const QString& type = m_types[index];
            const QColor colour = theme::laneColour(index);
            const QString key = index < lanesWithKeys ? QString::number(index + 1) + u' ' : QString();
            plans.push_back(
                {.title = key + (type.isEmpty() ? tr("Enemies") : type),
                 .height = 1.2,
                 .stretch = 1.5 / static_cast<double>(m_types.size()),
                 .paint = [=, this](const Lane& lane) { paintEnemies(lane, m_spawns.value(type), colour); },
                 .tip =
                     tr("Click to place an enemy, or press the lane's number as the song plays. Drag a box to select."),
                 .colour = colour,
                 .entity = type.isEmpty() ? JsonPath{&Level::enemies} : JsonPath{&Level::enemies, type},
                 .newItem = [type, &composing](const Place& place,
                                               double /*height*/) { return composing.newEnemy(type, place); },
                 .enemyLane = index});
        }
        return plans;
    }

private:
    TunnelRules m_rules;
    std::int64_t m_seed = -1;
    Schedule m_schedule; ///< it points into the rules
    QStringList m_types;
    QHash<QString, std::vector<const Spawn*>> m_spawns; ///< by type, in the order of their beats
};

} // namespace

std::unique_ptr<GameLanes> makeTunnelLanes()
{
    return std::make_unique<TunnelLanes>();
}

} // namespace throughline
