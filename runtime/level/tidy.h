// Puts values that are plainly meant but oddly written into their usual form.
#pragma once

#include <QJsonObject>

namespace throughline {

/// "12" becomes 12, "Tunnel" becomes "tunnel", and paths get forward slashes. Nothing is added or dropped.
QJsonObject tidied(const QJsonObject& document);

} // namespace throughline
