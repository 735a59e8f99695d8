#include "game/tunnel/word_pool.h"

#include "core/random.h"
#include "level/word_lists.h"

namespace throughline {
namespace {

/// What a built-in list has to offer in other lengths.
QStringList relativesOf(const QString& builtIn)
{
    const QStringList graded{"easy", "medium", "hard"};
    QStringList words;
    for (const QString& name : graded.contains(builtIn) ? graded : QStringList(builtIn))
        words += builtInWords(name);
    return words;
}

/// For each word, another that is as near as can be to `factor` times its length. A third of the list's size is the
/// least that comes out, so that the same few words don't keep coming.
QStringList resized(const QStringList& words, QStringList choices, double factor)
{
    const qsizetype mostUses = std::clamp<qsizetype>(words.size() / 6, 1, 3);
    choices.removeDuplicates();
    std::ranges::sort(choices, {}, [](const QString& word) { return std::pair(hashText(word), word); });
    struct Shelf {
        QStringList words;
        qsizetype taken = 0;
    };
    std::map<qsizetype, Shelf> byLength;
    for (const QString& word : std::as_const(choices))
        byLength[word.size()].words << word;

    QStringList chosen;
    for (qsizetype index = 0; index < words.size() && !byLength.empty(); ++index) {
        const QString& word = words[index];
        const auto wanted = static_cast<qsizetype>(static_cast<double>(word.size()) * factor + unitOf(hashText(word)));
        auto nearest = byLength.lower_bound(wanted);
        if (nearest == byLength.end() ||
            (nearest != byLength.begin() && wanted - std::prev(nearest)->first < nearest->first - wanted))
            --nearest;
        Shelf& shelf = nearest->second;
        if (shelf.taken < shelf.words.size())
            chosen << shelf.words[shelf.taken];
        if (++shelf.taken == mostUses * shelf.words.size())
            byLength.erase(nearest);
    }
    return chosen;
}

} // namespace

const WordList& settingsOfList(const Level& level, const QString& name)
{
    static const WordList plain;
    const WordList* list = findNamed(level.words, name);
    return list != nullptr ? *list : plain;
}

WordPool poolFor(const Level& level, const QString& name, double length)
{
    const WordList* list = findNamed(level.words, name);
    QStringList texts = list != nullptr ? list->words : builtInWords(name);
    if (texts.isEmpty())
        texts = builtInWords("easy");
    WordPool pool;
    const WordList& settings = settingsOfList(level, name);
    pool.ordered = settings.ordered;
    pool.continues = settings.ordered && settings.continues;
    if (length != 1 && !pool.ordered)
        texts = resized(texts, texts + relativesOf(list != nullptr ? list->builtIn : name), length);
    for (const QString& text : std::as_const(texts))
        pool.words.push_back(Word::of(text, settings, level.player.caseSensitive));
    if (!pool.ordered)
        std::ranges::stable_sort(pool.words, {}, [](const Word& word) { return word.keys[0]; });
    for (int index = 0; index < std::ssize(pool.words); ++index) {
        if (index == 0 || pool.words[index].keys[0] != pool.words[index - 1].keys[0])
            pool.groups.push_back(index);
    }
    pool.groups.push_back(static_cast<int>(pool.words.size()));
    return pool;
}

} // namespace throughline
