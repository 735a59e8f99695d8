// The words that enemies are dealt from.
#pragma once

#include "game/tunnel/word.h"

namespace throughline {

struct WordPool {
    QList<Word> words; ///< by first key, unless ordered
    QList<int> groups; ///< where each first key's words start, and then the end
    bool ordered = false;
    bool continues = false; ///< its order goes on from stage to stage

    bool operator==(const WordPool&) const = default;
};

/// Of the level's list of that name, or else a built-in one. Its words are about `length` times as long as the list's.
/// Pools that are alike share their words, so asking again for one that is in use costs nothing.
WordPool poolFor(const Level& level, const QString& name, double length);

/// A plain list, for a built-in one.
const WordList& settingsOfList(const Level& level, const QString& name);

} // namespace throughline
