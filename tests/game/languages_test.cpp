#include "core/random.h"
#include "game/game.h"
#include "level/word_lists.h"
#include "support/levels.h"

#include <QJsonArray>

namespace throughline {

using namespace testing;

class LanguagesTest : public QObject {
    Q_OBJECT

    static Game gameOf(const QStringList& words, const QString& settings = "'ordered': true")
    {
        QJsonObject level =
            tunnelWith("'words': {'w': {" + settings + "}}, 'enemies': {'e': {'words': 'w'}}, 'stages': [{}]");
        level = with(level, {"words", "w", "list"}, QJsonArray::fromStringList(words));
        level =
            with(level, {"stages", 0, "enemies", 0}, QJsonObject{{"type", "e"}, {"count", words.size()}, {"every", 0}});
        return {std::make_shared<const Rules>(rulesOf(*levelOf(level))), {}};
    }

    static void type(Game& game, const QString& keys)
    {
        for (const char32_t key : keys.toStdU32String())
            game.apply({Input::Kind::Character, static_cast<int>(key)});
    }

private Q_SLOTS:
    void anOrdinaryKeyboardFinishesIt_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QStringList>("spellings");
        const auto add = [](const QString& word, const char* language, const QString& spellings) {
            QTest::newRow(qPrintable(word)) << word << language << spellings.split(u' ');
        };
        add("don’t", "", "don't don’t DON'T");
        add("it's", "", "it’s");
        add("«well–known»", "", "\"well-known\" «well–known»");
        add("so…ﬁne！", "", "so...fine! so…ﬁne！");
        add("Irmak", "tr", "ırmak IRMAK");
        add("İzmir", "TR-tr", "izmir İZMİR");
        add("می\u200Cروم", "", "میروم");
        add("ب\u0651\u064C", "", "ب\u0651\u064C ب\u064C\u0651");
        add("tiếng", "vi", "tiếng tiê\u0301ng");
        add("しゃしん", "", "shashin syasinn sixyashin しゃしん");
        add("こんにちは", "", "konnichiwa konnnitiha kon'nichiha");
        add("まっちゃ", "", "matcha mattya maccha maxtucha");
        add("しんぶん", "", "shimbun sinbunn");
        add("コーヒー", "", "ko-hi- こーひー");
        add("富士山|ふじさん", "", "fujisan huzisann");
    }

    void anOrdinaryKeyboardFinishesIt()
    {
        QFETCH(QString, word);
        QFETCH(QString, language);
        QFETCH(QStringList, spellings);
        for (const QString& keys : spellings) {
            Game game = gameOf({word}, "'readings': true, 'language': '" + language + "'");
            type(game, keys);
            QVERIFY2(game.tunnel()->enemies().empty() && game.runState().total.misses == 0, qPrintable(keys));
        }
    }

    void anotherLetterIsStillAMiss()
    {
        for (const auto& [word, keys] :
             {std::pair("été", "e"), {"しお", "k"}, {"かき", "ki"}, {"a|b", "b"}, {"ılık", "i"}}) {
            Game game = gameOf({word});
            type(game, keys);
            QCOMPARE(game.runState().total.misses, 1);
        }
    }

    void inTurkishEachILocksItsOwnWord()
    {
        Game game = gameOf({"Irmak", "İzmir"}, "'ordered': true, 'language': 'tr'");
        type(game, "i");
        QCOMPARE(game.tunnel()->target()->current().text, "İzmir");
    }

    void joinersAreShownAndLeaveTheHashAsItWas()
    {
        Game joined = gameOf({"\u200Dمی\u200Cروم"});
        Game plain = gameOf({"میروم"});
        for (Game* game : {&joined, &plain})
            type(*game, "می");
        const LiveEnemy& enemy = *joined.tunnel()->target();
        QCOMPARE(enemy.current().text, "می\u200Cروم");
        QCOMPARE(enemy.current().lengthOfKeys(enemy.typed()), 3);
        QCOMPARE(joined.runState().hash, plain.runState().hash);
    }

    void anyWordIsFinishedByItsOwnCharactersWhateverCameBefore()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QString letters = "anんっゃきしチー’…ế\u0651\u064C\u200CIİ";
            QString written = "x";
            for (int left = random.below(8); left > 0; --left)
                written += letters[random.below(static_cast<int>(letters.size()))];
            const Word word = Word::of(cleanWord(written), {.language = random.chance(0.5) ? "tr" : "vi"}, false);
            WordProgress progress;
            while (progress.typed() < std::ssize(word.keys)) {
                const int before = progress.typed();
                if (random.chance(0.5))
                    progress.type(word, U"nkstcaiy.\u064C"[random.below(10)]);
                else
                    RC_ASSERT(progress.type(word, word.keys[before]) && progress.typed() > before);
            }
            RC_ASSERT(word.lengthOfKeys(progress.typed()) == word.text.size());
        }));
    }

    void anOrderedListCanGoOnAcrossStages()
    {
        for (const bool continues : {false, true}) {
            const QJsonObject level = tunnelWith(
                "'words': {'w': {'list': ['one', 'two', 'six'], 'ordered': true}}, 'enemies': {'e': {'words': 'w'}}, "
                "'stages': [{'name': 'a', 'enemies': [{'type': 'e', 'count': 2}]}, {'repeats': 'a'}]");
            const Rules rules = rulesOf(*levelOf(with(level, {"words", "w", "continues"}, continues)));
            QCOMPARE(scheduleOf(rules, 0).spawns.at(2).words[0]->text, continues ? "six" : "one");
        }
    }

    void aTableIsToldFromPhrasesAndGivesItsColumn()
    {
        const QString table = "cat\t1520\ndog,88\n\"big, \"\"bad\"\" fish\";3\nsea lion 12\n";
        QCOMPARE(wordFileOf(table, 0).lineWithColumns, "cat 1520");
        QCOMPARE(wordFileOf(table, 1).words, (QStringList{"cat", "dog", "big, \"bad\" fish", "sea lion"}));
        QCOMPARE(wordFileOf(table, 2).words, (QStringList{"1520", "88", "3", "12"}));
        QCOMPARE(wordFileOf("hello, world\nwell, then;\nroute 66\nplain", 0).lineWithColumns, "");
    }
};

THROUGHLINE_TEST(LanguagesTest)

} // namespace throughline

#include "languages_test.moc"
