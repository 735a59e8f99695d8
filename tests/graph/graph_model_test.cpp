#include "expression/printer.h"
#include "expression/tree_walk.h"
#include "graph/graph_model.h"
#include "level/editing.h"
#include "support/levels.h"
#include "support/random_expressions.h"

namespace throughline {

using namespace testing;

class GraphModelTest : public QObject {
    Q_OBJECT

    static GraphModel modelOf(const QJsonObject& document, const std::vector<LooseTree>& loose = {},
                              const JsonPath& entity = {"look"})
    {
        return {document, entity, levelOf(document)->table, loose};
    }

    /// Follows the wires and numbers, as someone reading the graph would.
    static Node treeAt(const GraphModel& model, const GraphModel::Input& input)
    {
        if (input.source.isEmpty())
            return numberNode(input.number);
        const GraphModel::GraphNode& node = model.node(input.source);
        Node tree{node.tree.kind, 0, node.tree.name};
        for (const GraphModel::Input& inner : node.inputs)
            tree.inputs.push_back(treeAt(model, inner));
        return tree;
    }

    static constexpr int fog = 4;

    static QJsonObject after(const QJsonObject& document, const GraphModel::Change& change)
    {
        return change.edit.appliedTo(document).value().document;
    }

private Q_SLOTS:
    void textToGraphToTextKeepsTheValue()
    {
        const SignalTable table;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            const Node tree = randomTree(random, table, 4);
            const GraphModel model = modelOf(with(example("flat"), {"look", "fog"}, printExpression(tree)));
            SignalValues values(table.size());
            std::ranges::generate(values, [&] { return random.bell(); });
            const double before = walkTree(tree, table, values);
            const double after =
                walkTree(*parseExpression(printExpression(treeAt(model, model.nodes().back().inputs[fog])), table),
                         table, values);
            RC_ASSERT(before == after || std::isnan(before));
        }));
    }

    void anEditRewritesOnlyWhatItFeeds()
    {
        const QJsonObject document =
            tunnelWith("'look': {'fog': '{eq-b}*2', 'bloom': 'Math.sin({eq-b}*2)', 'fov': '70+{ EQ-B }'}");
        const GraphModel model = modelOf(document);
        QCOMPARE(model.nodes().size(), 5U);
        QCOMPARE(after(document, model.setNumber({"{eq-b} * 2", 1}, -3))["look"],
                 objectOf("'fog': '{eq-b} * -3', 'bloom': 'sin({eq-b} * -3)', 'fov': '70+{ EQ-B }'"));
        QCOMPARE(valueAt(after(document, model.remove({"{eq-b} * 2"})), {"look", "bloom"}), "sin({eq-b})");
        const QJsonObject named = after(document, *model.nameAsSignal("{eq-b} * 2", "twice"));
        QCOMPARE(valueAt(named, {"look", "bloom"}), "sin({my-twice})");
        QCOMPARE(valueAt(named, {"signals", "twice", "value"}), "{eq-b} * 2");
    }

    void aLooseNodeJoinsAndADisplacedOneStays()
    {
        const QJsonObject document = tunnelWith("'look': {'fog': 'sin({eq-b})'}");
        const GraphModel::Change fed = *modelOf(document, {{starterTree("*")}}).wire("{eq-b}", {"#0", 0});
        QCOMPARE(after(document, fed), document);
        const GraphModel::Change joined = *modelOf(document, fed.loose).wire("#0", {GraphModel::outputName, fog});
        QCOMPARE(valueAt(after(document, joined), {"look", "fog"}), "{eq-b} * 1");
        QCOMPARE(joined.loose.size(), 1U);
        QCOMPARE(printExpression(joined.loose[0].tree), "sin({eq-b})");
    }

    void aCycleIsRefusedWithTheReason()
    {
        VERIFY_CONTAINS(modelOf(tunnelWith("'look': {'fog': 'sin({eq-b} * 2)'}"))
                            .wire("sin({eq-b} * 2)", {"{eq-b} * 2", 1})
                            .error(),
                        "cycle");
        const QJsonObject document = tunnelWith("'signals': {'a': 1, 'b': '{my-a}'}");
        VERIFY_CONTAINS(modelOf(document, {{starterTree("{my-b}")}}, {"signals", "a"})
                            .wire("#0", {GraphModel::outputName, 0})
                            .error(),
                        "read itself");
    }
};

THROUGHLINE_TEST(GraphModelTest)

} // namespace throughline

#include "graph_model_test.moc"
