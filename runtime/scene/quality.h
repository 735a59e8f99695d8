// How finely the scene is drawn, and the choice of that by how long frames take. Words are sharp at every quality.
#pragma once

#include <QStringList>

#include <optional>

namespace throughline {

struct Quality {
    double scale = 1; ///< of the scene's resolution; above 1 it is anti-aliased
    bool bloom = true;
    bool smooth = true; ///< when it is stretched

    bool operator==(const Quality&) const = default;
};

/// From the quickest to the finest.
QStringList qualityNames();
std::optional<Quality> qualityNamed(const QString& name);

class QualityGovernor {
public:
    /// Software OpenGL starts low, and a graphics card high.
    explicit QualityGovernor(bool isSoftware);

    Quality quality() const;
    void addFrame(double seconds);

private:
    bool m_isSoftware;
    int m_step;
    int m_frames = 0; ///< since the last judgement
    int m_slowFrames = 0;
    int m_tightFrames = 0;
    int m_framesToWait = 0; ///< before a finer step is tried
    int m_lastWait = 0;
};

} // namespace throughline
