// The typing game's lane of enemies.
#include "style/theme.h"
#include "timeline/game_lanes.h"

namespace throughline {
namespace {

/// The first row that is free by the time each appears.
std::vector<int> rowsOf(const std::vector<Spawn>& spawns, int mostRows)
{
    std::vector<Tick> busyUntil;
    std::vector<int> rows;
    for (const Spawn& spawn : spawns) {
        auto row = std::ranges::find_if(busyUntil, [&](Tick tick) { return tick < spawn.appears; });
        if (row == busyUntil.end())
            row = std::ssize(busyUntil) < mostRows ? busyUntil.emplace(row) : std::ranges::min_element(busyUntil);
        *row = spawn.arrives;
        rows.push_back(static_cast<int>(row - busyUntil.begin()));
    }
    return rows;
}

void paintEnemies(const Lane& lane, const std::vector<Spawn>& spawns)
{
    const std::vector<int> rows = rowsOf(spawns, std::max(1, static_cast<int>(lane.area.height() / 6)));
    const double height = std::min(16.0, lane.area.height() / (rows.empty() ? 1 : std::ranges::max(rows) + 1));
    for (size_t index = 0; index < spawns.size(); ++index) {
        const Spawn& spawn = spawns[index];
        if (!lane.shows(lane.axis.x(secondsOf(spawn.appears)), lane.axis.x(secondsOf(spawn.arrives))))
            continue;
        const QRectF bar = lane.span(secondsOf(spawn.appears), secondsOf(spawn.arrives),
                                     lane.area.top() + rows[index] * height, height - 1);
        const bool isDrawn = spawn.place < 0;
        const QColor colour = spawn.enemy->boss ? theme::error : (isDrawn ? theme::function : theme::warning);
        const QString type = lane.arrangement.level->stages[spawn.stage].enemies[spawn.wave].type;
        lane.painter.fillRect(bar, theme::faded(colour, lane.isSelected({&Level::enemies, type}) ? 190 : 70));
        lane.painter.fillRect(QRectF(bar.topLeft(), QSizeF(2, bar.height())), colour);
        if (height >= 11 && bar.width() > lane.painter.fontMetrics().horizontalAdvance(spawn.words[0]->text) + 6)
            lane.drawText(bar.adjusted(0, -3, 0, 3), spawn.words[0]->text, theme::text);

        Handle handle{
            bar,
            {&Level::stages, spawn.stage, &Stage::enemies, spawn.wave},
            (type.isEmpty() ? QString() : type + ": ") + spawn.words[0]->text + u'\n' +
                (isDrawn ? tr("Drawn by weight, at beat %L1") : tr("At beat %L1. Drag to move it.")).arg(spawn.beat)};
        if (!isDrawn) {
            const Anchor wave = lane.anchor(handle.selects);
            handle.cursor = Qt::SizeHorCursor;
            handle.label = tr("Move an enemy");
            handle.drag = [wave, beat = spawn.beat](const Drag& drag) {
                return edits::moveEnemy(wave, beat, drag.position);
            };
            handle.remove = edits::moveEnemy(wave, spawn.beat, {});
            handle.position = secondsOf(spawn.appears);
            handle.fine = true;
        }
        lane.handles.push_back(std::move(handle));
    }
}

class TunnelLanes : public GameLanes {
public:
    void follow(const Level& level, double /*reach*/) override
    {
        TunnelRules rules = tunnelRulesOf(level);
        if (level.seed == m_seed && rules == m_rules)
            return;
        m_rules = std::move(rules);
        m_seed = level.seed;
        m_schedule = scheduleOf(m_rules, m_seed);
    }

    double length() const override { return m_rules.seconds(); }
    double ratingOf(int stage) const override { return m_schedule.rating(stage); }
    QString nameOf(Event::Kind hitOrMiss) const override
    {
        return hitOrMiss == Event::Kind::Miss ? tr("A miss") : QString();
    }

    std::vector<LanePlan> plans() const override
    {
        return {{tr("Enemies"), 2, 2.6, [this](const Lane& lane) { paintEnemies(lane, m_schedule.spawns); }}};
    }

private:
    TunnelRules m_rules;
    std::int64_t m_seed = -1;
    Schedule m_schedule; ///< it points into the rules
};

} // namespace

std::unique_ptr<GameLanes> makeTunnelLanes()
{
    return std::make_unique<TunnelLanes>();
}

} // namespace throughline
