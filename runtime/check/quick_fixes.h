// Fixes for what the compiler finds.
#pragma once

#include "level/diagnostic.h"

#include <QJsonObject>

namespace throughline {

/// The problem's own, or else one for a misspelt name or key. Its path is in long form.
QuickFix fixFor(const QJsonObject& document, const Diagnostic& problem);

} // namespace throughline
