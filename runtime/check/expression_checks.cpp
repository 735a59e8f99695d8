// Tries each expression with many values of its signals.
#include "check/checks.h"

#include "core/random.h"
#include "core/spelling.h"
#include "expression/parser.h"
#include "expression/tree_walk.h"
#include "level/editing.h"
#include "level/key_spec.h"
#include "level/signal_order.h"
#include <set>

namespace throughline {
namespace {

constexpr int expressionTrials = 300;

/// Makes up moments. Counters get small, huge and the expression's own numbers, since it may wait for just one.
class MomentMaker {
public:
    MomentMaker(const Level& level, const Node& tree) : m_level(level), m_values(level.table.size()) { gather(tree); }

    /// No sound, and nothing has just happened.
    const SignalValues& quiet()
    {
        for (int slot = 0; slot < BuiltInSlotCount; ++slot) {
            const bool isStill = (slot <= InMiss && slot != EqBpm) || slot == GameKill || slot == GameDamage;
            m_values[slot] = isStill ? 0 : m_level.table.at(slot).high * m_random.between(0.3, 0.7);
        }
        return withOwnSignals(true);
    }

    const SignalValues& next()
    {
        for (int slot = 0; slot < BuiltInSlotCount; ++slot)
            m_values[slot] = drawFor(m_level.table.at(slot));
        return withOwnSignals(false);
    }

private:
    void gather(const Node& tree)
    {
        forEachNode(tree, [&](const Node& node) {
            if (node.kind == Node::Kind::Number)
                m_numbers.push_back(node.number);
            if (node.kind != Node::Kind::Signal || m_level.table.slotOf(node.name) < BuiltInSlotCount)
                return;
            for (const auto& [name, own] : m_level.ownSignals) {
                if (ownSignalName(name) == node.name && m_read.insert(name).second && own.value.tree)
                    gather(*own.value.tree);
            }
        });
    }

    double drawFor(const SignalInfo& signal)
    {
        const double named = m_numbers[m_random.below(static_cast<int>(m_numbers.size()))];
        const int kind = m_random.below(4);
        const double share = m_random.unit();
        if (signal.high == 1)
            return std::array{signal.low, 1.0, std::min(named, 1.0), signal.low + (1 - signal.low) * share}.at(kind);
        return std::array{named, std::floor(signal.high * share), signal.high * share, std::pow(1e6, share)}.at(kind);
    }

    const SignalValues& withOwnSignals(bool isQuiet)
    {
        for (const QString& name : m_level.signalOrder) {
            if (!m_read.contains(name))
                continue;
            const OwnSignal& own = m_level.ownSignals.at(name);
            const double worked =
                own.value.tree ? walkTree(*own.value.tree, m_level.table, m_values) : own.value.constant;
            const auto key = [&] { return own.keys[m_random.below(static_cast<int>(own.keys.size()))].value; };
            double value = std::isfinite(worked) ? worked : 0;
            if (!own.keys.empty()) {
                const double from = key();
                value += from + (key() - from) * m_random.below(9) / 8;
            }
            // A cue may raise it to 1, and smoothing takes it through all values down to 0.
            if (!isQuiet && m_random.chance(0.3))
                value = std::max(value, 1.0) * m_random.unit();
            m_values[m_level.table.slotOf(ownSignalName(name))] = value;
        }
        return m_values;
    }

    const Level& m_level;
    SignalValues m_values;
    std::vector<double> m_numbers{0, 1};
    std::set<QString> m_read;
    Random m_random;
};

std::optional<Diagnostic> faultInExpression(const Level& level, const Node& tree, const KeySpec& spec,
                                            const JsonPath& path)
{
    MomentMaker moments(level, tree);
    const bool failsInQuiet = !std::isfinite(walkTree(tree, level.table, moments.quiet()));
    double least = std::numeric_limits<double>::infinity();
    double most = -least;
    for (int trial = 0; trial < expressionTrials && (least >= spec.high || most <= spec.low); ++trial) {
        if (const double value = walkTree(tree, level.table, moments.next()); std::isfinite(value)) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }
    if (least > most)
        return finding("not-finite", path, tr("The result is never a finite number, so it is used as 0."));
    if (failsInQuiet && !std::isfinite(walkTree(tree, level.table, moments.quiet())))
        return finding("not-finite", path,
                       tr("With no sound and no input, the result is not a finite number, so it is used as 0."));
    const bool isOver = least >= spec.high && most > spec.high;
    if (!isOver && (most > spec.low || least >= spec.low))
        return {};
    const double limit = isOver ? spec.high : spec.low;
    return finding("clamped", path,
                   (isOver
                        ? tr("The result is never below %1, the most that counts here, so it is always used as %1.")
                        : tr("The result is never above %1, the least that counts here, so it is always used as %1."))
                       .arg(numberText(limit)),
                   {tr("Make it %1").arg(numberText(limit)), {{longPath(level.document, path), limit}}});
}

} // namespace

void findStuckExpressions(const Subject& subject, Diagnostics& found)
{
    const Level& level = subject.level;
    forEachValue(level.document, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
        if (spec.type != KeySpec::Type::Expression || !value.isString())
            return;
        const auto tree = parseExpression(value.toString(), level.table);
        if (const auto fault = tree ? faultInExpression(level, *tree, spec, path) : std::nullopt)
            found.push_back(*fault);
    });
}

} // namespace throughline
