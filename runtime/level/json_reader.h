// Reads JSON as people write it. Qt JSON does the parsing; a scan beforehand blanks out comments and trailing
// commas, and finds what Qt would hide or not place: duplicate keys, lost digits, lines and columns.
#pragma once

#include "core/result.h"
#include "level/diagnostic.h"

namespace throughline {

struct JsonText {
    QJsonValue value;
    bool hasComments = false;
    Diagnostics warnings;
};

/// `text` has LF line ends.
Result<JsonText, Diagnostic> readJson(const QString& text);

/// Gives each diagnostic that lacks them the line and column of its path, or of the nearest value that holds it.
void locate(Diagnostics& diagnostics, const QString& text);

} // namespace throughline
