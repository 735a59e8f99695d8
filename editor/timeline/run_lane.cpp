// The lane of a watched run, and the stretches that fail flash screening.
#include "timeline/game_lanes.h"

#include "style/controls.h"
#include "style/icons.h"
#include "style/theme.h"

namespace throughline {
namespace {

void paintKeysPressed(const Lane& lane, const Run& run, const QRectF& row)
{
    double freeFrom = row.left();
    double lastX = -1;
    for (const auto& [tick, input] : run.inputs) {
        const double x = std::floor(lane.axis.x(lane.axis.positionAt(secondsOf(tick))));
        if (!lane.shows(x, x) || input.kind == Input::Kind::Aim || input.kind == Input::Kind::Stretch ||
            std::exchange(lastX, x) == x)
            continue;
        const auto character = static_cast<char32_t>(input.value);
        const QString text =
            input.kind == Input::Kind::Character
                ? QString::fromUcs4(&character, 1)
                : (input.kind == Input::Kind::LetGo ? "⌫" : QStringList{"↓", "·", "↑"}.value(input.value + 1));
        lane.painter.setPen(theme::text);
        // Letters where there is room for most of them, and otherwise a stroke each.
        if (lane.axis.x(lane.axis.positionAt(secondsOf(tick) + 0.15)) - x < 6) {
            lane.painter.fillRect(QRectF(x, row.top() + 3, 1, row.height() - 5), theme::faded(theme::text, 110));
        } else {
            const double left = std::max(x, freeFrom);
            lane.painter.drawText(QRectF(left, row.top(), 30, row.height()), Qt::AlignVCenter, text);
            freeFrom = left + lane.painter.fontMetrics().horizontalAdvance(text);
        }
    }
}

} // namespace

void paintRun(const Lane& lane)
{
    const Replay* watched = lane.bench.session.currentReplay();
    if (!watched)
        return;
    const auto xOf = [&](Tick tick) { return lane.axis.x(lane.axis.positionAt(secondsOf(tick))); };
    const auto addTip = [&](const QRectF& area, Tick tick, const QString& text) {
        lane.handles.push_back({area.adjusted(-2, 0, 2, 0), {}, clockText(secondsOf(tick)) + u' ' + text});
    };
    const QRectF keys(lane.area.topLeft(), QSizeF(lane.area.width(), lane.area.height() / 2));
    const QRectF events = keys.translated(0, keys.height());
    lane.painter.fillRect(lane.span(lane.axis.positionAt(secondsOf(watched->run->setup.firstTick)),
                                    lane.axis.positionAt(secondsOf(watched->end.tick)), lane.area.top(),
                                    lane.area.height()),
                          theme::raised);
    paintKeysPressed(lane, *watched->run, keys);

    for (const Event& event : watched->events) {
        const double x = xOf(event.tick);
        const bool isDamage = event.kind == Event::Kind::Damage;
        const QString name = isDamage ? tr("Damage") : lane.game.nameOf(event.kind);
        if (!lane.shows(x, x) || name.isEmpty())
            continue;
        const QRectF stroke = isDamage ? QRectF(x - 1.5, lane.area.top(), 3, lane.area.height())
                                       : QRectF(x - 0.75, events.top() + 2, 1.5, events.height() - 4);
        lane.painter.fillRect(stroke, isDamage ? theme::error
                                               : (event.kind == Event::Kind::Hit ? theme::signal : theme::warning));
        addTip(stroke, event.tick, name);
    }
    const auto addSign = [&](Tick tick, const QIcon& sign, const QString& text) {
        if (const QRectF box(xOf(tick) - 8, events.bottom() - 16, 16, 16); lane.shows(box.left(), box.right())) {
            lane.painter.fillRect(box, theme::deep);
            sign.paint(&lane.painter, box.toRect());
            addTip(box, tick, text);
        }
    };
    for (const Note& note : watched->run->notes)
        addSign(note.tick, icon("note", theme::accent), note.text.isEmpty() ? tr("A marked moment") : note.text);
    if (watched->divergence)
        addSign(watched->divergence->tick, icon("warning", theme::warning), watched->divergence->text());
}

void paintFlashes(const Lane& lane)
{
    for (const Diagnostic& problem : lane.bench.problems.open()) {
        if (problem.check != u"flashes" || !problem.seconds)
            continue;
        const QRectF range =
            lane.span(lane.axis.positionAt(*problem.seconds), lane.axis.positionAt(*problem.seconds + problem.lasts),
                      lane.area.top(), lane.area.height());
        lane.painter.fillRect(range, theme::faded(theme::error, 70));
        const QRectF strip(range.left(), range.bottom() - 6, std::max(3.0, range.width()), 6);
        lane.painter.fillRect(strip, theme::error);
        lane.handles.push_back({strip, problem.path,
                                describePath(lane.bench.document.json(), problem.path) + u'\n' + problem.message,
                                Qt::PointingHandCursor});
    }
}

} // namespace throughline
