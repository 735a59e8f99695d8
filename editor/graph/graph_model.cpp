#include "graph/graph_model.h"

#include "authoring/entities.h"
#include "core/spelling.h"
#include "expression/operations.h"
#include "expression/printer.h"
#include "level/editing.h"
#include "level/signal_order.h"

namespace throughline {
namespace {

std::optional<double> plainNumber(const Node& tree)
{
    if (tree.kind == Node::Kind::Number)
        return tree.number;
    const bool isNegative =
        tree.kind == Node::Kind::Operation && tree.name == u"neg" && tree.inputs[0].kind == Node::Kind::Number;
    return isNegative ? std::optional(-tree.inputs[0].number) : std::nullopt;
}

/// As the parser would give it.
Node treeOfNumber(double number)
{
    return number < 0 ? operationNode("neg", {numberNode(-number)}) : numberNode(number);
}

void replaceAll(Node& tree, const Node& old, const Node& replacement)
{
    if (tree == old) {
        tree = replacement;
        return;
    }
    for (Node& input : tree.inputs)
        replaceAll(input, old, replacement);
}

bool holds(const Node& tree, const Node& part)
{
    return tree == part || std::ranges::any_of(tree.inputs, [&](const Node& input) { return holds(input, part); });
}

void gatherProperties(const QJsonObject& document, const KeySpec& schema, const JsonPath& path,
                      std::vector<JsonPath>& found)
{
    const KeySpec& spec = *specAt(document, path, schema);
    if (spec.type == KeySpec::Type::Expression)
        found.push_back(path);
    const qsizetype items = spec.is(&Look::filters) ? valueAt(document, path).toArray().size() : spec.parts.size();
    for (int item = 0; item < items; ++item)
        gatherProperties(document, schema, path / item, found);
    // Overrides that say nothing would swamp a stage's or an enemy's graph.
    const bool isEmptyOverride = path.size() > 2 && !isWithinShading(path) && givenValue(document, path).isUndefined();
    if (spec.type != KeySpec::Type::Object || isEmptyOverride)
        return;
    for (const KeySpec& member : spec.children) {
        if (member.appliesTo(modeOf(document)))
            gatherProperties(document, schema, path / member.key, found);
    }
}

QString titleOf(const Node& tree)
{
    if (plainNumber(tree))
        return tr("Number");
    if (tree.kind == Node::Kind::Signal)
        return u'{' + tree.name + u'}';
    const Operation& operation = *findOperation(tree.name);
    return operation.binding == Binding::Atom ? tree.name : operation.usage();
}

} // namespace

struct GraphModel::Forest {
    std::vector<Node> trees;
    std::vector<LooseTree> loose;

    void replace(const Node& old, const Node& replacement)
    {
        for (Node& tree : trees)
            replaceAll(tree, old, replacement);
        for (LooseTree& each : loose) {
            for (Node& input : each.tree.inputs)
                replaceAll(input, old, replacement);
        }
    }

    bool has(const Node& part) const
    {
        return std::ranges::any_of(trees, [&](const Node& tree) { return holds(tree, part); }) ||
               std::ranges::any_of(loose, [&](const LooseTree& each) { return holds(each.tree, part); });
    }
};

GraphModel::GraphModel(QJsonObject document, const JsonPath& entity, const SignalTable& table,
                       std::vector<LooseTree> loose, const KeySpec& schema)
    : m_document(std::move(document)), m_schema(&schema), m_entity(entity), m_table(table), m_loose(std::move(loose))
{
    if (!entity.isEmpty())
        gatherProperties(m_document, schema, entity, m_properties);
    GraphNode output{outputName, entityName(m_document, entity)};
    for (const JsonPath& path : m_properties) {
        const QJsonValue value = valueInEffect(m_document, path, schema);
        const auto tree = value.isString() ? parseExpression(value.toString(), table) : treeOfNumber(value.toDouble());
        m_trees.push_back(tree.value_or(numberNode(0)));
        output.inputs.push_back(
            inputFor(describePath(m_document, path, schema).section(" › ", 1).replace(" › ", " "), m_trees.back()));
        output.inputs.back().fault = tree ? QString() : tree.error().message;
    }
    for (int index = 0; index < std::ssize(m_loose); ++index)
        add(m_loose[index].tree, "#" + QString::number(index), index);
    m_index[outputName] = static_cast<int>(m_nodes.size());
    m_nodes.push_back(output);
}

GraphModel::Input GraphModel::inputFor(const QString& label, const Node& tree)
{
    if (const std::optional<double> number = plainNumber(tree))
        return {label, {}, *number};
    const QString name = printExpression(tree);
    if (!m_index.contains(name))
        add(tree, name, -1);
    return {label, name};
}

void GraphModel::add(const Node& tree, const QString& name, int loose)
{
    GraphNode node{name, titleOf(tree), tree, {}, loose};
    if (plainNumber(tree)) {
        node.inputs.push_back(inputFor({}, tree));
    } else {
        for (int index = 0; index < std::ssize(tree.inputs); ++index)
            node.inputs.push_back(inputFor(findOperation(tree.name)->inputs.value(index, QString::number(index + 1)),
                                           tree.inputs[index]));
    }
    m_index[name] = static_cast<int>(m_nodes.size());
    m_nodes.push_back(std::move(node));
}

GraphModel::Change GraphModel::finish(const Forest& forest) const
{
    Change change{edits::transaction({}), forest.loose};
    for (size_t index = 0; index < m_trees.size(); ++index) {
        if (const Node& tree = forest.trees[index]; tree != m_trees[index])
            change = withAlso(change, m_properties[index],
                              plainNumber(tree) ? QJsonValue(*plainNumber(tree)) : QJsonValue(printExpression(tree)));
    }
    return change;
}

GraphModel::Change GraphModel::withAlso(const Change& change, const JsonPath& path, const QJsonValue& value) const
{
    return {edits::transaction({change.edit, edits::setValue({m_document, path, *m_schema}, value)}), change.loose};
}

GraphModel::Change GraphModel::plug(const Socket& target, const Node& tree, int consumed, const QPointF& spare) const
{
    Forest forest{m_trees, m_loose};
    const GraphNode& holder = node(target.node);
    Node displaced;
    if (target.node == outputName) {
        displaced = std::exchange(forest.trees[target.input], tree);
    } else {
        Node changed = holder.tree;
        displaced = std::exchange(plainNumber(changed) ? changed : changed.inputs[target.input], tree);
        if (holder.loose >= 0)
            forest.loose[holder.loose].tree = changed;
        else
            forest.replace(holder.tree, changed);
    }
    if (consumed >= 0)
        forest.loose.erase(forest.loose.begin() + consumed);
    if (!plainNumber(displaced) && !forest.has(displaced))
        forest.loose.push_back({displaced, spare});
    return finish(forest);
}

bool GraphModel::readsItself(const Node& tree, QStringList& seen) const
{
    if (tree.kind != Node::Kind::Signal)
        return std::ranges::any_of(tree.inputs, [&](const Node& input) { return readsItself(input, seen); });
    if (tree.name == ownSignalName(m_entity.key(1)))
        return true;
    if (seen.contains(tree.name))
        return false;
    seen << tree.name;
    return std::ranges::any_of(m_document[keyOf(&Level::ownSignals)].toObject().keys(), [&](const QString& name) {
        return ownSignalName(name) == tree.name &&
               readsItself(
                   parseExpression(givenValue(m_document, {&Level::ownSignals, name, &OwnSignal::value}).toString(),
                                   m_table)
                       .value_or(Node()),
                   seen);
    });
}

Result<GraphModel::Change> GraphModel::wire(const QString& source, const Socket& target, const QPointF& spare) const
{
    const GraphNode& from = node(source);
    const GraphNode& to = node(target.node);
    if (source == target.node ||
        (target.node != outputName && to.loose < 0 && from.tree != to.tree && holds(from.tree, to.tree)))
        return failure(
            tr("That wire would make a cycle: %1 already feeds %2.").arg(quote(to.title), quote(from.title)));
    if (QStringList seen; m_entity.has(0, &Level::ownSignals) && readsItself(from.tree, seen))
        return failure(tr("That wire would make a cycle: {%1} would read itself. For memory, use its release.")
                           .arg(ownSignalName(m_entity.key(1))));
    return plug(target, from.tree, from.loose, spare);
}

GraphModel::Change GraphModel::setNumber(const Socket& target, double number, const QPointF& spare) const
{
    // A number that is typed back as it was must be set too, since the document may have had another meanwhile.
    Change change = plug(target, treeOfNumber(number), -1, spare);
    if (target.node == outputName)
        return withAlso(change, m_properties[target.input], number);
    const GraphNode& holder = node(target.node);
    const auto& input = holder.inputs[target.input];
    if (holder.loose >= 0 || !input.source.isEmpty() || input.number != number)
        return change;
    for (size_t index = 0; index < m_trees.size(); ++index) {
        if (holds(m_trees[index], holder.tree))
            change = withAlso(change, m_properties[index], valueInEffect(m_document, m_properties[index], *m_schema));
    }
    return change;
}

GraphModel::Change GraphModel::remove(const QStringList& names) const
{
    Forest forest{m_trees, m_loose};
    std::vector<int> looseGone;
    // From the output back, so that each is still as it was when its turn comes.
    for (auto each = m_nodes.rbegin() + 1; each != m_nodes.rend(); ++each) {
        if (!names.contains(each->name))
            continue;
        if (each->loose >= 0) {
            looseGone.push_back(each->loose);
            continue;
        }
        const auto wired = std::ranges::find_if_not(each->tree.inputs,
                                                    [](const Node& input) { return plainNumber(input).has_value(); });
        forest.replace(each->tree, wired != each->tree.inputs.end() ? *wired : numberNode(0));
    }
    for (const int index : looseGone)
        forest.loose.erase(forest.loose.begin() + index);
    return finish(forest);
}

Result<GraphModel::Change> GraphModel::nameAsSignal(const QString& name, const QString& signalName) const
{
    const GraphNode& branch = node(name);
    if (signalKey(signalName).isEmpty() || freeName(m_document, keyOf(&Level::ownSignals), signalName) != signalName)
        return failure(tr("The signal needs a name that no other has."));
    if (printExpression(branch.tree).contains(u"{obj-"))
        return failure(tr("A my- signal has one value for all objects, so it can't read obj- signals."));
    Forest forest{m_trees, m_loose};
    const Node signal = signalNode(ownSignalName(signalName));
    if (branch.loose >= 0)
        forest.loose[branch.loose].tree = signal;
    else
        forest.replace(branch.tree, signal);
    return withAlso(finish(forest), {&Level::ownSignals, signalName, &OwnSignal::value}, printExpression(branch.tree));
}

Node starterTree(const QString& operationOrSignal)
{
    if (operationOrSignal.startsWith(u'{'))
        return signalNode(signalKey(operationOrSignal));
    const Operation* operation = findOperation(operationOrSignal);
    if (operation == nullptr)
        return numberNode(1);
    static const QHash<QString, QList<double>> starters{
        {"*", {1, 1}},        {"/", {1, 1}},      {"%", {0, 1}},
        {"^", {1, 1}},        {"pow", {1, 1}},    {"clamp", {0, 0, 1}},
        {"mix", {0, 1, 0.5}}, {"step", {0.5, 0}}, {"smoothstep", {0, 1, 0}},
        {"min", {1, 1}},      {"?", {0, 1, 0}},   {"log", {1}},
        {"log2", {1}},        {"log10", {1}}};
    Node tree = operationNode(operation->name);
    for (qsizetype input = 0; input < operation->inputs.size(); ++input)
        tree.inputs.push_back(numberNode(starters.value(operation->name).value(input)));
    // A negated number is just a number, and would have no input to wire.
    return operation->name == u"neg" ? operationNode("-", {numberNode(0), numberNode(0)}) : tree;
}

} // namespace throughline
