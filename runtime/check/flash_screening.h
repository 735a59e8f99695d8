// Flash screening of a level or of any pictures. It is screening, and not certification: it sees one bot's run,
// on one seed, at a small size.
#pragma once

#include "core/progress.h"
#include "flash/flash_blame.h"
#include "level/diagnostic.h"
#include "simulation/simulation.h"

namespace throughline {

struct FlashRange {
    double from = 0; ///< in seconds
    double to = 0;
    bool general = false;
    bool red = false;
    double area = 0;
    JsonPath blamed;         ///< as `FlashBlame::cause`; empty for pictures that come from no level
    bool microphone = false; ///< it fails with claps in the microphone

    /// What fails, without the times.
    QString what() const;
    Diagnostic problem() const;
    QJsonObject json() const;
    static FlashRange fromJson(const QJsonObject& json);
};

/// Joins the failing moments into ranges.
class FlashScreen {
public:
    FlashScreen(const QSize& size, const QSize& focus) : m_meter(size, focus) {}

    /// A frame of a video, which is shown at that time.
    void addFrame(const QImage& picture, double seconds);
    /// A look at a level at that time. What has changed may have done so at any moment since the last look, so only
    /// transitions that certainly fall within a second count.
    void addSample(const QImage& picture, double seconds, const PictureSources& sources);
    const std::vector<FlashRange>& ranges() const { return m_ranges; }

private:
    FlashVerdict judge(double now);

    FlashMeter m_meter;
    std::optional<double> m_lastSample;
    std::vector<FlashRange> m_ranges;
    FlashBlame m_blame; ///< of the last range
};

struct CapturedFrame {
    QImage picture;
    std::vector<Overlay> changedOverlays;
};
using FrameCapture = std::function<CapturedFrame(const Frame&, const QSize&)>;

/// To the result screen; an endless level through three endless stages and its song.
double screenedLength(Simulation& simulation);
/// At 320x180 with a focus of a third each way, and at one seeded moment in each thirtieth of a second. A level for the
/// microphone is screened a second time, with claps in place of its song.
Result<std::vector<FlashRange>> screenLevel(Simulation& simulation, double from, double to, const FrameCapture& capture,
                                            const ProgressCallback& progress = {});

} // namespace throughline
