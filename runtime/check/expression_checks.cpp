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
#include <unordered_map>

namespace throughline {
namespace {

constexpr int expressionTrials = 300;

/// A level's own signals, by their slots.
class OwnSignals {
public:
    explicit OwnSignals(const Level& level)
    {
        for (const QString& name : level.signalOrder)
            m_bySlot.try_emplace(level.table.slotOf(ownSignalName(name)), m_bySlot.size(), &level.ownSignals.at(name));
    }

    const OwnSignal& at(int slot) const { return *m_bySlot.at(slot).second; }
    size_t rankOf(int slot) const { return m_bySlot.at(slot).first; }
    bool has(int slot) const { return m_bySlot.contains(slot); }
    std::vector<int> all() const
    {
        std::vector<int> slots(m_bySlot.size());
        for (const auto& [slot, entry] : m_bySlot)
            slots[entry.first] = slot;
        return slots;
    }

private:
    std::unordered_map<int, std::pair<size_t, const OwnSignal*>> m_bySlot;
};

/// Makes up moments. Counters get small, huge and the expression's own numbers, since it may wait for just one.
class MomentMaker {
public:
    /// For all of the level's signals.
    MomentMaker(const Level& level, const OwnSignals& own, SignalValues& values)
        : m_level(level), m_own(own), m_values(values), m_read(own.all())
    {
    }

    /// For one expression. It follows the nearest of the signals that this reads, and takes the rest from `whole`: a
    /// quiet moment, and then others. So a long chain is not worked out again for each of its links.
    MomentMaker(const Level& level, const OwnSignals& own, SignalValues& values, const Node& tree,
                const std::function<const std::vector<SignalValues>&()>& whole)
        : m_level(level), m_own(own), m_values(values)
    {
        constexpr size_t mostFollowed = 12;
        gather(tree);
        const size_t readDirectly = m_read.size();
        size_t followed = 0;
        for (; followed < std::min(m_read.size(), readDirectly + mostFollowed); ++followed) {
            if (const auto& inner = own.at(m_read[followed]).value.tree)
                gather(*inner);
        }
        m_borrowed.assign(m_read.begin() + static_cast<std::ptrdiff_t>(followed), m_read.end());
        m_read.resize(followed);
        m_whole = m_borrowed.empty() ? nullptr : &whole();
        std::ranges::sort(m_read, {}, [&](int slot) { return own.rankOf(slot); });
    }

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
            const int slot = node.kind == Node::Kind::Signal ? m_level.table.slotOf(node.name) : -1;
            if (m_own.has(slot) && m_seen.insert(slot).second)
                m_read.push_back(slot);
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
        m_moments += isQuiet ? 0 : 1;
        for (const int slot : m_borrowed)
            m_values[slot] = (*m_whole)[isQuiet ? 0 : m_moments][slot];
        for (const int slot : m_read) {
            const OwnSignal& own = m_own.at(slot);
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
            m_values[slot] = value;
        }
        return m_values;
    }

    const Level& m_level;
    const OwnSignals& m_own;
    SignalValues& m_values;
    std::vector<double> m_numbers{0, 1};
    std::set<int> m_seen;
    std::vector<int> m_read; ///< slots, each after those that it reads
    std::vector<int> m_borrowed;
    const std::vector<SignalValues>* m_whole = nullptr;
    size_t m_moments = 0;
    Random m_random;
};

std::optional<Diagnostic> faultInExpression(const Level& level, const Node& tree, const KeySpec& spec,
                                            const JsonPath& path, MomentMaker moments)
{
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
    const OwnSignals own(level);
    SignalValues values(level.table.size());
    std::vector<SignalValues> moments;
    const auto momentsOfLevel = [&]() -> const std::vector<SignalValues>& {
        if (moments.empty()) {
            MomentMaker maker(level, own, values);
            moments.push_back(maker.quiet());
            std::generate_n(std::back_inserter(moments), expressionTrials, [&] { return maker.next(); });
        }
        return moments;
    };
    forEachValue(level.document, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
        if (spec.type != KeySpec::Type::Expression || !value.isString() || !subject.goesOn())
            return;
        const auto tree = parseExpression(value.toString(), level.table);
        if (!tree)
            return;
        if (const auto fault = faultInExpression(level, *tree, spec, path, {level, own, values, *tree, momentsOfLevel}))
            found.push_back(*fault);
    });
}

} // namespace throughline
