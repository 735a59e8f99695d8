// Loads the level's song on another thread.
#pragma once

#include "audio/song.h"

#include <QDateTime>
#include <QFutureWatcher>

namespace throughline {

class SongLoader : public QObject {
    Q_OBJECT
public:
    SongLoader();
    ~SongLoader() override;

    /// Does nothing if that file is loaded or loading, and has not changed. An empty path is no song.
    void load(const QString& path);
    void cancel();
    /// Tries again after a failure or a cancel.
    void retry();

    const QString& path() const { return m_path; }
    bool isLoading() const { return m_loading; }
    const std::shared_ptr<const Song>& song() const { return m_song; }
    /// Why there is no song, or what is wrong with the one that there is.
    const QString& problem() const { return m_problem; }

Q_SIGNALS:
    void progressed(int percent);
    /// Loading has begun or ended.
    void changed();

private:
    using Loaded = Result<std::shared_ptr<const Song>>;

    void finish(const Loaded& loaded);

    QString m_path;
    QDateTime m_modified;
    bool m_loading = false;
    std::shared_ptr<const Song> m_song;
    QString m_problem;
    QFutureWatcher<Loaded> m_watcher;
};

} // namespace throughline
