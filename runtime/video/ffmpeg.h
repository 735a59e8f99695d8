// The user's own ffmpeg, which turns pictures and a sound into a video. None is bundled: its best codecs are under the
// GPL.
#pragma once

#include "core/result.h"

#include <QImage>
#include <QProcess>

namespace throughline {

/// On the PATH, or beside the programs. The error says how to get it.
Result<QString> findFfmpeg();

struct VideoEncoder {
    QString program;
    QStringList options;
};

/// Asks ffmpeg, and waits for its answer.
Result<VideoEncoder> findVideoEncoder();

class Ffmpeg {
public:
    /// The paths are absolute, and the video's suffix picks its container.
    Ffmpeg(const VideoEncoder& encoder, const QString& video, const QString& sound, const QSize& size,
           double framesASecond);
    ~Ffmpeg();
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;

    /// These wait for it.
    Result<void> add(const QImage& picture);
    Result<void> finish();

private:
    QProcess m_process;
};

} // namespace throughline
