// The schema table as a JSON Schema, for text editors.
#pragma once

#include <QJsonObject>

namespace throughline {

QJsonObject levelSchema();

} // namespace throughline
