// Sound effects, decoded ahead of need on another thread.
#pragma once

#include "audio/clip.h"

#include <QDateTime>
#include <QFuture>

namespace throughline {

class ClipStore {
public:
    /// Starts to decode it, unless that has been done since its file last changed.
    void prepare(const QString& name);

    /// Null if it can't be read, or is a file that is not ready yet.
    Clip find(const QString& name);

private:
    struct Entry {
        QDateTime modified;
        QFuture<Clip> clip;
    };
    QHash<QString, Entry> m_entries;
};

} // namespace throughline
