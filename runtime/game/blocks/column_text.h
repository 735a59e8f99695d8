// A column of the field as people and scripts read it.
#pragma once

#include "game/blocks/cave.h"

#include <string>

namespace throughline {

/// From the floor up: '#' wall, 'o' island, '.' open.
inline std::string columnText(const Column& column, int rows)
{
    std::string text;
    for (int row = 0; row < rows; ++row)
        text += column.isWall(row) ? '#' : (column.islands[row] ? 'o' : '.');
    return text;
}

} // namespace throughline
