#include "game/tunnel/word_matcher.h"

#include "game/tunnel/romaji.h"

namespace throughline {
namespace {

constexpr char32_t firstBeyondAscii = 0x80;

/// The key that stands for typographic punctuation, or for a look-alike of it. Anything else stands for itself.
char32_t plainKey(char32_t character)
{
    constexpr std::array<std::pair<std::u32string_view, char32_t>, 9> groups{{{U"‘’‚‛′ʼʻʹʽ´‹›׳", U'\''},
                                                                              {U"“”„‟″«»「」『』״", U'"'},
                                                                              {U"‐‑‒–—―−־ー", U'-'},
                                                                              {U"。", U'.'},
                                                                              {U"、،", U','},
                                                                              {U"⁄∕・", U'/'},
                                                                              {U"〜", U'~'},
                                                                              {U"؟", U'?'},
                                                                              {U"×", U'x'}}};
    if (character < firstBeyondAscii)
        return character;
    const auto group = std::ranges::find_if(
        groups, [&](const auto& each) { return each.first.find(character) != std::u32string_view::npos; });
    return group == groups.end() ? character : group->second;
}

std::u32string normalised(std::u32string_view text, QString::NormalizationForm form)
{
    return QString::fromStdU32String(std::u32string(text)).normalized(form).toStdU32String();
}

/// Such as "..." for an ellipsis, or "fi" for their ligature. Empty unless it comes to plain keys.
std::u32string spelledOut(char32_t character, Word::Case letterCase)
{
    std::u32string keys = normalised({&character, 1}, QString::NormalizationForm_KC);
    for (char32_t& key : keys)
        key = plainKey(foldedKey(key, letterCase));
    const bool isPlain = std::ranges::all_of(keys, [](char32_t key) { return key < firstBeyondAscii; });
    return isPlain && keys != std::u32string(1, plainKey(character)) ? keys : std::u32string();
}

bool isStackedMark(char32_t character)
{
    return QChar::category(character) == QChar::Mark_NonSpacing;
}

void addOrdersOfMarks(std::u32string_view keys, std::vector<Spelling>& spellings)
{
    constexpr size_t mostMarks = 4;
    std::u32string marks(keys.begin(), std::ranges::find_if_not(keys.substr(0, mostMarks), isStackedMark));
    std::ranges::sort(marks);
    for (bool hasMore = marks.size() > 1; hasMore; hasMore = std::ranges::next_permutation(marks).found)
        spellings.push_back({marks, static_cast<int>(marks.size())});
}

/// ế is the key ê and then the key for the acute.
void addToneKey(char32_t letter, std::vector<Spelling>& spellings)
{
    constexpr std::u32string_view tones = U"\u0300\u0301\u0303\u0309\u0323";
    std::u32string parts = normalised({&letter, 1}, QString::NormalizationForm_D);
    if (const size_t place = parts.find_first_of(tones, 1); place != std::u32string::npos) {
        const char32_t tone = parts[place];
        spellings.push_back({normalised(parts.erase(place, 1), QString::NormalizationForm_C) + tone, 1});
    }
}

/// The ways to type what comes at that key, other than as it stands.
std::vector<Spelling> otherSpellings(const Word& word, size_t key)
{
    const std::u32string_view rest = std::u32string_view(word.keys).substr(key);
    if (rest.front() < firstBeyondAscii)
        return {};
    std::vector<Spelling> spellings = kanaSpellings(rest);
    addOrdersOfMarks(rest, spellings);
    if (word.takesToneKeys)
        addToneKey(rest.front(), spellings);
    if (std::u32string plain = spelledOut(rest.front(), word.letterCase); !plain.empty())
        spellings.push_back({std::move(plain), 1});
    return spellings;
}

} // namespace

char32_t foldedKey(char32_t character, Word::Case letterCase)
{
    if (letterCase == Word::Case::IgnoredInTurkish && (character == U'I' || character == U'İ'))
        return character == U'I' ? U'ı' : U'i';
    return letterCase == Word::Case::Kept ? character : QChar::toCaseFolded(character);
}

bool needsSpellings(const Word& word)
{
    for (size_t key = 0; key < word.keys.size(); ++key) {
        // Most letters can be told quickly, which matters in a list of a million words.
        const char32_t character = word.keys[key];
        const bool isOrdinaryLetter = QChar::isLetter(character) && !isKana(character) && !word.takesToneKeys &&
                                      QChar::decompositionTag(character) <= QChar::Canonical;
        if (character >= firstBeyondAscii && !isOrdinaryLetter && !otherSpellings(word, key).empty())
            return true;
    }
    return false;
}

bool canBeTyped(char32_t character)
{
    constexpr std::u32string_view onKeyboards = U"€£¥¢₽₹₺₴₪₩§°¬¦¤¨¡¿№·،؛।॥";
    const bool isWriting = QChar::isLetterOrNumber(character) || QChar::isMark(character);
    const bool isEmojiPart = character == U'\uFE0F' || character == U'\u20E3';
    return plainKey(character) < firstBeyondAscii || (isWriting && !isEmojiPart) ||
           onKeyboards.find(character) != std::u32string_view::npos || !spelledOut(character, Word::Case::Kept).empty();
}

bool WordProgress::type(const Word& word, char32_t character)
{
    const char32_t key = plainKey(foldedKey(character, word.letterCase));
    const auto isKeyAt = [&](int index) { return index < std::ssize(word.keys) && plainKey(word.keys[index]) == key; };
    if (!word.hasOtherSpellings) {
        const bool isHit = isKeyAt(m_typed);
        m_typed += isHit ? 1 : 0;
        return isHit;
    }
    std::vector<Way> ways;
    const auto add = [&](const Way& way) {
        if (std::ranges::find(ways, way) == ways.end())
            ways.push_back(way);
    };
    for (const Way& way : m_ways.empty() ? std::vector{Way{m_typed}} : m_ways) {
        // The character itself always goes, even halfway through another spelling of it.
        if (isKeyAt(way.typed)) {
            add({way.typed + 1});
            if (way.begun.empty())
                continue;
        }
        const std::u32string entered = way.begun + key;
        for (const auto& [keys, covers] : otherSpellings(word, way.typed)) {
            if (keys.starts_with(entered))
                add(keys == entered ? Way{way.typed + covers} : Way{way.typed, entered});
        }
    }
    if (ways.empty())
        return false;
    m_ways = std::move(ways);
    m_typed = std::ranges::max(m_ways, {}, &Way::typed).typed;
    return true;
}

} // namespace throughline
