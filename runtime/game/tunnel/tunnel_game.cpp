#include "game/tunnel/tunnel_game.h"

#include "core/easing.h"
#include "level/word_lists.h"

namespace throughline {
namespace {

Event about(const LiveEnemy& enemy, Event::Kind kind)
{
    return {.kind = kind, .subject = enemy.number, .flight = enemy.flight, .word = enemy.word};
}

} // namespace

double closenessOf(const Spawn& spawn, const Flight& flight, double seconds)
{
    return clamp01((seconds - secondsOf(spawn.charges + flight.delay)) / secondsOf(spawn.arrives - spawn.charges));
}

int LiveEnemy::keysLeft() const
{
    size_t keys = 0;
    for (size_t index = word; index < spawn->words.size(); ++index)
        keys += spawn->words[index]->keys.size();
    return static_cast<int>(keys) - typed();
}

TunnelGame::TunnelGame(const TunnelRules& rules, std::int64_t seed, RunState& runState, const ProgressCallback& goesOn)
    : m_rules(&rules),
      m_schedule(std::make_shared<const Schedule>(scheduleOf(rules, seed, goesOn))),
      m_fullHealth(runState.health)
{
    runState.byStage.resize(rules.stages.size());
    runState.stage = rules.stageAtTime(secondsOf(runState.tick) + 0.5 / ticksPerSecond);
    runState.stageTick = tickOf(rules.stages[runState.stage].span.start);
    for (const Spawn& spawn : m_schedule->spawns) {
        if (spawn.appears >= runState.tick)
            break;
        if (spawn.enemy->hold && spawn.charges >= runState.tick)
            m_enemies.push_back({.spawn = &spawn, .number = m_nextSpawn, .born = spawn.appears});
        ++m_nextSpawn;
    }
    for (const LiveEnemy& waiting : std::vector(m_enemies))
        releaseBroods(waiting, runState);
    spawnDue(runState);
    updateShields(runState.tick);
}

const LiveEnemy* TunnelGame::numbered(int number) const
{
    const auto found = number < 0 ? m_enemies.end() : std::ranges::find(m_enemies, number, &LiveEnemy::number);
    return found == m_enemies.end() ? nullptr : &*found;
}

const LiveEnemy* TunnelGame::nearest(Tick tick, char32_t key) const
{
    const LiveEnemy* best = nullptr;
    for (const LiveEnemy& enemy : m_enemies) {
        if (enemy.canBeTypedAt(tick) && (best == nullptr || enemy.arrives() < best->arrives()) &&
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
    updateShields(runState.tick);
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
    runState.hit(about(*enemy, Event::Kind::Hit), pointsForAKey);
    if (enemy->typed() == std::ssize(enemy->current().keys))
        finishWord(*enemy, runState);
}

void TunnelGame::finishWord(LiveEnemy& enemy, RunState& runState)
{
    m_target = -1;
    m_hasSpareN = enemy.progress.leavesSpareN();
    enemy.progress = {};
    const EnemyRules& rules = *enemy.spawn->enemy;
    if (m_rules->timingWindow > 0)
        runState.judge(about(enemy, Event::Kind::Judgement),
                       judgeAt(runState.tick, m_rules->grid, m_rules->timingWindow),
                       static_cast<std::int64_t>(rules.score) * runState.multiplier() / rules.wordCount());
    const int phase = enemy.phase();
    ++enemy.word;
    // A copy, since the list is about to change.
    const LiveEnemy typed = enemy;
    if (typed.word == rules.wordCount())
        kill(typed, runState);
    else if (typed.phase() != phase)
        runState.announce(about(typed, Event::Kind::Phase));
    releaseBroods(typed, runState);
}

void TunnelGame::kill(const LiveEnemy& enemy, RunState& runState)
{
    // Without rhythm, a kill at once is worth twice a kill at the last moment.
    const Spawn& spawn = *enemy.spawn;
    const std::int64_t points = static_cast<std::int64_t>(spawn.enemy->score) * runState.multiplier();
    const Tick early = m_rules->timingWindow > 0 ? 0 : enemy.arrives() - runState.tick;
    runState.addScore(points + points * early / (spawn.arrives - spawn.appears));
    runState.announce(about(enemy, Event::Kind::Kill));
    std::erase_if(m_enemies, [&](const LiveEnemy& each) { return each.number == enemy.number; });

    const Traits& traits = enemy.traits();
    if (traits.splits > 0)
        runState.announce(about(enemy, Event::Kind::Split));
    if (traits.shields > 0)
        runState.announce(about(enemy, Event::Kind::ShieldLost));
    if (traits.heals > 0) {
        runState.health = std::min(m_fullHealth, runState.health + traits.heals);
        runState.announce(about(enemy, Event::Kind::Heal));
    }
    if (traits.slows > 0) {
        m_slowedUntil = std::max(m_slowedUntil, runState.tick + traits.slows);
        runState.announce(about(enemy, Event::Kind::Slow));
    }
    if (traits.clears) {
        runState.announce(about(enemy, Event::Kind::Clear));
        clearScreen(runState);
    }
}

void TunnelGame::clearScreen(RunState& runState)
{
    std::erase_if(m_enemies, [&](const LiveEnemy& enemy) {
        if (enemy.spawn->enemy->boss)
            return false;
        runState.addScore(enemy.spawn->enemy->score);
        runState.announce(about(enemy, Event::Kind::Kill));
        return true;
    });
}

void TunnelGame::admit(const LiveEnemy& enemy, RunState& runState)
{
    m_enemies.push_back(enemy);
    m_noArrivalBefore = std::min(m_noArrivalBefore, enemy.arrives());
    for (const Word* word : enemy.spawn->words)
        runState.addToHash(static_cast<std::int64_t>(hashText(withoutJoiners(word->text))));
    if (const Traits& traits = enemy.traits(); traits != Traits()) {
        for (const std::int64_t value :
             std::initializer_list<std::int64_t>{traits.splits, traits.shields, tickOf(traits.hides), traits.heals,
                                                 traits.slows, traits.clears ? 1 : 0})
            runState.addToHash(value);
    }
    releaseBroods(enemy, runState);
}

/// Those that come at the word that it has got to.
void TunnelGame::releaseBroods(const LiveEnemy& parent, RunState& runState)
{
    int number = static_cast<int>(m_schedule->spawns.size()) + parent.spawn->firstOffspring;
    for (const Brood& brood : parent.spawn->enemy->broods) {
        const int first = std::exchange(number, number + brood.count);
        if (brood.atWord != parent.word)
            continue;
        const double headStart = mix(parent.flight.headStart, 1, parent.closenessAt(secondsOf(runState.tick)));
        for (int child = first; child < number; ++child) {
            const Spawn& spawn = m_schedule->numbered(child);
            admit({.spawn = &spawn,
                   .number = child,
                   .flight = {runState.tick - spawn.appears, headStart},
                   .born = runState.tick,
                   .parent = parent.number},
                  runState);
        }
    }
}

void TunnelGame::spawnDue(RunState& runState)
{
    for (; m_nextSpawn < std::ssize(m_schedule->spawns); ++m_nextSpawn) {
        const Spawn& spawn = m_schedule->spawns[m_nextSpawn];
        if (spawn.appears > runState.tick)
            return;
        admit({.spawn = &spawn, .number = m_nextSpawn, .born = spawn.appears}, runState);
    }
}

/// A shield holds only while its bearer can be typed, and never over a word that has been begun. So there is always
/// something to type.
void TunnelGame::updateShields(Tick tick)
{
    if (!m_rules->hasTraits)
        return;
    std::map<int, int> bearers;  // by their own numbers
    std::map<int, int> families; // by the numbers of those that brought them
    for (const LiveEnemy& enemy : m_enemies) {
        if (enemy.traits().shields == 0 || !enemy.isOpenAt(tick))
            continue;
        bearers.emplace(enemy.number, enemy.number);
        if (enemy.parent >= 0)
            families.emplace(enemy.parent, enemy.number);
    }
    for (LiveEnemy& enemy : m_enemies) {
        enemy.shield = -1;
        if (bearers.empty() || enemy.traits().shields > 0 || enemy.number == m_target)
            continue;
        for (const auto& [among, key] : {std::pair(&families, enemy.parent), std::pair(&families, enemy.number),
                                         std::pair(&bearers, enemy.spawn->shieldedBy)}) {
            if (const auto found = among->find(key); found != among->end())
                enemy.shield = found->second;
        }
    }
}

void TunnelGame::takeArrivals(RunState& runState)
{
    m_noArrivalBefore = std::numeric_limits<Tick>::max();
    std::erase_if(m_enemies, [&](const LiveEnemy& enemy) {
        if (enemy.arrives() > runState.tick) {
            m_noArrivalBefore = std::min(m_noArrivalBefore, enemy.arrives());
            return false;
        }
        m_target = m_target == enemy.number ? -1 : m_target;
        runState.hurt(enemy.spawn->enemy->damage, about(enemy, Event::Kind::Damage), enemy.spawn->stage);
        return true;
    });
}

void TunnelGame::step(RunState& runState)
{
    if (runState.outcome != Outcome::Alive)
        return;
    if (std::ranges::any_of(m_enemies, [&](const LiveEnemy& enemy) { return enemy.canBeTypedAt(runState.tick - 1); }))
        runState.countTypingTick();
    const std::vector<TunnelStage>& stages = m_rules->stages;
    while (runState.stage + 1 < std::ssize(stages) && tickOf(stages[runState.stage + 1].span.start) <= runState.tick)
        runState.enterStage(runState.stage + 1);
    runState.addToHash(static_cast<std::int64_t>(stages[runState.stage].distanceAt(secondsOf(runState.tick)) * 1024));

    if (runState.tick <= m_slowedUntil && runState.tick % 2 == 0) {
        for (LiveEnemy& enemy : m_enemies)
            ++enemy.flight.delay;
    }
    if (runState.tick >= m_noArrivalBefore)
        takeArrivals(runState);
    spawnDue(runState);
    updateShields(runState.tick);
    if (m_enemies.empty() && runState.tick >= tickOf(m_rules->seconds()))
        runState.finish(Outcome::Won);
}

} // namespace throughline
