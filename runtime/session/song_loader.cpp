#include "session/song_loader.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace throughline {

SongLoader::SongLoader()
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &SongLoader::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (m_loading && !m_watcher.isCanceled())
            finish(m_watcher.result());
    });
}

SongLoader::~SongLoader()
{
    m_watcher.cancel();
    m_watcher.waitForFinished();
}

void SongLoader::load(const QString& path)
{
    const QDateTime modified = QFileInfo(path).lastModified();
    if (path == m_path && modified == m_modified)
        return;
    m_watcher.cancel();
    m_path = path;
    m_modified = modified;
    m_song.reset();
    m_problem.clear();
    m_loading = QFileInfo(path).isFile();
    if (m_loading) {
        m_watcher.setFuture(QtConcurrent::run([path](QPromise<Loaded>& promise) {
            promise.setProgressRange(0, 100);
            promise.addResult(loadSong(path, defaultSongCache(), [&](double share) {
                promise.setProgressValue(static_cast<int>(100 * share));
                return !promise.isCanceled();
            }));
        }));
    }
    Q_EMIT changed();
}

void SongLoader::retry()
{
    if (!m_song && !m_loading)
        load(std::exchange(m_path, {}));
}

void SongLoader::cancel()
{
    if (!m_loading)
        return;
    m_watcher.cancel();
    finish(failure(tr("Loading the song was cancelled.")));
}

void SongLoader::finish(const Loaded& loaded)
{
    m_loading = false;
    m_song = loaded.value_or(nullptr);
    m_problem = loaded ? m_song->warning() : loaded.error();
    Q_EMIT changed();
}

} // namespace throughline
