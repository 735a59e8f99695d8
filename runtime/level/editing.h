// Reads and changes a document by long-form path, whichever short forms and defaults the document itself uses.
#pragma once

#include "level/key_spec.h"

#include <QJsonObject>

namespace throughline {

/// What the document says there, in long form; undefined if it says nothing.
QJsonValue givenValue(const QJsonObject& document, const JsonPath& path, const KeySpec& root = levelSpec());

/// What holds where the document says nothing: a linked stage's value, what an override would override, or the default.
QJsonValue inheritedValue(const QJsonObject& document, const JsonPath& path, const KeySpec& root = levelSpec());

QJsonValue valueInEffect(const QJsonObject& document, const JsonPath& path, const KeySpec& root = levelSpec());

/// False if the keys beside it leave it nothing to do.
bool hasEffect(const QJsonObject& document, const JsonPath& path);

/// Keeps a short form as long as it can hold the value. An undefined value removes the key or the list item.
QJsonObject edited(const QJsonObject& document, const JsonPath& path, const QJsonValue& value,
                   const KeySpec& root = levelSpec());

/// If an edit at the path has brought back what `original` meant, brings back how it said it.
QJsonObject withOriginalForm(const QJsonObject& document, const JsonPath& path, const QJsonObject& original);

/// The long form of a path as the document has it, such as a diagnostic's.
JsonPath longPath(const QJsonObject& document, const JsonPath& written, const KeySpec& root = levelSpec());

} // namespace throughline
