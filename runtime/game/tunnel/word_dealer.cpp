#include "game/tunnel/word_dealer.h"

#include <numeric>

namespace throughline {
namespace {

class WordDealer {
public:
    WordDealer(std::vector<Spawn>& spawns, const TunnelRules& rules, Random random, std::vector<size_t>& nextInOrder)
        : m_spawns(spawns), m_rules(rules), m_random(random), m_nextInOrder(nextInOrder)
    {
    }

    /// Those with the least choice go first: fixed and ordered words, then lists with few first letters.
    void deal()
    {
        dealFixed();
        std::vector<int> order(m_spawns.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int index) { return poolOf(index).groups.size(); });
        for (const bool firstWords : {true, false}) {
            for (const int index : order)
                dealTo(index, firstWords);
        }
    }

private:
    const WordPool& poolOf(int index) const { return m_rules.pools[m_spawns[index].enemy->pool]; }

    void dealFixed()
    {
        m_nextInOrder.resize(m_rules.pools.size());
        for (size_t pool = 0; pool < m_nextInOrder.size(); ++pool) {
            if (!m_rules.pools[pool].continues)
                m_nextInOrder[pool] = 0;
        }
        for (Spawn& spawn : m_spawns) {
            spawn.words.assign(spawn.enemy->wordCount, nullptr);
            if (const Word& fixed = m_rules.stages[spawn.stage].waves[spawn.wave].word; !fixed.keys.empty())
                spawn.words[0] = &fixed;
            const WordPool& pool = m_rules.pools[spawn.enemy->pool];
            for (const Word*& word : spawn.words) {
                if (pool.ordered && word == nullptr)
                    word = &pool.words[m_nextInOrder[spawn.enemy->pool]++ % pool.words.size()];
            }
        }
    }

    /// How much each first letter is in use around an enemy. Another's first word counts most.
    std::map<char32_t, int> lettersAround(int index) const
    {
        constexpr int mostNeighbours = 200;
        constexpr size_t mostWordsEach = 32;
        const Spawn& own = m_spawns[index];
        std::map<char32_t, int> uses;
        const int end = std::min(static_cast<int>(m_spawns.size()), index + mostNeighbours);
        for (int other = std::max(0, index - mostNeighbours); other < end && m_spawns[other].appears < own.arrives;
             ++other) {
            const Spawn& neighbour = m_spawns[other];
            if (other == index || neighbour.arrives <= own.appears)
                continue;
            for (size_t word = 0; word < std::min(neighbour.words.size(), mostWordsEach); ++word) {
                if (neighbour.words[word] != nullptr)
                    uses[neighbour.words[word]->keys[0]] += word == 0 ? 10000 : 1;
            }
        }
        return uses;
    }

    void dealTo(int index, bool firstWord)
    {
        std::vector<const Word*>& words = m_spawns[index].words;
        const auto end = firstWord ? words.begin() + 1 : words.end();
        if (std::find(words.begin(), end, nullptr) == end)
            return;
        const WordPool& pool = poolOf(index);
        const std::map<char32_t, int> uses = lettersAround(index);
        std::vector<int> clashes;
        for (size_t group = 0; group + 1 < pool.groups.size(); ++group) {
            const auto found = uses.find(pool.words[pool.groups[group]].keys[0]);
            clashes.push_back(found == uses.end() ? 0 : found->second);
        }
        const int fewest = std::ranges::min(clashes);
        std::vector<double> weights;
        for (size_t group = 0; group < clashes.size(); ++group)
            weights.push_back(clashes[group] == fewest ? pool.groups[group + 1] - pool.groups[group] : 0);
        for (auto word = words.begin(); word != end; ++word) {
            if (*word == nullptr)
                *word = draw(pool, weights);
        }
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

    std::vector<Spawn>& m_spawns;
    const TunnelRules& m_rules;
    Random m_random;
    std::vector<size_t>& m_nextInOrder;
    std::vector<const Word*> m_dealt;
};

} // namespace

void dealWords(std::vector<Spawn>& spawns, const TunnelRules& rules, Random random, std::vector<size_t>& nextInOrder)
{
    WordDealer(spawns, rules, random, nextInOrder).deal();
}

} // namespace throughline
