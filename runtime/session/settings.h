// The settings file that the editor and the player share.
#pragma once

#include <QFileInfo>
#include <QSettings>

namespace throughline {

class Settings : public QSettings {
public:
    Settings() : QSettings(QSettings::IniFormat, QSettings::UserScope, "throughline", "throughline") {}
};

/// A setting that lists files, the newest first.
class RememberedPaths {
public:
    explicit RememberedPaths(const char* key, qsizetype most = -1) : m_key(key), m_most(most) {}

    /// One that is not there now is still remembered, as its drive may come back.
    QStringList existing() const
    {
        QStringList paths = all();
        paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
        return paths;
    }

    void add(const QString& path) const
    {
        Settings().setValue(m_key, (QStringList(path) + without(path)).mid(0, m_most));
    }
    void remove(const QString& path) const { Settings().setValue(m_key, without(path)); }

private:
    QStringList all() const { return Settings().value(m_key).toStringList(); }

    QStringList without(const QString& path) const
    {
        QStringList paths = all();
        paths.removeAll(path);
        return paths;
    }

    const char* m_key;
    qsizetype m_most;
};

} // namespace throughline
