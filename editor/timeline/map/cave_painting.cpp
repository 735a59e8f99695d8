#include "timeline/map/map_painting.h"

#include "core/easing.h"
#include "forms/piece_editor.h"

namespace throughline {
namespace {

constexpr double fewestPixelsForCells = 2.5;

QColor rockOf(const CaveMap& map, int stage)
{
    return theme::difficultyColour(map.stages()[stage].rating).darker(190);
}

void paintCells(const Lane& lane, const MapView& view)
{
    const CaveMap& map = *view.map;
    const int rows = map.rules().rows;
    QImage image(qCeil(view.area.width()), rows, QImage::Format_RGB32);
    image.fill(theme::deep);
    std::vector<QRgb> colours(rows);
    const CaveMap::Mapped* last = nullptr;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int pixel = 0; pixel < image.width(); ++pixel) {
        const auto index = static_cast<ColumnIndex>(std::floor(view.xAt(view.area.left() + pixel + 0.5)));
        const CaveMap::Mapped* mapped = map.at(index);
        if (mapped == nullptr)
            continue;
        if (std::exchange(last, mapped) != mapped) {
            const DrawnColumn* drawn = map.drawnAt(index);
            const QColor rock = rockOf(map, mapped->stage);
            const std::array generated{theme::deep.rgb(), rock.rgb(), rock.lighter(170).rgb()};
            for (int row = 0; row < rows; ++row) {
                const Ink ink = drawn != nullptr ? drawn->at(row) : Ink::Generated;
                colours[row] =
                    ink != Ink::Generated
                        ? colourOf(isOpen(ink) ? Ink::Open : ink).rgb()
                        : generated.at(mapped->column.isWall(row) ? 1 : (mapped->column.islands[row] ? 2 : 0));
            }
        }
        for (int row = 0; row < rows; ++row)
            pixels[(rows - 1 - row) * image.width() + pixel] = colours[row];
    }
    lane.painter.drawImage(QRectF(view.area.topLeft(), QSizeF(image.width(), view.area.height())), image);
}

QRgb blended(QRgb from, QRgb to, double share)
{
    const auto part = [share](int one, int other) { return static_cast<int>(mix(one, other, clamp01(share))); };
    return qRgb(part(qRed(from), qRed(to)), part(qGreen(from), qGreen(to)), part(qBlue(from), qBlue(to)));
}

/// One column of pixels: rock with an opening between two heights, and that share of islands in its middle.
void paintSlice(QImage& image, int x, const QColor& rock, const Range& opening, double islands)
{
    const QRgb solid = rock.rgb();
    const QRgb open = theme::deep.rgb();
    const QRgb haze = blended(open, solid, 0.75 * islands);
    const double third = (opening[1] - opening[0]) / 3;
    auto* pixel = reinterpret_cast<QRgb*>(image.bits()) + x;
    const int width = image.width();
    for (int y = 0, height = image.height(); y < height; ++y, pixel += width) {
        const double inside = std::min(y + 1 - opening[0], opening[1] - y);
        if (inside >= 1)
            *pixel = inside > third ? haze : open;
        else
            *pixel = inside > 0 ? blended(solid, open, inside) : solid;
    }
}

/// From afar, single bends are narrower than a pixel and would look like noise. So this is the opening's mean over some
/// pixels to either side, and islands are a haze in it.
void paintOutline(const Lane& lane, const MapView& view)
{
    struct Sum {
        double bottom = 0;
        double top = 0;
        double islands = 0;
    };
    constexpr double blurPixels = 5;
    const CaveMap& map = *view.map;
    std::vector<Sum> sums(1);
    for (ColumnIndex index = map.first(); index < map.end(); ++index) {
        const Column& column = map.at(index)->column;
        sums.push_back({sums.back().bottom + column.open.bottom, sums.back().top + column.open.top,
                        sums.back().islands + (column.islands.any() ? 1 : 0)});
    }
    const double reach = std::max(1.0, blurPixels / view.columnPixels());
    QImage image(view.area.size().toSize(), QImage::Format_RGB32);
    image.fill(theme::deep);
    for (int pixel = 0; pixel < image.width(); ++pixel) {
        const double x = view.xAt(view.area.left() + pixel + 0.5);
        const CaveMap::Mapped* mapped = map.at(static_cast<ColumnIndex>(std::floor(x)));
        if (mapped == nullptr)
            continue;
        // Three windows, one within another, weigh the nearest columns most.
        Sum mean;
        for (const double share : {0.4, 1.0, 1.8}) {
            const auto sumAt = [&](double place) {
                return std::clamp<ColumnIndex>(static_cast<ColumnIndex>(place) - map.first(), 0, std::ssize(sums) - 1);
            };
            const ColumnIndex from = sumAt(x - share * reach);
            const ColumnIndex to = sumAt(x + share * reach + 1);
            const auto weight = static_cast<double>(3 * (to - from));
            mean = {mean.bottom + (sums[to].bottom - sums[from].bottom) / weight,
                    mean.top + (sums[to].top - sums[from].top) / weight,
                    mean.islands + (sums[to].islands - sums[from].islands) / weight};
        }
        paintSlice(image, pixel, rockOf(map, mapped->stage),
                   {view.yOf(mean.top) - view.area.top(), view.yOf(mean.bottom) - view.area.top()}, mean.islands);
    }
    lane.painter.drawImage(view.area.topLeft(), image);
}

void paintGrid(const Lane& lane, const MapView& view)
{
    constexpr double fewestPixels = 5;
    if (view.columnPixels() < fewestPixels || view.rowPixels() < fewestPixels)
        return;
    const QColor colour = theme::faded(theme::quiet, 34);
    const double right = std::min(view.area.right(), view.pixelOf(static_cast<double>(view.map->end())));
    for (ColumnIndex index = view.map->first(); index < view.map->end(); ++index)
        lane.painter.fillRect(QRect(qRound(view.pixelOf(static_cast<double>(index))), qRound(view.area.top()), 1,
                                    qRound(view.area.height())),
                              colour);
    for (int row = 1; row < view.map->rules().rows; ++row)
        lane.painter.fillRect(
            QRect(qRound(view.area.left()), qRound(view.yOf(row)), qRound(right - view.area.left()), 1), colour);
}

void paintThings(const Lane& lane, const MapView& view)
{
    const double size = std::clamp(0.4 * std::min(view.columnPixels(), view.rowPixels()), 1.0, 5.0);
    lane.painter.setPen(Qt::NoPen);
    for (ColumnIndex index = view.map->first(); index < view.map->end(); ++index) {
        const Column& column = view.map->at(index)->column;
        if (column.gate != nullptr) {
            lane.painter.fillRect(view.rectOf({index, index + 1, column.open}), theme::faded(theme::accent, 50));
            for (const RowSpan rows :
                 {RowSpan{column.open.bottom, column.doorway.bottom}, {column.doorway.top, column.open.top}}) {
                if (rows.size() > 0)
                    lane.painter.fillRect(view.rectOf({index, index + 1, rows}), theme::accent);
            }
        }
        for (const ColumnPickup& pickup : column.pickups) {
            lane.painter.setBrush(colourOf(pickup.placed.value_or(Pickup::Gives::Points)));
            lane.painter.drawEllipse(view.pointOf(static_cast<double>(index) + 0.5, pickup.height), size, size);
        }
    }
}

/// It breaks off where the Tri can't get through.
void paintLine(const Lane& lane, const MapView& view)
{
    const Course& course = *view.map->rules().course;
    const std::vector<Blockage>& blockages = course.drawing.blockages;
    QList<QLineF> strokes;
    for (ColumnIndex index = view.map->first(); index + 1 < view.map->end(); ++index) {
        const auto near = std::ranges::lower_bound(blockages, index - course.flyer.reach() - 1, {}, &Blockage::last);
        if (near == blockages.end() || near->first > index + course.flyer.reach() + 1)
            strokes << QLineF(view.pointOf(static_cast<double>(index) + 0.5, view.map->at(index)->line),
                              view.pointOf(static_cast<double>(index) + 1.5, view.map->at(index + 1)->line));
    }
    lane.painter.setPen(QPen(theme::faded(theme::text, 170), 1));
    lane.painter.drawLines(strokes);
}

void paintBlockages(const Lane& lane, const MapView& view, const std::vector<Blockage>& blockages, const QString& tip)
{
    for (const Blockage& blockage : blockages) {
        const QRectF band =
            view.rectOf({blockage.first, blockage.last + 1, {0, view.map->rules().rows}}).adjusted(-1.5, 0, 1.5, 0);
        if (!lane.shows(band.left(), band.right()))
            continue;
        lane.painter.fillRect(band & view.area, theme::faded(QColor(255, 40, 40), 190));
        lane.handles.push_back({.area = band,
                                .tip = tr("Column %L1 can't be flown.").arg(blockage.first) + u' ' + tip,
                                .isBackground = true});
    }
}

} // namespace

void paintCave(const Lane& lane, const MapView& view)
{
    // Smooth edges would take most of a brush stroke's time, and are of no use on a grid.
    lane.painter.setRenderHint(QPainter::Antialiasing, false);
    if (view.columnPixels() < fewestPixelsForCells) {
        paintOutline(lane, view);
    } else {
        paintCells(lane, view);
        paintGrid(lane, view);
        if (lane.axis.level->isTime())
            paintBeatLines(lane, 0.3);
        lane.painter.setRenderHint(QPainter::Antialiasing);
        paintThings(lane, view);
        paintLine(lane, view);
    }
    const Course& course = *view.map->rules().course;
    paintBlockages(lane, view, course.drawing.blockages, tr("The Tri can't get through."));
    paintBlockages(lane, view, course.shutGates, tr("The gate is shut as the Tri passes."));
    lane.painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace throughline
