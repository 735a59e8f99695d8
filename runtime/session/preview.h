// A bot's playthrough of the level, which is what a session shows while nobody plays or watches a run.
#pragma once

#include "simulation/playthrough.h"

#include <QFutureWatcher>

namespace throughline {

class Preview : public QObject {
    Q_OBJECT
public:
    Preview();
    ~Preview() override;

    Skill bot() const { return m_bot; }
    void setBot(Skill bot) { m_bot = bot; }

    /// Has the bot play on another thread, at least up to that tick, in place of whatever it was playing.
    void simulate(std::shared_ptr<const Rules> rules, std::int64_t seed, Tick atLeast);
    /// Those that it is playing; null if none.
    const Rules* pendingRules() const { return m_pendingRules.get(); }
    void waitForResult();

    /// How the preview stood when a run or a replay took its place.
    struct Suspended {
        Playthrough playthrough;
        double time = 0;
        bool wasPlaying = false;
    };
    std::optional<Suspended> suspended;

Q_SIGNALS:
    /// While it is suspended, the result goes there instead.
    void simulated(throughline::Playthrough& playthrough);

private:
    void takeResult();

    Skill m_bot = Skill::Average;
    std::shared_ptr<const Rules> m_pendingRules;
    QFutureWatcher<std::shared_ptr<Playthrough>> m_watcher;
};

} // namespace throughline
