#include "video/video.h"

#include "core/staging.h"
#include "video/frame_writer.h"
#include "video/soundtrack.h"

#include <QDir>

namespace throughline {

bool VideoPlan::isForFfmpeg() const
{
    return QStringList{"mp4", "mov", "mkv"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<void> exportVideo(Simulation& simulation, const VideoPlan& plan, const std::function<Result<QImage>()>& draw,
                         const ProgressCallback& progress)
{
    constexpr double soundShare = 0.02;
    if (!plan.isForFfmpeg() && QFileInfo(plan.path).isFile())
        return failure(cannotWrite(plan.path, tr("it is a file, and frames need a new or empty folder")));
    const auto encoder = plan.isForFfmpeg() ? findVideoEncoder() : VideoEncoder();
    const auto staging = encoder.and_then([&](const VideoEncoder&) { return Staging::beside(plan.path); });
    if (!staging)
        return failure(staging.error());
    if (!plan.isForFfmpeg())
        QDir().mkdir(staging->path());

    const QString sound = staging->path() + (plan.isForFfmpeg() ? ".wav" : "/sound.wav");
    const auto frames = static_cast<double>(plan.frames());
    Result<void> done = writeSoundtrack(simulation, plan.from, frames / plan.framesASecond, sound,
                                        [&](double share) { return progress(soundShare * share); });
    if (!done)
        return done;
    FrameWriter writer(plan, *encoder, staging->path(), sound);
    simulation.seek(plan.from);
    for (qint64 index = 0; done && index < plan.frames(); ++index) {
        simulation.advance(plan.from + static_cast<double>(index) / plan.framesASecond);
        done = draw().and_then([&](const QImage& picture) { return writer.add(picture, index); });
        if (!progress(soundShare + (1 - soundShare) * static_cast<double>(index) / frames))
            done = failure(tr("The export was cancelled."));
    }
    return done.and_then([&] { return writer.finish(); }).and_then([&] { return staging->commit(); });
}

} // namespace throughline
