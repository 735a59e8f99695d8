// The schema of a material's or a filter's properties.
#pragma once

#include "level/material_bank.h"

namespace throughline {

/// With `properties` and `filterProperties` made from the rest.
BaseMaterial withProperties(BaseMaterial base);

/// For a shader whose file is not at hand: each of the properties is taken for what its value looks like. That is
/// enough to find the files and the signals that they name.
const KeySpec& propertiesAsWritten(const QJsonValue& properties, bool isMaterial);

/// Whether a text, written in place of a shader's whole property, is a picture and not an expression.
bool looksLikePicture(const QString& text);

} // namespace throughline
