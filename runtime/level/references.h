// Which of a level's named entities its values refer to.
#pragma once

#include "level/json_path.h"

#include <QJsonObject>

#include <vector>

namespace throughline {

/// What a key of type Reference may name in that document, beside its own choices.
QStringList namesUnder(const QJsonObject& document, const QString& section);

/// The named entities of `source` that `part` refers to, expressions included; each as often as it is referred to.
std::vector<JsonPath> neededBy(const QJsonObject& part, const QJsonObject& source);
/// With those that it lacks added, and what they refer to in turn.
QJsonObject withNeededFrom(QJsonObject part, const QJsonObject& source);

} // namespace throughline
