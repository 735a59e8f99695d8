#include "audio/decoder.h"

#include "audio/container.h"
#include "audio/features.h"
#include "audio/media_decoder.h"
#include "audio/sndfile_decoder.h"

#include <QFile>
#include <QFileInfo>

namespace throughline {
namespace {

/// Encoders pad the end, and a sound of just the longest length should pass.
constexpr double paddingSeconds = 0.1;

auto fileFailure(const QString& message, const QString& path)
{
    return failure(message.arg(QFileInfo(path).fileName()));
}

auto tooLong(const QString& path, double mostSeconds)
{
    const QString limit = mostSeconds >= 120 ? tr("%1 minutes").arg(mostSeconds / 60) : tr("%1 s").arg(mostSeconds);
    return failure(tr("“%1” is longer than %2. Shorten it in a sound editor.").arg(QFileInfo(path).fileName(), limit));
}

auto cutOffFailure(const QString& path)
{
    return fileFailure(tr("“%1” is cut off or damaged. Copy or export it again."), path);
}

Result<Container> openSoundFile(QFile& file, double mostSeconds)
{
    const QString path = file.fileName();
    const QFileInfo info(path);
    if (!info.exists())
        return failure(tr("“%1” does not exist. Choose the file again.").arg(path));
    if (!info.isFile())
        return failure(tr("“%1” is not a file. Choose a sound file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        return failure(tr("“%1” cannot be read: %2.").arg(info.fileName(), file.errorString()));
    if (file.size() == 0)
        return fileFailure(tr("“%1” is empty. Copy or export it again."), path);

    Container container = inspectContainer(file);
    if (container.seconds == 0)
        container.seconds = SndfileDecoder(file, container).statedSeconds();
    if (container.seconds > mostSeconds + paddingSeconds)
        return tooLong(path, mostSeconds);
    return container;
}

} // namespace

Result<void> checkSoundFile(const QString& path, double mostSeconds)
{
    QFile file(path);
    return openSoundFile(file, mostSeconds).map([](const Container&) {});
}

Result<Decoded> decodeStream(const QString& path, double mostSeconds, const SampleSink& sink)
{
    QFile file(path);
    const auto container = openSoundFile(file, mostSeconds);
    if (!container)
        return failure(container.error());

    Decoded decoded;
    bool stopped = false;
    const auto overLimit = [&] { return decoded.frames > (mostSeconds + paddingSeconds) * sampleRate; };
    const SampleSink counted = [&](std::span<const float> stereo, double shareDone) {
        decoded.frames += std::ssize(stereo) / 2;
        stopped = stopped || overLimit() || !sink(stereo, shareDone);
        return !stopped;
    };

    bool opened = true;
    bool whole = false;
    if (SndfileDecoder sndfile(file, *container); sndfile.isOpen())
        whole = sndfile.decode(counted);
    else if (container->kind == Container::Unknown)
        return fileFailure(tr("“%1” is not a sound file. Use WAV, FLAC, Ogg Vorbis, Opus, MP3 or M4A."), path);
    else {
        whole = decodeWithQt(file, counted);
        opened = decoded.frames > 0;
    }
    decoded.cutOff = container->cutOff || (opened && !whole);

    if (overLimit())
        return tooLong(path, mostSeconds);
    if (stopped)
        return fileFailure(tr("Loading “%1” was cancelled."), path);
    if (decoded.frames > 0)
        return decoded;
    if (decoded.cutOff)
        return cutOffFailure(path);
    if (opened)
        return fileFailure(tr("“%1” is empty: it holds no sound. Export it again."), path);
    if (container->kind == Container::Mp4 && !hasMediaPlugin())
        return fileFailure(tr("“%1” is an M4A, which the portable Throughline can't decode. Convert it to Ogg Vorbis "
                              "or FLAC, or install the .deb together with gstreamer1.0-libav."),
                           path);
    if (container->kind == Container::Mp4)
        return fileFailure(tr("“%1” has no sound that this computer can decode. On Linux, M4A needs the package "
                              "gstreamer1.0-libav. Install that, or convert the file to Ogg Vorbis or FLAC."),
                           path);
    return fileFailure(tr("“%1” is damaged, or has no sound that this computer can decode. "
                          "Export it again as WAV, FLAC, Ogg Vorbis, Opus or MP3."),
                       path);
}

Result<std::vector<float>> decodeClip(const QString& path, double mostSeconds)
{
    std::vector<float> samples;
    const auto decoded = decodeStream(path, mostSeconds, [&](std::span<const float> stereo, double) {
        samples.insert(samples.end(), stereo.begin(), stereo.end());
        return true;
    });
    if (!decoded)
        return failure(decoded.error());
    if (decoded->cutOff)
        return cutOffFailure(path);
    return samples;
}

} // namespace throughline
