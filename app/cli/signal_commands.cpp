#include "commands.h"
#include "console.h"
#include "core/csv.h"
#include "core/spelling.h"
#include "level/key_spec.h"
#include "opened_level.h"

#include <iostream>

namespace throughline::cli {
namespace {

Result<QString> evaluated(const QString& text, Evaluator& values)
{
    const auto formula = Formula::parse(text, values.table());
    if (!formula)
        return failure("error: " + formula.error().withColumn());
    // Adding 0 turns -0 into 0.
    const double value = values.value(*formula) + 0.0;
    tellNotFinite(values);
    values.trim(1000);
    return QString::number(value, 'g', 17);
}

struct AnimatedProperty {
    QString path;
    Formula formula;
    Range range;
};

/// Those that differ from object to object have no one value.
std::vector<AnimatedProperty> animatedProperties(const OpenedLevel& opened)
{
    std::vector<AnimatedProperty> properties;
    forEachValue(
        opened.document(),
        [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
            if (spec.type != KeySpec::Type::Expression || !value.isString() || path.has(0, &Level::ownSignals))
                return;
            const auto formula = Formula::parse(value.toString(), opened.level->table);
            if (formula && formula->variation != 0 && (formula->variation & (ByIndex | ByObject)) == 0)
                properties.push_back({path.text(), *formula, {spec.low, spec.high}});
        },
        *opened.level->spec);
    return properties;
}

} // namespace

int eval(const Arguments& arguments)
{
    SignalTable table;
    const Pins pins = arguments.pins(table, true);
    Evaluator values(table);
    for (const auto& [name, value] : pins)
        values[table.slotOf(name)] = value;

    if (const QStringList& given = arguments.positional(0, 1); !given.isEmpty()) {
        const auto result = evaluated(given.front(), values);
        if (!result)
            throw Problem{result.error()};
        printLine(*result);
        return 0;
    }
    bool failed = false;
    for (std::string line; std::getline(std::cin, line);) {
        const auto result = evaluated(QString::fromStdString(line), values);
        failed |= !result;
        printLine(result ? *result : result.error());
        flushOutput();
    }
    return failed ? 1 : 0;
}

int signalsOverTime(const Arguments& arguments)
{
    constexpr double latest = 1e6;
    const double from = arguments.number("--from", 0, latest, 0);
    const double fps = arguments.number("--fps", 0.001, 10000, 60);
    double to = arguments.number("--to", from, latest, from);
    const Skill bot = arguments.bot();
    const OpenedLevel opened = openToPlay(arguments, Assets::Open);
    Simulation simulation = previewOf(opened, arguments.whole("--seed", opened.level->seed), bot);
    if (!arguments.has("--to")) {
        Play play = simulation.playthrough().at(0);
        play.runUntil(longestRun(play.game().rules()));
        to = std::max(from, secondsOf(play.game().tick()));
    }

    const SignalTable& table = opened.level->table;
    const std::vector<AnimatedProperty> properties = animatedProperties(opened);
    std::vector<int> columns;
    QStringList cells{"time"};
    for (int slot = 0; slot < table.size(); ++slot) {
        if ((table.at(slot).variation & ByFrame) != 0) {
            columns.push_back(slot);
            cells << table.at(slot).name;
        }
    }
    for (const AnimatedProperty& property : properties)
        cells << property.path;
    print(csvLine(cells).toUtf8());

    ProgressBar bar(tr("Signals"), arguments.has("--progress"));
    simulation.seek(from);
    const auto rows = static_cast<qint64>((to - from) * fps + 1e-6) + 1;
    for (qint64 row = 0; row < rows; ++row) {
        simulation.advance(from + static_cast<double>(row) / fps);
        const auto cell = [](double value) { return QString::number(value + 0.0, 'g', 9); };
        cells = QStringList{cell(simulation.time())};
        for (const int slot : columns)
            cells << cell(simulation.values()[slot]);
        for (const AnimatedProperty& property : properties)
            cells << cell(
                std::clamp(simulation.values().value(property.formula), property.range[0], property.range[1]));
        bar.clear();
        print(csvLine(cells).toUtf8());
        if (!bar.show(static_cast<double>(row) / static_cast<double>(rows)))
            throw Problem{tr("The export was cancelled.")};
    }
    tellNotFinite(simulation.values());
    return 0;
}

} // namespace throughline::cli
