// A problem with a level: where it is, and what to do about it.
#pragma once

#include "level/json_path.h"
#include "level/level.h"

#include <QJsonValue>
#include <optional>
#include <vector>

namespace throughline {

/// An obvious way to mend a problem.
struct QuickFix {
    QString label;                                      ///< empty if there is none
    std::vector<std::pair<JsonPath, QJsonValue>> edits; ///< by long-form path; an undefined value removes

    bool operator==(const QuickFix&) const = default;
};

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
    QString check;                 ///< the name of the check that found it, if one did
    std::optional<double> seconds; ///< the moment of the preview that shows it
    double lasts = 0;              ///< in seconds from then
    QuickFix fix;

    bool isError() const { return severity == Severity::Error; }
    /// A level plays on without its song or a picture, but not without its words.
    bool stopsPlay() const { return isError() && (!aboutAsset || path.has(0, &Level::words)); }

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

inline Diagnostic finding(const char* check, const JsonPath& path, const QString& message, const QuickFix& fix = {})
{
    return {.severity = Diagnostic::Severity::Warning, .path = path, .message = message, .check = check, .fix = fix};
}

bool hasErrors(const Diagnostics& diagnostics);

} // namespace throughline
