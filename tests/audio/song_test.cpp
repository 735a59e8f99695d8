#include "audio/song.h"
#include "audio/song_cache.h"
#include "core/random.h"
#include "error_in.h"
#include "support/synthesis.h"
#include "support/testing.h"

#include <QTemporaryDir>

#include <future>

namespace throughline {

using namespace synthesis;

class SongTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const Samples m_music = band(8, beatsAt(0.5, 8, 120));

    QString music() const { return m_folder->filePath("music.wav"); }
    QString cache() const { return m_folder->filePath("cache"); }
    QFileInfoList entries() const { return QDir(cache()).entryInfoList(QDir::Files | QDir::Hidden); }

    bool playsTheMusic(const Result<std::shared_ptr<const Song>>& song) const
    {
        if (!song)
            return false;
        Samples stereo(m_music.size() * 2);
        (*song)->read(0, stereo);
        for (size_t i = 0; i < stereo.size(); ++i) {
            if (stereo[i] != m_music[i / 2])
                return false;
        }
        return (*song)->proposal().points.at(0).bpm == 120 && (*song)->featuresAt(0.52).bass > 0.8;
    }

    /// Decoding and analysis report from a tenth on; a cached song goes from there straight to the end.
    bool comesFromTheCache(const QString& path) const
    {
        bool decoded = false;
        const auto song = loadSong(path, cache(), [&](double share) {
            decoded = decoded || (share > 0.1 && share < 1);
            return true;
        });
        return playsTheMusic(song) && !decoded;
    }

private Q_SLOTS:
    void equallyLoudPassagesDifferByTheirBands()
    {
        const synthesis::Samples tones =
            synthesis::tone(3, [](double time) { return time < 1 ? 60.0 : (time < 2 ? 1000.0 : 9000.0); });
        const BandLoudness loudness(synthesis::analyse(tones).bandPowers);
        for (int passage = 0; passage < 3; ++passage) {
            for (int band = 0; band < 3; ++band)
                COMPARE_NEAR(loudness.between(passage + 0.1, passage + 0.9).at(band), band == passage ? 1 : 0, 0.2);
        }
        QCOMPARE(loudness.between(4, 5), ThreeBands{});
    }

    void init()
    {
        m_folder.emplace();
        testing::writeBytes(music(), wavBytes(m_music));
    }

    void outsideTheSongIsSilence()
    {
        testing::writeBytes(music(), wavBytes({0.25, -0.5, 0.75, 1}, 2));
        const auto song = loadSong(music(), cache()).value();
        QCOMPARE(song->frames(), 2);
        Samples stereo(8, 9);
        song->read(-1, stereo);
        QCOMPARE(stereo, (Samples{0, 0, 0.25, -0.5, 0.75, 1, 0, 0}));
        for (const qint64 far : {2LL, -4LL, LLONG_MAX, LLONG_MIN}) {
            song->read(far, stereo);
            QCOMPARE(stereo, Samples(8));
        }
        for (const double time : {-0.1, 1.0, 1e300, double(NAN)}) {
            QCOMPARE(song->featuresAt(time).level, 0.0F);
            QCOMPARE(song->peak(time, time + 0.05).high, 0.0F);
        }
    }

    void featuresAreInterpolated()
    {
        const auto song = loadSong(music(), cache()).value();
        const double before = song->featuresAt(0.55).onset;
        const double after = song->featuresAt(0.555).onset;
        QVERIFY(before > after + 0.01);
        COMPARE_NEAR(song->featuresAt(0.5525).onset, (before + after) / 2, 1e-4);
    }

    void peaksAreRightAtAnyZoom()
    {
        const auto song = loadSong(music(), cache()).value();
        Random random(1);
        for (int i = 0; i < 300; ++i) {
            const int from = random.below(8000);
            const int to = std::min(8000, from + 1 + random.below(1 << (i % 14)));
            const auto [low, high] = std::minmax_element(m_music.begin() + from * 48, m_music.begin() + to * 48);
            const Peak peak = song->peak((from + 0.1) / 1000, (to - 0.1) / 1000);
            QCOMPARE(peak.low, std::min(0.0F, *low));
            QCOMPARE(peak.high, std::max(0.0F, *high));
        }
    }

    void theCacheGoesByContent()
    {
        QVERIFY(!comesFromTheCache(music()));
        QVERIFY(QFile::copy(music(), music() + ".copy"));
        QVERIFY(comesFromTheCache(music() + ".copy"));
        testing::writeBytes(music(), wavBytes(silence(8)));
        QVERIFY(loadSong(music(), cache()).value()->proposal().points.empty());
        QCOMPARE(entries().size(), 2);
    }

    void aCachedWarningNamesTheFileThatWasAskedFor()
    {
        for (const QString name : {"first.wav", "second.wav"}) {
            testing::writeBytes(m_folder->filePath(name), wavBytes(m_music).first(100'000));
            VERIFY_CONTAINS(loadSong(m_folder->filePath(name), cache()).value()->warning(), name);
        }
    }

    void aDamagedEntryIsRebuilt()
    {
        QVERIFY(loadSong(music(), cache()));
        const QString entry = entries().at(0).filePath();
        const QByteArray good = testing::readBytes(entry);
        const auto flipped = [&](qsizetype at) {
            QByteArray bytes = good;
            bytes[at] = static_cast<char>(~bytes[at]);
            return bytes;
        };
        for (const QByteArray& bad : {QByteArray(), good.chopped(1000), flipped(500'003), flipped(good.size() - 60)}) {
            testing::writeBytes(entry, bad);
            QVERIFY(playsTheMusic(loadSong(music(), cache())));
            QVERIFY(testing::readBytes(entry) == good);
        }
    }

    void twoLoadersMayRace()
    {
        // The second loader runs from start to end while the first is half way.
        Result<std::shared_ptr<const Song>> second = failure(QString());
        auto first = loadSong(music(), cache(), [&](double share) {
            if (share > 0.5 && !second)
                second = loadSong(music(), cache());
            return true;
        });
        QVERIFY(playsTheMusic(first));
        QVERIFY(playsTheMusic(second));
        first->reset();
        QCOMPARE(entries().size(), 1);
        QVERIFY(comesFromTheCache(music()));
    }

    void threadsMayReadAtOnce()
    {
        const auto song = loadSong(music(), cache());
        const auto play = [&] { return std::ranges::all_of(Times(10), [&](double) { return playsTheMusic(song); }); };
        auto other = std::async(std::launch::async, play);
        QVERIFY(play());
        QVERIFY(other.get());
    }

    void anUnwritableCacheIsNoObstacle() { QVERIFY(playsTheMusic(loadSong(music(), music() + "/not a folder"))); }

    void theLeastRecentlyUsedEntriesGo()
    {
        QVERIFY(loadSong(music(), cache()));
        const QFileInfo used = entries().at(0);
        const qint64 size = used.size();
        const auto age = [](const QString& path, int days) {
            QFile file(path);
            return file.open(QIODevice::ReadWrite) &&
                   file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime);
        };
        QVERIFY(age(used.filePath(), 9));
        int days = 2;
        for (const QString name : {"newer.decoded-song", "older.decoded-song", "crash.decoding-song", "other.txt"}) {
            testing::writeBytes(cache() + "/" + name, QByteArray(100, 0));
            QVERIFY(age(cache() + "/" + name, ++days));
        }
        QVERIFY(comesFromTheCache(music()));
        pruneSongCache(cache(), size + 150);
        QCOMPARE(QDir(cache()).entryList(QDir::Files),
                 (QStringList{used.fileName(), "newer.decoded-song", "other.txt"}));
        pruneSongCache(cache(), 1);
        QCOMPARE(QDir(cache()).entryList(QDir::Files), (QStringList{used.fileName(), "other.txt"}));
    }

    void progressRisesToOne()
    {
        Times shares;
        QVERIFY(loadSong(music(), cache(), [&](double share) {
            shares.push_back(share);
            return true;
        }));
        QVERIFY(shares.size() > 20 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
    }

    void cancellingLeavesNothingBehind()
    {
        for (const double limit : {0.0, 0.3, 0.57, 0.8}) {
            int refusals = 0;
            const auto song =
                loadSong(music(), cache(), [&](double share) { return share < limit || ++refusals == 0; });
            VERIFY_CONTAINS(errorIn(song), "cancelled");
            QCOMPARE(refusals, 1);
            QCOMPARE(entries().size(), 0);
        }
    }
};

THROUGHLINE_TEST(SongTest)

} // namespace throughline

#include "song_test.moc"
