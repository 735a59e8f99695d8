// The lanes for stages, cues and keyframes.
#include "core/easing.h"
#include "scene/hud.h"
#include "style/theme.h"
#include "timeline/game_lanes.h"

#include <QJsonArray>

#include <set>

namespace throughline {
namespace {

void drawDiamond(QPainter& painter, const QPointF& centre, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(centre));
}

} // namespace

void paintStages(const Lane& lane)
{
    const std::vector<double>& edges = lane.arrangement.edges();
    const Level& level = *lane.arrangement.level;
    const double curveHeight = lane.area.height() - 4;
    QPolygonF curve;
    std::vector<Handle> grips;
    for (int stage = 0; stage + 1 < std::ssize(edges); ++stage) {
        if (!lane.shows(lane.axis.x(edges[stage]), lane.axis.x(edges[stage + 1])))
            continue;
        const QRectF block = lane.span(edges[stage], edges[stage + 1], lane.area.top(), lane.area.height());
        const double rating = lane.game.ratingOf(stage);
        const JsonPath path{&Level::stages, stage};
        lane.painter.setPen(lane.isSelected(path) ? QPen(theme::text, 1.5) : QPen(Qt::NoPen));
        lane.painter.setBrush(theme::difficultyColour(rating).darker(165));
        lane.painter.drawRoundedRect(block.adjusted(1, 1, -1, -1), 3, 3);
        const double y = lane.area.bottom() - 2 - rating * curveHeight;
        curve << QPointF(block.left() + 2, y) << QPointF(block.right() - 2, y);
        lane.handles.push_back(
            {block, path, stageTitle(level, stage) + u'\n' + tr("Difficulty %L1").arg(rating, 0, 'f', 2)});
        grips.push_back({{block.right() - 4, block.top(), 8, block.height()},
                         path,
                         tr("Drag to change the length. With Shift, all that follows moves too."),
                         Qt::SplitHCursor,
                         tr("Move a stage's end"),
                         [place = lane.anchor(path)](const Drag& drag) {
                             return edits::moveStageEnd(place, drag.position, drag.shift);
                         },
                         {},
                         edges[stage + 1]});
    }
    lane.painter.setPen(QPen(theme::faded(theme::text, 110), 1.2));
    lane.painter.drawPolyline(curve);
    for (int stage = 0; stage + 1 < std::ssize(edges); ++stage)
        lane.drawText(lane.span(edges[stage], edges[stage + 1], lane.area.top(), 18), stageTitle(level, stage),
                      theme::text);
    std::ranges::move(grips, std::back_inserter(lane.handles));
}

void paintCues(const Lane& lane)
{
    lane.handles.push_back({.area = lane.area,
                            .tip = tr("Double-click to add a cue."),
                            .label = tr("Add a cue"),
                            .drag = [](const Drag& drag) { return edits::addCue(drag.position, tr("Look out!")); },
                            .fine = true,
                            .addsOnDoubleClick = true});
    const std::vector<Stage>& stages = lane.arrangement.level->stages;
    std::set<double> places{std::numeric_limits<double>::max()};
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        for (const Cue& cue : stages[stage].cues)
            places.insert(lane.axis.x(lane.arrangement.axis->positionOf(stage, cue.at)));
    }
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        for (int index = 0; index < std::ssize(stages[stage].cues); ++index) {
            const Cue& cue = stages[stage].cues[index];
            const double position = lane.arrangement.axis->positionOf(stage, cue.at);
            const QPointF centre(lane.axis.x(position), lane.area.center().y());
            const QString what = QStringList{cue.text, cue.sound, cue.pulse, cue.prop}.join(u' ').simplified();
            const JsonPath path{&Level::stages, stage, &Stage::cues, index};
            drawDiamond(lane.painter, centre, theme::signal);
            const double room = std::clamp(*places.upper_bound(centre.x()) - centre.x() - 8, 0.0, 110.0);
            lane.drawText({centre.x() + 4, lane.area.top(), room, lane.area.height()}, what, theme::quiet);
            lane.handles.push_back(
                {{centre.x() - 6, lane.area.top(), 12, lane.area.height()},
                 path,
                 what,
                 Qt::SizeHorCursor,
                 tr("Move a cue"),
                 [place = lane.anchor(path)](const Drag& drag) { return edits::moveCue(place, drag.position); },
                 edits::setValue(lane.anchor(path), QJsonValue::Undefined),
                 position,
                 true});
        }
    }
}

void paintKeys(const Lane& lane, const QString& signal)
{
    const std::vector<SignalKey>& sorted = lane.arrangement.level->ownSignals.at(signal).keys;
    const auto [least, most] = std::ranges::minmax(sorted, {}, &SignalKey::value);
    const double low = std::min(0.0, least.value);
    const double high = std::max(1.0, most.value);
    const QRectF area = lane.area.adjusted(0, 5, 0, -5);
    const auto pointOf = [&](double beat, double value) {
        return QPointF(std::clamp(lane.axis.x(lane.axis.positionAt(lane.axis.grid.timeOfBeat(beat))), -1e5, 1e5),
                       area.bottom() - (value - low) / (high - low) * area.height());
    };
    QPolygonF line{QPointF(-1e5, pointOf(0, sorted.front().value).y())};
    for (size_t key = 0; key + 1 < sorted.size(); ++key) {
        constexpr int steps = 12;
        for (int step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const double eased = sorted[key].ease == SignalKey::Ease::Step
                                     ? 0
                                     : (sorted[key].ease == SignalKey::Ease::Smooth ? smooth(share) : share);
            line << pointOf(mix(sorted[key].beat, sorted[key + 1].beat, share),
                            mix(sorted[key].value, sorted[key + 1].value, eased));
        }
    }
    const QPointF last = pointOf(sorted.back().beat, sorted.back().value);
    lane.painter.setPen(QPen(theme::faded(theme::signal, 150), 1));
    lane.painter.drawPolyline(line << last << QPointF(1e5, last.y()));

    const JsonPath list{&Level::ownSignals, signal, &OwnSignal::keys};
    const auto keyAt = [axis = lane.axis](double position, double value) {
        const double beat = axis.grid.beatAt(axis.timeAt(position));
        return QJsonObject{{keyOf(&SignalKey::beat), axis.level->rounded(beat)},
                           {keyOf(&SignalKey::value), std::round(value * 100) / 100}};
    };
    const QJsonArray keys = valueAt(lane.arrangement.document, list).toArray();
    lane.handles.push_back(
        {.area = lane.area,
         .selects = list.parent(),
         .tip = tr("Double-click to add a key."),
         .label = tr("Add a key"),
         .drag =
             [=, place = lane.anchor(list)](const Drag& drag) {
                 return edits::append(
                     place, keyAt(drag.position, mix(low, high, clamp01((area.bottom() - drag.y) / area.height()))));
             },
         .fine = true,
         .addsOnDoubleClick = true});
    for (int index = 0; index < keys.size(); ++index) {
        const double beat = keys[index][keyOf(&SignalKey::beat)].toDouble();
        const double value = keys[index][keyOf(&SignalKey::value)].toDouble();
        const QPointF centre = pointOf(beat, value);
        drawDiamond(lane.painter, centre, theme::signal);
        lane.handles.push_back(
            {{centre - QPointF(6, 6), QSizeF(12, 12)},
             list / index,
             tr("%L1 at beat %L2").arg(value).arg(beat),
             Qt::SizeAllCursor,
             tr("Move a key"),
             [=, beatPlace = lane.anchor(list / index / &SignalKey::beat),
              valuePlace = lane.anchor(list / index / &SignalKey::value)](const Drag& drag) {
                 constexpr double pixelsForWholeRange = 60;
                 const QJsonObject key =
                     keyAt(drag.position,
                           std::clamp(value - drag.pixelsDown * (high - low) / pixelsForWholeRange, low, high));
                 return edits::transaction({edits::setValue(beatPlace, key[keyOf(&SignalKey::beat)]),
                                            edits::setValue(valuePlace, key[keyOf(&SignalKey::value)])});
             },
             edits::setValue(lane.anchor(list / index), QJsonValue::Undefined),
             lane.axis.positionAt(lane.axis.grid.timeOfBeat(beat)),
             true});
    }
}

} // namespace throughline
