// The looks and the pieces that come with Throughline.
#pragma once

#include "level/field/cells.h"

#include <QJsonObject>

namespace throughline {

/// docs/looks.md has their form.
std::vector<QJsonObject> builtInLooks();

struct NamedPiece {
    QString name;
    QString help;
    Cells cells;
};

std::vector<NamedPiece> builtInPieces();

} // namespace throughline
