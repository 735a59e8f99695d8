#include "game/game.h"

namespace throughline {
namespace {

RunState initialRunState(const Rules& rules, const GameSetup& setup)
{
    RunState runState;
    runState.tick = setup.firstTick;
    runState.cannotLose = setup.cannotLose;
    runState.health = rules.health;
    runState.addToHash(setup.seed);
    // Scores are kept by the hash of an idle run, which meets no judgement.
    if (rules.hasRhythm())
        runState.addToHash(1);
    return runState;
}

std::variant<TunnelGame, FieldGame> openingWorld(const Rules& rules, const GameSetup& setup, RunState& runState,
                                                 const ProgressCallback& goesOn)
{
    using World = std::variant<TunnelGame, FieldGame>;
    return rules.visit(
        [&](const TunnelRules& tunnel) { return World(TunnelGame(tunnel, setup.seed, runState, goesOn)); },
        [&](const FieldRules& field) { return World(FieldGame(field, setup.seed, setup.firstColumn, runState)); });
}

} // namespace

Game::Game(std::shared_ptr<const Rules> rules, const GameSetup& setup, const ProgressCallback& goesOn)
    : m_rules(std::move(rules)),
      m_setup(setup),
      m_runState(initialRunState(*m_rules, setup)),
      m_world(openingWorld(*m_rules, setup, m_runState, goesOn))
{
}

bool Game::followsSong() const
{
    return visit([](const TunnelGame&) { return true; },
                 [](const FieldGame& field) { return field.clock().has_value(); });
}

double Game::position() const
{
    return followsSong() ? secondsOf(tick()) : field()->tri().x;
}

GameSetup Game::setupFromHere() const
{
    return {m_setup.seed, tick(), followsSong() ? 0 : position()};
}

void Game::apply(const Input& input)
{
    if (!isOver())
        std::visit([&](auto& world) { world.apply(input, m_runState); }, m_world);
}

void Game::step()
{
    m_runState.nextTick();
    std::visit([&](auto& world) { world.step(m_runState); }, m_world);
}

} // namespace throughline
