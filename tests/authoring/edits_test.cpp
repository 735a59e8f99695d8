#include "authoring/edits.h"
#include "authoring/item_edits.h"
#include "authoring/recolouring.h"
#include "core/random.h"
#include "level/editing.h"
#include "level/writer.h"
#include "support/levels.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace throughline {

using namespace testing;

class EditsTest : public QObject {
    Q_OBJECT

    static QJsonObject after(const QJsonObject& document, const Edit& edit)
    {
        return edit.appliedTo(document).value().document;
    }

    /// Stages whose cues each have a text of their own.
    static QJsonObject numberedCues(Random& random)
    {
        QJsonArray stages;
        for (int stage = 0, number = 0; stage < 4; ++stage) {
            QJsonArray cues;
            for (int left = 1 + random.below(4); left > 0; --left)
                cues.append(QJsonObject{{"at", random.below(16)}, {"text", QString::number(++number)}});
            stages.append(QJsonObject{{"name", QString::number(stage)}, {"bars", 4}, {"cues", cues}});
        }
        return with(tunnelWith(""), {"stages"}, stages);
    }

    static JsonPath anyCue(const QJsonObject& document, Random& random)
    {
        const JsonPath cues{"stages", random.below(static_cast<int>(document["stages"].toArray().size())), "cues"};
        return cues / random.below(static_cast<int>(valueAt(document, cues).toArray().size()));
    }

    static QMap<QString, QJsonObject> cuesByText(const QJsonObject& document)
    {
        QMap<QString, QJsonObject> cues;
        for (const QJsonValue stage : document["stages"].toArray()) {
            for (const QJsonValue cue : stage["cues"].toArray())
                cues[cue["text"].toString()] = cue.toObject();
        }
        return cues;
    }

private Q_SLOTS:
    /// The first is made, and then waits, as that of an open menu does, while the second is applied.
    void twoEditsThatOverlapInTimeBothSurvive()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QJsonObject before = numberedCues(random);
            const JsonPath cue = anyCue(before, random);
            const QString text = valueAt(before, cue / "text").toString();
            const Edit waiting = edits::setValue({before, cue / "sound"}, "zap");

            const JsonPath other = anyCue(before, random);
            const std::array meanwhile{
                edits::setValue({before, other}, QJsonValue::Undefined),
                edits::setValue({before, other / "at"}, 99),
                edits::moveItem({before, other}, 1),
                edits::moveItem({before, other.first(2)}, -2),
                edits::removeEntity({before, other.first(2)}),
                edits::renameEntity({before, other.first(2)}, "Another"),
                edits::addEntity("stages", other.first(2)),
                edits::place({Item::Kind::Cue, random.between(0, 60), 0, {{"text", "New"}}}, false)};
            const QJsonObject between = after(before, meanwhile.at(random.below(meanwhile.size())));
            QMap<QString, QJsonObject> wanted = cuesByText(between);
            const auto last = waiting.appliedTo(between);
            RC_ASSERT(last.has_value() == wanted.contains(text));
            if (last) {
                wanted[text]["sound"] = "zap";
                RC_ASSERT(cuesByText(last->document) == wanted);
            }
        }));
    }

    void anAnchorFollowsARenamedMaterial()
    {
        const QJsonObject before = example("tunnel");
        const Anchor tint(before, {"materials", "wall", "properties", "_TintColor"});
        QCOMPARE(tint.in(after(before, edits::renameEntity({before, {"materials", "wall"}}, "x")))->text(),
                 "materials.x.properties._TintColor");
        QVERIFY(!tint.in(after(before, edits::removeEntity({before, {"materials", "wall"}}))));
    }

    void aTransactionIsAllOrNothing()
    {
        const QJsonObject level = example("tunnel");
        const Edit name = edits::setValues({{{"name"}, "Split"}});
        const QJsonObject both = after(level, edits::transaction({name, edits::splitStage(4), edits::splitStage(8)}));
        QVERIFY(both["name"] == "Split" && both["stages"].toArray().size() == level["stages"].toArray().size() + 2);
        VERIFY_CONTAINS(edits::transaction({name, edits::splitStage(0)}).appliedTo(level).error(), "inside it");
    }

    void arrangingLeavesWhatHasNoPlaceInTimeAsItIsWritten()
    {
        const QJsonObject odd =
            objectOf("'enemies': [{'count': 0}, {'at': [1, '4,5', 12]}, {'start': 'soon', 'count': 3}, 7], "
                     "'cues': [{'at': '1O', 'text': 'Go'}, {'at': -2}]");
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            QJsonObject level = tunnelWith(
                "'later': 1, 'stages': [{'bars': 4, 'cues': [{'at': 9}]}, {'bars': 4}, {'bars': 4, 'speed': 'x'}]");
            for (const QString& key : odd.keys())
                level = with(level, {"stages", 1, key}, odd[key]);
            const Anchor stage(level, {"stages", random.below(2)});
            const double position = 0.5 * (1 + random.below(40));
            const std::array arranging{edits::moveStageEnd(stage, position, random.chance(0.5)),
                                       edits::splitStage(position), edits::mergeStageWithNext(stage),
                                       edits::place({Item::Kind::Enemy, 2 * position}, false),
                                       edits::fitStages(position + 10)};
            const auto changed = arranging.at(random.below(arranging.size())).appliedTo(level);
            RC_PRE(changed.has_value());
            RC_ASSERT(changed->document["later"] == 1);
            for (const QString& key : odd.keys()) {
                QVariantList all;
                for (const QJsonValue each : changed->document["stages"].toArray())
                    all += each[key].toArray().toVariantList();
                for (const QVariant& item : odd[key].toArray().toVariantList())
                    RC_ASSERT(all.count(item) == 1);
            }
        }));
    }

    void aLevelWithTooManyStagesIsNotArranged()
    {
        QJsonArray stages;
        while (stages.size() < 1001)
            stages.append(QJsonObject{{"bars", 1}});
        const QJsonObject level = with(tunnelWith(""), {"stages"}, stages);
        VERIFY_CONTAINS(edits::mergeStageWithNext({level, {"stages", 999}}).appliedTo(level).error(), "has an error");
    }

    void aLookKeepsKeyedSignalsAndThePropsThatCuesPlace()
    {
        // Every look has a material "walls", and most a signal "kick".
        const QJsonObject level = tunnelWith(
            "'signals': {'kick': {'keys': [{'beat': 4, 'value': 1}]}, 'rise': {'keys': [{'beat': 8, 'value': 1}]}}, "
            "'materials': {'walls': {'properties': {'_TintColor': ['{my-kick}', 0, 0]}}}, 'props': {'arch': {'shape': "
            "'hoop', 'material': 'walls'}}, 'stages': [{'cues': [{'at': 2, 'prop': 'arch'}]}]");
        for (const QFileInfo& file : QDir(sourcePath("resources/looks")).entryInfoList(QDir::Files)) {
            const QJsonObject look = QJsonDocument::fromJson(readBytes(file.filePath())).object();
            const QJsonObject styled = after(level, edits::useLook(look));
            QCOMPARE(problemsIn(writeLevel(styled)), "");
            QCOMPARE(valueAt(styled, {"signals", "rise"}), valueAt(level, {"signals", "rise"}));
            QCOMPARE(valueAt(styled, {"materials", "walls"}), valueAt(look, {"materials", "walls"}));
            const JsonPath prop{"props", valueAt(styled, {"stages", 0, "cues", 0, "prop"}).toString()};
            QCOMPARE(valueAt(styled, prop / "shape"), "hoop");
            const QString red = givenValue(styled, {"materials", valueAt(styled, prop / "material").toString(),
                                                    "properties", "_TintColor", "color", 0})
                                    .toString();
            QCOMPARE(valueAt(styled, {"signals", red.mid(4).chopped(1)}), valueAt(level, {"signals", "kick"}));
        }
    }

    void recolouringKeepsTheMotion()
    {
        const SignalTable table;
        QCOMPARE(recoloured("0.06 + 0.25 * {in-m}", 0.06, 0.5, table), "0.5 + 0.25 * {in-m}");
        QCOMPARE(recoloured("{eq-b}", 0.5, 0.2, table), "{eq-b} - 0.3");
        QCOMPARE(recoloured("{eq-b} - 0.3", 0.2, 0.5, table), "{eq-b}");
        QCOMPARE(recoloured("{eq-b} > 0.5", 0, 0.25, table), "({eq-b} > 0.5) + 0.25");
        QCOMPARE(recoloured("{eq-b}*2", 1.6, 1, table), "{eq-b}*2");
        QCOMPARE(recoloured("{eq-", 0, 1, table), "{eq-");
        QCOMPARE(recoloured(0.2, 0.2, 0.70001, table), 0.7);
    }
};

THROUGHLINE_TEST(EditsTest)

} // namespace throughline

#include "edits_test.moc"
