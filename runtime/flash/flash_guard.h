// The flash guard's decisions. It meters the pictures that are shown, and refuses one that would fail.
//
// Until a picture would fail, each is shown as written. A few that would only just fail are skipped. After that the
// guard limits: pictures are drawn as Reduce flashing draws them, and if even such a one would fail, the last stays on
// screen. Limiting ends once the level as written has been calm for two seconds.
#pragma once

#include "flash/flash_blame.h"

#include <optional>

namespace throughline {

class FlashGuard {
public:
    /// The pictures that it takes have this size. They hold one pixel from each cell of a grid over the real picture.
    static constexpr QSize gridSize{144, 81};
    /// Which pixel of a picture of that size stands for a cell. It is anywhere in the cell, so that no regular pattern
    /// can hide between the samples. flash_probe.frag does the same sum.
    static QPoint sampledPixel(const QPoint& cell, const QSize& size);
    static QImage samplesOf(const QImage& picture);

    /// Whether, after so many more pictures, the last could fail. If not, they need not be looked at beforehand.
    bool couldFail(double now, int pictures) const;
    bool allows(const QImage& samples, double now) const;
    void addShown(const QImage& samples, double seconds);
    /// Whether most of the area that may flash does so, and it is not limiting.
    bool isCloseToLimit(double now) const;

    /// For a picture that is not allowed. Returns whether it is enough to leave the last one on screen for now.
    bool trySkipping(const QImage& samples, double now);
    bool hasSkippedLast() const { return m_skippedAt > m_shownAt; }

    bool isLimiting() const { return m_limiting.has_value(); }
    void startLimiting(double now);
    /// While it is limiting, it needs each picture as written too.
    void addWritten(const QImage& samples, double now, const PictureSources& sources);
    /// Empty unless it is limiting.
    JsonPath cause() const { return m_limiting ? m_limiting->blame.cause() : JsonPath(); }

private:
    struct Limiting {
        FlashMeter written;
        double lastFailed = 0;
        FlashBlame blame;
    };

    FlashThresholds thresholds() const;
    FlashVerdict verdictWith(const QImage& samples, double now) const;

    FlashMeter m_shown{gridSize, gridSize / 3};
    std::optional<Limiting> m_limiting;
    double m_shownAt = 0;
    double m_skippedAt = 0;
    double m_secondsSkipped = 0; ///< of late; it shrinks while pictures are shown
};

} // namespace throughline
