// Reads text as people save it, and writes files whole or not at all.
#pragma once

#include "core/result.h"
#include "level/diagnostic.h"

namespace throughline {

/// UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Line ends come back as LF.
Result<QString, Diagnostic> decodeText(const QByteArray& bytes);

/// Refuses a file over the size limit without reading it.
Result<QByteArray> readLimited(const QString& path);
Result<QString, Diagnostic> readTextFile(const QString& path);

/// If this fails or the process dies, the file is as it was.
Result<void> writeAtomically(const QString& path, const QByteArray& bytes);

/// Sets the line and column to those of a position in the text.
void placeAt(Diagnostic& diagnostic, QStringView text, qsizetype position);

} // namespace throughline
