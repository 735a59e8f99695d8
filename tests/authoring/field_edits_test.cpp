// Drawing in a block field, and moving what is drawn.
#include "authoring/clipping.h"
#include "authoring/edits.h"
#include "authoring/field_edits.h"
#include "authoring/item_edits.h"
#include "level/field/course.h"
#include "support/drawn_audit.h"
#include "support/levels.h"

namespace throughline {

using namespace testing;

class FieldEditsTest : public QObject {
    Q_OBJECT

    static QJsonObject after(const QJsonObject& level, const Edit& edit)
    {
        const Result<Changed> changed = edit.appliedTo(level);
        if (!changed)
            qFatal("%s", qPrintable(changed.error()));
        return changed->document;
    }

    static Ink inkAt(const QJsonObject& level, ColumnIndex column, int row)
    {
        const std::shared_ptr<const Level> compiled = levelOf(level);
        const DrawnColumn* drawn = inColumn(compiled->course->drawing.columns, column);
        return drawn != nullptr ? drawn->at(row) : Ink::Generated;
    }

    /// The columns of all its pieces, gates and pickups.
    static std::vector<ColumnIndex> placesIn(const QJsonObject& level)
    {
        const std::shared_ptr<const Course> course = levelOf(level)->course;
        std::vector<ColumnIndex> columns;
        std::ranges::transform(course->drawing.pieces, std::back_inserter(columns), &PlacedPiece::first);
        std::ranges::transform(course->drawing.gates, std::back_inserter(columns), &PlacedGate::column);
        std::ranges::transform(course->pickups, std::back_inserter(columns), &PlacedPickup::column);
        return columns;
    }

    static QJsonObject twoStages(const QString& first = "'name': 'A'")
    {
        return with(example("drawn"), {"stages"}, QJsonArray{objectOf("'bars': 4, " + first), objectOf("'bars': 4")});
    }

private Q_SLOTS:
    void strokesNearEachOtherMakeOnePieceThatStartsOnABeat()
    {
        QJsonObject level = with(twoStages(), {"pieces"}, QJsonValue::Undefined);
        const QJsonObject blank = level;
        for (const ColumnIndex column : {30, 41, 22})
            level = after(level, edits::paintCells({{column, 5}}));
        QCOMPARE(valueAt(level, {"stages", 0, "pieces"}).toArray(),
                 QJsonArray{objectOf("'piece': 'drawing', 'at': 5, 'row': 1")});
        QCOMPARE(valueAt(level, {"pieces", "drawing", "rows", 9}), "??#???????#??????????#");
        QCOMPARE(after(level, edits::paintCells({{100, 5}}))["pieces"].toObject().size(), 2);
        QCOMPARE(after(level,
                       edits::paintCells({{30, 5, Ink::Generated}, {41, 5, Ink::Generated}, {22, 5, Ink::Generated}})),
                 blank);
    }

    void aStrokeInAPieceChangesItWhereverItIsPlaced()
    {
        const QJsonObject level = after(twoStages("'pieces': [{'piece': 'posts', 'at': 0}, {'piece': 'posts', 'at': "
                                                  "16, 'mirrored': true, 'upsideDown': true}]"),
                                        edits::paintCells({{65, 2, Ink::Island}}));
        QCOMPARE(inkAt(level, 65, 2), Ink::Island);
        QCOMPARE(inkAt(level, 30, 13), Ink::Island);
        QCOMPARE(level["pieces"].toObject().size(), 1);
    }

    void everyPaintedCellIsThereAfterwards()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            QJsonObject level = randomDrawnField(random);
            const std::shared_ptr<const Course> course = levelOf(level)->course;
            for (int stroke = 0; stroke < 6; ++stroke) {
                PaintedCell cell{random.below(static_cast<int>(course->end()))};
                cell.row = 1 + random.below(course->flyer.rows - 2);
                cell.ink = static_cast<Ink>(inkLetters[random.below(5)].toLatin1());
                level = after(level, edits::paintCells({cell}));
                QCOMPARE(inkAt(level, cell.column, cell.row), cell.ink);
            }
        }
    }

    void whatIsPlacedStaysPutThroughSplitsAndMovedEdges()
    {
        const QJsonObject level = twoStages(
            "'pieces': [{'piece': 'posts', 'at': 9}], 'gates': [{'at': 4}, {'at': 14}], 'pickupsAt': [{'at': 12.5}]");
        const QJsonObject split = after(level, edits::splitStage(4));
        QCOMPARE(valueAt(split, {"stages", 1, "gates"}).toArray(), QJsonArray{objectOf("'at': 6")});
        QCOMPARE(placesIn(split), placesIn(level));
        QCOMPARE(placesIn(after(level, edits::moveStageEnd({level, {"stages", 0}}, 2, false))), placesIn(level));
        QCOMPARE(placesIn(after(split, edits::mergeStageWithNext({split, {"stages", 0}}))), placesIn(level));
    }

    void itemsAreMovedDuplicatedAndPastedIntoAnotherLevel()
    {
        const QJsonObject level = twoStages("'pieces': [{'piece': 'posts', 'at': 2}], 'gates': [{'at': 12}]");
        const ItemsAnchor piece{levelOf(level), {{Item::Kind::Piece, 0, 0}}};
        QCOMPARE(
            valueAt(after(level, edits::moveItems(piece, {.by = {16, 16}, .rows = 2})), {"stages", 1, "pieces", 0}),
            objectOf("'piece': 'posts', 'at': 2, 'row': 3"));
        QCOMPARE(placesIn(after(level, edits::duplicateItems(piece))), (std::vector<ColumnIndex>{8, 40, 48}));

        const QJsonObject clipping =
            clippingOf(Arrangement::of(level), {}, {{Item::Kind::Piece, 0, 0}, {Item::Kind::Gate, 0, 0}}).value();
        const QJsonObject pasted =
            after(with(twoStages(), {"pieces"}, QJsonValue::Undefined), edits::pasteItems(clipping, {8, 8}));
        QCOMPARE(pasted["pieces"], level["pieces"]);
        QCOMPARE(placesIn(pasted), (std::vector<ColumnIndex>{32, 72}));
        VERIFY_CONTAINS(edits::pasteItems(clipping, {}).appliedTo(example("blocks")).error(), "other pace");
    }

    void aLinkedStageSharesWhatIsDrawn()
    {
        QJsonObject level = twoStages("'name': 'A', 'gates': [{'at': 4}]");
        level = after(level, edits::linkStages({levelOf(level), {{Item::Kind::Stage, 0}, {Item::Kind::Stage, 1}}}));
        level = after(after(level, edits::place({Item::Kind::Gate, 24, 24}, false)), edits::paintCells({{70, 3}}));
        QCOMPARE(placesIn(level), (std::vector<ColumnIndex>{4, 68, 16, 32, 80, 96}));
    }

    void fittingLeavesDrawnStagesAsLongAsTheyAre()
    {
        const QJsonObject level = twoStages("'pieces': [{'piece': 'posts', 'at': 8}]");
        for (const auto& [seconds, bars] : {std::pair(40.0, 16), {12.0, 2}}) {
            const QJsonObject fitted = after(level, edits::fitStages(seconds));
            QCOMPARE(valueAt(fitted, {"stages", 0}), valueAt(level, {"stages", 0}));
            QCOMPARE(valueAt(fitted, {"stages", 1, "bars"}), bars);
        }
    }

    void convertingKeepsSpeedsLengthsAndPlaces()
    {
        const QJsonObject level =
            fieldWith("'field': {'speed': 11, 'spacing': 0.1}, 'stages': [{'length': 118, 'cues': [{'at': 30}]}, "
                      "{'length': 64, 'speed': 17.6, 'pickupsAt': [{'at': 12}]}]");
        const QJsonObject converted = after(level, edits::setPace(Pace::Song, 0));
        QCOMPARE(converted["field"], objectOf("'spacing': 0.1, 'pace': 'song', 'columnsPerBeat': 5"));
        QCOMPARE(converted["stages"].toArray(),
                 (QJsonArray{objectOf("'bars': 6, 'cues': [{'at': 6}]"),
                             objectOf("'bars': 2, 'columnsPerBeat': 8, 'pickupsAt': [{'at': 1.5}]")}));
        QCOMPARE(after(converted, edits::setPace(Pace::Player, 0)), with(level, {"stages", 0, "length"}, 120));
    }

    /// An edit may be refused, or make something that can't be flown.
    void noEditOfASelectionBreaksTheFormat()
    {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const QJsonObject level = randomDrawnField(random);
            const Arrangement now = Arrangement::of(level);
            Items stages;
            for (int stage = 0; stage < now.axis->stageCount(); ++stage)
                stages.insert({Item::Kind::Stage, stage});
            ItemsAnchor chosen{now.level, random.chance(0.3) ? stages : contentsOf(stages, *now.level)};
            std::erase_if(chosen.items, [&](const Item&) { return random.chance(0.4); });
            const double place = random.unit() * now.edges().back();
            for (const Edit& edit :
                 {edits::moveItems(chosen, {.by = {4, 4}, .rows = -1}), edits::duplicateItems(chosen),
                  edits::reverseItems(chosen), edits::stretchItems(chosen, 1.5), edits::snapItems(chosen, {1}),
                  edits::removeItems(chosen), edits::linkStages(chosen), edits::splitStage(place),
                  edits::fitStages(2 * place), edits::setPace(now.level->followsSong() ? Pace::Player : Pace::Song, 0),
                  edits::keepingTimes(edits::changeGridPoint(0, [](GridPoint& point) { point.bpm *= 2; }), {1})}) {
                const QJsonObject changed = edit.appliedTo(level).value_or(Changed{level}).document;
                for (const Diagnostic& problem : LevelCompiler().compile(changed, {}).diagnostics)
                    QVERIFY2(!problem.isError() || problem.message.contains("can't be flown"),
                             qPrintable(problem.text(QString::number(seed))));
            }
        }
    }

    void removingAPieceRemovesItsPlacements()
    {
        const QJsonObject level =
            with(example("drawn"), {"endless", "pieces"}, QJsonArray{objectOf("'piece': 'posts'")});
        const QJsonObject removed = after(level, edits::removeEntity({level, {"pieces", "posts"}}));
        QVERIFY(placesIn(removed).empty());
        QVERIFY(!hasErrors(LevelCompiler().compile(removed, {}).diagnostics));
    }
};

THROUGHLINE_TEST(FieldEditsTest)

} // namespace throughline

#include "field_edits_test.moc"
