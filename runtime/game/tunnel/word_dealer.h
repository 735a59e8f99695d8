// Gives a stage's enemies their words, so that those on screen together start with different letters.
#pragma once

#include "game/tunnel/schedule.h"

namespace throughline {

/// Hands out the words that leave no choice, and keeps the place that each ordered pool has reached.
class OrderedWords {
public:
    explicit OrderedWords(const TunnelRules& rules) : m_rules(rules), m_next(rules.pools.size()) {}

    /// Gives it its fixed and ordered words, and null for each of the others.
    void deal(Spawn& spawn);
    void endStage();

private:
    const TunnelRules& m_rules;
    std::vector<qsizetype> m_next;
};

/// `spawns` are one stage's, in order of appearance. Their offspring get words too. False if it is cancelled.
bool dealWords(std::vector<Spawn>& spawns, std::vector<Spawn>& offspring, const TunnelRules& rules, Random random,
               OrderedWords& ordered, const ProgressCallback& goesOn);

} // namespace throughline
