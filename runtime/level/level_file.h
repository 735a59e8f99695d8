// A level on disk.
#pragma once

#include "core/result.h"
#include "level/diagnostic.h"

#include <QJsonObject>

namespace throughline {

struct LevelFile {
    QJsonObject document; ///< tidied, but not yet validated
    QString text;         ///< for `locate`
    bool hasComments = false;
    Diagnostics warnings;
    QString digest; ///< of its bytes
};

/// Fails only for what can't be opened without loss: bad syntax or encoding, a duplicate key, a newer format.
Result<LevelFile, Diagnostic> readLevel(const QByteArray& bytes);
Result<LevelFile, Diagnostic> readLevelFile(const QString& path);

/// Saves atomically. If the file that it replaces has comments, that is first copied: the copy's path is the result.
Result<QString> saveLevelFile(const QString& path, const QJsonObject& document);

} // namespace throughline
