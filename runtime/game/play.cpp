#include "game/play.h"

#include "game/streams.h"

#include <limits>

namespace throughline {

Play::Play(std::shared_ptr<const Rules> rules, const GameSetup& setup, const Bot& bot, const ProgressCallback& goesOn)
    : m_game(std::move(rules), setup, goesOn),
      m_typist(bot.skill, bot.abilityOn(setup.seed).typing, streamFor(setup.seed, 0, Purpose::Bot, bot.hand)),
      m_pilot(bot.skill, bot.abilityOn(setup.seed).flying, streamFor(setup.seed, 0, Purpose::Bot, bot.hand))
{
}

Play::Play(std::shared_ptr<const Rules> rules, const GameSetup& setup, std::shared_ptr<const Inputs> recorded)
    : Play(std::move(rules), setup, Skill::Idle)
{
    m_recorded = std::move(recorded);
}

std::optional<Input> Play::nextInput()
{
    if (m_game.isOver())
        return {};
    if (m_recorded) {
        if (m_replayed == m_recorded->size() || (*m_recorded)[m_replayed].tick > m_game.tick())
            return {};
        return (*m_recorded)[m_replayed++].input;
    }
    return m_game.visit([this](const TunnelGame& tunnel) { return m_typist.next(tunnel, m_game.tick()); },
                        [this](const FieldGame& field) { return m_pilot.next(field, m_game.tick()); });
}

void Play::act(Inputs* log)
{
    while (const std::optional<Input> input = nextInput()) {
        m_game.apply(*input);
        if (log != nullptr)
            log->push_back({m_game.tick(), *input});
    }
}

void Play::step(Inputs* log)
{
    act(log);
    m_game.step();
}

void Play::runUntil(Tick tick, Inputs* log)
{
    while (!m_game.isOver() && m_game.tick() < tick)
        step(log);
}

bool Play::runUntil(Tick tick, const ProgressCallback& goesOn)
{
    while (!m_game.isOver() && m_game.tick() < tick) {
        if (goesOn && !goesOn(0))
            return false;
        runUntil(std::min(tick, m_game.tick() + ticksBetweenProgress));
    }
    return true;
}

Tick longestRun(const Rules& rules)
{
    return rules.field() != nullptr && rules.field()->endless ? tickOf(600) : std::numeric_limits<Tick>::max();
}

} // namespace throughline
