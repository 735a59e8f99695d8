// What comes with Throughline has no problems. `./dev samples` screens all of each for flashes, which takes minutes.
#include "authoring/intended.h"
#include "check/asset_checks.h"
#include "check/bot_study.h"
#include "check/checks.h"
#include "level/difficulties.h"
#include "level/writer.h"
#include "support/levels.h"

#include <QDir>
#include <QThreadPool>

namespace throughline {

using namespace testing;

class SamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theProblemListIsEmpty_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* folder : {"levels", "resources/templates"}) {
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.level.json"}))
                QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void theProblemListIsEmpty()
    {
        QFETCH(const QString, path);
        const QJsonObject document = readLevelFile(path).value().document;
        QCOMPARE(writeLevel(document), readBytes(path));
        const CompiledLevel compiled = LevelCompiler().compile(document, QFileInfo(path).path());
        const Level& level = *compiled.level;
        const auto song = loadSong(resolveAsset(level.folder, level.music.file), defaultSongCache()).value_or(nullptr);
        const Subject subject(level, song.get());
        const BotStudy study = studyBots(subject.rules, seedsStudied, *QThreadPool::globalInstance());
        const std::vector<CrowdStudy> crowds = studyCrowds(compiled.level, 60, *QThreadPool::globalInstance());
        QCOMPARE(difficultyNames(level), (QStringList{"Easy", "Normal", "Hard"}));
        // Hardly anyone lasts ten minutes of the endless template, so there it goes by how far they get.
        const auto middleOf = [](const CrowdStudy& crowd) {
            return std::pair(crowd.wins().value, crowd.runs.at(30).reached);
        };
        QVERIFY(middleOf(crowds[0]) > middleOf(crowds[2]));
        QVERIFY(crowdFindings(crowds).empty());
        Diagnostics glyphs;
        findMissingGlyphs(subject, glyphs);
        for (const Diagnostics& found : {compiled.diagnostics, checkAssets(*compiled.level, compiled.assets),
                                         checkLevel(subject), glyphs, botFindings(study, level)}) {
            for (const Diagnostic& problem : found)
                QVERIFY2(isIntended(document, problem), qPrintable(problem.text(path)));
        }
        if (song)
            QVERIFY2(study.at(1).runs.back().lastTick >= tickOf(120), "A sample lasts two minutes or more.");
    }
};

THROUGHLINE_TEST(SamplesTest)

} // namespace throughline

#include "samples_test.moc"
