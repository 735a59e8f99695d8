#include "authoring/field_edits.h"

#include "authoring/edit_maker.h"
#include "authoring/rearranging.h"
#include "core/spelling.h"
#include "level/editing.h"
#include "level/field/course.h"
#include "level/level_limits.h"

#include <QJsonArray>

namespace throughline::edits {
namespace {

JsonPath rowsPathOf(const QString& piece)
{
    return {&Level::pieces, piece, &Piece::rows};
}

class Painter {
public:
    explicit Painter(const Arrangement& now)
        : m_now(now), m_level(*now.level), m_course(*m_level.course), m_document(now.withItsStages())
    {
    }

    Outcome painted(std::vector<PaintedCell> cells)
    {
        std::erase_if(cells, [this](const PaintedCell& cell) {
            return cell.row < 1 || cell.row > innerRows() || cell.column < m_course.tracks.front().columnOf(0) ||
                   cell.column >= m_course.end();
        });
        if (cells.empty())
            return failure(tr("Draw within the level's own stages, between the floor and the ceiling."));
        const auto [left, right] = std::ranges::minmax(cells, {}, &PaintedCell::column);
        for (const PlacedPiece& piece : m_course.drawing.pieces) {
            if (piece.first <= right.column + nearColumns && piece.end() > left.column - nearColumns)
                m_near.insert(m_near.begin(), &piece);
        }
        std::erase_if(cells,
                      [this](const PaintedCell& cell) { return paintInPieces(cell) || cell.ink == Ink::Generated; });
        if (const Result<void> added = cells.empty() ? Result<void>() : addToDrawing(cells); !added)
            return failure(added.error());
        return written();
    }

private:
    static constexpr int nearColumns = 16;

    int innerRows() const { return m_course.flyer.rows - 2; }
    const Placement& placementOf(const PlacedPiece& piece) const
    {
        return m_level.stages[piece.stage].pieces[piece.index];
    }

    Cells& cellsOf(const QString& name)
    {
        return m_changed.try_emplace(name, m_level.pieces.at(name).rows).first->second;
    }

    /// In the topmost that holds it. Erasing goes through them all.
    bool paintInPieces(const PaintedCell& cell)
    {
        for (const PlacedPiece* piece : m_near) {
            if (!piece->holds(cell.column, cell.row))
                continue;
            const Placement& placement = placementOf(*piece);
            const auto column =
                static_cast<int>(placement.mirrored ? piece->end() - 1 - cell.column : cell.column - piece->first);
            const int row =
                placement.upsideDown ? piece->row + piece->cells.rows() - 1 - cell.row : cell.row - piece->row;
            cellsOf(placement.piece).set(column, row, cell.ink);
            if (cell.ink != Ink::Generated)
                return true;
        }
        return false;
    }

    bool isPlacedOnce(const QString& name) const
    {
        auto uses = std::ranges::count(m_level.endless.value.pieces, name, &EndlessPiece::piece);
        for (int stage = 0; stage < std::ssize(m_level.stages); ++stage) {
            if (m_level.stages[stage].piecesFrom == stage)
                uses += std::ranges::count(m_level.stages[stage].pieces, name, &Placement::piece);
        }
        return uses == 1;
    }

    /// One that the brush could have made, and that can grow to those columns without moving anything else.
    bool canGrow(const PlacedPiece& piece, ColumnIndex first, ColumnIndex end) const
    {
        const Placement& placement = placementOf(piece);
        return piece.row == 1 && piece.cells.rows() == innerRows() && !placement.upsideDown && !placement.mirrored &&
               first < piece.end() + nearColumns && end > piece.first - nearColumns &&
               m_course.stageAt(std::min(first, piece.first)) == piece.stage &&
               std::max(end, piece.end()) - std::min(first, piece.first) <= limits::pieceColumns &&
               isPlacedOnce(placement.piece);
    }

    /// A drawing is as high as the field, and starts on a beat.
    Result<void> addToDrawing(const std::vector<PaintedCell>& cells)
    {
        const auto [left, right] = std::ranges::minmax(cells, {}, &PaintedCell::column);
        const int stage = m_course.stageAt(left.column);
        const double at = std::floor(m_course.tracks[stage].placeOf(left.column));
        ColumnIndex first = m_course.tracks[stage].columnOf(at);
        const ColumnIndex end = right.column + 1;
        if (end - first > limits::pieceColumns)
            return failure(tr("A piece can have 2,000 columns at most. Draw it in parts."));
        const auto host =
            std::ranges::find_if(m_near, [&](const PlacedPiece* piece) { return canGrow(*piece, first, end); });
        QString name;
        if (host == m_near.end()) {
            name = freeName(m_document, keyOf(&Level::pieces), tr("drawing"));
            m_changed[name] = Cells(static_cast<int>(end - first), innerRows());
            const JsonPath list = stageListOf(Item::Kind::Piece).pathFor(m_level, stage);
            m_document =
                edited(m_document, list / static_cast<int>(valueAt(m_document, list).toArray().size()),
                       QJsonObject{{keyOf(&Placement::piece), name}, {atKey(), at}, {keyOf(&Placement::row), 1}});
        } else {
            const PlacedPiece& piece = **host;
            name = placementOf(piece).piece;
            if (first < piece.first)
                m_document =
                    edited(m_document, Item{Item::Kind::Piece, piece.stage, piece.index}.path(m_level) / atKey(), at);
            first = std::min(first, piece.first);
            cellsOf(name) = widened(cellsOf(name), static_cast<int>(piece.first - first),
                                    static_cast<int>(std::max(end, piece.end()) - first));
        }
        for (const PaintedCell& cell : cells)
            m_changed[name].set(static_cast<int>(cell.column - first), cell.row - 1, cell.ink);
        return {};
    }

    static Cells widened(const Cells& cells, int before, int columns)
    {
        Cells result(columns, cells.rows());
        for (int column = 0; column < cells.columns(); ++column) {
            for (int row = 0; row < cells.rows(); ++row)
                result.set(before + column, row, cells.at(column, row));
        }
        return result;
    }

    Outcome written()
    {
        for (const auto& [name, cells] : m_changed) {
            const Piece* before = findNamed(m_level.pieces, name);
            if (before != nullptr &&
                valueAt(m_now.document, rowsPathOf(name)) != QJsonArray::fromStringList(Cells(before->rows).topFirst()))
                return failure(tr("The rows of %1 have an error. Mend that first: see Problems.").arg(quote(name)));
            m_document = cells.isBlank() && isPlacedOnce(name)
                             ? withoutEmptyLists(without(m_document, {&Level::pieces, name}))
                             : edited(m_document, rowsPathOf(name), QJsonArray::fromStringList(cells.topFirst()));
        }
        return Changed{m_document};
    }

    /// So that erasing the only drawing leaves the level as it was before it.
    QJsonObject withoutEmptyLists(QJsonObject document) const
    {
        for (int stage = 0; stage < std::ssize(m_level.stages); ++stage) {
            const JsonPath list{&Level::stages, stage, &Stage::pieces};
            if (m_level.stages[stage].repeated < 0 && valueAt(document, list).toArray().isEmpty())
                document = edited(document, list, QJsonValue::Undefined);
        }
        if (document.value(keyOf(&Level::pieces)).toObject().isEmpty())
            document.remove(keyOf(&Level::pieces));
        return document;
    }

    const Arrangement& m_now;
    const Level& m_level;
    const Course& m_course;
    QJsonObject m_document;
    std::vector<const PlacedPiece*> m_near; ///< the topmost first
    Named<Cells> m_changed;
};

} // namespace

Edit paintCells(std::vector<PaintedCell> cells)
{
    return ofArrangement([cells = std::move(cells)](const Arrangement& now) -> Outcome {
        if (!now.level->course)
            return failure(tr("Only a block field can be drawn in."));
        return Painter(now).painted(cells);
    });
}

Edit placePiece(const QString& name, const Cells& cells, const Place& place, std::optional<int> row)
{
    return ofArrangement([=](const Arrangement& now) -> Outcome {
        if (!now.level->course)
            return failure(tr("Only a block field has pieces."));
        const Piece* same = findNamed(now.level->pieces, name);
        const bool isThere = same != nullptr && Cells(same->rows) == cells;
        const QString used = isThere ? name : freeName(now.document, keyOf(&Level::pieces), name);
        const Arrangement having =
            isThere
                ? now
                : Arrangement::of(edited(now.document, rowsPathOf(used), QJsonArray::fromStringList(cells.topFirst())));
        const Stage& stage = now.level->stages[now.axis->stageAt(now.axis->positionOfStep(place.step))];
        const double span = (cells.columns() - 1) / (now.level->followsSong() ? stage.columnsPerBeat.value : 1);
        const QJsonObject placement{
            {keyOf(&Placement::piece), used},
            {keyOf(&Placement::row), row.value_or((now.level->course->flyer.rows - cells.rows()) / 2)}};
        return rearranged(having, {{}, {{Item::Kind::Piece, place.step, place.step + span, placement}}});
    });
}

} // namespace throughline::edits
