// Bringing a shader into a level, and putting it to use.
#pragma once

#include "authoring/anchor.h"
#include "authoring/edit.h"

namespace throughline {

struct WithShader {
    QJsonObject document;
    QString name;
};

/// `file` is a built-in name or a path. If the level has that shader already, it stays as it is.
WithShader withShader(const QJsonObject& document, const QString& file);
/// `look` is the level's or a stage's. A stage that had the level's filters keeps them.
QJsonObject withFilter(const QJsonObject& document, const JsonPath& look, const QString& file);

namespace edits {

Edit addFilter(const Anchor& look, const QString& file);
/// As the base of that material.
Edit useShader(const Anchor& material, const QString& file);
/// The same for a copy of its built-in base, with which it keeps all of its properties.
Edit useCopyOfBase(const Anchor& material, const QString& file);
Edit addMaterialWithShader(const QString& file);

} // namespace edits
} // namespace throughline
