#include "game/game.h"

namespace throughline {
namespace {

Standing openingStanding(const Rules& rules, const GameSetup& setup)
{
    Standing standing;
    standing.tick = setup.firstTick;
    standing.cannotLose = setup.cannotLose;
    standing.health = rules.health;
    standing.witness(setup.seed);
    return standing;
}

std::variant<TunnelGame, FieldGame> openingWorld(const Rules& rules, const GameSetup& setup, Standing& standing)
{
    if (const TunnelRules* tunnel = rules.tunnel())
        return TunnelGame(*tunnel, setup.seed, standing);
    return FieldGame(*rules.field(), setup.seed, setup.firstColumn, standing);
}

} // namespace

Game::Game(std::shared_ptr<const Rules> rules, const GameSetup& setup)
    : m_rules(std::move(rules)),
      m_setup(setup),
      m_standing(openingStanding(*m_rules, setup)),
      m_world(openingWorld(*m_rules, setup, m_standing))
{
}

void Game::apply(const Input& input)
{
    if (!isOver())
        std::visit([&](auto& world) { world.apply(input, m_standing); }, m_world);
}

void Game::step()
{
    m_standing.nextTick();
    std::visit([&](auto& world) { world.step(m_standing); }, m_world);
}

} // namespace throughline
