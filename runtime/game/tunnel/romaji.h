// The usual ways to type kana in Latin letters: Hepburn, Kunrei, and those that input methods add.
#pragma once

#include <string>
#include <vector>

namespace throughline {

struct Spelling {
    std::u32string keys;
    int covers = 1; ///< how many of the word's code points
};

bool isKana(char32_t character);
/// Of the kana that the text begins with, alone and with a small one after it. Katakana may be typed as hiragana.
std::vector<Spelling> kanaSpellings(std::u32string_view text);

} // namespace throughline
