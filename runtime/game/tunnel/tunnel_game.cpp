#include "game/tunnel/tunnel_game.h"

namespace throughline {

int LiveEnemy::keysLeft() const
{
    size_t keys = 0;
    for (size_t index = word; index < spawn->words.size(); ++index)
        keys += spawn->words[index]->keys.size();
    return static_cast<int>(keys) - typed;
}

TunnelGame::TunnelGame(const TunnelRules& rules, std::int64_t seed, Standing& standing)
    : m_rules(&rules), m_schedule(std::make_shared<const Schedule>(scheduleOf(rules, seed)))
{
    standing.byStage.resize(rules.stages.size());
    standing.stage = rules.stageAtTime(secondsOf(standing.tick) + 0.5 / ticksPerSecond);
    standing.stageTick = tickOf(rules.stages[standing.stage].span.start);
    for (const Spawn& spawn : m_schedule->spawns) {
        if (spawn.appears >= standing.tick)
            break;
        if (spawn.enemy->hold && spawn.charges >= standing.tick)
            m_enemies.push_back({&spawn, m_nextSpawn});
        ++m_nextSpawn;
    }
    spawnDue(standing);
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
        if (enemy.isOpenAt(tick) && (key == 0 || enemy.current().keys[0] == key) &&
            (best == nullptr || enemy.spawn->arrives < best->spawn->arrives))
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

void TunnelGame::apply(const Input& input, Standing& standing)
{
    if (input.kind == Input::Kind::Character && input.value > 0) {
        type(m_rules->keyOf(input.value), standing);
    } else if (input.kind == Input::Kind::LetGo && m_target >= 0) {
        std::ranges::find(m_enemies, m_target, &LiveEnemy::number)->typed = 0;
        m_target = -1;
        standing.witness(0);
    }
}

void TunnelGame::type(char32_t key, Standing& standing)
{
    // Typists end a word with a space out of habit.
    if (m_target < 0 && key == U' ')
        return;
    standing.witness(key);
    const LiveEnemy* aimedAt = m_target >= 0 ? target() : nearest(standing.tick, key);
    if (aimedAt == nullptr || aimedAt->current().keys[aimedAt->typed] != key) {
        standing.miss();
        return;
    }
    constexpr int pointsForAKey = 10;
    LiveEnemy& enemy = m_enemies[aimedAt - m_enemies.data()];
    m_target = enemy.number;
    standing.hit({Event::Kind::Hit, enemy.number}, pointsForAKey);
    if (++enemy.typed == std::ssize(enemy.current().keys))
        finishWord(enemy, standing);
}

void TunnelGame::finishWord(LiveEnemy& enemy, Standing& standing)
{
    m_target = -1;
    enemy.typed = 0;
    if (++enemy.word < std::ssize(enemy.spawn->words))
        return;
    // A kill at once is worth twice a kill at the last moment.
    const Spawn& spawn = *enemy.spawn;
    const std::int64_t points = static_cast<std::int64_t>(spawn.enemy->score) * standing.multiplier();
    standing.addScore(points + points * (spawn.arrives - standing.tick) / (spawn.arrives - spawn.appears));
    standing.announce({Event::Kind::Kill, enemy.number});
    m_enemies.erase(m_enemies.begin() + (&enemy - m_enemies.data()));
}

void TunnelGame::spawnDue(Standing& standing)
{
    for (; m_nextSpawn < std::ssize(m_schedule->spawns); ++m_nextSpawn) {
        const Spawn& spawn = m_schedule->spawns[m_nextSpawn];
        if (spawn.appears > standing.tick)
            return;
        m_enemies.push_back({&spawn, m_nextSpawn});
        for (const Word* word : spawn.words)
            standing.witness(static_cast<std::int64_t>(hashText(word->text)));
    }
}

void TunnelGame::step(Standing& standing)
{
    if (standing.outcome != Outcome::Alive)
        return;
    if (nearest(standing.tick - 1) != nullptr)
        standing.countTypingTick();
    const std::vector<TunnelStage>& stages = m_rules->stages;
    while (standing.stage + 1 < std::ssize(stages) && tickOf(stages[standing.stage + 1].span.start) <= standing.tick)
        standing.enterStage(standing.stage + 1);
    standing.witness(static_cast<std::int64_t>(stages[standing.stage].distanceAt(secondsOf(standing.tick)) * 1024));

    std::erase_if(m_enemies, [&](const LiveEnemy& enemy) {
        if (enemy.spawn->arrives > standing.tick)
            return false;
        m_target = m_target == enemy.number ? -1 : m_target;
        standing.hurt(enemy.spawn->enemy->damage, {Event::Kind::Damage, enemy.number});
        return true;
    });
    spawnDue(standing);
    if (m_enemies.empty() && standing.tick >= tickOf(m_rules->seconds()))
        standing.finish(Outcome::Won);
}

} // namespace throughline
