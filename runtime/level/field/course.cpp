#include "level/field/course.h"

#include "core/spelling.h"
#include "level/density.h"
#include "level/field/flight_checks.h"
#include "level/level_axis.h"
#include "level/level_limits.h"
#include "level/measures.h"

namespace throughline {
namespace {

double fastestOf(const Level& level, const Course& course)
{
    const double own = std::ranges::max(course.tracks, {}, &StageTrack::speed).speed;
    if (course.song) {
        // Rounding to whole columns can make an endless stage, or the calm one after the finish, a little faster.
        const double columnsPerBeat = std::max(level.field.columnsPerBeat, course.tracks.back().columnsPerBeat);
        return std::max(own, (columnsPerBeat + 0.5) * course.song->fastestTempo);
    }
    const double endless = level.isEndless() ? std::ranges::max(level.endless.value.speed.value) : 0;
    return std::max(own, endless / (level.field.blockSize + level.field.spacing));
}

/// At each tick the Tri is on its line. In between, it may cut a corner.
Flyer flyerOf(const Level& level, const Course& course)
{
    constexpr double aimingError = 0.03;
    const double climbRate = plannedAgility * level.player.agility;
    return {rowsInUse(level), level.player.size,
            aimingError + (course.crashesBetweenTicks() ? climbRate / ticksPerSecond : 0), climbRate};
}

class CourseMaker {
public:
    CourseMaker(const Level& level, Course& course, Diagnostics& diagnostics)
        : m_level(level), m_course(course), m_diagnostics(diagnostics), m_axis(axisOf(level))
    {
        for (const auto& [name, piece] : level.pieces)
            m_cells.emplace(name, Cells(piece.rows));
    }

    void addStage(int stage)
    {
        const Stage& given = m_level.stages[stage];
        for (int index = 0; index < std::ssize(given.pieces); ++index)
            addPiece(stage, index);
        for (int index = 0; m_course.song && index < std::ssize(given.gates); ++index)
            addGate(stage, index);
        for (const Pickup& pickup : given.pickupsAt) {
            if (const auto column = columnOf(stage, given.pickupsFrom, pickup.at))
                m_course.pickups.push_back({*column, pickup.gives, pickup.above});
        }
    }

private:
    /// Nothing for what is not in the level.
    std::optional<ColumnIndex> columnOf(int stage, int owner, double at) const
    {
        const ColumnIndex column = m_course.tracks[stage].columnOf(at);
        return doesHappen(*m_axis, stage, owner, at) && column < m_course.end() ? std::optional(column) : std::nullopt;
    }

    void addPiece(int stage, int index)
    {
        const Stage& given = m_level.stages[stage];
        const Placement& placement = given.pieces[index];
        const Cells* cells = findNamed(m_cells, placement.piece);
        const std::optional<ColumnIndex> column = columnOf(stage, given.piecesFrom, placement.at);
        if (cells == nullptr || !column || m_drawnColumns > limits::drawnColumns)
            return;
        m_drawnColumns += cells->columns();
        if (m_drawnColumns > limits::drawnColumns) {
            m_diagnostics.push_back(
                errorAt({&Level::stages, given.piecesFrom, &Stage::pieces, index},
                        tr("With this piece, the level is over the limit of 50,000 drawn columns.")));
            return;
        }
        m_course.drawing.pieces.push_back(
            {cells->flipped(placement.upsideDown, placement.mirrored), *column, placement.row, stage, index});
    }

    void addGate(int stage, int index)
    {
        const Gate& gate = m_level.stages[stage].gates[index];
        const std::optional<ColumnIndex> column = columnOf(stage, m_level.stages[stage].gatesFrom, gate.at);
        if (!column)
            return;
        const int rows = m_course.flyer.rows;
        PlacedGate placed{.column = *column,
                          .width = std::min(gate.width, rows - 2),
                          .opens = m_course.tracks[stage].originBeat() + gate.at - gate.opensBefore,
                          .every = gate.every,
                          .openFor = gate.openFor,
                          .stage = stage,
                          .index = index};
        if (gate.centre.given) {
            const int bottom = 1 + static_cast<int>(std::lround(gate.centre.value * (rows - 2 - placed.width)));
            placed.doorway = {bottom, bottom + placed.width};
        }
        m_course.drawing.gates.push_back(placed);
    }

    const Level& m_level;
    Course& m_course;
    Diagnostics& m_diagnostics;
    std::shared_ptr<const LevelAxis> m_axis;
    Named<Cells> m_cells;
    int m_drawnColumns = 0;
};

/// Of two in one column, the later counts.
void sortGates(std::vector<PlacedGate>& gates)
{
    std::ranges::reverse(gates);
    std::ranges::stable_sort(gates, {}, &PlacedGate::column);
    gates.erase(std::ranges::unique(gates, {}, &PlacedGate::column).begin(), gates.end());
}

/// A copy has its doorway on the flight line, so it can be flown wherever it is open in time and clear of the others.
void addGateCopy(Course& course, const SongPace& song, PlacedGate copy, double beat, const Level& level)
{
    const int stage = course.stageAt(static_cast<ColumnIndex>(course.xAtBeat(beat)));
    const StageTrack& track = course.tracks[stage];
    const ColumnIndex column = std::llround(track.xAtBeat(beat));
    copy.opens = beat - level.stages[copy.stage].gates[copy.index].opensBefore;
    copy.column = column;
    copy.doorway.reset();
    std::vector<PlacedGate>& gates = course.drawing.gates;
    const auto clearance = static_cast<ColumnIndex>(track.columnsPerBeat / 2 + course.flyer.size);
    const auto next = std::ranges::lower_bound(gates, column - clearance, {}, &PlacedGate::column);
    const bool isInPiece = std::ranges::any_of(course.drawing.pieces, [&](const PlacedPiece& piece) {
        return column >= piece.first - clearance && column < piece.end() + clearance;
    });
    if (column < course.end() && !isInPiece && (next == gates.end() || next->column > column + clearance) &&
        isOpenInTime(copy, passingOf(copy, level, course, song)))
        gates.insert(next, copy);
}

/// Those of one stage, or of all.
void bringGatesToDensity(Course& course, const SongPace& song, const Level& level, double density,
                         std::optional<int> stage = {})
{
    if (density == 1)
        return;
    std::vector<PlacedGate> written;
    std::vector<Counted> counted;
    for (const PlacedGate& gate : std::exchange(course.drawing.gates, {})) {
        const bool isMeant = gate.stage == stage.value_or(gate.stage);
        (isMeant ? written : course.drawing.gates).push_back(gate);
        if (isMeant)
            counted.push_back({gate.opens + level.stages[gate.stage].gates[gate.index].opensBefore});
    }
    const double endBeat = stage ? course.tracks[*stage].beatAt(static_cast<double>(course.tracks[*stage].end()))
                                 : song.grid.beatAt(song.seconds);
    const AtDensity changed = atDensity(counted, density, song.grid, endBeat, 0);
    for (size_t index = 0; index < written.size(); ++index) {
        if (changed.comes[index])
            course.drawing.gates.push_back(written[index]);
    }
    sortGates(course.drawing.gates);
    for (const auto& [source, beat] : changed.copies)
        addGateCopy(course, song, written[source], beat, level);
}

} // namespace

bool Course::crashesBetweenTicks() const
{
    return fastest >= ticksPerSecond / 2.0;
}

int Course::stageAt(ColumnIndex column) const
{
    return static_cast<int>(std::ranges::upper_bound(tracks.begin() + 1, tracks.end(), column, {}, &StageTrack::first) -
                            tracks.begin() - 1);
}

double Course::xAtBeat(double beat) const
{
    return (std::ranges::upper_bound(tracks.begin() + 1, tracks.end(), beat, {}, &StageTrack::firstBeat) - 1)
        ->xAtBeat(beat);
}

std::shared_ptr<const Course> courseOf(const Level& level, Diagnostics& diagnostics)
{
    const auto course = std::make_shared<Course>();
    if (level.followsSong())
        course->song.emplace(level);
    course->tracks = stageTracks(level, course->song);
    course->fastest = fastestOf(level, *course);
    course->flyer = flyerOf(level, *course);

    CourseMaker maker(level, *course, diagnostics);
    for (int stage = 0; stage < std::ssize(level.stages); ++stage)
        maker.addStage(stage);
    std::ranges::stable_sort(course->pickups, {}, &PlacedPickup::column);
    sortGates(course->drawing.gates);
    if (course->song) {
        for (int stage = 0; stage < std::ssize(level.stages); ++stage)
            bringGatesToDensity(*course, *course->song, level, level.stages[stage].density, stage);
        bringGatesToDensity(*course, *course->song, level, level.playedAt.density);
    }

    // Just past the end, the next stage's speed is not known here.
    const ColumnSpeeds speeds = [&](ColumnIndex column) {
        return column < course->end() ? speedInColumn(course->tracks[course->stageAt(column)], course->song, column)
                                      : course->fastest;
    };
    if (!course->drawing.layOut(course->flyer, speeds, 0, course->end())) {
        diagnostics.push_back(errorAt({&Level::player, &Player::agility},
                                      tr("At this speed and agility, leading up to what is drawn takes more than the "
                                         "limit of 200,000 columns. Raise the agility, or slow the stages.")));
    }
    course->shutGates = findShutGates(level, *course, diagnostics);
    checkDrawing(level, *course, diagnostics);
    return course;
}

} // namespace throughline
