#include "video/ffmpeg.h"

#include "core/spelling.h"

#include <QStandardPaths>

namespace throughline {
namespace {

QString complaintOf(QProcess& process)
{
    process.waitForFinished(1000);
    const QString said = QString::fromUtf8(process.readAllStandardError()).simplified().right(400);
    return tr("ffmpeg failed: %1").arg(said.isEmpty() ? process.errorString() : said);
}

} // namespace

Result<QString> findFfmpeg()
{
    for (const QStringList& folders : {QStringList(), QStringList(QCoreApplication::applicationDirPath())}) {
        if (QString path = QStandardPaths::findExecutable("ffmpeg", folders); !path.isEmpty())
            return path;
    }
#if defined(Q_OS_WIN)
    const QString how = tr("Get it from ffmpeg.org, and put ffmpeg.exe beside throughline.exe.");
#elif defined(Q_OS_MACOS)
    const QString how = tr("Get it from ffmpeg.org, and put it beside the programs inside Throughline.app.");
#else
    const QString how =
        tr("Install the package \"ffmpeg\" with your software manager, or with: sudo apt install ffmpeg.");
#endif
    return failure(tr("A video needs the free program ffmpeg, which was not found. %1 A folder of PNG frames with a "
                      "WAV works without it.")
                       .arg(how));
}

Result<VideoEncoder> findVideoEncoder()
{
    // Of H.264, which every browser plays. Builds differ in which they have, and each has its own word for quality.
    // The coarser search for motion saves x264 a third of its time, for a file that is a seventh larger.
    static const std::vector<std::pair<QString, QString>> encoders{
        {"libx264", "-crf 18 -preset veryfast -x264-params subme=1:me=dia:partitions=i8x8,i4x4"},
        {"libopenh264", "-b:v 16M"},
        {"h264_videotoolbox", "-b:v 16M"},
        {"h264_mf", "-b:v 16M"}};
    return findFfmpeg().and_then([](const QString& program) -> Result<VideoEncoder> {
        QProcess process;
        process.start(program, {"-v", "error", "-encoders"});
        if (!process.waitForFinished() || process.exitCode() != 0)
            return failure(complaintOf(process));
        const QStringList words = QString::fromUtf8(process.readAllStandardOutput()).simplified().split(u' ');
        for (const auto& [name, quality] : encoders) {
            if (words.contains(name))
                return VideoEncoder{program, QStringList{"-c:v", name} + quality.split(u' ')};
        }
        return failure(tr("This ffmpeg has no encoder for H.264, which browsers need to play a video. Install one that "
                          "has libx264 or libopenh264. A folder of PNG frames with a WAV works without it."));
    });
}

Ffmpeg::Ffmpeg(const VideoEncoder& encoder, const QString& video, const QString& sound, const QSize& size,
               double framesASecond)
{
    const QString encoding = "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 "
                             "-color_trc bt709 -c:a aac -b:a 192k -movflags +faststart";
    const QString pictures = QString("-v error -f rawvideo -pix_fmt rgb32 -s %1x%2 -framerate %3 -i pipe:0")
                                 .arg(size.width())
                                 .arg(size.height())
                                 .arg(numberText(framesASecond));
    // With "file:", no name is taken for an option or a protocol.
    m_process.start(encoder.program, pictures.split(u' ') << "-i" << "file:" + sound << encoder.options
                                                          << encoding.split(u' ') << "file:" + video);
    m_process.waitForStarted();
}

Ffmpeg::~Ffmpeg()
{
    m_process.kill();
    m_process.waitForFinished();
}

Result<void> Ffmpeg::add(const QImage& picture)
{
    bool good = m_process.state() == QProcess::Running &&
                m_process.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()) >= 0;
    while (good && m_process.bytesToWrite() > 0)
        good = m_process.waitForBytesWritten(-1);
    return good ? Result<void>() : failure(complaintOf(m_process));
}

Result<void> Ffmpeg::finish()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished(-1);
    return m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0
               ? Result<void>()
               : failure(complaintOf(m_process));
}

} // namespace throughline
