#include "game/play.h"
#include "level/writer.h"
#include "support/levels.h"

#include <QTemporaryDir>
#include <throughline/throughline.h>

namespace throughline {

using namespace testing;

class LibraryTest : public QObject {
    Q_OBJECT

    static runtime::Level exampleLevel(const QString& name) { return runtime::Level(examplePath(name).toStdString()); }

private Q_SLOTS:
    void aGamesOwnSignalsColourAMaterial()
    {
        const std::string path = sourcePath("examples/library/dashboard.level.json").toStdString();
        const runtime::Level unaware(path);
        QVERIFY(!unaware.isPlayable());
        QCOMPARE(unaware.problems().at(0).line, 6);

        runtime::Game game(runtime::Level(path, {"car-speed", "car-heat"}), 1);
        QVERIFY(game.setSignal("car-speed", 50) && game.setSignal("{Car-Heat}", 7) && !game.setSignal("car-fuel", 1));
        QVERIFY(game.colour("wall") == (std::array{0.25, 1.0, 0.75, 1.0}));
        game.advanceTo(1.5);
        QCOMPARE(game.evaluate("{car-speed} * {game-time}").value(), 75);
        QVERIFY(!game.evaluate("1 +") && !game.colour("floor") && !game.colour("wall", "_MainTex") &&
                !game.number("wall", "_TintColor"));
    }

    void aLevelsOwnSignalStandsInUntilTheGameHoldsIt()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("a.level.json"),
                   writeLevel(tunnelWith("'signals': {'speed': '25', 'share': '{my-speed} / 100'}")));
        const runtime::Level level(folder.filePath("a.level.json").toStdString());
        QVERIFY(level.isPlayable());
        runtime::Game game(level, 1);
        QCOMPARE(game.evaluate("{my-share}").value(), 0.25);
        QVERIFY(game.setSignal("my-speed", 50));
        QCOMPARE(game.evaluate("{my-share}").value(), 0.5);
    }

    void aFileThatCannotBeReadSaysWhyAndAPackOpens()
    {
        const runtime::Level missing("no such file");
        QVERIFY(!missing.isPlayable());
        VERIFY_CONTAINS(QString::fromStdString(missing.problems().at(0).message), "can't be opened");
        const runtime::Level packed(sourcePath("tests/data/stored/pack-1.tlpack").toStdString());
        QVERIFY(packed.isPlayable() && packed.isTunnel());
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(QString::fromStdString(packed.file("words/own.txt")))), "kite");
    }

    void eachBotsRunIsTheEditorsRun()
    {
        for (const QString name : {"tunnel", "blocks"}) {
            for (const auto& [bot, skill] :
                 {std::pair(runtime::Bot::None, Skill::Idle), std::pair(runtime::Bot::Perfect, Skill::Perfect),
                  std::pair(runtime::Bot::Novice, Skill::Novice), std::pair(runtime::Bot::Crowd, Skill::Crowd)}) {
                Play play(std::make_shared<const Rules>(rulesOf(*levelOf(example(name)))), {9}, skill);
                play.runUntil(tickOf(20));
                runtime::Game game(exampleLevel(name), 9, bot);
                game.advanceTo(20);
                QCOMPARE(game.hash(), play.game().runState().hash);
            }
        }
    }

    void aGameCanBePlayedThroughTheHeaderAlone()
    {
        runtime::Game tunnel(exampleLevel("tunnel"), 1);
        for (double time = 0; tunnel.enemies().empty(); time += 0.5)
            tunnel.advanceTo(time);
        const runtime::Enemy first = tunnel.enemies().front();
        tunnel.type(first.word.front());
        QVERIFY(tunnel.enemies().front().isTarget && tunnel.enemies().front().typed == 1 && tunnel.score() > 0);

        runtime::Game field(exampleLevel("blocks"), 1);
        const runtime::Tri start = field.tri();
        QCOMPARE(field.column(std::lround(start.x)).at(static_cast<size_t>(start.y)), '.');
        field.aim(start.y + 1);
        field.stretch(1);
        field.advanceTo(0.6);
        COMPARE_NEAR(field.tri().y, start.y + 1, 0.1);
        QVERIFY(field.tri().x > start.x && field.tri().length > start.length);
    }

    void difficultiesTraitsAndTimingReachTheHeader()
    {
        const runtime::Level level(sourcePath("tests/data/stored/traits-2.level.json").toStdString());
        QCOMPARE(level.difficulties(), (std::vector<std::string>{"Easy", "Normal", "Hard"}));
        QVERIFY(!level.atDifficulty("Wild"));
        runtime::Game game(level.atDifficulty("Easy").value(), 1, runtime::Bot::Perfect);
        QCOMPARE(game.health(), 9);
        QVERIFY(game.traits(0).value().shields && game.traits(1).value().shieldedBy == 0 && !game.traits(2));
        game.advanceTo(60);
        QVERIFY(game.timing().perfect > 5 && game.timing().grade == 'S' && game.timing().isFullCombo);
    }

    void aFieldsGatesAndPickupsAreListedBesideItsColumns()
    {
        runtime::Game game(runtime::Level(sourcePath("tests/data/stored/field-2.level.json").toStdString()), 1,
                           runtime::Bot::Perfect);
        game.advanceTo(3);
        QCOMPARE(std::ranges::count(game.pickups(), runtime::Pickup::Gives::Shield, &runtime::Pickup::gives), 1);
        QVERIFY(game.gates().empty() && !game.isShielded());
        game.advanceTo(17.7);
        const runtime::Gate gate = game.gates().at(0);
        QVERIFY(gate.isOpen && gate.top - gate.bottom == 7 && game.isShielded());
        QCOMPARE(game.column(gate.column).find_first_not_of("#o."), std::string::npos);
    }
};

THROUGHLINE_TEST(LibraryTest)

} // namespace throughline

#include "library_test.moc"
