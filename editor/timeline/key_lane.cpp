// The lane of a signal that has keys.
#include "authoring/animating.h"
#include "core/easing.h"
#include "forms/value_editor.h"
#include "timeline/lane.h"

#include <QJsonArray>

namespace throughline {
namespace {

double yOf(const Lane& lane, const Range& values, double value)
{
    const QRectF area = valueArea(lane.area);
    return area.bottom() - (value - values[0]) / (values[1] - values[0]) * area.height();
}

void paintScale(const Lane& lane, const Range& values)
{
    const double line = lane.painter.fontMetrics().height();
    if (lane.area.height() < 3.5 * line)
        return;
    for (const double share : {0.0, 0.5, 1.0}) {
        const double value = mix(values[0], values[1], share);
        const double y = std::floor(yOf(lane, values, value));
        lane.painter.fillRect(QRectF(lane.area.left(), y, lane.area.width(), 1), theme::faded(theme::text, 35));
        lane.drawText({lane.area.left(), share == 1 ? y : y - line, 80, line}, numberShown(value), theme::quiet);
    }
}

void paintCurve(const Lane& lane, const Range& values, const std::vector<SignalKey>& keys)
{
    constexpr double farOutside = 1e5;
    const auto pointOf = [&](double beat, double value) {
        return QPointF(std::clamp(lane.axis.xOfStep(Item::Kind::Key, beat), -farOutside, farOutside),
                       yOf(lane, values, value));
    };
    QPolygonF line{QPointF(-farOutside, yOf(lane, values, keys.front().value))};
    for (auto key = keys.begin(); key + 1 != keys.end(); ++key) {
        const int steps = key->ease == SignalKey::Ease::Smooth ? 16 : 1;
        for (int step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            line << pointOf(mix(key->beat, (key + 1)->beat, share),
                            mix(key->value, (key + 1)->value, key->ease == SignalKey::Ease::Step ? 0 : smooth(share)));
        }
    }
    const QPointF last = pointOf(keys.back().beat, keys.back().value);
    lane.painter.setPen(QPen(theme::faded(theme::signal, 170), 1));
    lane.painter.drawPolyline(line << last << QPointF(farOutside, last.y()));
}

void paintKeys(const Lane& lane, const QString& signal, const Range& values)
{
    paintBeatLines(lane, 0.3);
    paintScale(lane, values);
    paintCurve(lane, values, lane.arrangement.level->ownSignals.at(signal).keys);
    // The level has them sorted, and items count them as the document does.
    const QJsonArray keys =
        valueAt(lane.arrangement.level->document, {&Level::ownSignals, signal, &OwnSignal::keys}).toArray();
    for (int index = 0; index < keys.size(); ++index) {
        const double beat = keys[index][keyOf(&SignalKey::beat)].toDouble();
        const double value = keys[index][keyOf(&SignalKey::value)].toDouble();
        const QPointF centre(lane.axis.xOfStep(Item::Kind::Key, beat), yOf(lane, values, value));
        const Item item{.kind = Item::Kind::Key, .index = index, .signal = signal};
        if (lane.shows(centre.x(), centre.x()))
            drawDiamond(lane.painter, centre, theme::signal, lane.isSelected(item));
        lane.marks.push_back({{centre - QPointF(6, 6), QSizeF(12, 12)}, item, beat, numberShown(value)});
    }
}

} // namespace

QRectF valueArea(const QRectF& lane)
{
    return lane.adjusted(0, 6, 0, -6);
}

LanePlan keyLane(const Level& level, const QString& signal, bool isTall)
{
    const Range values = keyRangeOf(level, signal);
    return {.title = QString(isTall ? "▾ " : "▸ ") + signal,
            .height = isTall ? 5 : 1.5,
            .stretch = isTall ? 3 : 0.3,
            .paint = [=](const Lane& lane) { paintKeys(lane, signal, values); },
            .tip = tr("Double-click to add a key. Click the lane's name to make it taller or lower."),
            .colour = theme::signal,
            .entity = {&Level::ownSignals, signal},
            .newItem =
                [=](const Place& place, double height) {
                    const double value = std::round(mix(values[0], values[1], height) * 100) / 100;
                    return Placed{.kind = Item::Kind::Key,
                                  .step = place.beat,
                                  .end = place.beat,
                                  .json = {{keyOf(&SignalKey::value), value}},
                                  .signal = signal};
                },
            .values = values};
}

} // namespace throughline
