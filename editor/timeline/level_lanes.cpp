// The lanes for stages and cues.
#include "authoring/linking.h"
#include "scene/hud.h"
#include "style/icons.h"
#include "timeline/game_lanes.h"

namespace throughline {
namespace {

/// The longest of its name, its initials and its number that fits. "Chorus 2" and "Chorus 3" must not both be "Ch…".
QString labelFitting(const QString& title, const QFontMetrics& metrics, double width)
{
    QString initials;
    for (const QString& word : title.split(u' ', Qt::SkipEmptyParts))
        initials += word.front().isDigit() ? word : word.left(word.front().isHighSurrogate() ? 2 : 1);
    constexpr int readableLetters = 10;
    if (metrics.horizontalAdvance(title) <= width || width > readableLetters * metrics.averageCharWidth())
        return metrics.elidedText(title, Qt::ElideMiddle, static_cast<int>(width));
    return metrics.horizontalAdvance(initials) <= width ? initials : QString();
}

void paintStage(const Lane& lane, int stage, const QRectF& block, std::optional<QColor> linkColour)
{
    const bool isSelected = lane.isSelected({Item::Kind::Stage, stage});
    const double rating = lane.game.ratingOf(stage);
    const QRectF inside = block.adjusted(1, 1, -1, -1);
    lane.painter.setPen(isSelected ? QPen(Qt::white, 2) : QPen(Qt::NoPen));
    lane.painter.setBrush(theme::difficultyColour(rating).darker(isSelected ? 140 : 190));
    lane.painter.drawRoundedRect(inside, 3, 3);

    QRectF label = inside.intersected(lane.area).adjusted(4, 0, -2, 0);
    if (linkColour) {
        lane.painter.fillRect(QRectF(inside.left() + 1, inside.bottom() - 3, inside.width() - 2, 2), *linkColour);
        constexpr int side = 14;
        if (label.width() > 3 * side) {
            icon("link", *linkColour)
                .paint(&lane.painter, qRound(label.left()), qRound(label.center().y()) - side / 2, side, side);
            label.setLeft(label.left() + side + 3);
        }
    }
    lane.painter.setPen(theme::text);
    lane.painter.drawText(
        label, Qt::AlignVCenter | static_cast<int>(Qt::TextSingleLine),
        labelFitting(stageTitle(*lane.arrangement.level, stage), lane.painter.fontMetrics(), label.width()));
}

void paintStages(const Lane& lane)
{
    const std::vector<double>& edges = lane.arrangement.edges();
    const Level& level = *lane.arrangement.level;
    std::map<int, QColor> linkColours;
    for (int stage = 0; stage + 1 < std::ssize(edges); ++stage) {
        std::optional<QColor> linkColour;
        QString text =
            stageTitle(level, stage) + u'\n' + tr("Difficulty %L1").arg(lane.game.ratingOf(stage), 0, 'f', 2);
        if (const std::optional<int> first = firstLinkedStage(level, stage)) {
            linkColour =
                linkColours.try_emplace(*first, theme::laneColour(static_cast<int>(linkColours.size()))).first->second;
            text += u'\n' + (*first == stage ? tr("Later stages repeat it.")
                                             : tr("It repeats %1.").arg(stageTitle(level, *first)));
        }
        const double left = lane.axis.x(edges[stage]);
        const double right = lane.axis.x(edges[stage + 1]);
        lane.marks.push_back({{left, lane.area.top(), right - left, lane.area.height()},
                              {Item::Kind::Stage, stage},
                              lane.axis.level->firstStepOf(stage),
                              text});
        if (!lane.shows(left, right))
            continue;
        paintStage(lane, stage, lane.span(edges[stage], edges[stage + 1], lane.area.top(), lane.area.height()),
                   linkColour);
        const JsonPath path{&Level::stages, stage};
        const double reach = std::min(4.0, (right - left) / 4);
        lane.handles.push_back({{right - reach, lane.area.top(), 2 * reach, lane.area.height()},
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
}

void paintCues(const Lane& lane)
{
    const Level& level = *lane.arrangement.level;
    std::vector<Mark> marks;
    for (int stage = 0; stage < std::ssize(level.stages); ++stage) {
        for (int index = 0; index < std::ssize(level.stages[stage].cues); ++index) {
            const Cue& cue = level.stages[stage].cues[index];
            if (!doesHappen(*lane.axis.level, stage, level.stages[stage].cuesFrom, cue.at))
                continue;
            const double step = lane.axis.level->firstStepOf(stage) + cue.at;
            marks.push_back({{lane.axis.xOfStep(Item::Kind::Cue, step) - 5, lane.area.top(), 10, lane.area.height()},
                             {Item::Kind::Cue, stage, index},
                             step,
                             QStringList{cue.text, cue.sound, cue.pulse, cue.prop}.join(u' ').simplified()});
        }
    }
    std::ranges::stable_sort(marks, {}, &Mark::step);
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        constexpr double widestLabel = 140;
        const QRectF& area = mark->area;
        if (!lane.shows(area.left(), area.right() + widestLabel))
            continue;
        drawDiamond(lane.painter, area.center(), theme::signal, lane.isSelected(mark->item));
        const double room = mark + 1 == marks.end() ? widestLabel : (mark + 1)->area.left() - area.right();
        if (room > 30)
            lane.drawText({area.right(), area.top(), std::min(room, widestLabel), area.height()}, mark->text,
                          theme::quiet);
    }
    std::ranges::move(marks, std::back_inserter(lane.marks));
}

} // namespace

LanePlan stageLane()
{
    return {tr("Stages"), 1.4, 0.1, paintStages};
}

LanePlan cueLane()
{
    return {.title = tr("Cues"),
            .height = 1.1,
            .paint = paintCues,
            .tip = tr("Double-click to add a cue. Drag a box to select."),
            .newItem = [](const Place& place, double /*height*/) {
                return Placed{Item::Kind::Cue, place.step, place.step, {{keyOf(&Cue::text), tr("Look out!")}}};
            }};
}

} // namespace throughline
