#include "game/tunnel/romaji.h"

#include <QStringList>

#include <map>

namespace throughline {
namespace {

using RomajiTable = std::map<std::u32string, std::vector<std::u32string>>;

RomajiTable makeRomajiTable()
{
    RomajiTable table;
    const auto add = [&](const QString& kana, const QString& keys) {
        table[kana.toStdU32String()].push_back(keys.toStdU32String());
    };
    // A consonant, and the kana that it makes with a, i, u, e and o.
    const QString rows = " あ い う え お|k か き く け こ|c か し く せ こ|g が ぎ ぐ げ ご|s さ し す せ そ|z ざ じ "
                         "ず ぜ ぞ|z - ぢ づ - -|t た ち つ て と|"
                         "d だ ぢ づ で ど|n な に ぬ ね の|h は ひ ふ へ ほ|b ば び ぶ べ ぼ|p ぱ ぴ ぷ ぺ ぽ|m ま み "
                         "む め も|y や - ゆ いぇ よ|"
                         "r ら り る れ ろ|w わ うぃ う うぇ を|w - ゐ - ゑ うぉ| - - - - を|x ぁ ぃ ぅ ぇ ぉ|l ぁ ぃ "
                         "ぅ ぇ ぉ|xy ゃ - ゅ - ょ|ly ゃ - ゅ - ょ|"
                         "sh しゃ し しゅ しぇ しょ|ch ちゃ ち ちゅ ちぇ ちょ|j じゃ じ じゅ じぇ じょ|j ぢゃ ぢ ぢゅ "
                         "- ぢょ|ts つぁ つぃ つ つぇ つぉ|"
                         "f ふぁ ふぃ ふ ふぇ ふぉ|v ゔぁ ゔぃ ゔ ゔぇ ゔぉ|th てゃ てぃ てゅ てぇ てょ|dh でゃ でぃ "
                         "でゅ でぇ でょ|t - てぃ とぅ - -|"
                         "d - でぃ どぅ - -|tw - - とぅ - -|dw - - どぅ - -|wh うぁ うぃ う うぇ うぉ|q くぁ くぃ く "
                         "くぇ くぉ|kw くぁ - - - -|"
                         "xw ゎ - - - -|lw ゎ - - - -|xk ゕ - - ゖ -|lk ゕ - - ゖ -|xt - - っ - -|lt - - っ - -|xts - "
                         "- っ - -|lts - - っ - -";
    for (const QString& row : rows.split(u'|')) {
        const QStringList cells = row.split(u' ');
        for (int vowel = 0; vowel < 5; ++vowel) {
            if (cells[vowel + 1] != u"-")
                add(cells[vowel + 1], cells.front() + QString("aiueo")[vowel]);
        }
    }
    for (const QString& pair : QString("きk ぎg しs じz じj ちt ちc ぢd にn ひh びb ぴp みm りr ふf").split(u' ')) {
        for (const QString& small : QString("ゃa ゅu ぇe ょo").split(u' '))
            add(QString(pair[0]) + small[0], QString(pair[1]) + u'y' + small[1]);
    }
    for (const char* keys : {"n", "nn", "n'", "xn"})
        add("ん", keys);
    return table;
}

char32_t asHiragana(char32_t kana)
{
    return kana >= U'ァ' && kana <= U'ヶ' ? kana - U'ァ' + U'ぁ' : kana;
}

std::vector<Spelling> syllableSpellings(std::u32string_view text)
{
    static const RomajiTable table = makeRomajiTable();
    std::vector<Spelling> spellings;
    std::u32string kana;
    for (const char32_t character : text.substr(0, 2)) {
        kana += asHiragana(character);
        if (const auto found = table.find(kana); found != table.end()) {
            for (const std::u32string& keys : found->second)
                spellings.push_back({keys, static_cast<int>(kana.size())});
        }
    }
    return spellings;
}

} // namespace

bool isKana(char32_t character)
{
    return asHiragana(character) >= U'ぁ' && asHiragana(character) <= U'ゖ';
}

std::vector<Spelling> kanaSpellings(std::u32string_view text)
{
    if (!isKana(text.front()))
        return {};
    const char32_t first = asHiragana(text.front());
    std::vector<Spelling> spellings = syllableSpellings(text);
    spellings.push_back({std::u32string(1, first), 1});
    // As a particle, which ends a word.
    if (text.size() == 1 && (first == U'は' || first == U'へ'))
        spellings.push_back({first == U'は' ? U"wa" : U"e", 1});
    for (const auto& [keys, covers] : syllableSpellings(text.substr(1))) {
        const auto startsWithOneOf = [first = keys.front()](std::u32string_view letters) {
            return letters.find(first) != std::u32string_view::npos;
        };
        if (first == U'っ' && !startsWithOneOf(U"aiueon"))
            spellings.push_back({keys.front() + keys, covers + 1});
        if (first == U'っ' && keys.starts_with(U"ch"))
            spellings.push_back({U't' + keys, covers + 1});
        if (first == U'ん' && startsWithOneOf(U"bpm"))
            spellings.push_back({U'm' + keys, covers + 1});
    }
    return spellings;
}

} // namespace throughline
