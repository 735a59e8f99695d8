// A word as it is shown, and the keys that type it.
#pragma once

#include "level/level.h"

#include <string>

namespace throughline {

struct Word {
    enum class Case : std::uint8_t { Kept, Ignored, IgnoredInTurkish };

    QString text;
    QString heading;     ///< shown above the text, which is then its reading
    std::u32string keys; ///< the text's code points without its joiners; case-folded unless the case is kept
    Case letterCase = Case::Ignored;
    bool hasOtherSpellings = false; ///< some of its keys can be typed as several others, or in another order
    bool takesToneKeys = false;     ///< a tone mark may follow its letter, as on a Vietnamese keyboard

    /// `list` gives its language, and says whether it may have a reading.
    static Word of(const QString& written, const WordList& list, bool isCaseSensitive);

    /// How much of the text, in UTF-16 units, that many keys stand for.
    int lengthOfKeys(int count) const;

    bool operator==(const Word&) const = default;
};

} // namespace throughline
