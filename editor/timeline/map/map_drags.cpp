#include "timeline/map/map_drags.h"

#include "timeline/map/cell_boxes.h"
#include "timeline/timeline_view.h"

namespace throughline {
namespace {

struct Cell {
    ColumnIndex column = 0;
    int row = 0;

    auto operator<=>(const Cell&) const = default;
};

/// The floor and the ceiling count as the rows next to them.
Cell cellAt(const MapView& map, const QPointF& point)
{
    const auto row = static_cast<int>(std::floor((map.area.bottom() - point.y()) / map.rowPixels()));
    return {std::max<ColumnIndex>(0, static_cast<ColumnIndex>(std::floor(map.xAt(point.x())))),
            std::clamp(row, 1, map.map->rules().rows - 2)};
}

CellBox boxBetween(const Cell& one, const Cell& other)
{
    return {std::min(one.column, other.column),
            std::max(one.column, other.column) + 1,
            {std::min(one.row, other.row), std::max(one.row, other.row) + 1}};
}

void addLine(std::set<Cell>& cells, const Cell& from, const Cell& to)
{
    const auto columns = static_cast<double>(to.column - from.column);
    const double rows = to.row - from.row;
    const auto steps = static_cast<int>(std::max({1.0, std::abs(columns), std::abs(rows)}));
    for (int step = 0; step <= steps; ++step)
        cells.insert({from.column + qRound(columns * step / steps), from.row + qRound(rows * step / steps)});
}

class PaintDrag : public PointerDrag {
public:
    PaintDrag(TimelineView& view, MapView map, const QPointF& from)
        : m_view(view),
          m_map(std::move(map)),
          m_tools(view.bench().composing.map),
          m_from(cellAt(m_map, from)),
          m_last(m_from),
          m_cells{m_from}
    {
    }

    void moveTo(const QPointF& point, Qt::KeyboardModifiers /*modifiers*/) override
    {
        const Cell to = cellAt(m_map, point);
        if (m_tools.tool == MapTools::Tool::Brush) {
            addLine(m_cells, std::exchange(m_last, to), to);
            return;
        }
        m_cells.clear();
        if (m_tools.tool == MapTools::Tool::Line) {
            addLine(m_cells, m_from, to);
            return;
        }
        const CellBox box = boxBetween(m_from, to);
        for (ColumnIndex column = box.first; column < box.end; ++column)
            addLine(m_cells, {column, box.rows.bottom}, {column, box.rows.top - 1});
    }

    void release(bool /*hasMoved*/) override
    {
        m_view.bench().document.apply(edit(), m_tools.ink == Ink::Generated ? tr("Erase cells") : tr("Draw cells"));
    }

    std::optional<Edit> preview() const override { return edit(); }

private:
    Edit edit() const
    {
        std::vector<PaintedCell> painted;
        for (const Cell& cell : m_cells) {
            painted.push_back({cell.column, cell.row, m_tools.ink});
            for (const int way : {-1, 1}) {
                if (m_tools.ink == Ink::Wall && !m_cells.contains({cell.column, cell.row + way}))
                    addRoot(painted, cell, way);
            }
        }
        return edits::paintCells(painted);
    }

    /// A wall that touches the cave's goes on to the floor or the ceiling. Otherwise the generator could cut a way
    /// behind it, and on another seed it would hang in the air.
    void addRoot(std::vector<PaintedCell>& painted, const Cell& cell, int way) const
    {
        const CaveMap::Mapped* mapped = m_map.map->at(cell.column);
        if (mapped == nullptr ||
            (way < 0 ? cell.row > mapped->column.open.bottom : cell.row < mapped->column.open.top - 1))
            return;
        for (int row = cell.row + way; row > 0 && row < m_map.map->rules().rows - 1; row += way)
            painted.push_back({cell.column, row, Ink::Wall});
    }

    TimelineView& m_view;
    MapView m_map; ///< as it was before the stroke
    MapTools m_tools;
    Cell m_from;
    Cell m_last;
    std::set<Cell> m_cells;
};

void selectCells(Workbench& bench, const std::optional<CellBox>& box)
{
    bench.composing.map.box = box;
    Q_EMIT bench.mapToolsChanged();
}

class CellBoxDrag : public PointerDrag {
public:
    CellBoxDrag(Workbench& bench, MapView map, const QPointF& from)
        : m_bench(bench), m_map(std::move(map)), m_from(cellAt(m_map, from))
    {
        bench.selection.setItems({});
        selectCells(bench, {});
    }

    void moveTo(const QPointF& point, Qt::KeyboardModifiers /*modifiers*/) override
    {
        CellBox box = boxBetween(m_from, cellAt(m_map, point));
        box.end = std::min(box.end, box.first + limits::pieceColumns);
        selectCells(m_bench, box);
    }

private:
    Workbench& m_bench;
    MapView m_map;
    Cell m_from;
};

/// With Ctrl it leaves a copy behind.
class CellMoveDrag : public PointerDrag {
public:
    CellMoveDrag(Workbench& bench, MapView map, const QPointF& from, const CellBox& box)
        : m_bench(bench), m_map(std::move(map)), m_from(cellAt(m_map, from)), m_box(box), m_to(box)
    {
    }

    void moveTo(const QPointF& point, Qt::KeyboardModifiers modifiers) override
    {
        const Cell to = cellAt(m_map, point);
        const ColumnIndex columns = std::max(-m_box.first, to.column - m_from.column);
        const int rows = std::clamp(to.row - m_from.row, 1 - m_box.rows.bottom,
                                    std::max(0, m_map.map->rules().rows - 1 - m_box.rows.top));
        m_to = {m_box.first + columns, m_box.end + columns, {m_box.rows.bottom + rows, m_box.rows.top + rows}};
        m_copies = modifiers.testFlag(Qt::ControlModifier);
    }

    void release(bool hasMoved) override
    {
        if (!hasMoved)
            return;
        m_bench.document.apply(edit(), m_copies ? tr("Copy cells") : tr("Move cells"));
        selectCells(m_bench, m_to);
    }

    std::optional<Edit> preview() const override { return edit(); }

    void paint(QPainter& painter) const override
    {
        painter.setPen(Qt::white);
        painter.drawRect(m_map.rectOf(m_to));
    }

private:
    Edit edit() const
    {
        const Level& level = m_bench.document.level();
        if (!level.course)
            return edits::transaction({});
        return replaceCells(level, m_copies ? std::nullopt : std::optional(m_box), drawnIn(level, m_box), m_to);
    }

    Workbench& m_bench;
    MapView m_map;
    Cell m_from;
    CellBox m_box;
    CellBox m_to;
    bool m_copies = false;
};

} // namespace

std::unique_ptr<PointerDrag> mapDrag(TimelineView& view, const MapView& map, const QPointF& from)
{
    const MapTools& tools = view.bench().composing.map;
    if (tools.tool != MapTools::Tool::Cells)
        return std::make_unique<PaintDrag>(view, map, from);
    if (const Cell cell = cellAt(map, from); tools.box && tools.box->holds(cell.column, cell.row))
        return std::make_unique<CellMoveDrag>(view.bench(), map, from, *tools.box);
    const auto isLabel = [&](const Mark& mark) {
        return mark.item.kind == Item::Kind::Piece && mark.area.contains(from);
    };
    return std::ranges::any_of(view.marks(), isLabel) ? nullptr
                                                      : std::make_unique<CellBoxDrag>(view.bench(), map, from);
}

} // namespace throughline
