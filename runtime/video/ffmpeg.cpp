#include "video/ffmpeg.h"

#include "core/spelling.h"

#include <QStandardPaths>

namespace throughline {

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

Ffmpeg::Ffmpeg(const QString& program, const QString& video, const QString& sound, const QSize& size,
               double framesASecond)
{
    // The codecs are left to ffmpeg, since builds differ in which they have. H.264 goes by -crf, and MPEG-4 by -q:v.
    const QString encoding = "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 "
                             "-color_trc bt709 -crf 18 -q:v 2 -c:a aac -b:a 192k -movflags +faststart";
    const QString pictures = QString("-v error -f rawvideo -pix_fmt rgb32 -s %1x%2 -framerate %3 -i pipe:0")
                                 .arg(size.width())
                                 .arg(size.height())
                                 .arg(numberText(framesASecond));
    // With "file:", no name is taken for an option or a protocol.
    m_process.start(program, pictures.split(u' ')
                                 << "-i" << "file:" + sound << encoding.split(u' ') << "file:" + video);
    m_process.waitForStarted();
}

Ffmpeg::~Ffmpeg()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString Ffmpeg::complaint()
{
    m_process.waitForFinished(1000);
    const QString said = QString::fromUtf8(m_process.readAllStandardError()).simplified().right(400);
    return tr("ffmpeg failed: %1").arg(said.isEmpty() ? m_process.errorString() : said);
}

Result<void> Ffmpeg::add(const QImage& picture)
{
    bool good = m_process.state() == QProcess::Running &&
                m_process.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()) >= 0;
    while (good && m_process.bytesToWrite() > 0)
        good = m_process.waitForBytesWritten(-1);
    return good ? Result<void>() : failure(complaint());
}

Result<void> Ffmpeg::finish()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished(-1);
    return m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0 ? Result<void>()
                                                                                       : failure(complaint());
}

} // namespace throughline
