// A level's `format` is the lowest whose programs know all of its keys, so that an older program refuses it and does
// not play it wrongly.
#pragma once

#include "level/diagnostic.h"

#include <QJsonObject>

namespace throughline {

/// With `format` raised, if its keys need that.
QJsonObject withFormatRaised(QJsonObject document);
/// The same, and lowered again if an edit has taken the last of the newer keys away.
QJsonObject withFormatAfterEdit(const QJsonObject& before, QJsonObject after);

void checkFormat(const QJsonObject& document, Diagnostics& diagnostics);

} // namespace throughline
