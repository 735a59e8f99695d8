// The microphones that PulseAudio has lost. Qt 6.8 goes on listing one that is unplugged, while its capture is moved to
// the speakers' own sound.
#pragma once

#include <QByteArray>

#include <memory>

namespace throughline {

/// It never waits, and belongs to one thread. Without PulseAudio, nothing is ever lost.
class LostSources {
public:
    LostSources();
    ~LostSources();
    LostSources(const LostSources&) = delete;
    LostSources& operator=(const LostSources&) = delete;

    /// Whether the server has had that source since this was made, and has it no longer.
    bool contains(const QByteArray& id);

private:
    struct Link;
    std::unique_ptr<Link> m_link;
};

} // namespace throughline
