// Warnings that a designer has marked as intended. The mark is kept in the entity that the warning is about, so
// that it follows a rename or a move.
#pragma once

#include "level/diagnostic.h"

#include <QJsonObject>

namespace throughline {

/// Never for an error.
bool isIntended(const QJsonObject& document, const Diagnostic& problem);
QJsonObject withIntended(const QJsonObject& document, const Diagnostic& problem, bool intended);

} // namespace throughline
