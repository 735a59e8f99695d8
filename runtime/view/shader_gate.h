// Lets through only those of a level's own shaders that have passed a trial. In place of one that has not, it puts that
// file's last good version, or else plain Unlit or no filter.
#pragma once

#include "assets/shader_trial.h"
#include "level/diagnostic.h"
#include "scene/frame.h"

#include <QThreadPool>

#include <atomic>
#include <set>

namespace throughline {

class ShaderGate {
public:
    /// Unless it `waits`, trials run on another thread.
    explicit ShaderGate(bool waits) : m_waits(waits) {}
    ~ShaderGate();
    Q_DISABLE_COPY_MOVE(ShaderGate)

    /// Nothing if the frame may be drawn as it is.
    std::optional<Frame> admit(const Frame& frame);
    /// Whether the last frame had a shader whose trial is still going on.
    bool isWaiting() const { return m_isWaiting; }
    /// For what a trial can't foresee: after a few very slow frames, the slowest of their shaders is turned off.
    void noteFrame(double seconds);
    /// Of each shader that has been kept out, until a later frame lets it in.
    Diagnostics problems() const;

private:
    std::optional<ShaderVerdict> verdictOn(const ShaderUse& use);
    /// False if nothing of it can be drawn.
    bool settle(Shading& shading, bool isFilter);

    bool m_waits;
    bool m_isWaiting = false;
    std::map<std::pair<QString, bool>, Shading> m_lastGood; ///< by the file's path, and whether it is a filter
    Named<ShaderVerdict> m_keptOut;
    std::set<QString> m_turnedOff;                       ///< digests
    std::optional<std::pair<double, QString>> m_slowest; ///< of the last frame: its trial's time, and its digest
    int m_slowFrames = 0;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_pool;
};

} // namespace throughline
