// The kinds of file that a level can use, by their extensions.
#pragma once

#include "level/key_spec.h"

class QWidget;

namespace throughline {

/// Empty if the person backs out.
QString askForFile(QWidget* parent, Asset kind);
Asset assetKindOf(const QString& path);

} // namespace throughline
