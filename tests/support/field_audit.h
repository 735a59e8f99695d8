// Draws random legal block fields, and checks one from its printed columns alone, with no code of the generator's.
#pragma once

#include "core/random.h"
#include "game/blocks/column_text.h"
#include "game/play.h"
#include "level/compiler.h"

#include <QJsonArray>

namespace throughline::testing {

/// A third of all numbers are at one end of their range.
inline QJsonObject randomField(Random& random)
{
    const auto between = [&](double low, double high) {
        const double pick = random.unit();
        return pick < 1 / 6.0 ? low : (pick < 1 / 3.0 ? high : random.between(low, high));
    };
    const auto whole = [&](int low, int high) { return static_cast<int>(std::lround(between(low, high))); };
    const bool ownTri = random.chance(0.3);
    const QJsonObject player =
        ownTri ? QJsonObject{{"size", between(0.2, 8)}, {"agility", between(0.5, 100)}} : QJsonObject();
    const int narrowest =
        ownTri ? static_cast<int>(std::ceil(player["size"].toDouble() + 0.1 + player["agility"].toDouble() / 60 + 1e-9))
               : 2;
    const int rows = whole(narrowest + 2, random.chance(0.05) ? 512 : 40);
    const int overlap = whole(narrowest, random.chance(0.8) ? std::min(narrowest + 2, rows - 2) : rows - 2);
    const auto speed = [&] { return random.chance(0.8) ? between(5, 30) : between(2, 1000); };
    QJsonArray stages;
    for (int left = whole(1, 4); left > 0; --left) {
        QJsonObject stage{{"length", whole(1, 90)},     {"width", whole(overlap, rows - 2)},
                          {"steepness", between(0, 1)}, {"roughness", between(0, 1)},
                          {"wander", between(0, 1)},    {"islands", between(0, 1)},
                          {"speed", speed()},           {"transition", between(0, 4)}};
        if (random.chance(0.3))
            stage["centre"] = between(0, 1);
        stages.append(stage);
    }
    return {{"format", 1},
            {"mode", "blocks"},
            {"player", player},
            {"stages", stages},
            {"field", QJsonObject{{"rows", rows},
                                  {"columns", whole(1, 80)},
                                  {"blockSize", between(0.05, 2)},
                                  {"spacing", between(0, 0.5)},
                                  {"minOverlap", overlap},
                                  {"islandClearance", whole(0, 5)}}}};
}

inline QByteArrayList printedField(const FieldRules& rules, std::int64_t seed, int length)
{
    Cave cave(rules, seed);
    QByteArrayList columns;
    for (int index = 0; index < length; ++index) {
        cave.keep(index, index + 1);
        columns << QByteArray::fromStdString(columnText(cave.column(index), rules.rows));
    }
    return columns;
}

/// Empty if the walls are whole, the islands clear of them, and one path leads through.
inline QString faultInField(const QByteArrayList& columns, int overlap, int clearance)
{
    QByteArray reached = columns.front();
    for (const QByteArray& column : columns) {
        if (!column.startsWith('#') || !column.endsWith('#'))
            return "no wall in " + column;
        for (qsizetype row = column.indexOf('o'); row >= 0; row = column.indexOf('o', row + 1)) {
            if (column.mid(column.lastIndexOf('#', row), row - column.lastIndexOf('#', row)).count('.') < clearance ||
                column.mid(row, column.indexOf('#', row) - row).count('.') < clearance)
                return "an island by a wall in " + column;
        }
        QByteArray next(column.size(), '#');
        for (qsizetype from = column.indexOf('.'); from >= 0;) {
            qsizetype to = from;
            while (column[to] == '.')
                ++to;
            if (reached.mid(from, to - from).contains(QByteArray(overlap, '.')))
                next.replace(from, to - from, QByteArray(to - from, '.'));
            from = column.indexOf('.', to);
        }
        if (!next.contains('.'))
            return "no way into " + column;
        reached = next;
    }
    return {};
}

/// Empty if the level is accepted, its field sound, and the perfect bot's flight unhurt.
inline QString faultInRandomField(std::uint64_t seed)
{
    Random random(seed);
    const QJsonObject document = randomField(random);
    const CompiledLevel compiled = LevelCompiler().compile(document, {});
    if (hasErrors(compiled.diagnostics))
        return compiled.diagnostics.front().message;
    const auto rules = std::make_shared<const Rules>(rulesOf(*compiled.level));
    const std::int64_t worldSeed = random.below(1000000);
    Play play(rules, {worldSeed}, Skill::Perfect);
    play.runUntil(longestRun(*rules));
    if (play.game().runState().outcome != Outcome::Won || play.game().runState().total.damage > 0)
        return "the perfect bot was hurt";
    return faultInField(printedField(*rules->field(), worldSeed, static_cast<int>(rules->field()->authoredColumns())),
                        document["field"][u"minOverlap"].toInt(), document["field"][u"islandClearance"].toInt());
}

} // namespace throughline::testing
