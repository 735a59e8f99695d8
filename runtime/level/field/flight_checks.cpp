#include "level/field/flight_checks.h"

#include "core/spelling.h"
#include "level/level_limits.h"
#include "level/measures.h"
#include "level/stage_lists.h"

namespace throughline {
namespace {

void checkWidth(double width, const JsonPath& path, const BlockField& field, Diagnostics& diagnostics)
{
    if (width < field.minOverlap) {
        diagnostics.push_back(
            errorAt(path, tr("A width of %1 is less than minOverlap. Raise width to %2, or lower minOverlap.")
                              .arg(width)
                              .arg(field.minOverlap)));
    } else if (width > field.rows - 2) {
        diagnostics.push_back(
            errorAt(path, tr("A width of %1 leaves no room for the walls. Lower width to %2, or raise rows to %3.")
                              .arg(width)
                              .arg(field.rows - 2)
                              .arg(width + 2)));
    }
}

/// Names the first fault only.
void checkRows(const QStringList& rows, const JsonPath& path, Diagnostics& diagnostics)
{
    for (int row = 0; row < rows.size(); ++row) {
        const QString& text = rows[row];
        const auto* const unknown =
            std::find_if(text.begin(), text.end(), [](QChar letter) { return !inkLetters.contains(letter); });
        QString fault;
        if (text.size() > limits::pieceColumns)
            fault = tr("This row has %L1 columns, and the limit is 2,000.").arg(text.size());
        else if (unknown != text.end())
            fault = tr("Column %1 of this row has %2. A piece is drawn with # wall, o island, . open, * pickup and ? "
                       "left to the generator.")
                        .arg(unknown - text.begin() + 1)
                        .arg(quote(QString(unknown, unknown->isHighSurrogate() ? 2 : 1)));
        else if (text.size() != rows.front().size())
            fault = tr("This row has %1 columns, and the first has %2. Make them all as long; ? leaves a cell to the "
                       "generator.")
                        .arg(text.size())
                        .arg(rows.front().size());
        if (!fault.isEmpty()) {
            diagnostics.push_back(errorAt(path / row, fault));
            return;
        }
    }
}

JsonPath pathOf(const Level& level, const PlacedPiece& piece)
{
    return {&Level::stages, level.stages[piece.stage].piecesFrom, &Stage::pieces, piece.index};
}

JsonPath pathOf(const Level& level, const PlacedGate& gate)
{
    return {&Level::stages, level.stages[gate.stage].gatesFrom, &Stage::gates, gate.index};
}

Diagnostic errorInColumn(const JsonPath& path, const Course& course, ColumnIndex column, const QString& cause)
{
    if (!course.song)
        return errorAt(path, tr("Column %1 can't be flown.").arg(column) + u' ' + cause);
    const BeatGrid& grid = course.song->grid;
    const double beat = course.tracks[course.stageAt(column)].beatAt(static_cast<double>(column));
    Diagnostic problem = errorAt(
        path, tr("Column %1, in bar %2, can't be flown.").arg(column).arg(std::floor(grid.barOfBeat(beat) + 1e-6) + 1) +
                  u' ' + cause);
    problem.seconds = std::max(0.0, grid.timeOfBeat(beat - 1));
    return problem;
}

void reportBlockage(const Level& level, const Course& course, const Blockage& blockage, Diagnostics& diagnostics)
{
    const Drawing& drawing = course.drawing;
    const ColumnIndex column = blockage.first;
    const bool hasRoom =
        std::ranges::any_of(inColumn(drawing.obstacles, column)->openings, [&](const Opening& opening) {
            return opening.size() >= course.flyer.size + 2 * course.flyer.margin;
        });
    const QString cause = hasRoom ? tr("The Tri can't get there from the opening before it. Move them apart, widen "
                                       "them, or slow the stage.")
                                  : tr("It has no opening that the Tri fits through. Widen one.");
    if (const PlacedGate* gate = inColumn(drawing.gates, column); gate != nullptr && gate->doorway) {
        diagnostics.push_back(errorInColumn(pathOf(level, *gate), course, column, cause));
        return;
    }
    const auto piece = std::find_if(drawing.pieces.rbegin(), drawing.pieces.rend(), [&](const PlacedPiece& each) {
        return column >= each.first && column < each.end();
    });
    diagnostics.push_back(errorInColumn(pathOf(level, *piece), course, column, cause));
}

bool losesCells(const PlacedPiece& piece, int rows)
{
    for (int row = 0; row < piece.cells.rows(); ++row) {
        const bool isOutside = piece.row + row < 1 || piece.row + row > rows - 2;
        for (int column = 0; isOutside && column < piece.cells.columns(); ++column) {
            if (const Ink ink = piece.cells.at(column, row); ink != Ink::Wall && ink != Ink::Generated)
                return true;
        }
    }
    return false;
}

void findItemsPastTheEnd(const Level& level, const Course& course, Diagnostics& diagnostics)
{
    for (int stage = 0; stage < std::ssize(level.stages); ++stage) {
        for (const StageList& list : pointLists()) {
            if (list.key == keyOf(&Stage::cues) || level.stages[stage].*list.owner != stage)
                continue;
            const std::vector<double> places = list.places(level.stages[stage]);
            const ColumnIndex end = course.end() + (list.key == keyOf(&Stage::path) ? 1 : 0);
            const auto late =
                std::ranges::find_if(places, [&](double at) { return course.tracks[stage].columnOf(at) >= end; });
            if (late != places.end())
                diagnostics.push_back(warningAt(
                    list.pathFor(level, stage) / static_cast<int>(late - places.begin()),
                    tr("This is past the end of the last stage, so it never comes. Lengthen a stage, or move it.")));
        }
    }
}

} // namespace

void checkFieldNumbers(const Level& level, Diagnostics& diagnostics)
{
    const BlockField& field = level.field;
    if (const int needed = rowsForTri(level.player); field.minOverlap < needed) {
        diagnostics.push_back(errorAt({&Level::field, &BlockField::minOverlap},
                                      tr("The Tri can't be flown through %1 open rows. Raise minOverlap to %2, "
                                         "or lower the player's size or agility.")
                                          .arg(field.minOverlap)
                                          .arg(needed)));
    }
    if (field.minOverlap > field.rows - 2) {
        diagnostics.push_back(
            errorAt({&Level::field, &BlockField::rows},
                    tr("%1 rows leave no room for a minOverlap of %2. Raise rows to %3, or lower minOverlap.")
                        .arg(field.rows)
                        .arg(field.minOverlap)
                        .arg(field.minOverlap + 2)));
    }
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const Stage& stage = level.stages[index];
        if (stage.width.given)
            checkWidth(stage.width.value, {&Level::stages, index, &Stage::width}, field, diagnostics);
        for (int point = 0; stage.pathFrom == index && point < std::ssize(stage.path); ++point) {
            if (stage.path[point].width.given)
                checkWidth(stage.path[point].width.value,
                           {&Level::stages, index, &Stage::path, point, &PathPoint::width}, field, diagnostics);
        }
    }
    for (int end = 0; end < 2 && level.endless.value.width.given; ++end)
        checkWidth(level.endless.value.width.value.at(end), {&Level::endless, &Endless::width, end}, field,
                   diagnostics);
    for (const auto& [name, piece] : level.pieces)
        checkRows(piece.rows, {&Level::pieces, name, &Piece::rows}, diagnostics);
}

Range passingOf(const PlacedGate& gate, const Level& level, const Course& course, const SongPace& song)
{
    constexpr double rounding = 1e-6;
    const auto ticksTo = [&](double x) {
        return song.grid.timeOfBeat(course.tracks[course.stageAt(static_cast<ColumnIndex>(x))].beatAt(x)) *
               ticksPerSecond;
    };
    const auto beatOfTick = [&](double tick) { return song.grid.beatAt(std::max(0.0, tick) / ticksPerSecond); };
    const double lastTick =
        level.isEndless() ? std::numeric_limits<double>::max() : std::round(song.seconds * ticksPerSecond);
    // A crash between two ticks goes by the later one.
    const int ticksLate = course.crashesBetweenTicks() ? 1 : 0;
    const auto left = static_cast<double>(gate.column);
    return {
        beatOfTick(std::ceil(ticksTo(left - course.flyer.size / 2) + rounding)),
        beatOfTick(std::min(lastTick, std::floor(ticksTo(left + 1 + course.flyer.size / 2) - rounding) + ticksLate))};
}

bool isOpenInTime(const PlacedGate& gate, const Range& passing)
{
    return gate.openFor >= gate.every || gate.phaseAt(passing[0]) + passing[1] - passing[0] < gate.openFor - 1e-9;
}

std::vector<Blockage> findShutGates(const Level& level, const Course& course, Diagnostics& diagnostics)
{
    std::vector<Blockage> shut;
    if (!course.song)
        return shut;
    for (const PlacedGate& gate : course.drawing.gates) {
        const Range passing = passingOf(gate, level, course, *course.song);
        if (isOpenInTime(gate, passing))
            continue;
        shut.push_back({gate.column, gate.column});
        const double beat = gate.opens + level.stages[gate.stage].gates[gate.index].opensBefore;
        const auto roundedUp = [](double beats) { return numberText(std::ceil(100 * beats) / 100); };
        if (std::ssize(diagnostics) < limits::diagnostics)
            diagnostics.push_back(errorInColumn(
                pathOf(level, gate), course, gate.column,
                tr("The gate is shut as the Tri at rest passes. It must open at least %1 beats before its beat, and "
                   "stay open until %2 after it.")
                    .arg(roundedUp(beat - passing[0]), roundedUp(passing[1] - beat))));
    }
    return shut;
}

void checkDrawing(const Level& level, const Course& course, Diagnostics& diagnostics)
{
    for (const Blockage& blockage : course.drawing.blockages) {
        if (std::ssize(diagnostics) < limits::diagnostics)
            reportBlockage(level, course, blockage, diagnostics);
    }
    for (const PlacedPiece& piece : course.drawing.pieces) {
        if (level.stages[piece.stage].piecesFrom == piece.stage && losesCells(piece, course.flyer.rows))
            diagnostics.push_back(warningAt(pathOf(level, piece) / &Placement::row,
                                            tr("Some of this piece is cut off: only rows 1 to %1 can be open. Move it, "
                                               "or give the field more rows.")
                                                .arg(course.flyer.rows - 2)));
        if (piece.end() > course.end())
            diagnostics.push_back(warningAt(pathOf(level, piece),
                                            tr("The last stage ends before this piece does, and cuts it off. Lengthen "
                                               "the stage, or move the piece.")));
    }
    findItemsPastTheEnd(level, course, diagnostics);
}

} // namespace throughline
