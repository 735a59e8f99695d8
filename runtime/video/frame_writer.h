// Writes a video's pictures on a thread of its own, each while the next is drawn.
#pragma once

#include "video/ffmpeg.h"
#include "video/video.h"

#include <QThreadPool>

#include <future>

namespace throughline {

class FrameWriter {
public:
    /// `place` is the video, or the folder for its frames.
    FrameWriter(const VideoPlan& plan, const VideoEncoder& encoder, QString place, const QString& sound);
    ~FrameWriter();
    Q_DISABLE_COPY_MOVE(FrameWriter)

    /// It waits for the picture before, and gives that one's error. After an error, nothing more may be written.
    Result<void> add(const QImage& picture, qint64 index);
    Result<void> finish();

private:
    void start(std::function<Result<void>()> job);

    QString m_place;
    std::optional<Ffmpeg> m_ffmpeg;
    QThreadPool m_thread;
    std::future<Result<void>> m_last;
};

} // namespace throughline
