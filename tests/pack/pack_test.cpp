#include "audio/decoder.h"
#include "level/saving.h"
#include "level/writer.h"
#include "output/pack_writer.h"
#include "output/photo_metadata.h"
#include "pack/entry_names.h"
#include "pack/zip_file.h"
#include "support/levels.h"
#include "support/synthesis.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QtEndian>

namespace throughline {

using namespace testing;

class PackTest : public QObject {
    Q_OBJECT

    struct Entry {
        QByteArray name;
        QByteArray bytes = "x";
        zip_uint32_t mode = 0100644;
    };

    static Entry plainLevel() { return {"a.level.json", writeLevel(tunnelWith("'name': 'Plain'"))}; }

    static Entry levelUsing(const QString& file, const QByteArray& name = "a.level.json")
    {
        return {name, writeLevel(tunnelWith("'words': {'w': {'file': '" + file + "'}}"))};
    }

    /// Opened, and unpacked.
    void verifyItsWordIsFound(const QString& pack) const
    {
        const FoundLevel found = readLevelOrPack(pack).value();
        QCOMPARE(levelOf(found.file.document, found.folder)->words.at("w").words, {"word"});
        QCOMPARE(outsideFiles(assetsOf(found.file.document), found.folder), {});
        const FoundLevel unpacked = readLevelOrPack(unpack(pack, path("out")).value()).value();
        QCOMPARE(levelOf(unpacked.file.document, unpacked.folder)->words.at("w").words, {"word"});
    }

    QString path(const QString& name) const { return m_folder->filePath(name); }

    /// As any other program might write it: compressed, and with whatever names.
    QString zipOf(const std::vector<Entry>& entries) const
    {
        zip_t* zip = openZip(path("sent.tlpack"), ZIP_CREATE | ZIP_TRUNCATE).value().release();
        for (const Entry& entry : entries) {
            const zip_int64_t index = zip_file_add(
                zip, entry.name.constData(), zip_source_buffer(zip, entry.bytes.constData(), entry.bytes.size(), 0), 0);
            zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, entry.mode << 16U);
        }
        zip_close(zip);
        return path("sent.tlpack");
    }

    static void claimSizeOfLastEntry(const QString& pack, quint32 size)
    {
        QByteArray bytes = readBytes(pack);
        qToLittleEndian(size, bytes.data() + bytes.lastIndexOf("PK\1\2") + 24);
        writeBytes(pack, bytes);
    }

    static QStringList filesUnder(const QString& folder)
    {
        QStringList files;
        for (QDirIterator each(folder, QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
             each.hasNext();)
            files << QDir(folder).relativeFilePath(each.next());
        files.sort();
        return files;
    }

    void verifyRefused(const QString& pack, const QString& why) const
    {
        const auto opened = readLevelOrPack(pack);
        QVERIFY(!opened);
        VERIFY_CONTAINS(opened.error().message, why);
        QVERIFY(!unpack(pack, path("out")));
        QCOMPARE(QDir(path("")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), {"sent.tlpack"});
        QCOMPARE(filesUnder(packCache()), {});
    }

    /// With files beside it, below it, above it and far away, two of them of one name.
    QJsonObject scatteredLevel() const
    {
        writeBytes(path("level/Музыка/song.ogg"), "the song");
        writeBytes(path("level/words"), "one\ntwo\n");
        writeBytes(path("wall.png"), "above");
        writeBytes(path("far/wall.png"), "far away");
        return with(tunnelWith("'music': {'file': 'музыка/SONG.ogg'}, 'words': {'w': {'file': 'words'}}, 'materials': "
                               "{'a': {'properties': {'_MainTex': '../wall.png'}}, 'c': {'properties': {'_MainTex': "
                               "'../wall.png'}}}, 'later': 1"),
                    {"materials", "b", "properties", "_MainTex"}, path("far/wall.png"));
    }

    static QMap<QString, QByteArray> assetBytes(const QJsonObject& document, const QString& folder)
    {
        QMap<QString, QByteArray> bytes;
        for (const AssetUse& use : assetsOf(document))
            bytes[use.path.text()] = readBytes(resolveAsset(folder, use.file));
        return bytes;
    }

    AllowedFiles scatteredFiles() const { return {realPlace(path("wall.png")), realPlace(path("far/wall.png"))}; }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        QDir(packCache()).removeRecursively();
    }

    void aPackHoldsAllThatItsLevelUsesOnce()
    {
        const QJsonObject level = scatteredLevel();
        const QMap<QString, QByteArray> wanted = assetBytes(level, path("level"));
        QCOMPARE(wanted.size(), 5);
        VERIFY_CONTAINS(writePack(level, path("level"), path("пак.tlpack")).error(), "outside its own folder");
        QVERIFY(writePack(level, path("level"), path("пак.tlpack"), {}, scatteredFiles()));
        for (const char* folder : {"level", "far"})
            QDir(path(folder)).removeRecursively();
        QFile::remove(path("wall.png"));

        const FoundLevel found = readLevelOrPack(path("пак.tlpack")).value();
        QCOMPARE(assetBytes(found.file.document, found.folder), wanted);
        QCOMPARE(found.file.document["later"], 1);
        QCOMPARE(unpack(path("пак.tlpack"), path("out")).value(), path("out/пак.level.json"));
        QCOMPARE(filesUnder(path("out")),
                 QStringList({"files-2/wall.png", "files/wall.png", "words", "музыка/SONG.ogg", "пак.level.json"}));
        VERIFY_CONTAINS(unpack(path("пак.tlpack"), path("out")).error().message, "holds files already");

        // Whatever has cleaned the cache, the pack still opens whole.
        QVERIFY(QFile::remove(found.folder + "/words"));
        QVERIFY(readLevelOrPack(path("пак.tlpack")));
        QCOMPARE(assetBytes(found.file.document, found.folder), wanted);
    }

    void theFirstFormatOpensAndPacksToTheSameBytes()
    {
        const QString stored = sourcePath("tests/data/stored/pack-1.tlpack");
        const FoundLevel found = readLevelOrPack(stored).value();
        QCOMPARE(levelOf(found.file.document, found.folder)->words.at("own").words.join(u' '), "ёлка kite");
        QVERIFY(writePack(found.file.document, found.folder, path("again.tlpack")));
        QCOMPARE(readBytes(path("again.tlpack")), readBytes(stored));
    }

    void aFailedOrCancelledExportLeavesTheOldPack()
    {
        writeBytes(path("old.tlpack"), "old");
        QVERIFY(!writePack(
            scatteredLevel(), path("level"), path("old.tlpack"), [](double) { return false; }, scatteredFiles()));
        VERIFY_CONTAINS(writePack(scatteredLevel(), path("far"), path("old.tlpack"), {}, scatteredFiles()).error(),
                        "is missing");
        QCOMPARE(readBytes(path("old.tlpack")), "old");
        QCOMPARE(QDir(path("")).entryList({"old*"}).size(), 1);
    }

    void aFolderThatWasZippedByHandOpens()
    {
        const FoundLevel found =
            readLevelOrPack(
                zipOf({{"mine/", "", 0040755},
                       {"__MACOSX/mine/._a.level.json"},
                       {"mine\\art\\w.txt", "word"},
                       {"./mine/a.level.json", writeLevel(tunnelWith("'words': {'w': {'file': 'art/w.txt'}}"))}}))
                .value();
        QCOMPARE(levelOf(found.file.document, found.folder)->words.at("w").words, {"word"});
    }

    void entriesThatTheLevelDoesNotUseAreInNobodysWay()
    {
        verifyItsWordIsFound(zipOf({{"My/Icon\r", ""},
                                    {"My/why?.txt"},
                                    {"My/link", "..", 0120777},
                                    {"My/README"},
                                    {"My/readme"},
                                    {"My/w.txt", "word"},
                                    levelUsing("w.txt", "My/a.level.json")}));
        QCOMPARE(filesUnder(path("out")),
                 QStringList({"My/README", "My/sent.level.json", "My/w.txt", "My/why_.txt", "other-4/readme"}));
    }

    void aLevelMayUseAFolderBesideItsOwn()
    {
        verifyItsWordIsFound(zipOf({levelUsing("../art/w.txt", "My/levels/a.level.json"), {"My/art/w.txt", "word"}}));
    }

    void aNameThatIsTooLongForTheDiskIsShortened()
    {
        const QString name = QString("星").repeated(90);
        const QString file = name + u'/' + name;
        verifyItsWordIsFound(zipOf({levelUsing(file + "1.txt", name.toUtf8() + ".level.json"),
                                    {file.toUtf8() + "1.txt", "word"},
                                    {file.toUtf8() + "2.txt", "other"}}));
    }

    void anM4aGoesInAsOggOnTimeAndAlwaysAlike()
    {
        synthesis::Samples samples = synthesis::silence(2);
        synthesis::mixInto(samples, synthesis::clap(), 1);
        writeBytes(path("clap.wav"), synthesis::wavBytes(samples));
        QCOMPARE(QProcess::execute("ffmpeg", {"-v", "error", "-i", path("clap.wav"), path("clap.m4a")}), 0);
        const QJsonObject level = tunnelWith("'music': {'file': 'clap.m4a'}, 'sounds': {'hit': 'clap.m4a'}");
        QVERIFY(writePack(level, path(""), path("a.tlpack")) && writePack(level, path(""), path("b.tlpack")));
        QCOMPARE(readBytes(path("a.tlpack")), readBytes(path("b.tlpack")));

        const FoundLevel found = readLevelOrPack(path("a.tlpack")).value();
        QCOMPARE(found.otherEntries.size(), 1U);
        const QString song = resolveAsset(found.folder, levelOf(found.file.document, found.folder)->music.file);
        QVERIFY(readBytes(song).startsWith("OggS"));
        const std::vector<float> heard = decodeClip(song, 3).value().samples;
        const auto loud = std::ranges::find_if(heard, [](float sample) { return sample > 0.08F; });
        COMPARE_NEAR(static_cast<double>(loud - heard.begin()) / 2 / sampleRate, 1, 0.004);
    }

    void packingAPackOverItselfConvertsItsM4aAndKeepsTheOriginal()
    {
        writeBytes(path("in/old/a.wav"), synthesis::wavBytes(synthesis::clap()));
        QCOMPARE(QProcess::execute("ffmpeg", {"-v", "error", "-i", path("in/old/a.wav"), path("in/old/a.m4a")}), 0);
        const FoundLevel old{{tunnelWith("'sounds': {'hit': 'a.m4a'}")},
                             path("in/old"),
                             "old/main.level.json",
                             {{"old/a.m4a", path("in/old/a.m4a")}}};
        QVERIFY(rewritePack(old, path("new.tlpack"), PackedSounds::Converted));

        const FoundLevel found = readLevelOrPack(path("new.tlpack")).value();
        QCOMPARE(assetsOf(found.file.document).at(0).file, "a.m4a.ogg");
        QVERIFY(readBytes(found.folder + "/a.m4a.ogg").startsWith("OggS"));
        QCOMPARE(readBytes(found.folder + "/a.m4a"), readBytes(path("in/old/a.m4a")));
    }

    void aLevelOpenedThroughALinkFindsItsFiles()
    {
        writeBytes(path("project/art/w.txt"), "word");
        writeBytes(path("project/levels/a.level.json"), levelUsing("../art/w.txt").bytes);
        QVERIFY(QFile::link(path("project/levels"), path("folder")));
        QVERIFY(QFile::link(path("project/levels/a.level.json"), path("file.level.json")));
        // As with a file that is only stored elsewhere, its files may be beside the link.
        writeBytes(path("other/art/w.txt"), "word");
        writeBytes(path("other/levels/keep"), "");
        writeBytes(path("store/deep/b"), levelUsing("../art/w.txt").bytes);
        QVERIFY(QFile::link(path("store/deep/b"), path("other/levels/b.level.json")));
        for (const char* name : {"folder/a.level.json", "file.level.json", "other/levels/b.level.json"}) {
            const FoundLevel found = readLevelOrPack(path(name)).value();
            QCOMPARE(levelOf(found.file.document, found.folder)->words.at("w").words, {"word"});
            QCOMPARE(saveWithAssets({found.file.document, path(name), found.folder}, path(name))->contents.json,
                     found.file.document);
            QCOMPARE(readLevelOrPack(path(name))->folder, found.folder);
        }
        QVERIFY(QFileInfo(path("file.level.json")).isSymLink());
    }

    void anEntryOutsideThePackIsRefusedBeforeAnythingIsWritten()
    {
        for (const char* name : {"../x", "a/../../x", "..\\x", "/x", "\\x", "C:/x", "C:x", "//host/x", "../x/"})
            verifyRefused(zipOf({plainLevel(), {name}}), "outside the pack");
        for (const char* name : {".. /x", "a/NUL.txt", "a.png:stream", "a."})
            verifyRefused(zipOf({levelUsing(name), {name}}), "on every system");
        verifyRefused(zipOf({levelUsing("link"), {"link", "..", 0120777}}), "is a link");
        verifyRefused(zipOf({plainLevel(), {"link", "..", 0120777}, {"link/x"}}), "is a link");
        verifyRefused(zipOf({levelUsing("x"), {"x"}, {"X"}}), "twice");
        verifyRefused(zipOf({levelUsing("куб.txt"), {"\252\343\241.txt"}}), "unknown encoding");
        verifyRefused(zipOf({{"x"}}), "holds 0");
    }

    void aPackOverTheLimitIsRefusedWhateverItClaims()
    {
        const QString pack = zipOf({plainLevel(), {"zeros", QByteArray(1 << 20, 0)}});
        claimSizeOfLastEntry(pack, 1U << 31U);
        verifyRefused(pack, "limit of 2 GiB");
        claimSizeOfLastEntry(pack, 10);
        verifyRefused(pack, "zeros");
    }

    void aLevelInAPackCanNameNoFileOutsideIt()
    {
        for (const QString file : {"/x.png", "../x.png", "a/../../x.png", "C:/x.png", ":/x.png"}) {
            for (const QString members :
                 {"'music': {'file': '%1'}", "'words': {'w': {'file': '%1'}}", "'sounds': {'hit': '%1'}",
                  "'props': {'p': {'shape': '%1'}}", "'stages': [{'cues': [{'sound': '%1'}]}]",
                  "'materials': {'m': {'properties': {'_MainTex': '%1'}}}",
                  "'materials': {'m': {'base': 'None such', 'properties': {'_MainTex': {'texture': '%1'}}}}"})
                verifyRefused(zipOf({{"a.level.json", writeLevel(tunnelWith(members.arg(file)))}}), "is refused");
        }
    }

    void aDamagedPackIsRefusedOrReadRight()
    {
        const QString stored = sourcePath("tests/data/stored/pack-1.tlpack");
        const QJsonObject whole = readLevelOrPack(stored).value().file.document;
        QVERIFY(rc::check([&] {
            QByteArray bytes = readBytes(stored);
            const auto place = *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, bytes.size()));
            bytes[place] = static_cast<char>(bytes[place] ^ *rc::gen::inRange(1, 256));
            writeBytes(path("damaged.tlpack"), *rc::gen::inRange(0, 4) == 3 ? bytes.left(place) : bytes);
            const auto found = readLevelOrPack(path("damaged.tlpack"));
            RC_ASSERT((found ? found->file.document == whole : !found.error().message.isEmpty()));
        }));
    }

    void cleaningAnyBytesAsAPictureEndsAndAddsLittle()
    {
        QVERIFY(rc::check([] {
            const auto parts = *rc::gen::container<std::vector<const char*>>(
                rc::gen::element<const char*>("ff", "ffe1", "0000", "0008", "0022", "ffff", "457869660000",
                                              "4d4d002a00000008", "0112", "00", "49454e44", "49444154", "ffd9"));
            QByteArray picture = QByteArray::fromHex(*rc::gen::element<const char*>("ffd8", "89504e470d0a1a0a"));
            for (const char* part : parts)
                picture += QByteArray::fromHex(part);
            RC_ASSERT(withoutMetadata(picture).value().size() <= 2 * picture.size());
        }));
    }

    void anyFileCanBeGivenANameInAPack()
    {
        QVERIFY(rc::check([] {
            const auto parts = *rc::gen::nonEmpty(rc::gen::container<std::vector<const char*>>(
                rc::gen::element<const char*>(".", " ", "con", "a", "?", "\n", "COM1", "я", ":")));
            QString name = "folder/";
            for (const char* part : parts)
                name += part;
            RC_ASSERT(faultOfEntryName("files/" + fitFileName(name)).isEmpty());
        }));
    }
};

THROUGHLINE_TEST(PackTest)

} // namespace throughline

#include "pack_test.moc"
