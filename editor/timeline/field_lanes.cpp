// A whole block field as a strip, with its flight line: the authored stages and three endless ones.
#include "core/easing.h"
#include "style/theme.h"
#include "timeline/game_lanes.h"

namespace throughline {
namespace {

class FieldLanes : public GameLanes {
public:
    void follow(const Level& level, double reach) override;
    double length() const override { return m_stages.empty() ? 0 : static_cast<double>(m_stages.back().end()); }
    double ratingOf(int stage) const override { return m_rules.stages[stage].rating; }
    QString nameOf(Event::Kind hitOrMiss) const override
    {
        return hitOrMiss == Event::Kind::Hit ? tr("A pickup") : QString();
    }

    std::vector<LanePlan> plans(const Composing& /*composing*/) const override
    {
        return {{tr("Map"), 1, 6, [this](const Lane& lane) { paint(lane); }}};
    }

private:
    void paint(const Lane& lane) const;
    void addGrips(const Lane& lane, const PlacedStage& stage) const;

    FieldRules m_rules;
    std::int64_t m_seed = -1;
    double m_reach = 0;
    std::vector<PlacedStage> m_stages;
    QImage m_blocks; ///< a pixel for each cell; row 0 is the ceiling
    std::vector<float> m_line;
};

void FieldLanes::follow(const Level& level, double reach)
{
    // It is made anew at every step of a drag, which sets how much of it there can be.
    constexpr int endlessStages = 3;
    constexpr int mostColumns = 30000;
    FieldRules rules = fieldRulesOf(level);
    if (rules == m_rules && level.seed == m_seed && reach == m_reach)
        return;
    m_rules = std::move(rules);
    m_seed = level.seed;
    m_reach = reach;
    m_stages.clear();
    StageRun run(m_rules, m_seed);
    while (m_stages.size() < m_rules.stages.size() + (m_rules.endless ? endlessStages : 0) ||
           (m_rules.endless && length() < std::min<double>(reach, mostColumns)))
        m_stages.push_back(run.reach(m_stages.empty() ? 0 : m_stages.back().end()));

    m_blocks = QImage(static_cast<int>(std::min<double>(length(), mostColumns)), m_rules.rows, QImage::Format_RGB32);
    m_blocks.fill(theme::deep);
    m_line.clear();
    Cave cave(m_rules, m_seed);
    auto* pixels = reinterpret_cast<QRgb*>(m_blocks.bits());
    for (int index = 0; index < m_blocks.width(); ++index) {
        cave.keep(index, index + 1);
        const Column& column = cave.column(index);
        const QColor colour = theme::difficultyColour(cave.stageAt(index).rating);
        const std::array shades{colour.darker(150).rgb(), colour.lighter(130).rgb()};
        for (int row = 0; row < m_rules.rows; ++row) {
            if (column.isBlocked(row))
                pixels[(m_rules.rows - 1 - row) * m_blocks.width() + index] = shades.at(column.islands[row] ? 1 : 0);
        }
        m_line.push_back(static_cast<float>(cave.plan().heightAt(index + 0.5)));
    }
}

void FieldLanes::paint(const Lane& lane) const
{
    const int first = std::clamp(static_cast<int>(lane.axis.first), 0, m_blocks.width());
    const int end = std::clamp(static_cast<int>(lane.axis.position(lane.area.right())) + 1, first, m_blocks.width());
    lane.painter.setRenderHint(QPainter::SmoothPixmapTransform, lane.axis.pixelsEach < 1);
    lane.painter.drawImage(
        QRectF(lane.axis.x(first), lane.area.top(), (end - first) * lane.axis.pixelsEach, lane.area.height()), m_blocks,
        QRectF(first, 0, end - first, m_blocks.height()));
    QPolygonF line;
    for (int index = first; index < end; index += std::max(1, static_cast<int>(1 / lane.axis.pixelsEach)))
        line << QPointF(lane.axis.x(index + 0.5),
                        lane.area.bottom() - lane.area.height() * m_line[index] / m_rules.rows);
    lane.painter.setPen(QPen(theme::warning, 1));
    lane.painter.drawPolyline(line);

    for (const PlacedStage& stage : m_stages) {
        const auto from = static_cast<double>(stage.first);
        const QRectF area = lane.span(from, from + stage.length, lane.area.top(), lane.area.height());
        const bool isEndless = stage.index >= std::ssize(m_rules.stages);
        lane.painter.fillRect(QRectF(area.topLeft(), QSizeF(1, area.height())), theme::faded(theme::text, 90));
        if (isEndless)
            lane.drawText({area.topLeft(), QSizeF(area.width(), 16)}, tr("Endless"), theme::text);
        lane.handles.push_back({area, isEndless ? JsonPath{&Level::endless} : JsonPath{&Level::stages, stage.index},
                                tr("Difficulty %L1").arg(stage.rating, 0, 'f', 2)});
    }
    if (const int selected = lane.bench.selection.entity().index(1);
        !lane.bench.session.currentReplay() && selected >= 0 && selected < std::ssize(m_rules.stages))
        addGrips(lane, m_stages[selected]);
}

void FieldLanes::addGrips(const Lane& lane, const PlacedStage& stage) const
{
    const double rowPixels = lane.area.height() / m_rules.rows;
    const double travel = m_rules.rows - 2 - stage.width;
    const double middle = 1 + stage.width / 2.0 + stage.centre.value_or(0.5) * travel;
    const QPointF centre(lane.axis.x(static_cast<double>(stage.end())) - 8, lane.area.bottom() - middle * rowPixels);
    const JsonPath path{&Level::stages, stage.index};
    const double half = std::max(9.0, stage.width * rowPixels / 2);
    lane.painter.setPen(QPen(theme::text, 1.5));
    lane.painter.drawLine(centre - QPointF(0, half), centre + QPointF(0, half));
    for (const double side : {-1.0, 1.0}) {
        const QRectF grip(centre + QPointF(-7, side * half - 3), QSizeF(14, 6));
        lane.painter.fillRect(grip.adjusted(0, 1, 0, -1), theme::text);
        lane.handles.push_back(
            {grip.adjusted(0, -2, 0, 2), path, tr("Drag to change the width."), Qt::SizeVerCursor,
             tr("Change the width"),
             [=, rules = m_rules, width = stage.width, place = lane.anchor(path / &Stage::width)](const Drag& drag) {
                 return edits::setValue(place, rules.legalWidth(width + 2 * side * drag.pixelsDown / rowPixels));
             }});
    }
    lane.painter.setBrush(stage.centre ? theme::text : theme::deep);
    lane.painter.drawEllipse(centre, 4, 4);
    lane.handles.push_back(
        {{centre - QPointF(6, 5), QSizeF(12, 10)},
         path,
         tr("Drag to set where the path is by the stage's end."),
         Qt::SizeVerCursor,
         tr("Change the centre"),
         [=, from = stage.centre.value_or(0.5), place = lane.anchor(path / &Stage::centre)](const Drag& drag) {
             return edits::setValue(
                 place, std::round(100 * clamp01(from - drag.pixelsDown / rowPixels / std::max(1.0, travel))) / 100);
         },
         edits::setValue(lane.anchor(path / &Stage::centre), QJsonValue::Undefined)});
}

} // namespace

std::unique_ptr<GameLanes> makeFieldLanes()
{
    return std::make_unique<FieldLanes>();
}

} // namespace throughline
