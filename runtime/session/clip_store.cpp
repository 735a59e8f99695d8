#include "session/clip_store.h"

#include "assets/sound_effects.h"

#include <QDir>
#include <QtConcurrentRun>

namespace throughline {

void ClipStore::prepare(const QString& name)
{
    const QDateTime modified = QDir::isAbsolutePath(name) ? QFileInfo(name).lastModified() : QDateTime();
    if (!m_entries.contains(name) || m_entries[name].modified != modified)
        m_entries[name] = {modified, QtConcurrent::run([name] { return loadClip(name).value_or(nullptr); })};
}

Clip ClipStore::find(const QString& name)
{
    if (!m_entries.contains(name))
        prepare(name);
    const QFuture<Clip>& clip = m_entries[name].clip;
    // A built-in effect takes a millisecond, which is better waited for than missed.
    return clip.isFinished() || !QDir::isAbsolutePath(name) ? clip.result() : nullptr;
}

} // namespace throughline
