#include "expression/evaluator.h"
#include "expression/printer.h"
#include "expression/tree_walk.h"
#include "support/random_expressions.h"
#include "support/testing.h"

#include <numbers>

namespace throughline {

class LanguageTest : public QObject {
    Q_OBJECT

    static double valueOf(const QString& text, Evaluator& evaluator)
    {
        const auto formula = Formula::parse(text, evaluator.table());
        return formula ? evaluator.value(*formula) : qQNaN();
    }

private Q_SLOTS:
    void givesTheValue_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value");
        const std::vector<std::pair<QString, double>> cases{{"0.4 + 0.5", 0.9},
                                                            {"2^3^2", 512},
                                                            {"-2^2", -4},
                                                            {"2^-1", 0.5},
                                                            {"2^-1*3", 1.5},
                                                            {"2 ** 3", 8},
                                                            {"-7 % 3", -1},
                                                            {"7 % -3", 1},
                                                            {"1 - -1", 2},
                                                            {"--1", 1},
                                                            {"+3 * +2", 6},
                                                            {".5", 0.5},
                                                            {"1e-2", 0.01},
                                                            {"3 − 1", 2},
                                                            {"3 – 2", 1},
                                                            {"1\u00a0+\u00a01", 2},
                                                            {"Math.PI", std::numbers::pi},
                                                            {"Math.sin (0) + e", std::numbers::e},
                                                            {"lerp(2, 4, 0.25)", 2.5},
                                                            {"0.5 && 1", 1},
                                                            {"{eq-b} && 1", 1},
                                                            {"0 || {eq-b}", 1},
                                                            {"!{eq-b}", 0},
                                                            {"1 < 2 == 1", 1},
                                                            {"0 ? 1 : 0 ? 2 : 3", 3},
                                                            {"{ EQ - B } * 2", 1},
                                                            {"eq(3)", 0.25},
                                                            {"eq(99)", 0.75},
                                                            {"eq({eq-b} * 7)", 0.25},
                                                            {"log(e)", 1},
                                                            {"fract(-0.25)", 0.75},
                                                            {"step(0.5, {eq-b})", 1},
                                                            {"smoothstep(0, 2, {eq-b})", 0.15625},
                                                            {"max(0,5)", 5},
                                                            {"min(3, {eq-b}, 2)", 0.5},
                                                            {"sign(-{eq-b})", -1},
                                                            {"clamp(5, 0, {eq-b})", 0.5},
                                                            {"atan2(1, 0)", std::numbers::pi / 2},
                                                            {"8 / 2 / 2 - 1 - 1", 0}};
        for (const auto& [text, value] : cases)
            QTest::newRow(qPrintable(text)) << text << value;
    }

    void givesTheValue()
    {
        QFETCH(QString, text);
        QFETCH(double, value);
        Evaluator evaluator;
        evaluator[EqBeat] = 0.5;
        evaluator[EqBand0 + 3] = 0.25;
        evaluator[EqBand0 + 31] = 0.75;
        QCOMPARE(valueOf(text, evaluator), value);
    }

    void saysWhereAndWhy_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("words");
        const std::vector<std::tuple<QString, int, QString>> cases{
            {"1 + {eq-bas}", 5, "{eq-bass}"},
            {"2 * sinn(1)", 5, "\"sin\""},
            {"x = 3", 3, "assignment"},
            {"{eq-b} = 3", 8, "assignment"},
            {"0,5", 2, "decimal comma"},
            {"sin(0,5)", 6, "decimal comma"},
            {"2 * (0,5 + 1)", 7, "0.5"},
            {"{eq-", 1, "closing"},
            {"(1 + 2", 1, "closing"},
            {"1 +", 4, "missing"},
            {"2 pi", 3, "operator"},
            {"eq-b", 1, "{eq-b}"},
            {"1 & 2", 3, "&&"},
            {"1 ? 2", 3, ":"},
            {" ", 2, "empty"},
            {"clamp(1)", 1, "clamp(x, low, high)"},
            {"neg(1)", 1, "Unknown function"},
            {"1e999", 1, "range"},
            {QString(65, u'(') + "1" + QString(65, u')'), 65, "nesting"},
            {QString(9999, u'-') + "1", 1001, "nesting"},
            {QString(10001, u'1'), 10001, "10,000"}};
        for (const auto& [text, column, words] : cases)
            QTest::newRow(qPrintable(text.left(20))) << text << column << words;
    }

    void saysWhereAndWhy()
    {
        QFETCH(QString, text);
        QFETCH(int, column);
        QFETCH(QString, words);
        const auto tree = parseExpression(text, SignalTable());
        QVERIFY(!tree);
        QCOMPARE(tree.error().start + 1, column);
        VERIFY_CONTAINS(tree.error().message, words);
    }

    void theLongestExpressionsStillRun()
    {
        Evaluator evaluator;
        evaluator[InHit] = 1;
        QCOMPARE(valueOf("{in-h}" + QString("+1").repeated(4997), evaluator), 4998.0);
        QCOMPARE(valueOf("{in-h}" + QString("%2").repeated(4997), evaluator), 1.0);
        QCOMPARE(valueOf("max({in-h}" + QString(",pi").repeated(3300) + ",7)", evaluator), 7.0);
    }

    void aBandIsReadAgainEachTime()
    {
        Evaluator evaluator;
        QCOMPARE(valueOf("eq(3)", evaluator), 0.0);
        evaluator[EqBand0 + 3] = 1;
        QCOMPARE(valueOf("eq(3)", evaluator), 1.0);
    }

    void whatIsNotFiniteIsZeroAndReportedOnce()
    {
        Evaluator evaluator;
        for (int i = 0; i < 3; ++i)
            QCOMPARE(valueOf("1 / {eq-b}", evaluator) + valueOf("sqrt(-1)", evaluator), 0.0);
        QCOMPARE(evaluator.takeNotFinite().size(), 2);
        QCOMPARE(valueOf("1 / {eq-b}", evaluator), 0.0);
        QVERIFY(evaluator.takeNotFinite().isEmpty());
    }

    void aGameCanAddItsOwnSignals()
    {
        SignalTable table;
        QCOMPARE(table.size(), BuiltInSlotCount);
        QCOMPARE(table.slotOf("stage-beat"), StageBeat);
        const int slot = table.add({"Car-RPM"});
        Evaluator evaluator(table);
        evaluator[slot] = 3000;
        QCOMPARE(valueOf("{car-rpm} / 1000", evaluator), 3.0);
    }

    void printedTreesParseToThemselves()
    {
        const SignalTable table;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            for (int i = 0; i < 30; ++i) {
                const Node tree = testing::randomTree(random, table, 5);
                const QString text = printExpression(tree);
                RC_LOG() << text.toStdString() << '\n';
                RC_ASSERT(parseExpression(text, table).value_or(Node()) == tree);
            }
        }));
    }

    void muParserAgreesWithAWalkOfTheTree()
    {
        const SignalTable table;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            SignalValues values(table.size());
            for (int i = 0; i < 30; ++i) {
                const Node tree = testing::randomTree(random, table, 5);
                Program program(tree, table, values);
                for (double& value : values)
                    value = random.chance(0.3) ? random.below(2) : random.between(-3, 3);
                const double walked = walkTree(tree, table, values);
                const double compiled = program.run();
                RC_LOG() << printExpression(tree).toStdString() << '\n';
                RC_ASSERT(compiled == walked || (std::isnan(compiled) && std::isnan(walked)));
            }
        }));
    }

    void aSplitProgramAgreesForEveryCopy()
    {
        const SignalTable table;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            SignalValues values(table.size());
            Node tree = testing::randomTree(random, table, 3);
            for (const char* name : {"obj-i", "eq-b", "obj-dist", "obj-i"}) {
                const Node part = operationNode("*", {signalNode(name), testing::randomTree(random, table, 1)});
                tree = random.chance(0.6) ? operationNode(random.chance(0.5) ? "+" : "max", {tree, part}) : tree;
            }
            const int copies = random.below(4);
            Program program(tree, table, values, copies);
            for (int frame = 0; frame < 3; ++frame) {
                std::ranges::generate(values, [&] { return random.unit(); });
                values[ObjCount] = copies;
                program.prepare();
                for (int copy = 0; copy < std::max(copies, 1); ++copy) {
                    values[ObjIndex] = copy;
                    values[ObjDistance] = random.below(2);
                    const double walked = walkTree(tree, table, values);
                    RC_ASSERT(program.runFor(copy) == walked || std::isnan(walked));
                }
            }
        }));
    }

    void anyTextParsesOrIsRefusedWithinItself()
    {
        const SignalTable table;
        const QStringList pieces = QString("( ) , 1 .5 {eq-b} { } - ! ^ ? : sin max pi eq Math. = é").split(u' ');
        QVERIFY(rc::check([&](const std::vector<std::uint8_t>& picks) {
            QString text;
            for (size_t i = 0; i < picks.size(); ++i) {
                text = (i % 7 == 0 ? QString() : text) + pieces[picks[i] % pieces.size()];
                const auto tree = parseExpression(text, table);
                RC_ASSERT(tree || tree.error().start + tree.error().length <= text.size());
            }
        }));
    }
};

THROUGHLINE_TEST(LanguageTest)

} // namespace throughline

#include "language_test.moc"
