#include "level/signal_order.h"

#include "core/spelling.h"
#include "level/level_limits.h"

#include <QJsonObject>

#include <deque>

namespace throughline {
namespace {

struct SignalLinks {
    QStringList reads;
    QStringList readers;
    qsizetype waitingFor = 0;
    double memory = 0;
};

Named<SignalLinks> linksOf(const Level& level)
{
    QHash<QString, QString> names;
    for (const auto& [name, signal] : level.ownSignals)
        names.insert(ownSignalName(name), name);
    Named<SignalLinks> links;
    for (const auto& [name, signal] : level.ownSignals) {
        SignalLinks& own = links[name];
        if (!signal.value.tree)
            continue;
        forEachNode(*signal.value.tree, [&, &reader = name](const Node& node) {
            if (node.kind == Node::Kind::Signal && names.contains(node.name)) {
                own.reads << names[node.name];
                links[names[node.name]].readers << reader;
                ++own.waitingFor;
            }
        });
    }
    return links;
}

/// Every signal that is still waiting reads another that is, so following them must come round.
QStringList cycleFrom(QString name, const Named<SignalLinks>& links)
{
    QStringList trail;
    QHash<QString, qsizetype> seenAt;
    while (!seenAt.contains(name)) {
        seenAt[name] = trail.size();
        trail << name;
        name = *std::ranges::find_if(links.at(name).reads,
                                     [&](const QString& read) { return links.at(read).waitingFor > 0; });
    }
    return trail.mid(seenAt[name]);
}

void reportCycle(const QStringList& cycle, OwnSignal& first, Diagnostics& diagnostics)
{
    QStringList shown;
    for (const QString& name : cycle.mid(0, 8) + QStringList(cycle.front()))
        shown << u'{' + ownSignalName(name) + u'}';
    Diagnostic problem =
        errorAt({&Level::ownSignals, cycle.front(), &OwnSignal::value},
                tr("These signals form a cycle: %1. Take one out of another's expression; for memory, use release.")
                    .arg(shown.join(" → ")));
    const QString next = ownSignalName(cycle[1 % cycle.size()]);
    forEachNode(*first.value.tree, [&](const Node& node) {
        if (node.name == next && problem.offset < 0) {
            problem.offset = node.start;
            problem.length = node.length;
        }
    });
    diagnostics.push_back(problem);
    first.value = Formula::plain(0);
}

} // namespace

QString ownSignalName(const QString& name)
{
    const QString key = signalKey(name);
    return key.startsWith(u"my-") ? key : "my-" + key;
}

SignalTable tableFor(const QJsonValue& document, SignalTable base, Diagnostics& diagnostics)
{
    for (const QString& name : document[keyOf(&Level::ownSignals)].toObject().keys()) {
        const QString key = ownSignalName(name);
        if (base.slotOf(key) >= 0 && std::ssize(diagnostics) < limits::diagnostics) {
            diagnostics.push_back(
                errorAt({&Level::ownSignals, name},
                        tr("Another signal is also read as {%1}: case and spaces don't count. Rename one.").arg(key)));
        }
        base.add({key, tr("A signal of this level"), 0, 1, ByFrame | ByStage});
    }
    return base;
}

void orderSignals(Level& level, Diagnostics& diagnostics)
{
    Named<SignalLinks> links = linksOf(level);
    std::deque<QString> ready;
    for (const auto& [name, own] : links) {
        if (own.waitingFor == 0)
            ready.push_back(name);
    }
    auto waiting = links.begin();
    int smoothed = 0;
    while (level.signalOrder.size() < std::ssize(links)) {
        if (ready.empty()) {
            waiting = std::find_if(waiting, links.end(), [](const auto& entry) { return entry.second.waitingFor > 0; });
            const QStringList cycle = cycleFrom(waiting->first, links);
            reportCycle(cycle, level.ownSignals[cycle.front()], diagnostics);
            links[cycle.front()].waitingFor = 0;
            ready.push_back(cycle.front());
        }
        const QString name = ready.front();
        ready.pop_front();
        level.signalOrder << name;

        OwnSignal& signal = level.ownSignals[name];
        std::ranges::stable_sort(signal.keys, {}, &SignalKey::beat);
        SignalLinks& own = links[name];
        if (const double memory = own.memory + signal.attack + signal.release;
            memory > limits::signalMemorySeconds + 1e-9) {
            diagnostics.push_back(
                errorAt({&Level::ownSignals, name},
                        tr("With the signals that it reads, its attack and release reach back %1 s. The limit is 4 s.")
                            .arg(memory)));
            signal.attack = signal.release = 0;
        }
        smoothed += signal.attack + signal.release > 0 ? 1 : 0;
        if (smoothed == limits::smoothedSignals + 1 && signal.attack + signal.release > 0)
            diagnostics.push_back(
                errorAt({&Level::ownSignals, name},
                        tr("The level is over the limit of 1,000 signals with an attack or a release.")));
        if (smoothed > limits::smoothedSignals)
            signal.attack = signal.release = 0;
        for (const QString& reader : own.readers) {
            links[reader].memory = std::max(links[reader].memory, own.memory + signal.attack + signal.release);
            if (--links[reader].waitingFor == 0)
                ready.push_back(reader);
        }
    }
}

} // namespace throughline
