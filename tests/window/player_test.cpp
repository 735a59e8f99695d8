#include "dialogs/draft_dialog.h"
#include "level/writer.h"
#include "output/pack_writer.h"
#include "pack/pack.h"
#include "player/player_window.h"
#include "player/scores.h"
#include "run/run_folder.h"
#include "session/settings.h"
#include "support/levels.h"
#include "support/synthesis.h"
#include "worked_window.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class PlayerTest : public QObject {
    Q_OBJECT

    struct Player : Worked<PlayerWindow> {
        Player()
        {
            session().transport().setPausesOnStall(false);
            move(0, 0);
            show();
            refocus();
        }

        bool playUntil(const std::function<bool(const Game&)>& isReached)
        {
            refocus();
            return QTest::qWaitFor([&] { return session().isInRun() && isReached(session().simulation().game()); },
                                   60000);
        }

        void chooseFromMenu(const QString& button)
        {
            inNext<QDialog>([this, button](QDialog&) { click(button); });
            refocus();
            press(Qt::Key_Escape);
        }
    };

    static QJsonObject oneWord()
    {
        return tunnelWith(
            "'name': '<b>One', 'author': 'Throughline', 'description': 'Short.', 'music': {'credit': 'None'}, "
            "'tunnel': {'material': 'm'}, 'materials': {'m': {'properties': {'_TintColor': [0, 1, 0, 1]}}}, "
            "'enemies': {'e': {'approach': 4}}, 'stages': [{'seconds': 1, 'enemies': [{'type': 'e', 'word': 'go'}]}]");
    }

    QString packOf(const QJsonObject& level) const
    {
        const QString path = m_folder.filePath("подарок.tlpack");
        return writePack(level, {}, path) ? path : QString();
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void init()
    {
        Settings().clear();
        Settings().setValue("player/warnedOfFlashing", true);
        Settings().setValue("player/fullScreen", false);
        QFile::remove(scoreFile());
    }

    void cleanupTestCase() { Settings().clear(); }

    void theFirstStartWarnsOfFlashingBeforeAnythingPlays()
    {
        Settings().clear();
        Player player;
        player.inNext<QMessageBox>([&](QMessageBox& box) {
            player.question = player.session().isInRun() ? QString() : box.text();
            player.click("Reduce flashing");
        });
        player.start(packOf(oneWord()));
        VERIFY_CONTAINS(player.question, "photosensitive");
        QVERIFY(Preferences::load().reduceFlashing && player.isFullScreen() && player.session().isInRun());
        // A second question would never be answered.
        Player().start();
    }

    void theMenuOpensAnotherLevelWithCtrlO()
    {
        Player player;
        player.start(packOf(oneWord()));
        const QString other = m_folder.filePath("other.level.json");
        writeBytes(other, R"({"format": 1, "mode": "blocks"})");
        player.chooseFile(other);
        player.inNext<QDialog>([](QDialog&) { Player::press(Qt::Key_O, Qt::ControlModifier); });
        player.refocus();
        Player::press(Qt::Key_Escape);
        QVERIFY(player.playUntil([](const Game& game) { return game.field() != nullptr; }));
    }

    void eachDifficultyOfAPackHasItsOwnScores()
    {
        Player player;
        player.start(packOf(with(with(oneWord(), {"player", "rhythm"}, true), {"difficulties"},
                                 QJsonArray{objectOf("'name': 'R&B', 'health': 1")})));
        QVERIFY(player.playUntil([](const Game& game) { return game.rules().health == 5; }));
        player.chooseFromMenu("Start on R&&B");
        QVERIFY(player.playUntil([](const Game& game) {
            Player::type(game.runState().total.hits == 0 ? "g" : "o");
            return game.isOver();
        }));
        QCOMPARE(player.session().simulation().game().rules().health, 1);
        QTest::qWait(300);
        player.chooseFromMenu("Choose a level");
        QTRY_COMPARE(player.named<QListWidget>("Levels")->currentItem()->text(), "<b>One");
        QVERIFY(!player.named<QLabel>("Points")->text().isEmpty());
        player.refocus();
        Player::press(Qt::Key_1);
        const auto showsPoints = [](const QLabel* label) {
            return label->accessibleName() == "Points" && label->isVisible();
        };
        QVERIFY(std::ranges::none_of(player.findChildren<QLabel*>(), showsPoints));
        player.refocus();
        Player::press(Qt::Key_2);
        QVERIFY(!player.named<QLabel>("Points")->text().isEmpty());
        QVERIFY(!storedScores().begin()->front().grade.isEmpty());
        Player::press(Qt::Key_Return);
        QVERIFY(player.playUntil([](const Game& game) { return game.rules().health == 1; }));
    }

    void aPackIsPlayedListedWithItsCoverAndScoreAndPlayedAgain()
    {
        Player player;
        player.start(packOf(oneWord()));
        QVERIFY(player.playUntil([](const Game& game) { return game.tick() > 10; }));
        Player::press(Qt::Key_F7);
        QVERIFY(player.playUntil([](const Game& game) {
            Player::type(game.runState().total.hits == 0 ? "g" : "o");
            return game.isOver();
        }));
        const qint64 points = player.session().simulation().game().runState().total.score;
        QVERIFY(points > 0);
        QTest::qWait(300);
        player.chooseFromMenu("Choose a level");
        QTRY_VERIFY(std::ranges::any_of(
            storedRuns(), [](const Run& run) { return run.level["name"] == "<b>One" && run.notes.size() == 1; }));

        const auto* grid = player.named<QListWidget>("Levels");
        QCOMPARE(grid->count(), 8);
        QTRY_COMPARE(grid->currentItem()->text(), "<b>One");
        QCOMPARE(player.named<QLabel>("Points")->text(), QLocale().toString(points));
        for (const char* text : {"<b>One", "Short.", "Music: None"})
            QCOMPARE(player.named<QLabel>(text)->textFormat(), Qt::PlainText);
        const auto coverIsGreen = [&] {
            const QColor wall = grid->currentItem()->icon().pixmap(160, 90).toImage().pixelColor(30, 45);
            return wall.green() > 100 && wall.red() < 50;
        };
        QTRY_VERIFY_WITH_TIMEOUT(coverIsGreen(), 60000);

        player.refocus();
        Player::press(Qt::Key_Return);
        QTRY_VERIFY(player.session().isInRun());
        player.chooseFromMenu("Choose a level");
        player.click("Take it off the list");
        QCOMPARE(grid->count(), 7);
    }

    void aListedLevelThatHasChangedIsShownAsItIsNow()
    {
        const QString path = m_folder.filePath("mine.level.json");
        writeBytes(path, "{");
        shelve(path);
        Player player;
        player.start();
        const auto* grid = player.named<QListWidget>("Levels");
        QTRY_COMPARE(grid->item(1)->text(), "First Light");
        QCOMPARE(grid->item(0)->text(), "mine.level.json");
        for (const QString name : {"Mended", "Renamed"}) {
            writeBytes(path, writeLevel(with(oneWord(), {"name"}, name)));
            player.start();
            QTRY_COMPARE(grid->item(0)->text(), name);
        }
    }

    void scoresOutlastANewLookButNotNewRulesAndTheFirstFormatOpens()
    {
        const QString key = ShelvedLevel::read(packOf(oneWord())).keys.value("Normal");
        QCOMPARE(ShelvedLevel::read(packOf(with(oneWord(), {"look", "fog"}, 0.5))).keys.value("Normal"), key);
        QVERIFY(ShelvedLevel::read(packOf(with(oneWord(), {"enemies", "e", "approach"}, 9))).keys.value("Normal") !=
                key);

        writeBytes(scoreFile(), readBytes(sourcePath("tests/data/stored/scores-1.jsonl")) + "\n{\"cut off");
        const QString stored = ShelvedLevel::read(sourcePath("tests/data/stored/pack-1.tlpack")).keys.value("Normal");
        QVERIFY(storeScore(stored, {200, false, QDateTime::currentDateTime()}));
        QList<qint64> points;
        std::ranges::transform(storedScores().value(stored), std::back_inserter(points), &Score::points);
        QCOMPARE(points, QList<qint64>({300, 200, 100}));
    }

    void aDroppedSongIsPlayedAndJoinsTheListOnce()
    {
        const QString song = m_folder.filePath("tune.wav");
        writeBytes(song, synthesis::wavBytes(synthesis::songInParts("bc")));
        const qsizetype before = shelfPaths().size();
        for (int time = 0; time < 2; ++time) {
            Player player;
            player.start();
            player.inNext<DraftDialog>([&](DraftDialog&) { player.click("Make the level"); });
            player.drop(song);
            QVERIFY(player.playUntil([](const Game& game) { return game.tick() > 0; }));
            QCOMPARE(shelfPaths().size(), before + 1);
        }
        QVERIFY(QFile::remove(song));
        const ShelvedLevel kept = ShelvedLevel::read(shelfPaths().front());
        QCOMPARE(kept.title(), "tune");
        QCOMPARE(kept.keys.size(), 3);
        QVERIFY(QFile::exists(resolveAsset(kept.level->folder, kept.level->music.file)));
    }

    void theMicrophoneOpensOnlyWithLeaveAndClosesWithTheLevel()
    {
        const QString pack = packOf(with(oneWord(), {"music", "microphone"}, true));
        Player player;
        player.answer("Play without it");
        player.start(pack);
        QVERIFY(player.session().isInRun() && player.session().audio().microphone() == nullptr);
        player.answer("Use the microphone");
        player.drop(pack);
        QTRY_VERIFY(player.session().audio().microphone() != nullptr);
        player.chooseFromMenu("Choose a level");
        QVERIFY(player.session().audio().microphone() == nullptr);
    }

    void aMarkIsWrittenUpAndReportedAfterARestart()
    {
        QDir(runFolder()).removeRecursively();
        {
            Player first;
            first.start(packOf(oneWord()));
            first.refocus();
            Player::press(Qt::Key_F7);
        }
        Player player;
        player.start();
        player.inNext<QDialog>([&](QDialog&) {
            Player::type("Too dark");
            Player::press(Qt::Key_Return);
            player.inNext<QDialog>([&](QDialog&) {
                Player::type("A tester");
                player.chooseFile(m_folder.filePath("report"));
                player.answer("OK");
                Player::press(Qt::Key_Return);
            });
        });
        player.click("Save a report…");
        const Note note = readRunFile(m_folder.filePath("report.tlrun")).value().at(0).notes.at(0);
        QCOMPARE(note.text, "Too dark");
        QCOMPARE(QImage::fromData(note.picture).size(), QSize(640, 360));
        QCOMPARE(storedRuns().at(0).notes.at(0), note);
    }

    void aBadFileSaysWhyAndLeadsToTheListWhoseSettingsAreKept()
    {
        writeBytes(m_folder.filePath("bad.tlpack"), "PK");
        Player player;
        player.answer("OK");
        player.start(m_folder.filePath("bad.tlpack"));
        VERIFY_CONTAINS(player.question, "damaged");
        player.inNext<QDialog>([&](QDialog& dialog) {
            QTest::keyClick(player.named<QSlider>("Music"), Qt::Key_Home);
            QTest::keyClick(player.named<QSlider>("Audio offset"), Qt::Key_End);
            QTest::keyClick(player.named<QComboBox>("Quality"), Qt::Key_End);
            QTest::keyClick(player.named<QAbstractButton>("Reduce flashing"), Qt::Key_Space);
            dialog.reject();
        });
        player.click("Settings");
        QVERIFY(Preferences::load() ==
                (Preferences{.musicVolume = 0, .audioOffset = 0.5, .reduceFlashing = true, .quality = "best"}));
    }
};

THROUGHLINE_TEST(PlayerTest)

} // namespace throughline

#include "player_test.moc"
