#include "audio/song.h"

#include "audio/song_cache.h"
#include "core/easing.h"

#include <QDir>
#include <QStandardPaths>

namespace throughline {
namespace {

using LoadedSong = Result<std::shared_ptr<const Song>>;

class SongLoader {
public:
    SongLoader(const QString& path, const ProgressCallback& progress)
        : m_path(path), m_name(QFileInfo(path).fileName()), m_progress(progress)
    {
    }

    LoadedSong load(const QString& cacheFolder)
    {
        if (const auto checked = checkSoundFile(m_path, longestSongSeconds); !checked)
            return failure(checked.error());
        QFile source(m_path);
        const QString entry = source.open(QIODevice::ReadOnly) ? songCacheName(source, stage(0, 0.03)) : QString();
        if (entry.isEmpty())
            return stopped(tr("“%1” cannot be read: %2.").arg(m_name, source.errorString()));

        if (auto file = openCacheEntry(cacheFolder, entry)) {
            if (auto record = readRecord(*file, stage(0.03, 0.1)))
                return makeSong(std::move(file), std::move(*record));
            if (!m_cancelled)
                file->remove();
        }
        for (const QString& folder : {cacheFolder, QDir::tempPath()}) {
            auto file = m_cancelled ? nullptr : startCacheEntry(folder);
            if (!file)
                continue;
            auto record = build(*file);
            if (m_unwritable)
                continue;
            if (!record)
                return stopped(record.error());
            if (folder != cacheFolder)
                return makeSong(std::move(file), std::move(*record));
            const bool ours = publishCacheEntry(std::move(file), folder, entry);
            auto published = openCacheEntry(folder, entry);
            pruneSongCache(folder);
            if (published && (ours || readRecord(*published, stage(1, 1))))
                return makeSong(std::move(published), std::move(*record));
        }
        return stopped(tr("There is no room to decode “%1”. Free some disk space in %2.")
                           .arg(m_name, cacheFolder.isEmpty() ? QDir::tempPath() : cacheFolder));
    }

private:
    ProgressCallback stage(double from, double to)
    {
        return [this, from, to](double share) {
            m_reported = std::max(m_reported, mix(from, to, share));
            m_cancelled = m_cancelled || (m_progress && !m_progress(m_reported));
            return !m_cancelled;
        };
    }

    LoadedSong stopped(const QString& problem) const
    {
        return failure(m_cancelled ? tr("Loading “%1” was cancelled.").arg(m_name) : problem);
    }

    Result<SongRecord> build(QFile& file)
    {
        const auto decoding = stage(0.1, 0.55);
        const auto decoded = decodeStream(m_path, longestSongSeconds, [&](std::span<const float> stereo, double share) {
            m_unwritable = !appendSamples(file, stereo);
            return !m_unwritable && decoding(share);
        });
        if (!decoded)
            return failure(decoded.error());
        const auto source = [&](qint64 first, std::span<float> stereo) {
            readSamples(file, decoded->frames, first, stereo);
        };
        auto analysis = analyseSong(decoded->frames, source, stage(0.55, 1));
        if (!analysis)
            return failure(QString());
        SongRecord record{*decoded, std::move(*analysis)};
        m_unwritable = !appendRecord(file, record);
        return record;
    }

    LoadedSong makeSong(std::unique_ptr<QFile> file, SongRecord record)
    {
        if (!stage(1, 1)(1))
            return stopped({});
        const QString warning = cutOffWarning(record.decoded, m_path);
        return std::make_shared<const Song>(std::move(file), std::move(record), warning);
    }

    QString m_path;
    QString m_name;
    const ProgressCallback& m_progress;
    double m_reported = 0;
    bool m_cancelled = false;
    bool m_unwritable = false;
};

} // namespace

Song::Song(std::unique_ptr<QFile> samples, SongRecord record, QString warning)
    : m_samples(std::move(samples)),
      m_frames(record.decoded.frames),
      m_features(std::move(record.analysis.features)),
      m_waveform(std::move(record.analysis.peaks)),
      m_bandLoudness(record.analysis.bandPowers),
      m_proposal(std::move(record.analysis.proposal)),
      m_shape(std::move(record.analysis.shape)),
      m_warning(std::move(warning))
{
    m_samples->moveToThread(nullptr); // the song outlives the thread that loaded it
}

Song::~Song() = default;

void Song::read(qint64 firstFrame, std::span<float> stereo) const
{
    const std::scoped_lock lock(m_reading);
    readSamples(*m_samples, m_frames, firstFrame, stereo);
}

Result<std::shared_ptr<const Song>> loadSong(const QString& path, const QString& cacheFolder,
                                             const ProgressCallback& progress)
{
    return SongLoader(path, progress).load(cacheFolder);
}

QString defaultSongCache()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/throughline/songs";
}

} // namespace throughline
