#include "session/transport.h"

#include "core/steady_clock.h"

namespace throughline {
namespace {

constexpr double countInStep = 0.5;
constexpr double longestStall = 0.25;
constexpr double slowestHeard = 0.5;

} // namespace

void Transport::setSetup(const Setup& setup)
{
    m_setup = setup;
    m_audio.setSetup({loopInForce(), !setup.isLive, setup.hearsSong});
}

void Transport::startClock()
{
    m_updatedAt = steadySeconds();
    m_clock.start(time(), m_updatedAt, rateInForce());
    if (rateInForce() < slowestHeard)
        m_audio.stop();
    else
        m_audio.start(time(), rateInForce());
}

void Transport::play()
{
    if (m_playing)
        return;
    if (m_setup.end && time() >= *m_setup.end)
        seek(0);
    m_playing = true;
    if (m_setup.isLive)
        m_countInEnds = steadySeconds() + 3 * countInStep;
    else
        startClock();
    Q_EMIT stateChanged();
}

void Transport::pause()
{
    if (!m_playing)
        return;
    m_playing = false;
    m_countInEnds.reset();
    m_audio.stop();
    Q_EMIT stateChanged();
}

void Transport::seek(double seconds)
{
    if (m_setup.isLive)
        return;
    m_simulation.seek(std::min(seconds, m_setup.end.value_or(seconds)));
    if (m_playing)
        startClock();
    Q_EMIT moved();
}

void Transport::setLoop(const Loop& loop)
{
    m_loop = loop;
    setSetup(m_setup);
    seek(loop.isSet() && m_playing && time() >= loop.to ? loop.from : time());
    Q_EMIT stateChanged();
}

void Transport::setRate(double rate)
{
    m_rate = rate;
    seek(time());
}

double Transport::timeOf(quint64 timestamp)
{
    const double age = m_inputAges.ageOf(timestamp, steadySeconds());
    if (!isRunning())
        return time();
    return loopInForce().wrap(m_clock.read(steadySeconds(), m_audio.heardSeconds()) - age * rateInForce());
}

std::optional<int> Transport::countIn() const
{
    if (!m_countInEnds)
        return {};
    return std::clamp(static_cast<int>(std::ceil((*m_countInEnds - steadySeconds()) / countInStep)), 1, 3);
}

bool Transport::pauseIfStalled()
{
    const bool isAtStake = m_setup.isLive && isRunning() && !m_simulation.game().isOver();
    if (!m_pausesOnStall || !isAtStake || steadySeconds() - m_updatedAt <= longestStall)
        return false;
    pause();
    return true;
}

void Transport::excuseStall()
{
    const double now = steadySeconds();
    const double lost = now - m_updatedAt;
    m_updatedAt = now;
    if (m_countInEnds && lost > longestStall / 4)
        *m_countInEnds += lost;
    else if (m_setup.isLive && isRunning() && lost > longestStall)
        startClock();
}

void Transport::advanceTo(double seconds)
{
    std::vector<SoundEvent> sounds;
    const bool isAudible = m_playing && seconds - time() < longestStall && rateInForce() >= slowestHeard;
    m_simulation.advance(seconds, isAudible ? &sounds : nullptr);
    for (const SoundEvent& sound : sounds)
        m_audio.playSound(sound);
}

void Transport::update()
{
    if (m_countInEnds && steadySeconds() >= *m_countInEnds) {
        m_countInEnds.reset();
        startClock();
    }
    if (pauseIfStalled())
        return;
    m_updatedAt = steadySeconds();
    const double clock = timeOf(0);
    const double wanted = std::min(clock, m_setup.end.value_or(clock));
    if (wanted < time() - 0.005)
        m_simulation.seek(wanted);
    advanceTo(wanted);
    if (m_setup.end && wanted >= *m_setup.end)
        pause();
}

} // namespace throughline
