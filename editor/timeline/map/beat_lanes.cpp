// The lanes for a field's gates and placed pickups.
#include "timeline/game_lanes.h"
#include "timeline/map/map_painting.h"

namespace throughline {
namespace {

constexpr double markWidth = 10;

/// Lists a mark for each item of the kind, and calls `paint` for those in view. From afar, they are strokes of one
/// colour.
void paintEach(const Lane& lane, Item::Kind kind, const QColor& colour,
               const std::function<QString(const Stage&, int)>& textOf,
               const std::function<void(const Stage&, const Mark&)>& paint)
{
    paintBeatLines(lane, 0.3);
    const Level& level = *lane.arrangement.level;
    const StageList& list = stageListOf(kind);
    const bool isFar = lane.axis.xOfStep(kind, 1) - lane.axis.xOfStep(kind, 0) < (level.followsSong() ? 4 : 1);
    for (int stage = 0; stage < std::ssize(level.stages); ++stage) {
        const Stage& given = level.stages[stage];
        const std::vector<double> places = list.places(given);
        for (int index = 0; index < std::ssize(places); ++index) {
            if (!doesHappen(*lane.axis.level, stage, given.*list.owner, places[index]))
                continue;
            const double step = lane.axis.level->firstStepOf(stage) + places[index];
            const double x = lane.axis.xOfStep(kind, step);
            lane.marks.push_back({{x - markWidth / 2, lane.area.top(), markWidth, lane.area.height()},
                                  {kind, stage, index},
                                  step,
                                  textOf(given, index)});
            lane.painter.setOpacity(
                kind == Item::Kind::Gate && lane.game.leavesOut({kind, stage, index}) ? leftOutOpacity : 1);
            if (lane.shows(x, x) && isFar)
                lane.painter.fillRect(QRect(qRound(x), qRound(lane.area.top()) + 2, 1, qRound(lane.area.height()) - 4),
                                      lane.isSelected(lane.marks.back().item) ? QColor(Qt::white) : colour);
            else if (lane.shows(x, x))
                paint(given, lane.marks.back());
        }
    }
    lane.painter.setOpacity(1);
}

/// A thin bar behind each shows how long it is open for the Tri.
void paintGates(const Lane& lane)
{
    paintEach(
        lane, Item::Kind::Gate, theme::accent, [](const Stage&, int) { return tr("Gate"); },
        [&](const Stage& stage, const Mark& mark) {
            const Gate& gate = stage.gates[mark.item.index];
            const double opens = mark.step - gate.opensBefore;
            lane.painter.fillRect(lane.span(lane.axis.level->positionOfStep(opens),
                                            lane.axis.level->positionOfStep(opens + gate.openFor),
                                            mark.area.center().y() - 1.5, 3),
                                  theme::faded(theme::accent, 110));
            lane.painter.fillRect(mark.area.adjusted(3, 1, -3, -1),
                                  lane.isSelected(mark.item) ? QColor(Qt::white) : theme::accent);
        });
}

void paintPickups(const Lane& lane)
{
    static const QStringList names{tr("Pickup"), tr("Shield"), tr("Health")};
    paintEach(
        lane, Item::Kind::Pickup, theme::warning,
        [](const Stage& stage, int index) { return names.at(static_cast<int>(stage.pickupsAt[index].gives)); },
        [&](const Stage& stage, const Mark& mark) {
            const Pickup::Gives gives = stage.pickupsAt[mark.item.index].gives;
            const QPointF centre = mark.area.center();
            const QColor colour = lane.isSelected(mark.item) ? QColor(Qt::white) : colourOf(gives);
            lane.painter.setPen(QPen(colour, 2));
            lane.painter.setBrush(Qt::NoBrush);
            if (gives == Pickup::Gives::Shield)
                lane.painter.drawEllipse(centre, 4, 4);
            else if (gives == Pickup::Gives::Health)
                lane.painter.drawLines(
                    QList<QLineF>{QLineF(-4, 0, 4, 0).translated(centre), QLineF(0, -4, 0, 4).translated(centre)});
            else
                drawDiamond(lane.painter, centre, colour, false);
        });
}

LanePlan laneOf(Item::Kind kind, const QString& title, void (*paint)(const Lane&), const QString& tip,
                const QColor& colour)
{
    return {.title = title,
            .height = 1,
            .paint = paint,
            .tip = tip,
            .colour = colour,
            .newItem = [kind](const Place& place, double /*height*/) { return Placed{kind, place.step, place.step}; },
            .placesOnClick = true};
}

} // namespace

QColor colourOf(Pickup::Gives gives)
{
    return std::array{theme::warning, theme::accent, theme::signal}.at(static_cast<size_t>(gives));
}

LanePlan gateLane()
{
    return laneOf(Item::Kind::Gate, tr("Gates"), paintGates,
                  tr("Click to place a gate, or press G as the song plays. Drag a box to select."), theme::accent);
}

LanePlan pickupLane()
{
    return laneOf(
        Item::Kind::Pickup, tr("Pickups"), paintPickups,
        tr("Click to place a pickup, or press P as the song plays. Right-click one to make it shield or heal."),
        theme::warning);
}

} // namespace throughline
