#include "authoring/clipping.h"
#include "level/editing.h"
#include "level/measures.h"
#include "level/writer.h"
#include "random_compositions.h"

#include <QDir>

namespace throughline {

using namespace testing;

class ItemEditsTest : public QObject {
    Q_OBJECT

    static Changed after(const QJsonObject& document, const Edit& edit) { return edit.appliedTo(document).value(); }
    static ItemsAnchor itemsOf(const Changed& changed) { return {levelOf(changed.document), changed.items.value()}; }
    static ItemsAnchor stages(const QJsonObject& document, const std::vector<int>& indexes)
    {
        ItemsAnchor anchor{levelOf(document), {}};
        for (const int stage : indexes)
            anchor.items.insert({Item::Kind::Stage, stage});
        return anchor;
    }
    static ItemsAnchor within(const QJsonObject& document, int stage)
    {
        return {levelOf(document), contentsOf({{Item::Kind::Stage, stage}}, *levelOf(document))};
    }
    static QList<double> appearances(const QJsonObject& document)
    {
        QList<double> times;
        for (const Spawned& spawned : spawnedBy(document))
            times << spawned.appears;
        return times;
    }

    /// Selected itself, or through its stage, or in a stage that shares its list.
    static bool isReached(const Item& enemy, const Items& items, const Level& level)
    {
        return std::ranges::any_of(items, [&](const Item& item) {
            const bool sharesList = item.kind != Item::Kind::Key &&
                                    level.stages[item.stage].enemiesFrom == level.stages[enemy.stage].enemiesFrom;
            const bool isTwin = item.kind == Item::Kind::Enemy && item.place == enemy.place &&
                                (item.isDrawn() || item.index == enemy.index);
            return sharesList && (item.kind == Item::Kind::Stage || isTwin);
        });
    }

private Q_SLOTS:
    void cutAndPastedBackGivesTheSameSpawns()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Arrangement now = Arrangement::of(randomComposition(random, random.chance(0.5)));
            const Items items = randomItems(random, *now.level, random.chance(0.4));
            RC_PRE(!items.empty());
            RC_LOG() << writeLevel(now.document).toStdString();
            const QJsonObject clipping = clippingOf(now, {}, items).value();
            const Place first = extentOf(placedOf(now, items).value(), *now.axis).first;
            const QJsonObject cut = after(now.document, edits::removeItems({now.level, items})).document;
            const QJsonObject back = after(cut, edits::pasteItems(clipping, first)).document;
            RC_LOG() << writeLevel(back).toStdString();
            const bool withWords = !hasTies(now.document);
            RC_ASSERT(identitiesIn(back, withWords) == identitiesIn(now.document, withWords));
            RC_ASSERT(back["signals"] == now.document["signals"]);
        }));
    }

    void movedThereAndBackGivesTheSameSpawns()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Arrangement now = Arrangement::of(randomComposition(random, random.chance(0.5)));
            const Items items = randomItems(random, *now.level, random.chance(0.4));
            const double beats = (random.below(25) - 12) / (random.chance(0.3) ? 3.0 : 2.0);
            const auto there = edits::moveItems({now.level, items}, {{beats, beats}}).appliedTo(now.document);
            RC_PRE(!items.empty() && there.has_value());
            RC_LOG() << beats << writeLevel(now.document).toStdString() << writeLevel(there->document).toStdString();
            const QJsonObject back =
                after(there->document, edits::moveItems(itemsOf(*there), {{-beats, -beats}})).document;
            RC_LOG() << writeLevel(back).toStdString();
            const bool withWords = !hasTies(now.document);
            RC_ASSERT(identitiesIn(back, withWords) == identitiesIn(now.document, withWords));
        }));
    }

    void noEditChangesAnEnemyThatIsNotSelected()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Arrangement now = Arrangement::of(randomComposition(random, random.chance(0.5)));
            const ItemsAnchor items{now.level, randomItems(random, *now.level, random.chance(0.3))};
            const double beats = 0.5 * (random.below(25) - 12);
            const double position = random.between(1, now.edges().back() - 1);
            const Anchor stage(now.document, {"stages", random.below(now.axis->stageCount() - 1)});
            const std::array all{edits::moveItems(items, {{beats, beats}, random.below(3) - 1}),
                                 edits::removeItems(items),
                                 edits::duplicateItems(items),
                                 edits::repeatItems(items, {16, 16}, 2),
                                 edits::reverseItems(items),
                                 edits::stretchItems(items, 0.5),
                                 edits::snapItems(items, {1}),
                                 edits::setItemValue(items, Item::Kind::Enemy, {"type"}, "tank"),
                                 edits::typeWords(items, {"one", "two"}),
                                 edits::makeEditable(items),
                                 edits::unlinkStages(items),
                                 edits::placeByArrival(items, true),
                                 edits::place({Item::Kind::Enemy, std::round(2 * position)}, true),
                                 edits::splitStage(std::round(position)),
                                 edits::mergeStageWithNext(stage),
                                 edits::moveStageEnd(stage, std::round(position), false)};
            const int which = random.below(all.size());
            const auto changed = all.at(which).appliedTo(now.document);
            RC_PRE(changed.has_value());
            RC_LOG() << which << writeLevel(now.document).toStdString() << writeLevel(changed->document).toStdString();
            std::multiset<std::string> left = identitiesIn(changed->document);
            for (const Spawned& enemy : spawnedBy(now.document)) {
                if (which < 12 && isReached(enemy.item, items.items, *now.level))
                    continue;
                RC_LOG() << enemy.identity() << "\n";
                RC_ASSERT(left.contains(enemy.identity()));
                left.erase(left.find(enemy.identity()));
            }
        }));
    }

    void aGridCorrectionMovesNothingByOverHalfASnap()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QJsonObject before = randomComposition(random, random.chance(0.5));
            const double factor = std::array{0.5, 2.0, 1.0, random.between(0.9, 1.1)}.at(random.below(4));
            const double shift = random.chance(0.5) ? 0 : 0.005 * random.below(40);
            const Snap snap{1 << random.below(4)};
            const Edit correction = random.chance(0.2) ? edits::setBarLine(0.5 * random.below(40))
                                                       : edits::changeGridPoint(0, [=](GridPoint& point) {
                                                             point.bpm = std::round(point.bpm * factor * 10) / 10;
                                                             point.at += shift;
                                                         });
            const QJsonObject corrected = after(before, edits::keepingTimes(correction, snap)).document;
            RC_LOG() << snap.partsOfBeat << writeLevel(before).toStdString() << writeLevel(corrected).toStdString();
            const auto placedTimes = [](const QJsonObject& document) {
                const Rules rules = rulesOf(*levelOf(document));
                std::vector<double> times;
                for (const Spawn& spawn : scheduleOf(*rules.tunnel(), levelOf(document)->seed).spawns)
                    times.push_back(secondsOf(spawn.tickOfItsBeat()));
                std::ranges::sort(times);
                return times;
            };
            const std::vector<double> old = placedTimes(before);
            const std::vector<double> now = placedTimes(corrected);
            const double halfSnap = 30 / levelOf(corrected)->music.grid.back().bpm / snap.partsOfBeat;
            RC_ASSERT(old.size() == now.size());
            for (size_t index = 0; index < old.size(); ++index)
                RC_ASSERT(std::abs(now[index] - old[index]) <= halfSnap + 1.01 / ticksPerSecond);
        }));
    }

    void madeEditableTheyHaveTheSameWords()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QJsonObject before = randomComposition(random, true);
            const auto placed = edits::makeEditable(stages(before, {1, 2})).appliedTo(before);
            RC_PRE(placed.has_value());
            RC_ASSERT(identitiesIn(placed->document, true) == identitiesIn(before, true));
            RC_ASSERT(std::ranges::none_of(within(placed->document, 1).items, &Item::isDrawn));
        }));
    }

    void eachRearrangementPutsThemWhereItSays()
    {
        const QJsonObject level = tunnelWith("'stages': [{'bars': 2, 'enemies': [{'at': [1, 2, 5.2]}]}, {'bars': 8}]");
        const ItemsAnchor all = within(level, 0);
        QCOMPARE(appearances(after(level, edits::reverseItems(all)).document), (QList<double>{0.5, 2.1, 2.6}));
        QCOMPARE(appearances(after(level, edits::stretchItems(all, 2)).document), (QList<double>{0.5, 1.5, 4.7}));
        QCOMPARE(appearances(after(level, edits::snapItems(all, {1})).document), (QList<double>{0.5, 1, 2.5}));
        QCOMPARE(appearances(after(level, edits::duplicateItems(all)).document).mid(3), (QList<double>{4.5, 5, 6.6}));
        QCOMPARE(appearances(after(level, edits::repeatItems(all, {12, 12}, 2)).document).mid(3),
                 (QList<double>{6.5, 7, 8.6, 12.5, 13, 14.6}));
    }

    void aDeletedStageLeavesTheRestOnTheMusicUnlessAsked()
    {
        const QJsonObject level = tunnelWith(
            "'stages': [{'bars': 2}, {'bars': 2, 'enemies': [{'at': [1]}]}, {'bars': 2, 'enemies': [{'at': [2]}]}]");
        QCOMPARE(appearances(after(level, edits::removeItems(stages(level, {1}))).document), QList<double>{9});
        QCOMPARE(appearances(after(level, edits::removeItems(stages(level, {1}), true)).document), QList<double>{5});
        for (const char* unit : {"bars", "seconds"}) {
            const QJsonObject resized = after(level, edits::setStageLength({level, {"stages", 0, unit}}, 3)).document;
            QCOMPARE(valueAt(resized, {"stages", 0, unit}), 3);
            QCOMPARE(appearances(resized), (QList<double>{4.5, 9}));
        }
    }

    void whatIsPastedIntoAnotherLevelBringsItsType()
    {
        const QJsonObject from = tunnelWith("'name': 'a', 'enemies': {'dart': {'approach': 2}}, 'stages': [{'enemies': "
                                            "[{'type': 'dart', 'at': [3, 4]}]}]");
        const QJsonObject clipping = clippingOf(Arrangement::of(from), {}, within(from, 0).items).value();
        const QJsonObject into = tunnelWith("'name': 'b', 'enemies': {'dart': {'approach': 9}}, 'stages': [{}]");
        const QJsonObject pasted = after(into, edits::pasteItems(clipping, {8, 8})).document;
        QCOMPARE(spawnedBy(pasted).at(1).appears, 4.5);
        QCOMPARE(spawnedBy(pasted).at(1).arrives, 6.5);
        QCOMPARE(valueAt(pasted, {"enemies", "dart", "approach"}), 9);
        VERIFY_CONTAINS(edits::pasteItems(clipping, {}).appliedTo(fieldWith("")).error(), "other game");
    }

    void linkedStagesShareAnEditUntilTheyAreUnlinked()
    {
        QJsonObject level = tunnelWith("'stages': [{'name': 'A', 'bars': 1, 'enemies': [{'at': [1]}]}, {'name': 'B', "
                                       "'bars': 1}, {'name': 'C', 'bars': 1}]");
        level = withFormatRaised(after(level, edits::linkStages(stages(level, {0, 1, 2}))).document);
        QCOMPARE(valueAt(level, {"stages", 2}), objectOf("'name': 'C', 'repeats': 'A'"));
        QCOMPARE(level["format"], 2);
        level = after(level, edits::moveItems(within(level, 2), {{1, 1}})).document;
        QCOMPARE(appearances(level), (QList<double>{1, 3, 5}));
        level = after(level, edits::unlinkStages(stages(level, {2}))).document;
        level = after(level, edits::moveItems(within(level, 1), {{1, 1}})).document;
        QCOMPARE(appearances(level), (QList<double>{1.5, 3.5, 5}));
    }

    void aShorterRepeatGainsNothingByBeingUnlinkedOrCopied()
    {
        const QJsonObject level =
            tunnelWith("'stages': [{'name': 'A', 'bars': 2, 'enemies': [{'at': [1, 5]}, {'at': [6]}], "
                       "'cues': [{'at': 2, 'text': 'x'}, {'at': 4, 'text': 'y'}]}, "
                       "{'name': 'B', 'repeats': 'A', 'bars': 1}, {'bars': 4}]");
        const QJsonObject unlinked = after(level, edits::unlinkStages(stages(level, {1}))).document;
        const QJsonObject cut =
            objectOf("'name': 'B', 'bars': 1, 'enemies': [{'at': [1]}], 'cues': [{'at': 2, 'text': 'x'}]");
        QCOMPARE(valueAt(unlinked, {"stages", 1}), cut);
        QCOMPARE(valueAt(clippingOf(level, {}, {"stages", 1}), {QString(clippedEntities), "stages", 0}), cut);
    }

    void aLookForOneStageLeavesTheOthers()
    {
        const QJsonObject level = example("tunnel");
        const QJsonObject look =
            readJson(QString::fromUtf8(
                         readBytes(QDir(sourcePath("resources/looks")).entryInfoList(QDir::Files).front().filePath())))
                ->value.toObject();
        const QJsonObject styled = after(level, edits::useLookIn(stages(level, {1}), look)).document;
        QCOMPARE(problemsIn(writeLevel(styled)), "");
        for (const JsonPath& same : {JsonPath{"stages", 0}, {"look"}, {"tunnel"}, {"materials", "wall"}})
            QCOMPARE(valueAt(styled, same), valueAt(level, same));
        QCOMPARE(valueAt(styled, {"materials", valueAt(styled, {"stages", 1, "materials", "walls"}).toString(),
                                  "materialName"}),
                 valueAt(look, {"materials", "walls", "materialName"}));
        QCOMPARE(identitiesIn(styled, true), identitiesIn(level, true));
    }
};

THROUGHLINE_TEST(ItemEditsTest)

} // namespace throughline

#include "item_edits_test.moc"
