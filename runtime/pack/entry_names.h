// The paths that a pack may hold: those that stay inside it, and name a plain file on every system.
#pragma once

#include <QSet>
#include <QString>

namespace throughline {

inline const QString levelEntryName = QStringLiteral("main.level.json");

/// With "/" between its parts, and no "." or needless "..".
QString cleanEntryName(QString path);

/// Whether a clean name would lead out of the folder that it is unpacked into.
bool leavesPack(const QString& name);

/// Why a clean name can't be in a pack, as the end of a sentence; empty if it can.
QString faultOfEntryName(const QString& name);

/// The last part of a path, changed as little as makes it fit for a pack.
QString fitFileName(const QString& path);

/// The same, for each part of a path that stays inside. A part that is too long for a disk is shortened.
QString fitEntryName(const QString& name);

/// As Windows and macOS compare names.
QString foldedName(const QString& name);

/// The names in a pack so far, compared as Windows and macOS compare them.
class EntryNames {
public:
    /// False if a file has that name, or it would be both a file and a folder.
    bool add(const QString& name);

private:
    QSet<QString> m_files;
    QSet<QString> m_folders;
};

} // namespace throughline
