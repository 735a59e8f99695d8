// Writes a level in its one form, so that files differ only where levels do.
#pragma once

#include <QJsonObject>

namespace throughline {

/// Known keys in the schema table's order, then the others sorted; two-space indent; LF.
QByteArray writeLevel(const QJsonObject& document);

/// One object on one line, with its keys in the order given.
QString jsonLine(const std::vector<std::pair<QString, QJsonValue>>& members);

} // namespace throughline
