#include "assets/obj_reader.h"
#include "simulation/simulation.h"
#include "support/levels.h"

namespace throughline {

using namespace testing;

class SimulationTest : public QObject {
    Q_OBJECT

    static Simulation previewOf(const QJsonObject& document, Skill bot = Skill::Average)
    {
        return {levelOf(document), Driver::preview(1, bot)};
    }

    static double valueAt(Simulation& simulation, const QString& signal, double time)
    {
        simulation.seek(time);
        return simulation.values()[simulation.values().table().slotOf(signal)];
    }

    static Batch batchOf(Simulation& simulation, const JsonPath& source, double time)
    {
        simulation.seek(time);
        const Frame frame = simulation.frame(16.0F / 9);
        const auto found = std::ranges::find(frame.batches, source, &Batch::source);
        return found == frame.batches.end() ? Batch() : *found;
    }

private Q_SLOTS:
    void theBeatFollowsTheStoredGrid()
    {
        Simulation simulation = previewOf(tunnelWith("'music': {'start': 1, 'grid': [{'at': 1.1, 'bpm': 100}]}"));
        QCOMPARE(valueAt(simulation, "eq-b", 1.3), 1.0);
        QCOMPARE(valueAt(simulation, "eq-b", 1.85), 0.0);
        QCOMPARE(valueAt(simulation, "eq-phase", 1.6), 0.5);
        QCOMPARE(valueAt(simulation, "eq-bar", 1.3), 0.5);
        QCOMPARE(valueAt(simulation, "eq-bpm", 1), 100.0);
        QCOMPARE(valueAt(simulation, "song-beat", 1.6), 2.5);
    }

    void ownSignalsEaseSmoothAndPulse()
    {
        Simulation simulation =
            previewOf(tunnelWith("'signals': {'k': {'keys': [{'beat': 2, 'value': 0}, {'beat': 4, 'value': 8, 'ease': "
                                 "'smooth'}, {'beat': 8, 'value': 0, 'ease': 'step'}, {'beat': 9, 'value': 5}]},"
                                 "'gate': '{game-time} > 0.999 && {game-time} < 2.001', 'soft': {'value': '{my-gate}', "
                                 "'attack': 0.5, 'release': 1}, 'cued': {}},"
                                 "'stages': [{'cues': [{'at': 6, 'pulse': 'cued'}]}]"));
        QCOMPARE(valueAt(simulation, "my-k", 1.25), 2.0);
        QCOMPARE(valueAt(simulation, "my-k", 2.5), 8 - 8 * 0.15625);
        QCOMPARE(valueAt(simulation, "my-k", 4.4), 0.0);
        QCOMPARE(valueAt(simulation, "my-k", 9), 5.0);
        COMPARE_NEAR(valueAt(simulation, "my-soft", 1.25), 0.5, 0.02);
        COMPARE_NEAR(valueAt(simulation, "my-soft", 2.75), 0.28, 0.04);
        QCOMPARE(valueAt(simulation, "my-cued", 2.9), 0.0);
        QCOMPARE(valueAt(simulation, "my-cued", 3), 1.0);
    }

    void aMomentIsTheSamePlayedToOrJumpedTo()
    {
        for (const char* name : {"night-shift", "deep-current"}) {
            const QJsonObject document = readLevelFile(sourcePath(QString("levels/%1.level.json").arg(name)))->document;
            const auto song = loadSong(sourcePath("levels/" + document["music"][u"file"].toString()), {}).value();
            Simulation played = previewOf(document);
            Simulation jumped = previewOf(document);
            played.setSong(song);
            jumped.setSong(song);
            Random random(1);
            while (played.time() < 150) {
                for (int frame = 0; frame < 300; ++frame)
                    played.advance(played.time() + random.between(0.001, 0.05));
                jumped.seek(200);
                jumped.seek(played.time());
                QCOMPARE(jumped.values().values(), played.values().values());
                QVERIFY(jumped.frame(1.5).batches == played.frame(1.5).batches);
            }
        }
    }

    void aStageCutsOrEasesToItsLook()
    {
        const QString stages =
            "'materials': {'a': {}, 'b': {'materialName': 'Lit'}}, 'tunnel': {'material': 'a'}, 'look': {'fog': 0}, "
            "'stages': [{'bars': 1}, {'transition': %1, 'look': {'fog': 0.5}, 'materials': {'walls': 'b'}, 'banner': "
            "'Drop'}]";
        Simulation cut = previewOf(tunnelWith(stages.arg(0)));
        QVERIFY(batchOf(cut, {"materials", "b"}, 1.99).instances.empty());
        QVERIFY(batchOf(cut, {"materials", "a"}, 2).instances.empty());
        QCOMPARE(cut.frame(1).atmosphere.fog, 0.5F);
        Simulation eased = previewOf(tunnelWith(stages.arg(2)));
        eased.seek(3);
        QCOMPARE(eased.frame(1).atmosphere.fog, 0.25F);
        QCOMPARE(eased.frame(1).hud->banner, (Caption{"Drop", 1, {"stages", 1, "banner"}}));
    }

    void segmentsShareTheirRings()
    {
        Simulation simulation =
            previewOf(with(example("tunnel"), {"tunnel", "scale"}, "1 + {obj-rand} + {stage-index}"));
        const std::vector<Instance> segments = batchOf(simulation, {"materials", "wall"}, 14).instances;
        QVERIFY(segments.size() > 50);
        for (size_t index = 1; index < segments.size(); ++index) {
            QCOMPARE(segments[index].position, segments[index - 1].size);
            QCOMPARE(segments[index].radius, segments[index - 1].farRadius);
        }
    }

    void blocksKeepToTheirGridTenHoursIn()
    {
        Simulation simulation = previewOf(with(example("blocks"), {"endless", "speed"}, 37.3), Skill::Perfect);
        for (const double time : {1.003, 36000.003}) {
            const std::vector<Instance> blocks = batchOf(simulation, {"materials", "rock"}, time).instances;
            QSet<int> columns;
            for (const Instance& block : blocks) {
                const QVector3D cells = (block.position - blocks.front().position) / 1.1F;
                COMPARE_NEAR(std::remainder(cells.x(), 1), 0, 1e-4);
                COMPARE_NEAR(std::remainder(cells.y(), 1), 0, 1e-4);
                columns << qRound(cells.x());
            }
            QVERIFY(columns.size() > 40 && columns.size() <= 48);
        }
        QCOMPARE(simulation.game().runState().total.damage, 0);
    }

    void drawCallsAreTheSameForAThousandBlocksAndFiftyThousand()
    {
        QSet<size_t> drawCalls;
        for (const auto& [rows, fewest] : {std::pair(40, 1000U), std::pair(400, 50000U)}) {
            Simulation simulation = previewOf(
                fieldWith(
                    QString(
                        "'field': {'rows': %1, 'columns': %1}, 'stages': [{'length': 9000, 'width': 8, 'pickups': 0}]")
                        .arg(rows)),
                Skill::Perfect);
            QVERIFY(batchOf(simulation, {"field", "material"}, 30).instances.size() >= fewest);
            drawCalls << simulation.frame(16.0F / 9).batches.size();
        }
        QCOMPARE(drawCalls.size(), 1);
    }

    void eachStretchOfAFieldHasItsOwnStagesColour()
    {
        Simulation simulation =
            previewOf(fieldWith("'stages': [{'length': 20, 'width': 20}, {'width': 4, 'wander': 1}]"));
        const std::vector<Instance> blocks = batchOf(simulation, {"field", "material"}, 0).instances;
        QVERIFY(blocks.front().tint.y() > 0.7F && blocks.front().tint.x() < 0.3F);
        QVERIFY(blocks.back().tint.x() > 0.8F && blocks.back().tint.y() < 0.3F);
    }

    void propsAreEvaluatedForEachCopyInBothWorlds()
    {
        const QString props = "'props': {'p': {'count': 4, 'every': 0, 'everywhere': true, 'position': [0, '{obj-i} / "
                              "{obj-n}', 5], 'tint': ['{obj-i}', 1, 1]}}, 'stages': [{'turns': {}}]";
        for (const QJsonObject& document : {tunnelWith(props), fieldWith(props)}) {
            Simulation simulation = previewOf(document);
            const std::vector<Instance> copies = batchOf(simulation, {"props", "p"}, 1).instances;
            QCOMPARE(copies.size(), 4U);
            QCOMPARE(copies[3].position, QVector3D(0, 0.75, -5));
            QCOMPARE(copies[0].tint.x(), 0.0F);
            QCOMPARE(copies[1].tint.x(), 1.0F);
        }
    }

    void soundsFollowTheEnemyThenTheStageThenTheLevel()
    {
        Simulation simulation =
            previewOf(tunnelWith("'sounds': {'hit': {'pitch': '{in-combo}'}, 'win': 'none'}, 'enemies': {'e': "
                                 "{'sounds': {'kill': 'zap'}}}, "
                                 "'stages': [{'seconds': 3, 'sounds': {'hit': 'blip'}, 'cues': [{'sound': 'alarm'}], "
                                 "'enemies': [{'type': 'e', 'word': 'ab', 'start': 1}]}]"),
                      Skill::Perfect);
        std::vector<SoundEvent> sounds;
        for (int frame = 1; frame < 120; ++frame)
            simulation.advance(frame / 30.0, &sounds);
        QStringList heard;
        for (const SoundEvent& sound : sounds)
            heard << sound.sound + QString::number(sound.pitch);
        QCOMPARE(heard.join(u' '), "alarm1 blip1 blip2 zap1");
    }

    void objFilesAreCentredAndScaled()
    {
        const Mesh mesh =
            readObj("# a quad\nv 10 0 0\nv 14 0 0\nv 14 2,0 0\nv 10 2 0\nvt 0 0\ns off\nf 1/1 2/1 \\\n -2//1 -1\n")
                .value();
        QCOMPARE(mesh.indices.size(), 6U);
        QCOMPARE(mesh.vertices[2].position, QVector3D(0.5, 0.25, 0));
        VERIFY_CONTAINS(readObj("v 0 0 0\nf 1 2 3").error(), "Line 2");
        VERIFY_CONTAINS(readObj("solid").error(), "no faces");
    }
};

THROUGHLINE_TEST(SimulationTest)

} // namespace throughline

#include "simulation_test.moc"
