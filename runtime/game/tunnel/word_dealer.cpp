#include "game/tunnel/word_dealer.h"

#include <QVarLengthArray>

#include <numeric>
#include <unordered_map>

namespace throughline {
namespace {

/// An enemy, and the ticks between which it may be on screen.
struct Dealt {
    Spawn* spawn;
    Tick from;
    Tick until;
};

void addFamily(Spawn& spawn, Tick until, std::vector<Spawn>& offspring, std::vector<Dealt>& all)
{
    all.push_back({&spawn, spawn.appears, until});
    int child = spawn.firstOffspring;
    for (const Brood& brood : spawn.enemy->broods) {
        for (const int end = child + brood.count; child < end; ++child)
            addFamily(offspring[child], until + offspring[child].arrives - offspring[child].appears, offspring, all);
    }
}

struct LetterUse {
    size_t letter = 0;
    int weight = 0;
};
using LetterUses = QVarLengthArray<LetterUse, 3>;

class WordDealer {
public:
    WordDealer(const std::vector<Dealt>& enemies, const TunnelRules& rules, Random random)
        : m_enemies(enemies), m_rules(rules), m_random(random), m_letters(enemies.size())
    {
        for (int index = 0; index < std::ssize(enemies); ++index)
            countLetters(index);
    }

    /// Those with the least choice go first: lists with few first letters.
    bool deal(const ProgressCallback& goesOn)
    {
        std::vector<int> order(m_enemies.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int index) {
            return m_rules.pools[m_enemies[index].spawn->enemy->poolOf(0)].groups.size();
        });
        const auto isCancelledAt = [&](int index) { return index % 256 == 0 && goesOn && !goesOn(0); };
        for (const int index : order) {
            if (isCancelledAt(index))
                return false;
            dealTo(index, 0, 1);
        }
        for (const int index : order) {
            if (isCancelledAt(index))
                return false;
            int first = 0;
            for (const PhaseRules& phase : m_enemies[index].spawn->enemy->phases)
                dealTo(index, std::exchange(first, phase.end), phase.end);
        }
        return true;
    }

private:
    /// Numbers the first letters as they turn up.
    size_t numberOf(char32_t letter)
    {
        return m_letterNumbers.try_emplace(letter, m_letterNumbers.size()).first->second;
    }

    /// An enemy's first word counts most.
    void countLetters(int index)
    {
        constexpr size_t mostWords = 32;
        const std::vector<const Word*>& words = m_enemies[index].spawn->words;
        LetterUses& uses = m_letters[index];
        uses.clear();
        for (size_t word = 0; word < std::min(words.size(), mostWords); ++word) {
            if (words[word] == nullptr)
                continue;
            const size_t letter = numberOf(words[word]->keys[0]);
            auto* use = std::ranges::find(uses, letter, &LetterUse::letter);
            (use != uses.end() ? *use : uses.emplace_back(LetterUse{letter})).weight += word == 0 ? 10000 : 1;
        }
    }

    /// How much each first letter is in use around an enemy, by its number.
    std::vector<int> lettersAround(int index) const
    {
        constexpr int mostNeighbours = 200;
        const Dealt& own = m_enemies[index];
        std::vector<int> uses(m_letterNumbers.size());
        const int end = std::min(static_cast<int>(m_enemies.size()), index + mostNeighbours);
        for (int other = std::max(0, index - mostNeighbours); other < end && m_enemies[other].from < own.until;
             ++other) {
            if (other == index || m_enemies[other].until <= own.from)
                continue;
            for (const auto& [letter, weight] : m_letters[other])
                uses[letter] += weight;
        }
        return uses;
    }

    /// To words of one phase.
    void dealTo(int index, int firstWord, int endWord)
    {
        Spawn& spawn = *m_enemies[index].spawn;
        const std::span words(spawn.words.begin() + firstWord, spawn.words.begin() + endWord);
        if (std::ranges::find(words, nullptr) == words.end())
            return;
        const WordPool& pool = m_rules.pools[spawn.enemy->poolOf(firstWord)];
        const std::vector<int> uses = lettersAround(index);
        std::vector<int> clashes;
        clashes.reserve(pool.groups.size());
        for (qsizetype group = 0; group + 1 < pool.groups.size(); ++group) {
            const auto found = m_letterNumbers.find(pool.words[pool.groups[group]].keys[0]);
            clashes.push_back(found == m_letterNumbers.end() ? 0 : uses[found->second]);
        }
        const int fewest = std::ranges::min(clashes);
        std::vector<double> weights;
        weights.reserve(clashes.size());
        for (int group = 0; group < std::ssize(clashes); ++group)
            weights.push_back(clashes[group] == fewest ? pool.groups[group + 1] - pool.groups[group] : 0);
        for (const Word*& word : words) {
            if (word == nullptr)
                word = draw(pool, weights);
        }
        countLetters(index);
    }

    const Word* draw(const WordPool& pool, const std::vector<double>& weights)
    {
        constexpr int triesForAFreshWord = 8;
        const auto remembered = std::min<std::ptrdiff_t>({40, std::ssize(pool.words) / 2, std::ssize(m_dealt)});
        const Word* word = nullptr;
        for (int attempt = 0; attempt < triesForAFreshWord; ++attempt) {
            const int group = m_random.weighted(weights);
            word = &pool.words[pool.groups[group] + m_random.below(pool.groups[group + 1] - pool.groups[group])];
            if (std::find(m_dealt.end() - remembered, m_dealt.end(), word) == m_dealt.end())
                break;
        }
        m_dealt.push_back(word);
        return word;
    }

    const std::vector<Dealt>& m_enemies;
    const TunnelRules& m_rules;
    Random m_random;
    std::unordered_map<char32_t, size_t> m_letterNumbers;
    std::vector<LetterUses> m_letters; ///< of each enemy
    std::vector<const Word*> m_dealt;
};

} // namespace

void OrderedWords::deal(Spawn& spawn)
{
    spawn.words.assign(spawn.enemy->wordCount(), nullptr);
    if (const Word& fixed = m_rules.stages[spawn.stage].waves[spawn.wave].word;
        !fixed.keys.empty() && spawn.kind == nullptr)
        spawn.words[0] = &fixed;
    for (int word = 0; word < std::ssize(spawn.words); ++word) {
        const int number = spawn.enemy->poolOf(word);
        if (const WordPool& pool = m_rules.pools[number]; pool.ordered && spawn.words[word] == nullptr)
            spawn.words[word] = &pool.words[m_next[number]++ % pool.words.size()];
    }
}

void OrderedWords::endStage()
{
    for (size_t pool = 0; pool < m_next.size(); ++pool)
        m_next[pool] = m_rules.pools[pool].continues ? m_next[pool] : 0;
}

bool dealWords(std::vector<Spawn>& spawns, std::vector<Spawn>& offspring, const TunnelRules& rules, Random random,
               OrderedWords& ordered, const ProgressCallback& goesOn)
{
    std::vector<Dealt> all;
    for (Spawn& spawn : spawns)
        addFamily(spawn, spawn.arrives + rules.longestSlow / 2, offspring, all);
    for (const Dealt& each : all) {
        if (each.spawn->words.empty())
            ordered.deal(*each.spawn);
    }
    return WordDealer(all, rules, random).deal(goesOn);
}

} // namespace throughline
