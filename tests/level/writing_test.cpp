#include "core/random.h"
#include "level/writer.h"
#include "support/levels.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class WritingTest : public QObject {
    Q_OBJECT

    static QJsonValue randomJson(Random& random, int depth)
    {
        const QStringList texts{"", "a\"b\\c", "é\n\t\x01", "😀", "// no comment", "12"};
        const int kind = random.below(depth > 0 ? 7 : 5);
        if (kind < 5)
            return QJsonArray{QJsonValue(), true, random.bell() * 1e-7, static_cast<qint64>(random.bits() >> 2U),
                              texts[random.below(6)]}
                .at(kind);
        QJsonArray items;
        QJsonObject members;
        for (int left = random.below(11); left > 0; --left) {
            items.append(randomJson(random, depth - 1));
            members[texts[random.below(6)]] = items.last();
        }
        return kind == 5 ? QJsonValue(items) : QJsonValue(members);
    }

private Q_SLOTS:
    /// Windows refuses to replace such a file in the usual way.
    void aFileThatIsOpenElsewhereIsSavedAllTheSame()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("уровень.level.json");
        writeBytes(path, QByteArray(9000, ' '));
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        QVERIFY(saveLevelFile(path, example("flat")));
        QCOMPARE(readBytes(path), writeLevel(example("flat")));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void keysComeInTheTablesOrderAndThenSorted()
    {
        const QByteArray expected =
            "{\n  'format': 1,\n  'mode': 'tunnel',\n  'look': {\n    'background': [0.1, '{eq-b}', 1e-7, 1],\n    "
            "'fog': 0.02\n  },\n"
            "  'materials': {\n    'a': {},\n    'b': {}\n  },\n  'alien': [],\n  'zebra': 9007199254740993\n}\n";
        QCOMPARE(writeLevel(tunnelWith("'zebra': 9007199254740993, 'materials': {'b': {}, 'a': {}}, 'alien': [], "
                                       "'look': {'fog': 0.020, 'background': [0.10, '{eq-b}', 0.0000001, 1.0]}")),
                 QByteArray(expected).replace('\'', '"'));
    }

    void theSamplesAreInTheirSavedForm()
    {
        for (const QFileInfo& file : QDir(sourcePath("levels")).entryInfoList({"*.level.json"}))
            QCOMPARE(writeLevel(readLevelFile(file.filePath())->document), readBytes(file.filePath()));
    }

    void changingAValueChangesOneLine()
    {
        const QByteArrayList before = writeLevel(example("tunnel")).split('\n');
        const QByteArrayList after =
            writeLevel(with(example("tunnel"), {"props", "equaliser", "scale", 1}, QString("1 + ").repeated(60) + "1"))
                .split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to()),
                 1);
    }

    void unknownKeysSurviveWhateverTheyHold()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QJsonObject document = with(example("flat"), {"stages", 0, "fromTheFuture"}, randomJson(random, 3));
            const auto again = readLevel(writeLevel(document));
            RC_ASSERT(again && again->document == document && again->warnings.empty());
        }));
    }

    void savingOverCommentsKeepsACopy()
    {
        const QTemporaryDir folder;
        const QByteArray commented = "// mine\n" + readBytes(examplePath("flat"));
        const QString path = folder.filePath("a.level.json");
        writeBytes(path, commented);
        QCOMPARE(readBytes(saveLevelFile(path, example("flat")).value()), commented);
        QCOMPARE(saveLevelFile(path, example("flat")).value(), "");
    }
};

THROUGHLINE_TEST(WritingTest)

} // namespace throughline

#include "writing_test.moc"
