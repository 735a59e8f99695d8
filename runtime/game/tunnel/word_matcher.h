// Decides whether a key goes on with a word. Players, bots and replays all go through it.
#pragma once

#include "game/tunnel/word.h"

namespace throughline {

class WordProgress {
public:
    /// False, with nothing changed, for a miss.
    bool type(const Word& word, char32_t character);
    /// How many of the word's keys are done.
    int typed() const { return m_typed; }
    /// After a word that ends in ん, one "n" has finished it, and a second is no miss.
    bool leavesSpareN() const { return m_ways.size() > 1; }

private:
    /// One reading of what has been typed: "n" may be ん, or the first half of に.
    struct Way {
        int typed = 0;
        std::u32string begun;

        bool operator==(const Way&) const = default;
    };

    int m_typed = 0;
    std::vector<Way> m_ways; ///< only for a word that has other spellings
};

char32_t foldedKey(char32_t character, Word::Case letterCase);
bool needsSpellings(const Word& word);
/// False for a character that no keyboard is likely to have, and that nothing plainer stands for.
bool canBeTyped(char32_t character);

} // namespace throughline
