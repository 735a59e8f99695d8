// A run that a person is playing.
#pragma once

#include "session/transport.h"

namespace throughline {

class LiveRun {
public:
    /// `preview` is a bot's playthrough of the same rules. All three must outlast it.
    LiveRun(Simulation& simulation, Transport& transport, const Playthrough& preview)
        : m_simulation(simulation), m_transport(transport), m_preview(preview)
    {
    }

    const std::shared_ptr<Inputs>& inputs() const { return m_inputs; }

    /// Reaches the game only while it is going. `timestamp` is the input event's.
    void input(const Input& input, quint64 timestamp = 0);
    void type(const QString& committedText, quint64 timestamp = 0);
    /// Whether typing that now would take a word to its end, without a miss.
    bool wouldFinishWord(const QString& text) const;
    /// For a pause, during which the release of a held key would not reach the game.
    void releaseKeys();

    /// For a run from where the stage that is being played begins.
    GameSetup setupOfStage() const;
    /// A batch of each kind that the level draws at some time, with nothing to see in it. Drawn during the count-in,
    /// they have their shaders compiled before a stage needs them.
    std::vector<Batch> shaderWarmupBatches() const;

private:
    Simulation& m_simulation;
    Transport& m_transport;
    const Playthrough& m_preview;
    std::shared_ptr<Inputs> m_inputs = std::make_shared<Inputs>();
};

} // namespace throughline
