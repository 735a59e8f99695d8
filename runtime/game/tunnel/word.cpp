#include "game/tunnel/word.h"

#include "game/tunnel/word_matcher.h"
#include "level/word_lists.h"

namespace throughline {

Word Word::of(const QString& written, const WordList& list, bool isCaseSensitive)
{
    const auto* const end = std::ranges::find_if(list.language, [](QChar c) { return c == u'-' || c == u'_'; });
    const QString language = list.language.first(end - list.language.begin()).trimmed().toLower();
    const bool isTurkish = language == u"tr" || language == u"az";
    const auto [heading, text] = splitReading(written, list);
    Word word{text, heading, withoutJoiners(text).toStdU32String()};
    word.letterCase = isCaseSensitive ? Case::Kept : (isTurkish ? Case::IgnoredInTurkish : Case::Ignored);
    word.takesToneKeys = language == u"vi";
    for (char32_t& key : word.keys)
        key = foldedKey(key, word.letterCase);
    word.hasOtherSpellings = needsSpellings(word);
    return word;
}

int Word::lengthOfKeys(int count) const
{
    int length = 0;
    for (int key = 0; key < count && length < text.size(); ++key) {
        length += text[length].isHighSurrogate() ? 2 : 1;
        while (length < text.size() && isJoiner(text[length]))
            ++length;
    }
    return length;
}

} // namespace throughline
