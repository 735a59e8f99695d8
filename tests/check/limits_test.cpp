#include "check/asset_checks.h"
#include "check/bot_study.h"
#include "check/checks.h"
#include "run/run_file.h"
#include "simulation/simulation.h"
#include "support/levels.h"
#include "support/sized_levels.h"

#include <QImage>
#include <QTemporaryDir>
#include <QThreadPool>

namespace throughline {

using namespace testing;

class LimitsTest : public QObject {
    Q_OBJECT

    QString errorsIn(const QJsonObject& document) const
    {
        CompiledLevel compiled = LevelCompiler().compile(document, m_folder.path());
        std::ranges::move(checkAssetLimits(*compiled.level, compiled.assets), std::back_inserter(compiled.diagnostics));
        QStringList lines;
        for (const Diagnostic& problem : compiled.diagnostics) {
            if (problem.stopsPlay())
                lines << problem.path.text() + ": " + problem.message;
        }
        return lines.join(u'\n');
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() { writeBytes(m_folder.filePath("words.txt"), sized::wordFile(20000)); }

    void propsPlacedByCuesCountWhileTheyAreInView()
    {
        const QString members =
            "'props': {'p': {'count': 60000, 'every': 0}}, 'stages': [{%1, 'cues': [{'at': 0, 'prop': 'p'}, "
            "{'at': %2, 'prop': 'p'}]}]";
        for (const auto& [level, length] :
             {std::pair(&tunnelWith, "'bars': 300"), std::pair(&fieldWith, "'length': 1200")}) {
            QCOMPARE(errorsIn(level(members.arg(length, "1000"))), "");
            const QJsonObject crowded = level(members.arg(length, "1"));
            VERIFY_CONTAINS(errorsIn(crowded), "stages[0].cues[1].prop: This makes 120000 live prop copies");
            QCOMPARE(levelOf(crowded)->props.at("p").count, 0);
        }
    }

    void texturesCountTogetherAndEachFileOnce()
    {
        QImage largest(8192, 8192, QImage::Format_Mono);
        largest.fill(0);
        largest.save(m_folder.filePath("0.png"));
        const auto withFiles = [&](int count) {
            return sized::levelWith({{"materials", sized::numbered(6, [&](int index) {
                                          const QString file = QString("%1.png").arg(index % count);
                                          QFile::copy(m_folder.filePath("0.png"), m_folder.filePath(file));
                                          return objectOf("'properties': {'_MainTex': '" + file + "'}");
                                      })}});
        };
        QCOMPARE(errorsIn(withFiles(2)), "");
        VERIFY_CONTAINS(errorsIn(withFiles(3)),
                        "n00002.properties._MainTex: With this one, the level's textures are over");
    }

    void trianglesInViewHaveALimit()
    {
        const QString members = "'props': {'p': {'count': 100000, 'every': 0, 'everywhere': true, 'shape': '%1'}}";
        QCOMPARE(errorsIn(tunnelWith(members.arg("cube"))), "");
        VERIFY_CONTAINS(errorsIn(tunnelWith(members.arg("sphere"))),
                        "props.p.count: With this, the props in view have 22400000 triangles");
    }

    void wordsAndNamedThingsHaveLimits()
    {
        const QString wave = "'stages': [{'enemies': [{'word': '%1'}]}]";
        QCOMPARE(errorsIn(tunnelWith(wave.arg(QString(1000, u'a')))), "");
        VERIFY_CONTAINS(errorsIn(tunnelWith(wave.arg(QString(1001, u'a')))),
                        "word: There are 1,001 letters, and the limit is 1,000");
        VERIFY_CONTAINS(errorsIn(sized::signalChain(5001)), "There are 5,001 signals");
        VERIFY_CONTAINS(errorsIn(sized::smoothedSignals(1001)), "limit of 1,000 signals with an attack");
        const auto differing = [](int index) { return QJsonObject{{"file", "words.txt"}, {"maxLength", 10 + index}}; };
        VERIFY_CONTAINS(errorsIn(sized::levelWith({{"words", sized::numbered(101, differing)}})),
                        "n00100: With this one, the word lists are over");
    }

    void listsOfOneFileShareItsWordsInTheLevelTheRulesAndARun()
    {
        const auto level = levelOf(sized::wordLists(20), m_folder.path());
        const Rules rules = rulesOf(*level);
        const QByteArray written = writeRuns({botRun(*level, {}, Skill::Idle, 10)});
        QVERIFY(written.size() < 200000);
        writeBytes(m_folder.filePath("a.tlrun"), written);
        const Run run = readRunFile(m_folder.filePath("a.tlrun")).value().front();
        QCOMPARE(run.words.at("n00019"), level->words.at("n00000").words);
        QVERIFY(run.words.at("n00019").isSharedWith(run.words.at("n00000")));
        QVERIFY(level->words.at("n00019").words.isSharedWith(level->words.at("n00000").words));
        QCOMPARE(rules.tunnel()->pools.back().words.size(), 20000);
        QVERIFY(rules.tunnel()->pools.back().words.isSharedWith(rules.tunnel()->pools.front().words));
    }

    void theEndOfALongChainOfSignalsIsStillChecked()
    {
        const QJsonObject level = with(sized::signalChain(400), {"look", "vignette"}, "2 + {my-n00399}");
        const Diagnostics found = checkLevel({*levelOf(level), nullptr});
        QCOMPARE(std::ranges::count(found, "clamped", &Diagnostic::check), 1);
    }

    void signalsSideBySideReachNoFurtherBackThanOneOfThem()
    {
        const auto level = levelOf(sized::smoothedSignals(50));
        SignalBoard board;
        board.setLevel(level, rulesOf(*level));
        QCOMPARE(board.memory(), tickOf(4));
    }

    void botsAndChecksStopInTheMiddleOfARun()
    {
        const auto level = levelOf(sized::longField(10'000'000));
        std::atomic<int> asked = 0;
        const ProgressCallback stopsSoon = [&](double) { return ++asked < 20; };
        const Subject subject(*level, nullptr, stopsSoon);
        QVERIFY(studyBot(subject.rules, Skill::Perfect, 1, *QThreadPool::globalInstance(), stopsSoon).runs.empty());
        QCOMPARE(asked.exchange(0), 20);
        checkLevel(subject);
        QVERIFY(asked >= 20 && asked < 40);
    }

    void schedulingManyEnemiesStopsWhenItIsCancelled()
    {
        const auto level = levelOf(sized::enemies(5000));
        int asked = 0;
        const Subject subject(*level, nullptr, [&](double) { return ++asked < 3; });
        QCOMPARE(asked, 3);
        QVERIFY(subject.schedule.spawns.empty());
        QCOMPARE(checkLevel(subject).size(), 0);
    }
};

THROUGHLINE_TEST(LimitsTest)

} // namespace throughline

#include "limits_test.moc"
