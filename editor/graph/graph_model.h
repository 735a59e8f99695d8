// An entity's expressions as nodes and wires. It knows no view, and the text stays the truth: a node is named by its
// printed text, so equal parts are one node and the same level always gives the same graph.
#pragma once

#include "authoring/edits.h"
#include "expression/signal_table.h"
#include "expression/syntax_tree.h"
#include "level/json_path.h"

#include <QJsonObject>
#include <QPointF>

#include <map>

namespace throughline {

/// A tree that feeds nothing yet.
struct LooseTree {
    Node tree;
    QPointF place;
};

class GraphModel {
public:
    /// The name of the node that stands for the entity itself.
    static inline const QString outputName = QStringLiteral("→");

    struct Input {
        QString label;
        QString source; ///< a node's name; empty where it is a number
        double number = 0;
        QString fault; ///< for a property whose text does not parse
    };

    struct GraphNode {
        QString name;
        QString title;
        Node tree;
        std::vector<Input> inputs;
        int loose = -1; ///< which loose tree it is the top of
    };

    struct Socket {
        QString node;
        int input = 0;
    };

    struct Change {
        Edit edit;
        std::vector<LooseTree> loose;
    };

    GraphModel() = default;
    GraphModel(QJsonObject document, const JsonPath& entity, const SignalTable& table, std::vector<LooseTree> loose,
               const KeySpec& schema = levelSpec());

    /// Each comes after all that feed it; the output is last.
    const std::vector<GraphNode>& nodes() const { return m_nodes; }
    const GraphNode& node(const QString& name) const { return m_nodes[m_index.value(name)]; }
    const std::vector<LooseTree>& loose() const { return m_loose; }
    const std::vector<JsonPath>& properties() const { return m_properties; }

    /// Whatever operation a wire displaces becomes loose, at `spare`.
    Result<Change> wire(const QString& source, const Socket& target, const QPointF& spare = {}) const;
    Change setNumber(const Socket& target, double number, const QPointF& spare = {}) const;
    /// What each fed gets its first input, so that taking a node out of a chain closes the chain.
    Change remove(const QStringList& names) const;
    /// Makes a my- signal of a node and all that feeds it.
    Result<Change> nameAsSignal(const QString& node, const QString& name) const;

private:
    struct Forest;

    Input inputFor(const QString& label, const Node& tree);
    void add(const Node& tree, const QString& name, int loose);
    Change plug(const Socket& target, const Node& tree, int consumed, const QPointF& spare) const;
    Change finish(const Forest& forest) const;
    Change withAlso(const Change& change, const JsonPath& path, const QJsonValue& value) const;
    bool readsItself(const Node& tree, QStringList& seen) const;

    QJsonObject m_document;
    const KeySpec* m_schema = nullptr;
    JsonPath m_entity;
    SignalTable m_table;
    std::vector<LooseTree> m_loose;
    std::vector<JsonPath> m_properties;
    std::vector<Node> m_trees; ///< one for each property
    std::vector<GraphNode> m_nodes;
    QHash<QString, int> m_index;
};

/// A new node's tree, with numbers for inputs that leave its first input as it is, where there are such.
Node starterTree(const QString& operationOrSignal);

} // namespace throughline
