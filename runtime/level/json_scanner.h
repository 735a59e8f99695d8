// One pass over JSON text that checks its syntax and reports where each value stands.
#pragma once

#include "level/diagnostic.h"

#include <functional>

namespace throughline {

struct JsonScan {
    struct Fault {
        qsizetype position = 0;
        Diagnostic diagnostic;
    };

    QString strict; ///< the text with spaces for whatever strict JSON would refuse
    bool hasComments = false;
    std::vector<Fault> warnings;
    std::optional<Fault> error;
};

/// Called for each value with where its key and itself start. Returns whether to be called for what it holds.
using JsonVisitor = std::function<bool(const JsonPath& path, qsizetype key, qsizetype value)>;

JsonScan scanJson(const QString& text, const JsonVisitor& visit = {});

} // namespace throughline
