#include "sound/clip_store.h"

#include "audio/decoder.h"

#include <QDir>
#include <QtConcurrentRun>

namespace throughline {

Result<Clip> loadClip(const QString& name)
{
    return decodeClip(QDir::isAbsolutePath(name) ? name : ":/sounds/" + name + ".flac", longestEffectSeconds)
        .map([](std::vector<float>&& samples) {
            return std::make_shared<const std::vector<float>>(std::move(samples));
        });
}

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
