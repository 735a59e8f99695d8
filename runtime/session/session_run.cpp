// The part of a session in which a person plays.
#include "session/session.h"

#include <QRandomGenerator>

namespace throughline {

void Session::startRun(double from, bool cannotLose)
{
    leaveRun();
    const bool wasPlaying = m_playing;
    pause();
    if (m_pendingRules) {
        m_survey.waitForFinished();
        finishReplan();
    }
    m_run = {std::make_shared<Inputs>(), m_simulation.playthrough(), time(), wasPlaying};
    GameSetup setup{m_level->seed, tickOf(from), 0, cannotLose};
    if (const Play there = m_run->preview.at(setup.firstTick); there.game().isOver())
        setup.firstTick = 0;
    else if (there.game().field() != nullptr)
        setup.firstColumn = there.game().field()->tri().x;
    // From the middle, the point is to try the very stretch that the preview shows.
    if (m_level->shuffles() && setup.firstTick == 0)
        setup.seed = QRandomGenerator::global()->bounded(1000000000);
    m_simulation.setPins({});
    m_simulation.seek(0);
    m_simulation.adopt(m_level,
                       {std::make_shared<const Rules>(m_run->preview.rules()), {setup, Skill::Idle, m_run->inputs}});
    play();
}

void Session::retryRun()
{
    const GameSetup setup = m_simulation.game().setup();
    startRun(secondsOf(setup.firstTick), setup.cannotLose);
}

void Session::leaveRun()
{
    if (!m_run)
        return;
    pause();
    Run run = *std::exchange(m_run, std::nullopt);
    m_simulation.adopt(m_simulation.sharedLevel(), std::move(run.preview));
    m_simulation.setPins(m_pins);
    seek(run.previewTime);
    if (run.previewWasPlaying)
        play();
    Q_EMIT stateChanged();
}

void Session::input(const Input& input, quint64 timestamp)
{
    if (!m_run || !m_playing || m_simulation.game().isOver() || (m_countInEnds && input.kind <= Input::Kind::LetGo))
        return;
    if (!m_countInEnds && steadySeconds() - m_updatedAt > longestStall) {
        pause();
        return;
    }
    moveTo(timeOf(timestamp));
    m_run->inputs->push_back({m_simulation.game().tick(), input});
    moveTo(time());
}

void Session::type(const QString& committedText, quint64 timestamp)
{
    for (const char32_t character : committedText.normalized(QString::NormalizationForm_C).toStdU32String()) {
        if (QChar::isPrint(character))
            input({Input::Kind::Character, static_cast<std::int32_t>(QChar::isSpace(character) ? U' ' : character)},
                  timestamp);
    }
}

} // namespace throughline
