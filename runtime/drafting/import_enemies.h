// Chooses the enemies that an import places. Times are the game's.
#pragma once

#include "drafting/importing.h"

namespace throughline {

struct ChosenEnemy {
    double arrives = 0;
    QString word;     ///< empty for one that gets an ordinary word
    QStringList only; ///< as a wave has it
};

struct ChosenEnemies {
    std::vector<ChosenEnemy> enemies;
    QStringList tooEarly;
    int sungWords = 0; ///< that the file has
};

/// The sung words and the chosen tracks' notes, thinned to the pace, and ordinary enemies in long gaps between lines.
/// Each difficulty has the pace times its density.
ChosenEnemies chooseEnemies(const Arrangement& now, const TimedFile& file, const ImportChoices& choices);

} // namespace throughline
