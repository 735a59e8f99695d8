#include "game/tunnel/word_pool.h"

#include "core/random.h"
#include "level/word_lists.h"

#include <mutex>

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

/// All that a pool's words follow from.
struct PoolRecipe {
    double length = 1;
    bool readings = false;
    bool ordered = false;
    bool caseSensitive = false;
    QString language;
    QString builtIn;
    QStringList texts;

    bool operator==(const PoolRecipe&) const = default;
};

WordPool makePool(const PoolRecipe& recipe, const WordList& settings)
{
    const bool isResized = recipe.length != 1 && !recipe.ordered;
    const QStringList texts =
        isResized ? resized(recipe.texts, recipe.texts + relativesOf(recipe.builtIn), recipe.length) : recipe.texts;
    WordPool pool{.ordered = recipe.ordered};
    pool.words.reserve(texts.size());
    for (const QString& text : texts)
        pool.words.push_back(Word::of(text, settings, recipe.caseSensitive));
    if (!pool.ordered)
        std::ranges::stable_sort(pool.words, {}, [](const Word& word) { return word.keys[0]; });
    for (int index = 0; index < std::ssize(pool.words); ++index) {
        if (index == 0 || pool.words[index].keys[0] != pool.words[index - 1].keys[0])
            pool.groups.push_back(index);
    }
    pool.groups.push_back(static_cast<int>(pool.words.size()));
    return pool;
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
    static std::mutex mutex;
    static std::vector<std::pair<PoolRecipe, WordPool>> known;
    const WordList* list = findNamed(level.words, name);
    const WordList& settings = settingsOfList(level, name);
    const QStringList& listed = list != nullptr ? list->words : builtInWords(name);
    const PoolRecipe recipe{length,
                            settings.readings,
                            settings.ordered,
                            level.player.caseSensitive,
                            settings.language,
                            list != nullptr ? list->builtIn : name,
                            listed.isEmpty() ? builtInWords("easy") : listed};
    std::unique_lock lock(mutex);
    const auto found = std::ranges::find(known, recipe, &std::pair<PoolRecipe, WordPool>::first);
    WordPool pool = found != known.end() ? found->second : WordPool();
    if (found == known.end()) {
        std::erase_if(known, [](const auto& entry) { return entry.second.words.isDetached(); });
        lock.unlock();
        pool = makePool(recipe, settings);
        lock.lock();
        known.emplace_back(recipe, pool);
    }
    pool.continues = settings.ordered && settings.continues;
    return pool;
}

} // namespace throughline
