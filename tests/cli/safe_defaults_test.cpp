// With no option given, a command shows no strobe, sends on no private file, and replaces nothing of another kind.
#include "level/writer.h"
#include "shell.h"
#include "support/levels.h"
#include "support/synthesis.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class SafeDefaultsTest : public QObject {
    Q_OBJECT

    Ran run(const QString& line) const { return runInShell(m_folder->path(), line); }
    QString path(const QString& name) const { return m_folder->filePath(name); }
    static QString flashing(const QString& name)
    {
        return u'"' + sourcePath("tests/data/flashing/" + name + ".level.json") + u'"';
    }

    static QJsonObject levelWithFiles()
    {
        return tunnelWith(
            "'music': {'file': 'song.mp4'}, 'words': {'w': {'file': 'words.txt'}}, 'enemies': {'e': {'words': "
            "'w'}}, 'materials': {'m': {'properties': {'_MainTex': 'art/wall.png'}}}, 'tunnel': {'material': "
            "'m'}, 'stages': [{'seconds': 3, 'enemies': [{'type': 'e', 'weight': 1}]}]");
    }

    static QByteArray photo(const char* format)
    {
        QImage picture(8, 4, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        picture.setPixel(0, 0, qRgb(255, 255, 0));
        picture.setText("Location", "52.37N 4.89E");
        QBuffer bytes;
        picture.save(&bytes, format);
        return bytes.data();
    }

    static QImage shown(QByteArray bytes)
    {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        reader.setAutoTransform(true);
        return reader.read();
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        writeBytes(path("level/a.level.json"), writeLevel(levelWithFiles()));
        writeBytes(path("level/song.mp4"), synthesis::wavBytes(synthesis::silence(1)));
        writeBytes(path("level/words.txt"), "kite\nmoon\n");
        writeBytes(path("level/art/wall.png"), photo("PNG"));
        writeBytes(path("private.txt"), "hunter\nswordfish\n");
    }

    void screeningGivesTheRightVerdict_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow("strobe-8hz") << 1 << "general flashes";
        QTest::newRow("strobe-30hz") << 1 << "general flashes";
        QTest::newRow("red-strobe") << 1 << " red flashes";
        QTest::newRow("cue-strobe") << 1 << "from stages[0].cues";
        QTest::newRow("invisible-red") << 0 << "No flashes";
        QTest::newRow("no-song") << 1 << "no verdict";
        QTest::newRow("mic-only") << 1 << "claps in the microphone";
    }

    void screeningGivesTheRightVerdict()
    {
        QFETCH(const int, status);
        QFETCH(const QString, said);
        const Ran ran = run("cli flashes --from 1.5 --to 4 " + flashing(QTest::currentDataTag()));
        QCOMPARE(ran.status, status);
        VERIFY_CONTAINS(ran.out + ran.err, said);
    }

    void reduceFlashingSteadiesCaptionsToo()
    {
        QCOMPARE(run("cli flashes --from 1.5 --to 5 --reduce-flashing " + flashing("cue-strobe")).status, 0);
    }

    void aStrobesVideoPasses_data()
    {
        QTest::addColumn<int>("rate");
        QTest::newRow("strobe-8hz") << 30;
        QTest::newRow("strobe-30hz") << 60;
        QTest::newRow("red-strobe") << 30;
        QTest::newRow("cue-strobe") << 30;
    }

    void aStrobesVideoPasses()
    {
        QFETCH(const int, rate);
        const Ran ran = run(
            QString("cli render %1 --at 1.5 --to 5 --fps %2 --size 320x180 --quality high -o a.mp4 && mkdir frames && "
                    "ffmpeg -v error -i a.mp4 frames/%3 && cli flashes frames --fps %2")
                .arg(flashing(QTest::currentDataTag()), QString::number(rate), "%04d.png"));
        QCOMPARE(ran.status, 0);
        VERIFY_CONTAINS(ran.err, "flash guard");
    }

    void anOutsideFileStopsTheCommandUnlessItIsAllowed()
    {
        QVERIFY(QFile::link(path("private.txt"), path("level/link.txt")) && QFile::link(path(""), path("level/up")));
        for (const QString& file : {QString("../private.txt"), path("private.txt"), QString("link.txt"),
                                    QString("up/private.txt"), QString("art/../../PRIVATE.TXT")}) {
            writeBytes(path("level/a.level.json"), writeLevel(with(levelWithFiles(), {"words", "w", "file"}, file)));
            for (const QString call :
                 {"pack level/a.level.json -o out.tlpack", "format level/a.level.json -o out.tlpack",
                  "simulate level/a.level.json --record out.tlrun"}) {
                const Ran refused = run("cli " + call);
                QVERIFY2(refused.status == 1 && QDir(path("")).entryList({"out*"}).isEmpty(),
                         qPrintable(file + ": " + call));
                VERIFY_CONTAINS(refused.err, path("private.txt"));
                QCOMPARE(run("cli " + call + " --include-outside && grep -q swordfish out* && rm out*").status, 0);
            }
        }
    }

    void aLinkWithinTheFolderAndAFolderReachedByALinkAreNotOutside()
    {
        QCOMPARE(run("mv level/words.txt level/art && ln -s art/words.txt level && ln -s level shortcut && "
                     "cli pack shortcut/a.level.json -o a.tlpack")
                     .err,
                 "");
    }

    void aPackLeavesOutWhereAPhotoWasTakenAndKeepsWhatItShows()
    {
        // Little-endian Exif with a camera's make and a quarter turn; XMP; and a second picture after the first.
        const QByteArray exif = QByteArray::fromHex("457869660000 49492a0008000000 0200 0f01 0200 04000000 4c454900"
                                                    "1201 0300 01000000 06000000 00000000");
        const auto segment = [](const QByteArray& content) {
            return QByteArray::fromHex("ffe100") + static_cast<char>(content.size() + 2) + content;
        };
        const QByteArray jpeg =
            photo("JPEG").insert(2, segment(exif) + segment("http://ns.adobe.com/xap/1.0/ 52.37N")) + photo("JPEG");
        QCOMPARE(shown(jpeg).size(), QSize(4, 8));
        for (const QByteArray& picture : {jpeg, photo("PNG")}) {
            QVERIFY(picture.contains("52.37N"));
            writeBytes(path("level/art/wall.png"), picture);
            QCOMPARE(run("rm -rf out; cli pack level/a.level.json -o a.tlpack && cli unpack a.tlpack -o out").status,
                     0);
            const QByteArray packed = readBytes(path("out/art/wall.png"));
            QVERIFY(!packed.contains("52.37N") && !packed.contains("LEI"));
            QCOMPARE(shown(packed), shown(picture));
            QCOMPARE(readBytes(path("level/art/wall.png")), picture);
        }
    }

    void anOutputReplacesNoInputNoOtherKindAndNothingReadOnly()
    {
        QCOMPARE(run("cd level; cmake -E tar cf letter.docx --format=zip words.txt; cp letter.docx letter.tlpack; "
                     "cmake -E tar cf backup.zip --format=zip a.level.json words.txt; echo '{\"name\": \"x\"}' > "
                     "package.json; "
                     "ln words.txt same.txt; ln -s art/wall.png link.png; for end in png mp4 tlrun level.json; do echo "
                     "mine > text.$end; done; "
                     "cli pack a.level.json -o kept.tlpack; cp a.level.json kept.level.json; cp art/wall.png kept.png; "
                     "cli simulate a.level.json --record kept.tlrun; chmod a-w kept.*")
                     .status,
                 0);
        const QString sums = "cd level; find . -type f | sort | xargs cksum";
        const QString before = run(sums).out;
        const QStringList others{"song.mp4",    "words.txt",     "art/wall.png",    "same.txt",     "link.png",
                                 "letter.docx", "letter.tlpack", "backup.zip",      "package.json", "text.png",
                                 "text.mp4",    "text.tlrun",    "text.level.json", "kept.tlpack",  "kept.level.json",
                                 "kept.png",    "kept.tlrun"};
        for (const QString call : {"simulate a.level.json --record", "render a.level.json --at 0 --size 16x16 -o",
                                   "render a.level.json --at 0 --to 0.1 --size 16x16 -o", "pack a.level.json -o",
                                   "format a.level.json -o"}) {
            for (const QString& output : others + QStringList(call.startsWith(u"format") ? 0 : 1, "a.level.json")) {
                const QString line = "cd level; cli " + call + u' ' + output;
                QVERIFY2(run(line).status != 0, qPrintable(line));
                QVERIFY2(run(sums).out == before, qPrintable(line));
            }
        }
        QCOMPARE(run("cd level; cli format kept.level.json -o kept.level.json || cli format kept.tlpack -o kept.tlpack")
                     .status,
                 1);
    }

    void anOutputReplacesItsOwnKindAndAnEmptyFile()
    {
        for (const QString call :
             {"simulate %1 --record a.tlrun", "render %1 --at 0 --size 16x16 -o a.png",
              "render %1 --at 0 --to 0.1 --size 16x16 -o a.mkv", "render %1 --at 0 --to 0.1 --size 16x16 -o a.mov",
              "pack %1 -o a.zip", "format %1 -o level/b.json"}) {
            const QString line = "cli " + call.arg("level/a.level.json");
            QCOMPARE(run("touch " + call.section(u' ', -1) + " && " + line + " && " + line).err, "");
        }
    }

    void formatKeepsAPacksOtherFilesAndALevelsPaths()
    {
        QCOMPARE(run("echo Thanks > level/CREDITS && cmake -E tar cf sent.tlpack --format=zip level && "
                     "cli format sent.tlpack -o sent.tlpack && cli format sent.tlpack -o copy.tlpack && "
                     "cli unpack copy.tlpack -o out >/dev/null && cat out/level/CREDITS")
                     .out,
                 "Thanks\n");
        const Ran moved =
            run("mkdir -p far/away loose && cli format level/a.level.json -o far/away/b.level.json && "
                "XDG_CACHE_HOME=$PWD/cache cli format sent.tlpack -o loose/c.level.json && rm -r cache && "
                "cli check far/away/b.level.json loose/c.level.json");
        QVERIFY2(moved.status == 0, qPrintable(moved.out + moved.err));
    }

    void aDamagedCopyInTheCacheIsUnpackedAgain()
    {
        QCOMPARE(
            run("export XDG_CACHE_HOME=$PWD/cache; cli pack level/a.level.json -o a.tlpack && cli simulate a.tlpack && "
                "sed -i s/kite/bite/ cache/throughline/packs/*/words.txt && cli pack a.tlpack -o b.tlpack && cmp "
                "a.tlpack b.tlpack")
                .status,
            0);
    }
};

THROUGHLINE_TEST(SafeDefaultsTest)

} // namespace throughline

#include "safe_defaults_test.moc"
