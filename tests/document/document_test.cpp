#include "authoring/clipping.h"
#include "authoring/restyling.h"
#include "check/checks.h"
#include "core/random.h"
#include "document/document.h"
#include "game/rules.h"
#include "level/editing.h"
#include "level/saving.h"
#include "level/writer.h"
#include "support/levels.h"
#include "workbench/selection.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class DocumentTest : public QObject {
    Q_OBJECT
    static void saveAs(Document& document, const QString& path)
    {
        QDir().mkpath(QFileInfo(path).path());
        const Saved saved = saveWithAssets(document.contents(), path).value();
        document.markSaved(document.json(), saved);
    }

private Q_SLOTS:
    void changingAValueBackRestoresItsFormOrItsAbsence()
    {
        const QJsonObject original = tunnelWith("'materials': {'m': {'properties': {'_MainTex': 'grid', '_TintColor': "
                                                "[1, 0, 0]}}}, 'props': {'p': {'scale': 2}}, "
                                                "'sounds': {'hit': 'zap'}, 'stages': [{'name': 'a'}]");
        const JsonPath properties{"materials", "m", "properties"};
        for (const JsonPath& path : std::vector<JsonPath>{{"look", "fog"},
                                                          {"look", "background", 1},
                                                          {"tunnel", "sides"},
                                                          {"props", "p", "scale", 1},
                                                          {"sounds", "hit", "pitch"},
                                                          properties / "_TintColor" / "color" / 0,
                                                          properties / "_TintColor" / "color" / 3,
                                                          properties / "_MainTex" / "tiling" / 1,
                                                          {"stages", 0, "speed"},
                                                          {"stages", 0, "turns", "up"},
                                                          {"stages", 0, "turns", "left"},
                                                          {"stages", 0, "look", "background", 2}}) {
            Document document;
            document.open({original});
            const QJsonValue before = valueInEffect(original, path);
            document.set(path, 7, {});
            QVERIFY2(valueInEffect(document.json(), path) == 7 && !hasErrors(document.diagnostics()),
                     qPrintable(path.text()));
            document.set(path, before, {});
            QCOMPARE(writeLevel(document.json()), writeLevel(original));
        }
    }

    void afterAnyHistorySettingAValueMakesItTheValueInEffect()
    {
        const std::vector<JsonPath> paths{{"tunnel", "speed"},
                                          {"stages", 0, "speed"},
                                          {"tunnel", "radius"},
                                          {"stages", 0, "radius"},
                                          {"look", "fog"},
                                          {"stages", 0, "look", "fog"},
                                          {"look", "background", 1},
                                          {"stages", 0, "look", "background", 1},
                                          {"sounds", "hit", "pitch"},
                                          {"stages", 0, "sounds", "hit", "pitch"},
                                          {"enemies", "e", "sounds", "hit", "pitch"}};
        const QJsonObject original = tunnelWith("'enemies': {'e': {}}, 'stages': [{'name': 'a'}]");
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            Document document;
            document.open({original});
            for (int edit = 0; edit < 20; ++edit) {
                const JsonPath& path = paths[random.below(static_cast<int>(paths.size()))];
                const QJsonValue value =
                    random.chance(0.5) ? valueInEffect(original, path) : 0.25 * (1 + random.below(3));
                document.set(path, value, {});
                RC_ASSERT(valueInEffect(document.json(), path) == value);
                if (random.chance(0.2))
                    document.history().undo();
            }
        }));
    }

    void theSelectionStaysOnItsStageWhenAnotherGoes()
    {
        Document document;
        Selection selection(document);
        document.open({tunnelWith("'stages': [{'name': 'a'}, {'name': 'b'}, {'name': 'c'}]")});
        selection.select({"stages", 1});
        document.apply(edits::removeEntity(document.anchor({"stages", 0})), {});
        QCOMPARE(entityName(document.json(), selection.entity()), "b");
        document.history().undo();
        QCOMPARE(entityName(document.json(), selection.entity()), "b");
    }

    void selectedEnemiesCuesAndKeysKeepTheirIdentityThroughEdits()
    {
        Document document;
        Selection selection(document);
        document.open({tunnelWith("'signals': {'s': {'keys': [{'beat': 1}, {'beat': 2}]}}, 'stages': [{'name': 'a'}, "
                                  "{'enemies': [{'at': [1]}, {'at': [4, 8]}], 'cues': [{'at': 1}, {'at': 2}]}]")});
        using Kind = Item::Kind;
        const Items chosen{{Kind::Enemy, 1, 1, 1}, {Kind::Cue, 1, 1}, {Kind::Key, 0, 1, 0, "s"}};
        selection.setItems(chosen);
        for (const JsonPath& gone : std::vector<JsonPath>{{"stages", 0},
                                                          {"stages", 0, "enemies", 0},
                                                          {"stages", 0, "enemies", 0, "at", 0},
                                                          {"stages", 0, "cues", 0},
                                                          {"signals", "s", "keys", 0}})
            document.set(gone, QJsonValue::Undefined, {});
        QVERIFY(selection.items() == (Items{{Kind::Enemy}, {Kind::Cue}, {Kind::Key, 0, 0, 0, "s"}}));
        document.set({"stages", 0, "cues", 0}, QJsonValue::Undefined, {});
        QCOMPARE(selection.items().size(), 2U);
        document.history().setIndex(0);
        QVERIFY(selection.items() == chosen);
    }

    void itSaysWhichPathsChanged()
    {
        Document document;
        document.open({tunnelWith("'look': {'fog': 0}, 'stages': [{'bars': 1}, {'bars': 2}]")});
        document.apply(edits::setValues({{{"look", "fog"}, 0.5}, {{"stages", 1, "bars"}, 3}}), {});
        QVERIFY(document.changedPaths() == (std::vector<JsonPath>{{"look", "fog"}, {"stages", 1, "bars"}}));
        QVERIFY(document.hasChanged({"stages"}) && !document.hasChanged({"stages", 0}));
    }

    void whatAFormShowsAsInheritedIsWhatTheGameUses()
    {
        const QJsonObject tunnel =
            tunnelWith("'tunnel': {'speed': 20, 'radius': 7}, 'look': {'fog': 0.5}, 'music': {'start': 3}, "
                       "'sounds': {'hit': 'zap'}, 'stages': [{'name': 'a', 'look': {'bloom': 2}}]");
        const auto level = levelOf(tunnel);
        const Stage& stage = level->stages[0];
        for (const auto& [path, used, wanted] : std::vector<std::tuple<JsonPath, QJsonValue, QJsonValue>>{
                 {{"stages", 0, "speed"}, stage.speed.value, 20},
                 {{"stages", 0, "radius"}, stage.radius.value, 7},
                 {{"stages", 0, "banner"}, stage.banner.value, "a"},
                 {{"stages", 0, "look", "fog"}, stage.look.fog.constant, 0.5},
                 {{"stages", 0, "look", "bloom"}, stage.look.bloom.constant, 2},
                 {{"stages", 0, "sounds", "hit", "sound"}, stage.sounds.hit.sound, "zap"},
                 {{"music", "loopFrom"}, level->music.loopFrom.value, 3},
                 {{"music", "loop"}, level->music.loop.value, false}}) {
            QCOMPARE(used, wanted);
            QCOMPARE(valueInEffect(tunnel, path), wanted);
        }
        const QJsonObject endless = objectOf("'format': 1, 'mode': 'blocks', 'field': {'speed': 9}, 'endless': {}");
        QVERIFY(levelOf(endless)->shuffle.value && valueInEffect(endless, {"shuffle"}).toBool());
        QCOMPARE(levelOf(endless)->endless.value.speed.value[1], 9.0);
        QCOMPARE(valueInEffect(endless, {"endless", "speed", 1}), 9);
    }

    void aGestureIsOneStepHoweverLongItTakes()
    {
        Document document;
        document.open({example("flat")});
        const Gesture drag = newGesture();
        for (const double fog : {0.1, 0.2, 0.3})
            document.set({"look", "fog"}, fog, {}, drag);
        document.set({"look", "fog"}, 0.4, {}, newGesture());
        QCOMPARE(document.history().count(), 2);
        document.history().undo();
        QCOMPARE(document.level().look.fog.constant, 0.3);
    }

    void anyEditsUndoneGiveTheOriginalBytes()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QJsonObject original = example(random.chance(0.5) ? "tunnel" : "blocks");
            Document document;
            document.open({original});
            for (int edit = 0; edit < 12; ++edit) {
                std::vector<JsonPath> paths;
                forEachValue(document.json(),
                             [&](const JsonPath& path, const KeySpec&, const QJsonValue&) { paths.push_back(path); });
                const JsonPath path =
                    longPath(document.json(), paths[1 + random.below(static_cast<int>(paths.size()) - 1)]);
                const JsonPath entity = nearestEntity(document.json(), path);
                const int kind = random.below(entity.size() == 2 ? 6 : 3);
                if (kind < 3)
                    document.set(
                        path, std::array<QJsonValue, 3>{random.below(9), "{eq-", QJsonValue::Undefined}.at(kind), {});
                else if (kind == 3)
                    document.apply(edits::renameEntity(document.anchor(entity), "new"), {});
                else
                    document.apply((kind == 4 ? edits::removeEntity : edits::duplicate)(document.anchor(entity)), {});
            }
            document.history().setIndex(0);
            RC_ASSERT(writeLevel(document.json()) == writeLevel(original));
        }));
    }

    void renamingUpdatesEveryReferenceAndKeepsTheWorld()
    {
        QJsonObject document = example("tunnel");
        for (const JsonPath& entity : std::vector<JsonPath>{{"signals", "kick"},
                                                            {"materials", "virus"},
                                                            {"words", "long"},
                                                            {"enemies", "drone"},
                                                            {"props", "equaliser"},
                                                            {"stages", 1}})
            document = renamed(document, entity, "Big One")->document;
        QCOMPARE(problemsIn(writeLevel(document)), "");
        QCOMPARE(valueAt(document, {"look", "bloom"}), "0.4 + 0.4 * {my-bigone}");
        QVERIFY(rulesOf(*levelOf(document)) == rulesOf(*levelOf(example("tunnel"))));
        VERIFY_CONTAINS(renamed(document, {"materials", "wall"}, "bars").error(), "already");
    }

    void deletingSaysWhereItIsUsedAndLeavesNoLooseEnd()
    {
        QCOMPARE(usesOf(example("tunnel"), {"materials", "virus"}).size(), 2U);
        for (const JsonPath& entity :
             std::vector<JsonPath>{{"materials", "virus"}, {"enemies", "drone"}, {"props", "equaliser"}})
            QCOMPARE(problemsIn(writeLevel(without(example("tunnel"), entity))), "");
    }

    void aPastedStageBringsWhatItNeeds()
    {
        Document from;
        Document to;
        from.open(
            {with(example("tunnel"), {"materials", "bars", "properties", "_TintColor", "color", 0}, "{my-kick}")});
        to.open({tunnelWith("'signals': {'kick': 1}, 'materials': {'virus': {}}")});
        const QJsonObject pasted = withClipping(to.json(), clippingOf(from.json(), {}, {"stages", 1}), {})->document;
        QCOMPARE(problemsIn(writeLevel(pasted)), "");
        QCOMPARE(valueAt(pasted, {"enemies", "worm", "material"}), "virus 2");
        QCOMPARE(valueAt(pasted, {"materials", "bars", "properties", "_TintColor", "color", 0}), "{my-kick2}");
        QCOMPARE(valueAt(pasted, {"signals", "kick"}), 1);
        QVERIFY(!withClipping(to.json(), {}, {}));
    }

    void everyLookSuitsEveryLevelAndChangesNoRule()
    {
        const QFileInfoList looks = QDir(sourcePath("resources/looks")).entryInfoList(QDir::Files);
        QVERIFY(looks.size() >= 8);
        for (const QString& path : {examplePath("tunnel"), examplePath("blocks"), examplePath("flat"),
                                    sourcePath("levels/night-shift.level.json")}) {
            QJsonObject document = readLevelFile(path).value().document;
            const Rules rules = rulesOf(*levelOf(document));
            for (const QFileInfo& look : looks) {
                document = withLook(document, QJsonDocument::fromJson(readBytes(look.filePath())).object());
                QCOMPARE(problemsIn(writeLevel(document), QFileInfo(path).path()), "");
                const auto level = levelOf(document);
                QVERIFY(rulesOf(*level) == rules);
                // The designer's keyed signals stay, although the new look doesn't read them.
                for (const Diagnostic& problem : checkLevel({*level, nullptr}))
                    QVERIFY2(valueAt(document, problem.path.first(2) / "keys").isArray(),
                             qPrintable(problem.text(look.baseName())));
            }
        }
    }

    void saveAsKeepsEveryAssetWorkingAndEveryMissingOneNamed()
    {
        const QTemporaryDir root;
        for (const char* file : {"old/words/w.txt", "shared.txt", "dropped/d.txt", "новая/words/w.txt"})
            writeBytes(root.filePath(file), file);
        Document document;
        document.open({tunnelWith("'music': {'file': 'gone.ogg'}, 'later': 1, 'words': {'in': {'file': 'words/w.txt'}, "
                                  "'out': {'file': '../shared.txt'}}"),
                       root.filePath("old/a.level.json"), root.filePath("old")});
        document.set({"words", "dropped", "file"}, document.importFile(root.filePath("dropped/d.txt")), {});
        saveAs(document, root.filePath("новая/b.level.json"));
        document.history().undo();
        QCOMPARE(document.level().words.at("in").words, QStringList("old/words/w.txt"));

        QVERIFY(QDir(root.filePath("old")).removeRecursively() && QDir(root.filePath("dropped")).removeRecursively());
        const QJsonObject saved = readLevelFile(root.filePath("новая/b.level.json"))->document;
        const auto level = levelOf(saved, root.filePath("новая"));
        QCOMPARE(level->words.at("in").words + level->words.at("out").words + level->words.at("dropped").words,
                 (QStringList{"old/words/w.txt", "shared.txt", "dropped/d.txt"}));
        QCOMPARE(readBytes(root.filePath("новая/words/w.txt")), "новая/words/w.txt");
        QCOMPARE(level->music.file, "gone.ogg");
        QCOMPARE(saved["later"], 1);
    }

    void undoAndRedoFollowFilesThatSavesHaveCopiedUnderOtherNames()
    {
        const QTemporaryDir root;
        for (const char* file : {"first/w.txt", "dropped/d.txt", "second/w.txt", "third/d.txt"})
            writeBytes(root.filePath(file), file);
        Document document;
        document.open({tunnelWith("'words': {'in': {'file': 'w.txt'}}"), root.filePath("first/a.level.json"),
                       root.filePath("first")});
        document.set({"words", "dropped", "file"}, document.importFile(root.filePath("dropped/d.txt")), {});
        saveAs(document, root.filePath("second/a.level.json"));
        document.set({"name"}, "Between", {});
        saveAs(document, root.filePath("third/a.level.json"));
        const QJsonObject saved = document.json();
        for (const char* folder : {"first", "dropped", "second"})
            QVERIFY(QDir(root.filePath(folder)).removeRecursively());

        document.history().setIndex(0);
        QCOMPARE(document.level().words.at("in").words, {"first/w.txt"});
        document.history().redo();
        QCOMPARE(document.level().words.at("dropped").words, {"dropped/d.txt"});
        document.history().redo();
        QCOMPARE(document.json(), saved);
    }
};

THROUGHLINE_TEST(DocumentTest)

} // namespace throughline

#include "document_test.moc"
