#include "simulation/playthrough.h"

namespace throughline {

Playthrough::Playthrough(std::shared_ptr<const Rules> rules, const Driver& driver, const ProgressCallback& goesOn)
    : m_driver(driver)
{
    m_checkpoints.push_back(driver.inputs ? Play(std::move(rules), driver.setup, driver.inputs)
                                          : Play(std::move(rules), driver.setup, driver.bot, goesOn));
}

Play Playthrough::at(Tick tick)
{
    const Tick index =
        std::clamp<Tick>((tick - m_driver.setup.firstTick) / m_interval, 0, std::ssize(m_checkpoints) - 1);
    Play play = m_checkpoints[index];
    while (play.game().tick() < tick) {
        play.step();
        note(play);
    }
    return play;
}

double Playthrough::seconds() const
{
    const double known =
        rules().visit([](const TunnelRules& tunnel) { return tunnel.seconds(); },
                      [](const FieldRules& field) { return field.song() != nullptr ? field.song()->seconds : 1; });
    return std::max(known, secondsOf(m_length.value_or(0)));
}

void Playthrough::note(const Play& play)
{
    // However long the run, there are never more than this: they are thinned out instead.
    constexpr size_t mostCheckpoints = 256;
    constexpr size_t mostEnemiesKept = 4'000'000;
    if (play.game().tick() != m_driver.setup.firstTick + m_interval * std::ssize(m_checkpoints))
        return;
    m_checkpoints.push_back(play);
    size_t enemies = 0;
    for (const Play& checkpoint : m_checkpoints)
        enemies += checkpoint.game().tunnel() != nullptr ? checkpoint.game().tunnel()->enemies().size() : 0;
    if (m_checkpoints.size() <= mostCheckpoints && enemies <= mostEnemiesKept)
        return;
    const auto kept = (std::ssize(m_checkpoints) + 1) / 2;
    for (std::ptrdiff_t index = 1; index < kept; ++index)
        m_checkpoints[index] = m_checkpoints[2 * index];
    m_checkpoints.erase(m_checkpoints.begin() + kept, m_checkpoints.end());
    m_interval *= 2;
}

void Playthrough::survey(Tick atLeast, const ProgressCallback& progress)
{
    constexpr int endlessStagesShown = 3;
    constexpr Tick longestSurvey = tickOf(4 * 3600);
    const FieldRules* field = rules().field();
    Play play = m_checkpoints.front();
    m_columns.clear();
    m_length.reset();
    // A run that starts partway is taken to have got there at an even pace.
    const GameSetup& setup = m_driver.setup;
    for (Tick tick = 0; field != nullptr && tick < setup.firstTick; tick += ticksBetweenColumns)
        m_columns.push_back(setup.firstColumn * secondsOf(tick) / secondsOf(setup.firstTick));
    for (;;) {
        const Game& game = play.game();
        if (field != nullptr && !game.isOver() && game.tick() % ticksBetweenColumns == 0)
            m_columns.push_back(game.field()->tri().x);
        if (!m_length &&
            (game.isOver() || game.tick() >= longestSurvey ||
             (field != nullptr && game.runState().stage >= std::ssize(field->stages) + endlessStagesShown)))
            m_length = game.tick();
        if ((m_length && game.tick() >= atLeast) ||
            (progress && game.tick() % ticksBetweenProgress == 0 && !progress(0)))
            return;
        play.step();
        note(play);
    }
}

} // namespace throughline
