// A stretch of a level as a video with its sound, or as a folder of PNG frames with a WAV.
#pragma once

#include "simulation/simulation.h"

#include <QImage>

namespace throughline {

/// A WAV file holds no more than six hours.
inline constexpr double longestVideoSeconds = 4 * 60 * 60;

struct VideoPlan {
    double from = 0;
    double to = 0;
    double framesASecond = 30;
    QSize size;
    QString path;

    /// Frame n shows the time `from + n / framesASecond`, and the sound is as long as the frames.
    qint64 frames() const { return std::max(1LL, std::llround((to - from) * framesASecond)); }
    /// By the path's suffix. Any other path is a folder.
    bool isForFfmpeg() const;
};

/// `draw` gives the picture of the simulation's present moment. If it fails or is cancelled, nothing is left behind.
Result<void> exportVideo(Simulation& simulation, const VideoPlan& plan, const std::function<Result<QImage>()>& draw,
                         const ProgressCallback& progress);

} // namespace throughline
