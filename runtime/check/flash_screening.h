// Flash screening of a level or of any pictures. It is screening, and not certification: it sees one bot's run,
// on one seed, at a small size.
#pragma once

#include "check/flash_meter.h"
#include "core/progress.h"
#include "level/diagnostic.h"
#include "scene/frame.h"
#include "session/simulation.h"

namespace throughline {

struct FlashRange {
    double from = 0; ///< in seconds
    double to = 0;
    bool general = false;
    bool red = false;
    double area = 0;
    JsonPath blamed; ///< a material, or `look`; empty for pictures that come from no level

    /// What fails, without the times.
    QString what() const;
    Diagnostic problem() const;
    QJsonObject json() const;
    static FlashRange fromJson(const QJsonObject& json);
};

/// Joins the failing moments into ranges.
class FlashScreen {
public:
    FlashScreen(const QSize& size, const QSize& field, double framesASecond, double firstSecond = 0);

    /// `blame` says what is drawn at a pixel.
    void add(const QImage& picture, const std::function<JsonPath(const QPoint&)>& blame = {});
    const std::vector<FlashRange>& ranges() const { return m_ranges; }

private:
    FlashMeter m_meter;
    double m_framesASecond;
    double m_firstSecond;
    int m_frames = 0;
    std::vector<FlashRange> m_ranges;
    std::vector<std::pair<JsonPath, int>> m_suspects; ///< of the last range
};

using FrameCapture = std::function<QImage(const Frame&, const QSize&)>;

/// To the result screen; an endless level through three endless stages and its song.
double screenedLength(Simulation& simulation);
/// At 320x180 and 30 frames a second, with a field of a third each way.
Result<std::vector<FlashRange>> screenLevel(Simulation& simulation, double from, double to, const FrameCapture& capture,
                                            const ProgressCallback& progress = {});

} // namespace throughline
