// A problem with a level: where it is, and what to do about it.
#pragma once

#include "level/json_path.h"

#include <vector>

namespace throughline {

struct Diagnostic {
    enum class Severity { Warning, Error };

    Severity severity = Severity::Error;
    JsonPath path;
    QString message;
    int offset = -1;         ///< of the fault inside an expression's text
    int length = 0;          ///< of that fault
    bool aboutKey = false;   ///< points at the key and not at its value
    bool aboutAsset = false; ///< about a file that the level names
    int line = 0;            ///< from 1; 0 until it has been located in a file
    int column = 0;

    bool isError() const { return severity == Severity::Error; }
    /// A level plays on without its song or a picture, but not without its words.
    bool stopsPlay() const { return isError() && (!aboutAsset || path.key(0) == u"words"); }

    /// `file:line:column: error: path: message`
    QString text(const QString& file) const;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

inline Diagnostic errorAt(const JsonPath& path, const QString& message)
{
    return {Diagnostic::Severity::Error, path, message};
}

inline Diagnostic warningAt(const JsonPath& path, const QString& message)
{
    return {Diagnostic::Severity::Warning, path, message};
}

bool hasErrors(const Diagnostics& diagnostics);

} // namespace throughline
