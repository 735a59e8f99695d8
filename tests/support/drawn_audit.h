// Makes random fields with paths, pieces, gates and tempo changes, and looks for a way through one with no code of the
// checker's: tick by tick, from the level's JSON alone.
#pragma once

#include "support/field_audit.h"

namespace throughline::testing {

inline QJsonArray randomRows(Random& random, int fieldRows)
{
    const int columns = 1 + random.below(24);
    const int rows = random.chance(0.7) ? fieldRows - 2 : 1 + random.below(fieldRows);
    QStringList lines(rows, QString(columns, random.chance(0.5) ? u'.' : u'?'));
    const double noise = random.chance(0.3) ? random.between(0, 0.12) : 0;
    for (int column = 0; column < columns; ++column) {
        const bool isPost = random.chance(0.2);
        const int gap = random.below(rows);
        const int size = 1 + random.below(9);
        for (int row = 0; row < rows; ++row) {
            if (isPost && std::abs(2 * (row - gap)) >= size)
                lines[row][column] = u'#';
            else if (random.chance(noise))
                lines[row][column] = QStringView(u"#o*.")[random.below(4)];
        }
    }
    return QJsonArray::fromStringList(lines);
}

/// Tempo changes are on bar lines, and all bars have four beats.
inline QJsonArray randomGrid(Random& random)
{
    QJsonArray grid;
    double time = 0;
    for (int left = 1 + random.below(3); left > 0; --left) {
        const double bpm = 60 + random.below(150);
        grid.append(QJsonObject{{"at", time}, {"bpm", bpm}});
        time += (1 + random.below(4)) * 240 / bpm;
    }
    return grid;
}

inline QJsonObject randomDrawnStage(Random& random, bool followsSong, int rows, int overlap)
{
    const int steps = followsSong ? 4 * (1 + random.below(4)) : 20 + random.below(60);
    const auto place = [&] { return followsSong ? random.below(4 * steps) / 4.0 : random.below(steps); };
    const auto width = [&] { return overlap + random.below(rows - 1 - overlap); };
    const auto listOf = [&](int most, const auto& item) {
        QJsonArray items;
        for (int left = random.below(most + 1); left > 0; --left)
            items.append(item());
        return items;
    };
    QJsonObject stage{{"width", width()}};
    for (const char* key : {"steepness", "roughness", "wander", "islands"})
        stage[key] = random.unit();
    stage["path"] = listOf(3, [&] {
        QJsonObject point{{"at", place()}};
        point["centre"] = random.unit();
        if (random.chance(0.4))
            point["width"] = width();
        return point;
    });
    stage["pieces"] = listOf(2, [&] {
        QJsonObject placement{{"at", place()}};
        placement["piece"] = random.chance(0.5) ? "a" : "b";
        placement["row"] = random.chance(0.7) ? 1 : random.below(rows) - 3;
        for (const char* flip : {"upsideDown", "mirrored"})
            placement[flip] = random.chance(0.3);
        return placement;
    });
    if (!followsSong) {
        stage["length"] = steps;
        stage["speed"] = random.between(3, 45);
        stage["transition"] = 0;
        return stage;
    }
    stage["bars"] = steps / 4;
    stage["columnsPerBeat"] = 2 + random.below(7);
    stage["gates"] = listOf(2, [&] {
        QJsonObject gate{{"at", place()}};
        gate["width"] = 2 + random.below(8);
        if (random.chance(0.5))
            gate["centre"] = random.unit();
        gate["opensBefore"] = random.chance(0.1) ? random.between(0, 3) : 1;
        gate["openFor"] = random.chance(0.1) ? random.between(0.5, 4) : 3;
        return gate;
    });
    return stage;
}

inline QJsonObject randomDrawnField(Random& random)
{
    const bool followsSong = random.chance(0.8);
    const bool hasOwnTri = random.chance(0.4);
    const double size = hasOwnTri ? random.between(0.4, 3) : 1.2;
    const double agility = hasOwnTri ? random.between(3, 50) : 14;
    const int overlap = static_cast<int>(std::ceil(size + 0.1 + agility / 60 + 1e-9)) + random.below(2);
    const int rows = overlap + 6 + random.below(20);
    QJsonObject level{{"format", 2}, {"mode", "blocks"}, {"player", QJsonObject{{"size", size}, {"agility", agility}}}};
    level["music"] = QJsonObject{{"grid", randomGrid(random)}};
    level["field"] =
        QJsonObject{{"rows", rows}, {"minOverlap", overlap}, {"spacing", 0}, {"pace", followsSong ? "song" : "player"}};
    const QJsonObject first{{"rows", randomRows(random, rows)}};
    level["pieces"] = QJsonObject{{"a", first}, {"b", QJsonObject{{"rows", randomRows(random, rows)}}}};
    QJsonArray stages;
    for (int left = 1 + random.below(3); left > 0; --left)
        stages.append(randomDrawnStage(random, followsSong, rows, overlap));
    level["stages"] = stages;
    return level;
}

/// The same with all that the search below can't follow: any grid and start, loops, parts of bars and of columns, high
/// speeds that ease in, links, and endless stages with pieces.
inline QJsonObject randomUnevenField(Random& random)
{
    QJsonValue level = randomDrawnField(random);
    const auto set = [&level](const JsonPath& path, const QJsonValue& value) { level = withValue(level, path, value); };
    const bool followsSong = valueAt(level, {"field", "pace"}) == "song";
    double time = random.between(-1, 2);
    for (int point = 0; point < 4; ++point) {
        set({"music", "grid", point}, QJsonObject{{"at", time}, {"beatsPerBar", 1 + random.below(7)}});
        set({"music", "grid", point, "bpm"}, random.between(40, 260));
        time += random.between(0.1, 9);
    }
    set({"music", "start"}, random.chance(0.5) ? random.between(0, 6) : 0);
    if (random.chance(0.5))
        set({"music", "loopTo"}, random.between(7, 30));
    const auto stages = static_cast<int>(valueAt(level, {"stages"}).toArray().size());
    for (int stage = 0; stage < stages; ++stage) {
        const QStringList keys =
            followsSong ? QStringList{"bars", "columnsPerBeat"} : QStringList{"transition", "speed"};
        set({"stages", stage, keys[0]}, random.between(0.1, 5));
        set({"stages", stage, keys[1]}, random.between(1, (followsSong ? 1 : 8) * (random.chance(0.2) ? 32 : 8)));
    }
    set({"stages", 0, "name"}, "first");
    set({"stages", stages}, QJsonObject{{"repeats", "first"}});
    if (random.chance(0.6))
        set({"endless"}, QJsonObject{{"length", QJsonArray{1, 90}},
                                     {"pieceShare", 0.8},
                                     {"pieces", QJsonArray{QJsonObject{{"piece", "a"}}, QJsonObject{{"piece", "b"}}}}});
    return level.toObject();
}

/// What a `randomDrawnField` says, laid out by the format's own rules.
class DrawnWorld {
public:
    explicit DrawnWorld(const QJsonObject& level) : m_level(level), m_rows(level["field"][u"rows"].toInt())
    {
        for (const QJsonValue stage : level["stages"].toArray()) {
            const double perStep = stage["columnsPerBeat"].toDouble(1);
            const double steps = stage["length"].toDouble(4 * stage["bars"].toDouble());
            m_stages.push_back({stage, m_steps, columns(), perStep});
            m_steps += steps;
            m_cells.resize(m_cells.size() + static_cast<size_t>(steps * perStep), std::string(m_rows, '?'));
        }
        for (const Laid& stage : m_stages) {
            for (const QJsonValue placement : stage.json["pieces"].toArray())
                stamp(placement, stage.columnOf(placement));
            for (const QJsonValue gate : stage.json["gates"].toArray())
                m_gates[stage.columnOf(gate)] = {gate, stage.firstStep + gate["at"].toDouble()};
        }
    }

    int columns() const { return static_cast<int>(m_cells.size()); }
    /// As a piece has it.
    char cell(int column, int row) const { return row == 0 || row == m_rows - 1 ? '#' : m_cells[column][row]; }

    /// At rest, with that share of the Tri's agility, and so many rows to spare above and below it.
    bool hasWayThrough(double agilityShare, double spare) const
    {
        const double size = m_level["player"][u"size"].toDouble();
        const double climb = agilityShare * m_level["player"][u"agility"].toDouble() / 120;
        std::vector<Range> reached{{0, static_cast<double>(m_rows)}};
        for (int tick = 0; !reached.empty(); ++tick) {
            const auto [x, beat] = placeAt(tick / 120.0);
            // The last columns count until the Tri's middle has passed them.
            if (x > columns())
                return true;
            for (Range& range : reached)
                range = {range[0] - climb, range[1] + climb};
            for (auto column = static_cast<int>(std::floor(x - size / 2)); column < x + size / 2; ++column) {
                const double half = (x + size / 2 - std::max<double>(x - size / 2, column)) / 2 + spare;
                for (int row = 0; row < m_rows; ++row) {
                    if (isBlocked(column, row, beat))
                        reached = without(reached, {row - half, row + 1 + half});
                }
            }
        }
        return false;
    }

private:
    struct Laid {
        QJsonValue json;
        double firstStep = 0;
        int firstColumn = 0;
        double perStep = 1;

        int columnOf(const QJsonValue& item) const { return firstColumn + qRound(item["at"].toDouble() * perStep); }
    };

    void stamp(const QJsonValue& placement, int first)
    {
        const QJsonArray lines = m_level["pieces"][placement["piece"].toString()][u"rows"].toArray();
        const auto height = static_cast<int>(lines.size());
        for (int line = 0; line < height; ++line) {
            std::string text = lines[line].toString().toStdString();
            if (placement["mirrored"].toBool())
                std::ranges::reverse(text);
            const int row = placement["row"].toInt() + (placement["upsideDown"].toBool() ? line : height - 1 - line);
            for (int along = 0; along < std::ssize(text) && first + along < columns(); ++along) {
                if (row >= 0 && row < m_rows && text[along] != '?')
                    m_cells[first + along][row] = text[along];
            }
        }
    }

    /// The Tri's column, and the beat.
    std::pair<double, double> placeAt(double seconds) const
    {
        if (m_level["field"][u"pace"] == "player") {
            for (const Laid& stage : m_stages) {
                const double lasts = stage.json["length"].toDouble() / stage.json["speed"].toDouble();
                if (seconds < lasts || &stage == &m_stages.back())
                    return {stage.firstColumn + seconds * stage.json["speed"].toDouble(), 0};
                seconds -= lasts;
            }
        }
        const QJsonArray grid = m_level["music"][u"grid"].toArray();
        double beat = 0;
        for (int point = 0; point < grid.size(); ++point) {
            const double until =
                point + 1 < grid.size() ? std::min(seconds, grid[point + 1][u"at"].toDouble()) : seconds;
            beat += std::max(0.0, until - grid[point][u"at"].toDouble()) * grid[point][u"bpm"].toDouble() / 60;
        }
        const Laid& stage = *std::find_if(m_stages.rbegin(), m_stages.rend(),
                                          [beat](const Laid& each) { return each.firstStep <= beat; });
        return {stage.firstColumn + (beat - stage.firstStep) * stage.perStep, beat};
    }

    bool isBlocked(int column, int row, double beat) const
    {
        if (column < 0 || column >= columns())
            return row == 0 || row == m_rows - 1;
        if (cell(column, row) == '#' || cell(column, row) == 'o')
            return true;
        const auto found = m_gates.find(column);
        if (found == m_gates.end())
            return false;
        const auto& [gate, at] = found->second;
        if (std::fmod(beat - at + gate["opensBefore"].toDouble() + 400, 4) >= gate["openFor"].toDouble())
            return true;
        const int width = std::min(gate["width"].toInt(), m_rows - 2);
        const int bottom = 1 + qRound(gate["centre"].toDouble() * (m_rows - 2 - width));
        return gate["centre"].isDouble() && (row < bottom || row >= bottom + width);
    }

    static std::vector<Range> without(const std::vector<Range>& ranges, const Range& cut)
    {
        std::vector<Range> left;
        for (const Range& range : ranges) {
            for (const Range part :
                 {Range{range[0], std::min(range[1], cut[0])}, Range{std::max(range[0], cut[1]), range[1]}}) {
                if (part[0] <= part[1] && !left.empty() && part[0] <= left.back()[1] && part[0] >= left.back()[0])
                    left.back()[1] = std::max(left.back()[1], part[1]);
                else if (part[0] <= part[1])
                    left.push_back(part);
            }
        }
        return left;
    }

    QJsonObject m_level;
    int m_rows;
    double m_steps = 0;
    std::vector<Laid> m_stages;
    std::vector<std::string> m_cells;
    std::map<int, std::pair<QJsonValue, double>> m_gates; ///< by column, with their beats
};

struct DrawnVerdict {
    bool isAccepted = false;
    QString fault; ///< empty if the checker was right
};

/// An endless one is flown for two minutes.
inline QString faultInFlight(const std::shared_ptr<const Rules>& rules, std::int64_t seed)
{
    Play play(rules, {seed}, Skill::Perfect);
    play.runUntil(rules->field()->endless ? tickOf(120) : longestRun(*rules));
    const Tally& total = play.game().runState().total;
    return total.damage > 0 ? QString("the perfect bot was hurt at tick %1").arg(total.firstDamage) : QString();
}

inline DrawnVerdict auditUnevenField(std::uint64_t seed)
{
    Random random(seed);
    const CompiledLevel compiled = LevelCompiler().compile(randomUnevenField(random), {});
    if (hasErrors(compiled.diagnostics))
        return {};
    return {true, faultInFlight(std::make_shared<const Rules>(rulesOf(*compiled.level)), random.below(1000000))};
}

inline DrawnVerdict auditDrawnField(std::uint64_t seed)
{
    Random random(seed);
    const QJsonObject document = randomDrawnField(random);
    const CompiledLevel compiled = LevelCompiler().compile(document, {});
    const DrawnWorld world(document);
    if (hasErrors(compiled.diagnostics)) {
        const QString message = std::ranges::find_if(compiled.diagnostics, &Diagnostic::isError)->message;
        return {false, world.hasWayThrough(0.7, 0.25) ? "there is a way, in spite of: " + message : QString()};
    }
    const auto rules = std::make_shared<const Rules>(rulesOf(*compiled.level));
    const std::int64_t worldSeed = random.below(1000000);
    if (const QString fault = faultInFlight(rules, worldSeed); !fault.isEmpty())
        return {true, fault};
    const QByteArrayList columns = printedField(*rules->field(), worldSeed, world.columns());
    for (int column = 0; column < world.columns(); ++column) {
        for (int row = 0; row < columns[column].size(); ++row) {
            if (const char drawn = world.cell(column, row);
                drawn != '?' && columns[column][row] != (drawn == '*' ? '.' : drawn))
                return {true, QString("column %1 is not as drawn").arg(column)};
        }
    }
    return {true, {}};
}

} // namespace throughline::testing
