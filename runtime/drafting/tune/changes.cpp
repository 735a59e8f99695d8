#include "drafting/tune/changes.h"

#include "core/result.h"

#include <numeric>

namespace throughline {
namespace {

/// What it is, and its value as it is shown.
using Figures = std::vector<std::pair<QString, QString>>;

QString meanText(const auto& items, const auto& valueOf, int decimals)
{
    const double sum = std::transform_reduce(items.begin(), items.end(), 0.0, std::plus(), valueOf);
    return QString::number(items.empty() ? 0 : sum / static_cast<double>(items.size()), 'f', decimals);
}

Figures figuresOfTunnel(const TunnelRules& rules, std::int64_t seed)
{
    const std::vector<Spawn> spawns = scheduleOf(rules, seed).spawns;
    const auto letters = [](const Spawn& spawn) { return 1.0 * spawn.keyCount() / spawn.enemy->wordCount(); };
    const auto approach = [](const Spawn& spawn) { return secondsOf(spawn.arrives - spawn.charges); };
    return {{tr("Letters in a word"), meanText(spawns, letters, 2)},
            {tr("Seconds until an enemy arrives"), meanText(spawns, approach, 1)},
            {tr("Enemies"), QString::number(spawns.size())}};
}

Figures figuresOfField(const FieldRules& rules)
{
    const std::vector<PlacedGate>& gates = rules.course->drawing.gates;
    std::vector<DrawnPath::Knot> widened = rules.path.knots();
    std::erase_if(widened, [](const DrawnPath::Knot& knot) { return knot.width == 0; });
    Figures figures{{tr("Columns a second"), meanText(rules.stages, std::mem_fn(&CaveStage::speed), 1)},
                    {tr("Width of the cave"), meanText(rules.stages, std::mem_fn(&CaveStage::width), 1)},
                    {tr("Roughness"), meanText(rules.stages, std::mem_fn(&CaveStage::roughness), 2)},
                    {tr("Wander"), meanText(rules.stages, std::mem_fn(&CaveStage::wander), 2)},
                    {tr("Islands"), meanText(rules.stages, std::mem_fn(&CaveStage::islands), 2)},
                    {tr("Gates"), QString::number(gates.size())},
                    {tr("Width of a doorway"), meanText(gates, std::mem_fn(&PlacedGate::width), 1)},
                    {tr("Width at a path's point"), meanText(widened, std::mem_fn(&DrawnPath::Knot::width), 1)}};
    if (rules.endless) {
        figures.emplace_back(tr("Width of endless stages"), meanText(rules.endless->width, std::identity(), 1));
        figures.emplace_back(tr("Wander of endless stages"), meanText(rules.endless->wander, std::identity(), 2));
    }
    return figures;
}

} // namespace

QStringList describeChanges(const Rules& before, const Rules& after, std::int64_t seed)
{
    const auto figuresOf = [seed](const Rules& rules) {
        return rules.visit([seed](const TunnelRules& tunnel) { return figuresOfTunnel(tunnel, seed); }, figuresOfField);
    };
    const Figures was = figuresOf(before);
    const Figures is = figuresOf(after);
    QStringList lines;
    for (size_t index = 0; index < was.size(); ++index) {
        if (was[index] != is[index])
            lines << QString("%1: %2 → %3").arg(was[index].first, was[index].second, is[index].second);
    }
    return lines;
}

} // namespace throughline
