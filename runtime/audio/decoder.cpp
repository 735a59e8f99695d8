#include "audio/decoder.h"

#include "audio/container.h"
#include "audio/features.h"
#include "audio/media_decoder.h"
#include "audio/mp3_decoder.h"
#include "audio/sndfile_decoder.h"
#include "audio/song_tags.h"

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

enum class Codec { None, Sndfile, Mpg123, System };

struct SoundFile {
    Container container;
    Codec codec = Codec::None;
};

Codec codecFor(const Container& container)
{
    if (container.kind == Container::Mp4)
        return Codec::System;
    const FilePart& first = container.parts.front();
    if (container.kind != Container::Mp3 && SndfileDecoder(first).isOpen())
        return Codec::Sndfile;
    if (Mp3Decoder(first).isOpen())
        return Codec::Mpg123;
    return container.kind == Container::Unknown ? Codec::None : Codec::System;
}

/// 0 if only decoding would tell.
double statedSeconds(const SoundFile& sound, const QString& path, double enoughSeconds)
{
    if (sound.codec == Codec::System)
        return mp4Lengths(path).whole;
    if (sound.codec == Codec::Mpg123)
        return Mp3Decoder(sound.container.parts.front()).countSeconds(enoughSeconds);
    double seconds = 0;
    for (const FilePart& part : sound.container.parts)
        seconds += SndfileDecoder(part).statedSeconds();
    return seconds;
}

/// False if the sound ended sooner than it should.
bool decodeWhole(const SoundFile& sound, QFile& file, const SampleSink& sink, const bool& isStopped)
{
    if (sound.codec == Codec::System)
        return sound.container.kind == Container::Mp4 ? decodeMp4(file, sink) : decodeWithQt(file, sink);
    const bool isMp3 = sound.codec == Codec::Mpg123;
    const auto decodePart = [&](auto&& decoder) { return decoder.isOpen() && decoder.decode(sink); };
    bool isWhole = true;
    for (const FilePart& part :
         isMp3 ? Mp3Decoder::recordingsIn(sound.container.parts.front()) : sound.container.parts) {
        if (!isStopped)
            isWhole &= isMp3 ? decodePart(Mp3Decoder(part)) : decodePart(SndfileDecoder(part));
    }
    return isWhole;
}

Result<SoundFile> openSoundFile(QFile& file, double mostSeconds)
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

    SoundFile sound{inspectContainer(file)};
    sound.codec = codecFor(sound.container);
    if (sound.codec == Codec::None)
        return fileFailure(tr("“%1” is not a sound file. Use WAV, FLAC, Ogg Vorbis, Opus, MP3 or M4A."), path);
    if (statedSeconds(sound, path, mostSeconds + 1) > mostSeconds + paddingSeconds)
        return tooLong(path, mostSeconds);
    return sound;
}

} // namespace

Result<void> checkSoundFile(const QString& path, double mostSeconds)
{
    QFile file(path);
    return openSoundFile(file, mostSeconds).map([](const SoundFile&) {});
}

bool needsSystemCodec(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && codecFor(inspectContainer(file)) == Codec::System;
}

Result<Decoded> decodeStream(const QString& path, double mostSeconds, const SampleSink& sink)
{
    QFile file(path);
    const auto sound = openSoundFile(file, mostSeconds);
    if (!sound)
        return failure(sound.error());

    Decoded decoded;
    bool stopped = false;
    const auto overLimit = [&] { return decoded.frames > (mostSeconds + paddingSeconds) * sampleRate; };
    const SampleSink counted = [&](std::span<const float> stereo, double shareDone) {
        decoded.frames += std::ssize(stereo) / 2;
        stopped = stopped || overLimit() || !sink(stereo, shareDone);
        return !stopped;
    };

    const bool whole = decodeWhole(*sound, file, counted, stopped);
    const bool opened = sound->codec != Codec::System || decoded.frames > 0;
    const bool isMp4 = sound->container.kind == Container::Mp4;
    const bool lacksIndex = isMp4 && !opened && mp4Lengths(path).whole == 0;
    decoded.cutOff = sound->container.cutOff || (opened && !whole) || lacksIndex;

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
    if (isMp4 && !hasMediaPlugin())
        return fileFailure(tr("“%1” is an M4A, which the portable Throughline can't decode. Convert it to Ogg Vorbis "
                              "or FLAC, or install the .deb together with gstreamer1.0-libav."),
                           path);
    if (isMp4)
        return fileFailure(tr("“%1” has no sound that this computer can decode. On Linux, M4A needs the package "
                              "gstreamer1.0-libav. Install that, or convert the file to Ogg Vorbis or FLAC."),
                           path);
    return fileFailure(tr("“%1” is damaged, or has no sound that this computer can decode. "
                          "Export it again as WAV, FLAC, Ogg Vorbis, Opus or MP3."),
                       path);
}

Result<DecodedClip> decodeClip(const QString& path, double mostSeconds)
{
    std::vector<float> samples;
    const SampleSink keep = [&](std::span<const float> stereo, double) {
        samples.insert(samples.end(), stereo.begin(), stereo.end());
        return true;
    };
    return decodeStream(path, mostSeconds, keep).map([&](const Decoded& decoded) {
        return DecodedClip{std::move(samples), cutOffWarning(decoded, path)};
    });
}

QString cutOffWarning(const Decoded& decoded, const QString& path)
{
    const QString seconds = QString::number(static_cast<double>(decoded.frames) / sampleRate, 'f', 1);
    return decoded.cutOff ? tr("“%1” is cut off or damaged: only %2 s of it play. Copy or export it again.")
                                .arg(QFileInfo(path).fileName(), seconds)
                          : QString();
}

} // namespace throughline
