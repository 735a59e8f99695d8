#include "video/frame_writer.h"

#include <QImageWriter>

namespace throughline {
namespace {

Result<void> writeFrame(const QImage& picture, const QString& folder, qint64 index)
{
    QImageWriter writer(folder + QString::asprintf("/frame-%06lld.png", index));
    if (!writer.write(picture))
        return failure(tr("A frame can't be written: %1.").arg(writer.errorString()));
    return {};
}

} // namespace

FrameWriter::FrameWriter(const VideoPlan& plan, const VideoEncoder& encoder, QString place, const QString& sound)
    : m_place(std::move(place))
{
    // A process belongs to the thread that started it, so there is one thread, and it lasts.
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    start([this, plan, encoder, sound] {
        if (plan.isForFfmpeg())
            m_ffmpeg.emplace(encoder, m_place, sound, plan.size, plan.framesASecond);
        return Result<void>();
    });
}

FrameWriter::~FrameWriter()
{
    m_thread.start([this] { m_ffmpeg.reset(); });
    m_thread.waitForDone();
}

/// Not with QtConcurrent, which may run a job on the thread that waits for it.
void FrameWriter::start(std::function<Result<void>()> job)
{
    const auto task = std::make_shared<std::packaged_task<Result<void>()>>(std::move(job));
    m_last = task->get_future();
    m_thread.start([task] { (*task)(); });
}

Result<void> FrameWriter::add(const QImage& picture, qint64 index)
{
    return m_last.get().map([&] {
        start(
            [this, picture, index] { return m_ffmpeg ? m_ffmpeg->add(picture) : writeFrame(picture, m_place, index); });
    });
}

Result<void> FrameWriter::finish()
{
    return m_last.get().and_then([this] {
        start([this] { return m_ffmpeg ? m_ffmpeg->finish() : Result<void>(); });
        return m_last.get();
    });
}

} // namespace throughline
