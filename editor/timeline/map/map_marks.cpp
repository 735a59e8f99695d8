// What can be taken hold of on a field's map.
#include "timeline/map/map_painting.h"

#include "core/easing.h"
#include "forms/value_editor.h"

namespace throughline {
namespace {

void addWidthGrips(const Lane& lane, const MapView& view, const QPointF& centre, int width, const JsonPath& key)
{
    const double rowPixels = view.rowPixels();
    const double half = std::max(9.0, width * rowPixels / 2);
    lane.painter.setPen(QPen(theme::text, 1.5));
    lane.painter.drawLine(centre - QPointF(0, half), centre + QPointF(0, half));
    for (const double side : {-1.0, 1.0}) {
        const QRectF grip(centre + QPointF(-7, side * half - 3), QSizeF(14, 6));
        lane.painter.fillRect(grip.adjusted(0, 1, 0, -1), theme::text);
        lane.handles.push_back({grip.adjusted(0, -2, 0, 2),
                                {},
                                tr("Drag to change the width."),
                                Qt::SizeVerCursor,
                                tr("Change the width"),
                                [=, map = view.map, place = lane.anchor(key)](const Drag& drag) {
                                    return edits::setValue(
                                        place, map->rules().legalWidth(width + 2 * side * drag.pixelsDown / rowPixels));
                                },
                                edits::setValue(lane.anchor(key), QJsonValue::Undefined)});
    }
}

void addStageGrips(const Lane& lane, const MapView& view, const PlacedStage& stage)
{
    const int rows = view.map->rules().rows;
    const double from = stage.centre.value_or(0.5);
    const QPointF centre =
        view.pointOf(static_cast<double>(stage.end()), heightOfCentre(from, stage.width, rows)) - QPointF(8, 0);
    const JsonPath path{&Level::stages, stage.index};
    addWidthGrips(lane, view, centre, stage.width, path / &Stage::width);
    lane.painter.setBrush(stage.centre ? theme::text : theme::deep);
    lane.painter.drawEllipse(centre, 4, 4);
    const double travel = view.rowPixels() * std::max(1, rows - 2 - stage.width);
    lane.handles.push_back({{centre - QPointF(6, 5), QSizeF(12, 10)},
                            path,
                            tr("Drag to set where the path is by the stage's end."),
                            Qt::SizeVerCursor,
                            tr("Change the centre"),
                            [=, place = lane.anchor(path / &Stage::centre)](const Drag& drag) {
                                return edits::setValue(
                                    place, std::round(100 * clamp01(from - drag.pixelsDown / travel)) / 100);
                            },
                            edits::setValue(lane.anchor(path / &Stage::centre), QJsonValue::Undefined)});
}

void paintStages(const Lane& lane, const MapView& view)
{
    const auto ownStages = std::ssize(view.map->rules().stages);
    std::vector<Handle> backgrounds;
    for (const PlacedStage& stage : view.map->stages()) {
        const QRectF whole = view.rectOf({stage.first, stage.end(), {0, view.map->rules().rows}});
        if (!lane.shows(whole.left(), whole.right()))
            continue;
        const bool isEndless = stage.index >= ownStages;
        lane.painter.fillRect(QRectF(whole.topLeft(), QSizeF(1, whole.height())), theme::faded(theme::text, 90));
        if (isEndless)
            lane.drawText({whole.topLeft(), QSizeF(whole.width(), 16)}, tr("Endless"), theme::text);
        backgrounds.push_back({.area = whole,
                               .selects = isEndless ? JsonPath{&Level::endless} : JsonPath{&Level::stages, stage.index},
                               .tip = tr("Difficulty %L1, which the colour shows").arg(stage.rating, 0, 'f', 2),
                               .isBackground = true});
    }
    lane.handles.insert(lane.handles.begin(), backgrounds.begin(), backgrounds.end());
    const Items& selected = lane.selected;
    if (!lane.bench.session.currentReplay() && !lane.bench.composing.map.isOn && selected.size() == 1 &&
        selected.begin()->kind == Item::Kind::Stage && selected.begin()->stage < ownStages)
        addStageGrips(lane, view, view.map->stages()[selected.begin()->stage]);
}

/// Each has a label along its top, by which it is selected and moved.
void paintPieces(const Lane& lane, const MapView& view)
{
    const Level& level = *lane.arrangement.level;
    const double labelHeight = std::min<double>(lane.painter.fontMetrics().height(), view.area.height() / 4);
    for (const PlacedPiece& piece : level.course->drawing.pieces) {
        const Placement& placement = level.stages[piece.stage].pieces[piece.index];
        const Item item{Item::Kind::Piece, piece.stage, piece.index};
        const QRectF whole = view.rectOf({piece.first, piece.end(), {piece.row, piece.row + piece.cells.rows()}});
        const QRectF label(whole.left(),
                           std::clamp(whole.top() - labelHeight, view.area.top(), view.area.bottom() - labelHeight),
                           std::max(4.0, whole.width()), labelHeight);
        lane.marks.push_back(
            {label, item, lane.axis.level->firstStepOf(piece.stage) + placement.at, placement.piece, view.rowPixels()});
        if (!lane.shows(whole.left(), whole.right()))
            continue;
        const QColor colour = lane.isSelected(item) ? QColor(Qt::white) : theme::function;
        const QRectF near = view.area.adjusted(-4, -4, 4, 4);
        lane.painter.setPen(QPen(theme::faded(colour, lane.isSelected(item) ? 255 : 120), 1));
        lane.painter.setBrush(Qt::NoBrush);
        lane.painter.drawRect(whole & near);
        lane.painter.fillRect(label & near, theme::faded(colour, 215));
        const QFontMetrics metrics = lane.painter.fontMetrics();
        if (labelHeight >= metrics.ascent() && label.width() >= metrics.horizontalAdvance(placement.piece.left(6)) + 8)
            lane.drawText(label, placement.piece, theme::deep);
    }
}

void paintPath(const Lane& lane, const MapView& view)
{
    const Level& level = *lane.arrangement.level;
    const FieldRules& rules = view.map->rules();
    const std::vector<DrawnPath::Knot>& knots = rules.path.knots();
    const auto pointOf = [&](const DrawnPath::Knot& knot) {
        return view.pointOf(static_cast<double>(knot.column), knot.height);
    };
    const bool isFar = view.columnPixels() < 1;
    lane.painter.setPen(QPen(theme::faded(theme::signal, 190), 1));
    for (size_t next = 1; next < knots.size(); ++next) {
        const QLineF line(pointOf(knots[next - 1]), pointOf(knots[next]));
        if (DrawnPath::areJoined(knots[next - 1], knots[next]) && lane.shows(line.x1(), line.x2()))
            lane.painter.drawLine(line);
    }
    for (const DrawnPath::Knot& knot : knots) {
        if (knot.index < 0)
            continue;
        const PathPoint& point = level.stages[knot.stage].path[knot.index];
        const Item item{Item::Kind::PathPoint, knot.stage, knot.index};
        const int width = knot.width > 0 ? knot.width : rules.stages[knot.stage].width;
        const QPointF centre = pointOf(knot);
        lane.marks.push_back({{centre - QPointF(6, 6), QSizeF(12, 12)},
                              item,
                              lane.axis.level->firstStepOf(knot.stage) + point.at,
                              tr("Centre %1, width %2").arg(numberShown(point.centre)).arg(width),
                              view.rowPixels() * std::max(1, rules.rows - 2 - width)});
        if (!lane.shows(centre.x(), centre.x()))
            continue;
        if (lane.isSelected(item) && lane.selected.size() == 1)
            addWidthGrips(lane, view, centre, width, item.path(level) / &PathPoint::width);
        if (isFar && !lane.isSelected(item))
            lane.painter.fillRect(QRect(centre.toPoint() - QPoint(2, 2), QSize(4, 4)), theme::signal);
        else
            drawDiamond(lane.painter, centre, theme::signal, lane.isSelected(item));
    }
}

} // namespace

void paintMapMarks(const Lane& lane, const MapView& view)
{
    lane.painter.setRenderHint(QPainter::Antialiasing, false);
    paintStages(lane, view);
    paintPieces(lane, view);
    lane.painter.setRenderHint(QPainter::Antialiasing);
    paintPath(lane, view);
    if (const std::optional<CellBox>& box = lane.bench.composing.map.box) {
        lane.painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        lane.painter.setBrush(theme::faded(theme::accent, 40));
        lane.painter.drawRect(view.rectOf(*box) & view.area.adjusted(-4, 0, 4, 0));
    }
}

} // namespace throughline
