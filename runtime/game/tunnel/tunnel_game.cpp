#include "game/tunnel/tunnel_game.h"

#include "level/word_lists.h"

namespace throughline {

int LiveEnemy::keysLeft() const
{
    size_t keys = 0;
    for (size_t index = word; index < spawn->words.size(); ++index)
        keys += spawn->words[index]->keys.size();
    return static_cast<int>(keys) - typed();
}

TunnelGame::TunnelGame(const TunnelRules& rules, std::int64_t seed, RunState& runState)
    : m_rules(&rules), m_schedule(std::make_shared<const Schedule>(scheduleOf(rules, seed)))
{
    runState.byStage.resize(rules.stages.size());
    runState.stage = rules.stageAtTime(secondsOf(runState.tick) + 0.5 / ticksPerSecond);
    runState.stageTick = tickOf(rules.stages[runState.stage].span.start);
    for (const Spawn& spawn : m_schedule->spawns) {
        if (spawn.appears >= runState.tick)
            break;
        if (spawn.enemy->hold && spawn.charges >= runState.tick)
            m_enemies.push_back({&spawn, m_nextSpawn});
        ++m_nextSpawn;
    }
    spawnDue(runState);
}

const LiveEnemy* TunnelGame::target() const
{
    const auto found = std::ranges::find(m_enemies, m_target, &LiveEnemy::number);
    return found == m_enemies.end() ? nullptr : &*found;
}

const LiveEnemy* TunnelGame::nearest(Tick tick, char32_t key) const
{
    const LiveEnemy* best = nullptr;
    for (const LiveEnemy& enemy : m_enemies) {
        if (enemy.isOpenAt(tick) && (best == nullptr || enemy.spawn->arrives < best->spawn->arrives) &&
            (key == 0 || WordProgress().type(enemy.current(), key)))
            best = &enemy;
    }
    return best;
}

std::optional<double> TunnelGame::bossLeft() const
{
    double left = 0;
    double whole = 0;
    for (const LiveEnemy& enemy : m_enemies) {
        if (enemy.spawn->enemy->boss) {
            left += enemy.keysLeft();
            whole += enemy.spawn->keyCount();
        }
    }
    return whole > 0 ? std::optional(left / whole) : std::nullopt;
}

void TunnelGame::apply(const Input& input, RunState& runState)
{
    if (input.kind == Input::Kind::Character && input.value > 0) {
        type(input.value, runState);
    } else if (input.kind == Input::Kind::LetGo && m_target >= 0) {
        std::ranges::find(m_enemies, m_target, &LiveEnemy::number)->progress = {};
        m_target = -1;
        runState.addToHash(0);
    }
}

void TunnelGame::type(char32_t key, RunState& runState)
{
    // Typists end a word with a space out of habit.
    if (m_target < 0 && key == U' ')
        return;
    const char32_t folded = foldedKey(key, m_rules->caseSensitive ? Word::Case::Kept : Word::Case::Ignored);
    const LiveEnemy* aimedAt = m_target >= 0 ? target() : nearest(runState.tick, key);
    if (std::exchange(m_hasSpareN, false) && folded == U'n' && aimedAt == nullptr)
        return;
    runState.addToHash(folded);
    LiveEnemy* enemy = aimedAt == nullptr ? nullptr : &m_enemies[aimedAt - m_enemies.data()];
    if (enemy == nullptr || !enemy->progress.type(enemy->current(), key)) {
        runState.miss();
        return;
    }
    constexpr int pointsForAKey = 10;
    m_target = enemy->number;
    runState.hit({Event::Kind::Hit, enemy->number}, pointsForAKey);
    if (enemy->typed() == std::ssize(enemy->current().keys))
        finishWord(*enemy, runState);
}

void TunnelGame::finishWord(LiveEnemy& enemy, RunState& runState)
{
    m_target = -1;
    m_hasSpareN = enemy.progress.leavesSpareN();
    enemy.progress = {};
    if (++enemy.word < std::ssize(enemy.spawn->words))
        return;
    // A kill at once is worth twice a kill at the last moment.
    const Spawn& spawn = *enemy.spawn;
    const std::int64_t points = static_cast<std::int64_t>(spawn.enemy->score) * runState.multiplier();
    runState.addScore(points + points * (spawn.arrives - runState.tick) / (spawn.arrives - spawn.appears));
    runState.announce({Event::Kind::Kill, enemy.number});
    m_enemies.erase(m_enemies.begin() + (&enemy - m_enemies.data()));
}

void TunnelGame::spawnDue(RunState& runState)
{
    for (; m_nextSpawn < std::ssize(m_schedule->spawns); ++m_nextSpawn) {
        const Spawn& spawn = m_schedule->spawns[m_nextSpawn];
        if (spawn.appears > runState.tick)
            return;
        m_enemies.push_back({&spawn, m_nextSpawn});
        for (const Word* word : spawn.words)
            runState.addToHash(static_cast<std::int64_t>(hashText(withoutJoiners(word->text))));
    }
}

void TunnelGame::step(RunState& runState)
{
    if (runState.outcome != Outcome::Alive)
        return;
    if (nearest(runState.tick - 1) != nullptr)
        runState.countTypingTick();
    const std::vector<TunnelStage>& stages = m_rules->stages;
    while (runState.stage + 1 < std::ssize(stages) && tickOf(stages[runState.stage + 1].span.start) <= runState.tick)
        runState.enterStage(runState.stage + 1);
    runState.addToHash(static_cast<std::int64_t>(stages[runState.stage].distanceAt(secondsOf(runState.tick)) * 1024));

    std::erase_if(m_enemies, [&](const LiveEnemy& enemy) {
        if (enemy.spawn->arrives > runState.tick)
            return false;
        m_target = m_target == enemy.number ? -1 : m_target;
        runState.hurt(enemy.spawn->enemy->damage, {Event::Kind::Damage, enemy.number});
        return true;
    });
    spawnDue(runState);
    if (m_enemies.empty() && runState.tick >= tickOf(m_rules->seconds()))
        runState.finish(Outcome::Won);
}

} // namespace throughline
