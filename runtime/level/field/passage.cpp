#include "level/field/passage.h"

#include "level/level_limits.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace throughline {
namespace {

constexpr double rounding = 1e-7;

using Bands = std::vector<Band>;

/// An opening that all the columns under the Tri have in common during a step.
struct Corridor {
    Opening rows;
    Band atStart;
    Band atEnd;
};

/// Finds the corridors of one step after another, without allocating for each.
class Corridors {
public:
    Corridors(std::span<const Obstacle> obstacles, const Flyer& flyer)
        : m_obstacles(obstacles), m_flyer(flyer), m_cuts(flyer.cuts())
    {
    }

    Band wholeField() const
    {
        const double body = m_flyer.size / 2 + m_flyer.margin;
        return {1 + body, m_flyer.rows - 1 - body};
    }

    ColumnIndex noseColumn(ColumnIndex column, int step) const { return column + columnsTo(step, m_flyer.size / 2); }

    const std::vector<Corridor>& of(ColumnIndex column, int step)
    {
        m_found = {{{{1, m_flyer.rows - 1}}, wholeField(), wholeField()}};
        auto obstacle =
            std::ranges::lower_bound(m_obstacles, column + columnsTo(step, -m_flyer.size / 2), {}, &Obstacle::column);
        for (; obstacle != m_obstacles.end() && obstacle->column <= noseColumn(column, step); ++obstacle) {
            const auto left = static_cast<double>(obstacle->column - column);
            narrow(*obstacle, clearance(m_cuts.at(step) - left), clearance(m_cuts.at(step + 1) - left));
        }
        return m_found;
    }

private:
    /// From the step's column to the one that holds a point so far ahead of the Tri's middle.
    ColumnIndex columnsTo(int step, double ahead) const
    {
        return static_cast<ColumnIndex>(std::floor((m_cuts.at(step) + m_cuts.at(step + 1)) / 2 + ahead));
    }

    /// With its middle so far past a column's left side. It is thickest where it enters the column.
    double clearance(double past) const
    {
        return std::clamp(past + m_flyer.size / 2, 0.0, m_flyer.size) / 2 + m_flyer.margin;
    }

    void narrow(const Obstacle& obstacle, double atStart, double atEnd)
    {
        m_before.swap(m_found);
        m_found.clear();
        for (const Corridor& corridor : m_before) {
            for (const Opening& opening : obstacle.openings) {
                const Band band{static_cast<double>(opening.bottom), static_cast<double>(opening.top)};
                const RowSpan rows{std::max(corridor.rows.bottom, opening.bottom),
                                   std::min(corridor.rows.top, opening.top)};
                const Corridor narrowed{{rows, corridor.rows.isDrawn || opening.isDrawn},
                                        corridor.atStart.within(band.widened(-atStart)),
                                        corridor.atEnd.within(band.widened(-atEnd))};
                if (!narrowed.atStart.isEmpty() && !narrowed.atEnd.isEmpty())
                    m_found.push_back(narrowed);
            }
        }
    }

    std::span<const Obstacle> m_obstacles;
    Flyer m_flyer;
    std::array<double, Flyer::stepsInColumn + 1> m_cuts;
    std::vector<Corridor> m_found;
    std::vector<Corridor> m_before;
};

/// Bands are added from the floor up.
void add(Bands& bands, const Band& band)
{
    if (band.isEmpty())
        return;
    if (!bands.empty() && band.low <= bands.back().high)
        bands.back().high = std::max(bands.back().high, band.high);
    else
        bands.push_back(band);
}

void addWithin(Bands& bands, const Band& band, const Bands& allowed)
{
    for (const Band& each : allowed)
        add(bands, band.within(each));
}

/// Away from what is drawn, or else about the middle.
Band comfortIn(const Band& room, const RowSpan& rows, const Flyer& flyer)
{
    constexpr double clearance = 2;
    constexpr double leastLeeway = 0.25;
    const double most = std::max(0.0, (room.high - room.low) / 2 - leastLeeway);
    return {room.low + (rows.bottom > 1 ? std::min(clearance, most) : 0),
            room.high - (rows.top < flyer.rows - 1 ? std::min(clearance, most) : 0)};
}

/// The line keeps to what is drawn as open, and of a fork it takes a side that is not much the narrower.
void keepInviting(const std::vector<Corridor>& all, std::vector<Corridor>& inviting)
{
    constexpr int wideEnough = 6;
    const bool isAnyDrawn = std::ranges::any_of(all, [](const Corridor& each) { return each.rows.isDrawn; });
    int widest = 0;
    for (const Corridor& each : all)
        widest = each.rows.isDrawn == isAnyDrawn ? std::max(widest, each.rows.size()) : widest;
    inviting.clear();
    std::ranges::copy_if(all, std::back_inserter(inviting), [&](const Corridor& each) {
        return each.rows.isDrawn == isAnyDrawn && each.rows.size() >= std::min(widest - 1, wideEnough);
    });
}

/// The comfortable heights before a step, from those after it. Where that leaves none, comfort starts anew.
void stepComfortBack(const std::vector<Corridor>& inviting, const Bands& after, const Bands& viable, double climb,
                     const Flyer& flyer, Bands& before)
{
    before.clear();
    for (const Corridor& corridor : inviting) {
        for (const Band& band : after) {
            if (const Band to = band.within(comfortIn(corridor.atEnd, corridor.rows, flyer)); !to.isEmpty())
                addWithin(
                    before,
                    to.widened(Flyer::gentleShare * climb).within(comfortIn(corridor.atStart, corridor.rows, flyer)),
                    viable);
        }
    }
    if (!before.empty())
        return;
    for (const Corridor& corridor : inviting)
        addWithin(before, comfortIn(corridor.atStart, corridor.rows, flyer), viable);
    if (before.empty())
        before = viable;
}

double nearestIn(std::span<const Band> bands, double height)
{
    const auto distance = [height](const Band& band) { return std::abs(band.nearestTo(height) - height); };
    return bands.empty() ? height : std::ranges::min(bands, {}, distance).nearestTo(height);
}

} // namespace

std::array<double, Flyer::stepsInColumn + 1> Flyer::cuts() const
{
    const double part = size / 2 - std::floor(size / 2);
    return {0, std::min(part, 1 - part), std::max(part, 1 - part), 1};
}

int Flyer::reach() const
{
    return static_cast<int>(size / 2) + 1;
}

Passage::Passage(std::span<const Obstacle>& obstacles, const Flyer& flyer, const ColumnSpeeds& speeds,
                 ColumnIndex earliest)
    : m_end(obstacles.back().column + flyer.reach() + 1)
{
    const std::span<const Obstacle> all = obstacles;
    const std::array cuts = flyer.cuts();
    Corridors corridors(all, flyer);
    const Bands anywhere{corridors.wholeField()};
    Bands viable = anywhere;
    Bands comfortable = anywhere;
    Bands before;
    std::vector<Corridor> inviting;
    bool isBlocked = false;
    for (ColumnIndex column = m_end - 1; column >= earliest && m_end - column <= limits::plannedColumns; --column) {
        const double slope = flyer.climbRate / speeds(column);
        for (int step = Flyer::stepsInColumn - 1; step >= 0; --step) {
            const double climb = slope * (cuts.at(step + 1) - cuts.at(step));
            const std::vector<Corridor>& open = corridors.of(column, step);
            const auto firstWay = static_cast<int>(m_ways.size());
            before.clear();
            for (const Corridor& corridor : open) {
                for (const Band& band : viable) {
                    const Band to = band.within(corridor.atEnd);
                    if (const Band from = to.widened(climb).within(corridor.atStart);
                        !to.isEmpty() && !from.isEmpty()) {
                        m_ways.push_back({from, to});
                        add(before, from);
                    }
                }
            }
            m_steps.push_back({climb, firstWay, static_cast<int>(m_ways.size()) - firstWay,
                               static_cast<int>(m_comforts.size()), static_cast<int>(comfortable.size())});
            m_comforts.insert(m_comforts.end(), comfortable.begin(), comfortable.end());
            isBlocked |= before.empty();
            viable = before.empty() ? anywhere : before;
            keepInviting(open, inviting);
            stepComfortBack(inviting, comfortable, viable, climb, flyer, before);
            comfortable.swap(before);
        }
        while (!obstacles.empty() && obstacles.back().column - flyer.reach() >= column)
            obstacles = obstacles.first(obstacles.size() - 1);
        if (comfortable == anywhere && (obstacles.empty() || obstacles.back().column + flyer.reach() < column))
            break;
    }
    if (first() <= earliest)
        obstacles = {};
    m_start = comfortable;
    if (isBlocked)
        findBlockages(all, flyer);
}

/// Forward, so that each is where a flight would come to grief, and not where it is already too late.
void Passage::findBlockages(std::span<const Obstacle> obstacles, const Flyer& flyer)
{
    Corridors corridors(obstacles, flyer);
    Bands reached{corridors.wholeField()};
    Bands next;
    ColumnIndex lastFailure = std::numeric_limits<ColumnIndex>::min();
    for (ColumnIndex column = first(); column < m_end; ++column) {
        for (int step = 0; step < Flyer::stepsInColumn; ++step) {
            next.clear();
            for (const Corridor& corridor : corridors.of(column, step)) {
                for (const Band& band : reached) {
                    // A hair less than the plan allows, so that rounding can't let through here what it stopped there.
                    if (const Band from = band.within(corridor.atStart.widened(-rounding)); !from.isEmpty())
                        add(next, from.widened(stepAt(column, step).climb).within(corridor.atEnd));
                }
            }
            reached.swap(next);
            if (!reached.empty())
                continue;
            reached = {corridors.wholeField()};
            const auto ahead = std::ranges::upper_bound(obstacles.begin() + 1, obstacles.end(),
                                                        corridors.noseColumn(column, step), {}, &Obstacle::column);
            const ColumnIndex hit = (ahead - 1)->column;
            if (std::exchange(lastFailure, column) < column - 1)
                m_blockages.push_back({hit, hit});
            m_blockages.back().last = std::max(m_blockages.back().last, std::min(hit, column - flyer.reach()));
        }
    }
}

const Passage::Step& Passage::stepAt(ColumnIndex column, int step) const
{
    return m_steps[(m_end - column) * Flyer::stepsInColumn - 1 - step];
}

double Passage::startingHeight(double wanted) const
{
    return nearestIn(m_start, wanted);
}

double Passage::heightAfter(ColumnIndex column, int step, double height, double wanted) const
{
    constexpr double costOfLeap = 1e9;
    const Step& now = stepAt(column, step);
    const double aim = nearestIn(std::span(m_comforts).subspan(now.firstComfort, now.comforts), wanted);
    const double reachable = Band{height, height}.widened(now.climb + rounding).nearestTo(aim);
    double best = reachable;
    double lowestCost = std::numeric_limits<double>::max();
    for (const Way& way : std::span(m_ways).subspan(now.firstWay, now.ways)) {
        const double to = way.to.nearestTo(reachable);
        const double leap = std::abs(way.from.widened(rounding).nearestTo(height) - height);
        if (const double cost = costOfLeap * leap + std::abs(to - aim); cost < lowestCost) {
            lowestCost = cost;
            best = to;
        }
    }
    return best;
}

} // namespace throughline
