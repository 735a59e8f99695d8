// The typing game's lanes, one for each type of enemy.
#include "timeline/game_lanes.h"

namespace throughline {
namespace {

/// One that is left out may have none.
QString wordsOf(const Spawn& spawn)
{
    QStringList words;
    for (const Word* word : spawn.words) {
        if (word != nullptr)
            words << word->text;
    }
    return words.join(u' ');
}

/// The head stands on the beat that it is placed at, so the tail of one that is placed by its arrival lies before it.
class EnemyLane {
public:
    EnemyLane(const Lane& lane, const std::vector<const Spawn*>& spawns, const QColor& colour)
        : m_lane(lane),
          m_spawns(spawns),
          m_colour(colour),
          m_metrics(lane.painter.fontMetrics()),
          m_height(std::min(lane.area.height() - 2, 1.2 * m_metrics.height())),
          m_top(std::round(lane.area.center().y() - m_height / 2))
    {
    }

    void paint()
    {
        paintBeatLines(m_lane, 0.3);
        m_lane.painter.setRenderHint(QPainter::Antialiasing, false);
        double lastX = -1;
        int onThatPixel = 0;
        for (const Spawn* spawn : m_spawns) {
            onThatPixel = std::exchange(lastX, xOf(spawn->appears)) == xOf(spawn->appears) ? onThatPixel + 1 : 1;
            if (spawn->comes && onThatPixel <= mostOnOnePixel && m_lane.shows(lastX, xOf(spawn->arrives)))
                m_lane.painter.fillRect(
                    m_lane.span(secondsOf(spawn->appears), secondsOf(spawn->arrives), m_top + m_height - 2, 2),
                    theme::faded(m_colour, 50));
        }
        for (size_t index = 0; index < m_spawns.size(); ++index)
            paintEnemy(index);
        m_lane.painter.setOpacity(1);
        m_lane.painter.setRenderHint(QPainter::Antialiasing);
    }

private:
    /// A few on top of each other are as bright as any number.
    static constexpr int mostOnOnePixel = 4;

    double xOf(Tick tick) const { return std::round(m_lane.axis.x(secondsOf(tick))); }
    double headAt(size_t index) const
    {
        return index < m_spawns.size() ? xOf(m_spawns[index]->tickOfItsBeat()) : m_lane.area.right() + 20;
    }

    void paintEnemy(size_t index)
    {
        constexpr double widestHead = 4;
        const Spawn& spawn = *m_spawns[index];
        const Item item{Item::Kind::Enemy, spawn.stage, spawn.wave, spawn.place};
        const double x = headAt(index);
        const QString words = wordsOf(spawn);
        if (!spawn.isCopy)
            m_lane.marks.push_back({{x - 2, m_top, widestHead + 2, m_height},
                                    item,
                                    m_lane.axis.level->firstStepOf(spawn.stage) + spawn.beat,
                                    words});
        const bool isCovered = headAt(index + mostOnOnePixel) == x && !m_lane.isSelected(item);
        if (isCovered || !m_lane.shows(x, headAt(index + 1)))
            return;
        // Crowded heads are thinner, so that the rhythm still shows.
        QRectF head(x - 1, m_top, std::clamp(headAt(index + 1) - x - 2, 1.0, widestHead), m_height);
        // A copy that the difficulty has added is half as high, and can't be taken hold of.
        head.setTop(spawn.isCopy ? m_top + m_height / 2 : m_top);
        const bool isSelected = !spawn.isCopy && m_lane.isSelected(item);
        m_lane.painter.setOpacity(spawn.comes ? 1 : (isSelected ? 2 : 1) * leftOutOpacity);
        const bool isFramed = isSelected && head.width() == widestHead;
        if (isSelected)
            m_lane.painter.fillRect(head.adjusted(isFramed ? -1 : 0, -1, isFramed ? 1 : 0, 1), Qt::white);
        if (isFramed || !isSelected)
            m_lane.painter.fillRect(head, spawn.isDrawn() && !isSelected ? m_colour.darker(210) : m_colour);
        m_lane.painter.setPen(isSelected ? QColor(Qt::white) : (spawn.isDrawn() ? theme::quiet : theme::text));
        paintWords(index, words, head.right() + 2);
    }

    /// Beside the head. If they don't fit there and the lane is tall, above and below it by turns.
    void paintWords(size_t index, const QString& words, double left)
    {
        constexpr double widest = 400;
        double room = headAt(index + 1) - left - 2;
        double baseline = m_top + (m_height + m_metrics.ascent() - m_metrics.descent()) / 2 - 1;
        const double leastRoom = 3 * m_metrics.averageCharWidth();
        const bool isTall = m_lane.area.height() >= m_height + 2 * m_metrics.ascent() + 2;
        if (isTall && headAt(index + 2) - left > leastRoom && m_metrics.horizontalAdvance(words) > room) {
            left = headAt(index) - 1;
            room = headAt(index + 2) - left - 3;
            baseline = index % 2 == 0 ? m_top - m_metrics.descent() : m_top + m_height + m_metrics.ascent() - 1;
        }
        if (room >= leastRoom)
            m_lane.painter.drawText(
                QPointF(left, baseline),
                m_metrics.elidedText(words, Qt::ElideRight, static_cast<int>(std::min(room, widest))));
    }

    const Lane& m_lane;
    const std::vector<const Spawn*>& m_spawns;
    QColor m_colour;
    QFontMetrics m_metrics;
    double m_height;
    double m_top;
};

class TunnelLanes : public GameLanes {
public:
    void follow(const Level& level, double /*reach*/) override
    {
        if (TunnelRules rules = tunnelRulesOf(level); level.seed != m_seed || rules != m_rules) {
            m_rules = std::move(rules);
            m_seed = level.seed;
            m_preview.reset();
            m_isWaiting = m_rules.isSlowToSchedule();
            m_ownSchedule = m_isWaiting ? Schedule{.demands = std::vector<double>(m_rules.stages.size())}
                                        : scheduleOf(m_rules, m_seed);
        }
        sortIntoLanes(level);
    }

    void takeFrom(const Level& level, const Game& preview) override
    {
        if (!m_isWaiting || preview.tunnel() == nullptr || preview.setup().seed != m_seed ||
            preview.tunnel()->rules() != m_rules)
            return;
        m_preview = preview;
        m_isWaiting = false;
        sortIntoLanes(level);
    }

    double length() const override { return m_rules.seconds(); }
    double ratingOf(int stage) const override { return schedule().rating(stage); }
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
                 .paint = [=, this](const Lane& lane) { EnemyLane(lane, m_spawns.value(type), colour).paint(); },
                 .tip =
                     tr("Click to place an enemy, or press the lane's number as the song plays. Drag a box to select."),
                 .colour = colour,
                 .entity = type.isEmpty() ? JsonPath{&Level::enemies} : JsonPath{&Level::enemies, type},
                 .newItem = [type, &composing](const Place& place,
                                               double /*height*/) { return composing.newEnemy(type, place); },
                 .placesOnClick = true,
                 .enemyLane = index});
        }
        return plans;
    }

private:
    const Schedule& schedule() const { return m_preview ? m_preview->tunnel()->schedule() : m_ownSchedule; }

    void sortIntoLanes(const Level& level)
    {
        m_types = enemyLanes(level);
        m_spawns.clear();
        for (const std::vector<Spawn>* list : {&schedule().spawns, &schedule().leftOut}) {
            for (const Spawn& spawn : *list)
                m_spawns[level.stages[spawn.stage].enemies[spawn.wave].type].push_back(&spawn);
        }
        for (std::vector<const Spawn*>& spawns : m_spawns)
            std::ranges::stable_sort(spawns, {}, &Spawn::tickOfItsBeat);
    }

    TunnelRules m_rules;
    std::int64_t m_seed = -1;
    Schedule m_ownSchedule; ///< it points into the rules
    std::optional<Game> m_preview;
    bool m_isWaiting = false;
    QStringList m_types;
    QHash<QString, std::vector<const Spawn*>> m_spawns; ///< by type, in the order of their beats
};

} // namespace

std::unique_ptr<GameLanes> makeTunnelLanes()
{
    return std::make_unique<TunnelLanes>();
}

} // namespace throughline
