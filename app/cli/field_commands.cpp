// The commands that list what `generate` leaves out of a field's columns.
#include "commands.h"
#include "console.h"
#include "game/blocks/cave.h"
#include "level/key_spec.h"
#include "level/writer.h"
#include "opened_level.h"

namespace throughline::cli {
namespace {

using Members = std::vector<std::pair<QString, QJsonValue>>;

double rounded(double value)
{
    return std::round(value * 1e4) / 1e4;
}

/// `visit` also gets the members that say where the column is. A tunnel has no columns.
void forEachColumn(const Arguments& arguments,
                   const std::function<void(const Column&, const Members&, const FieldRules&)>& visit)
{
    const OpenedLevel opened = openToPlay(arguments);
    if (!opened.level->course)
        return;
    const FieldRules rules = fieldRulesOf(*opened.level);
    const ColumnIndex length = arguments.whole("--length", rules.authoredColumns());
    Cave cave(rules, arguments.whole("--seed", opened.level->seed));
    for (ColumnIndex index = 0; index < (rules.endless ? length : std::min(length, rules.authoredColumns())); ++index) {
        cave.keep(index, index + 1);
        const Column& column = cave.column(index);
        if (column.gate == nullptr && column.pickups.empty())
            continue;
        const PlacedStage& stage = cave.stageAt(index);
        Members place{{"column", qint64(index)}, {"stage", stage.index}};
        if (const SongPace* song = rules.song())
            place.emplace_back("seconds", rounded(song->grid.timeOfBeat(stage.beatAt(static_cast<double>(index)))));
        visit(column, place, rules);
    }
}

} // namespace

int listGates(const Arguments& arguments)
{
    forEachColumn(arguments, [](const Column& column, Members members, const FieldRules& rules) {
        if (column.gate == nullptr)
            return;
        const BeatGrid& grid = rules.song()->grid;
        members.emplace_back("bottom", column.doorway.bottom);
        members.emplace_back("top", column.doorway.top);
        members.emplace_back("opens", rounded(grid.timeOfBeat(column.gate->opens)));
        members.emplace_back("shuts", rounded(grid.timeOfBeat(column.gate->opens + column.gate->openFor)));
        printLine(jsonLine(members));
    });
    return 0;
}

int listPickups(const Arguments& arguments)
{
    forEachColumn(arguments, [](const Column& column, const Members& place, const FieldRules&) {
        for (const ColumnPickup& pickup : column.pickups) {
            Members members = place;
            members.emplace_back("height", rounded(pickup.height));
            members.emplace_back(
                "gives",
                specOf(&Pickup::gives).choices.at(static_cast<int>(pickup.placed.value_or(Pickup::Gives::Points))));
            members.emplace_back("placed", pickup.placed.has_value());
            printLine(jsonLine(members));
        }
    });
    return 0;
}

} // namespace throughline::cli
