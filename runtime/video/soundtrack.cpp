#include "video/soundtrack.h"

#include "assets/sound_effects.h"
#include "sound/mixer.h"

#include <QDataStream>
#include <QFile>

namespace throughline {
namespace {

void writeWavHeader(QDataStream& out, qint64 frames)
{
    constexpr quint16 pcm = 1;
    constexpr quint16 channels = 2;
    constexpr quint16 bits = 16;
    constexpr quint16 frameBytes = channels * bits / 8;
    const auto bytes = static_cast<quint32>(frames * frameBytes);
    out.writeRawData("RIFF", 4);
    out << quint32{bytes + 36};
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << pcm << channels << quint32{sampleRate} << quint32{sampleRate * frameBytes} << frameBytes
        << bits;
    out.writeRawData("data", 4);
    out << bytes;
}

} // namespace

Result<void> writeSoundtrack(Simulation& simulation, double from, double seconds, const QString& path,
                             const ProgressCallback& progress)
{
    // Leaves room for an effect on top of a loud song.
    constexpr double gain = 0.8;
    constexpr qint64 blockFrames = sampleRate / ticksPerSecond;
    const qint64 frames = std::llround(seconds * sampleRate);
    QFile file(path);
    const bool isOpen = file.open(QIODevice::WriteOnly);
    QDataStream out(&file);
    out.setByteOrder(QDataStream::LittleEndian);
    if (isOpen)
        writeWavHeader(out, frames);

    simulation.seek(from);
    Mixer mixer;
    mixer.setMusic(simulation.song(), simulation.playlist());
    mixer.setGains({gain * simulation.musicGain(), gain});
    mixer.start(from);
    AssetPaths paths;
    Named<Clip> clips;
    std::vector<float> block;
    for (qint64 done = 0; isOpen && out.status() == QDataStream::Ok && done < frames; done += blockFrames) {
        std::vector<SoundEvent> sounds;
        simulation.advance(from + static_cast<double>(done) / sampleRate, &sounds);
        for (const SoundEvent& sound : sounds) {
            if (!clips.contains(sound.sound))
                clips[sound.sound] = loadClip(paths.resolve(simulation.level(), sound.sound)).value_or(nullptr);
            mixer.play(clips[sound.sound], sound.volume, sound.pitch);
        }
        mixer.setGains({gain * simulation.musicGain(), gain});
        block.resize(2 * std::min(blockFrames, frames - done));
        mixer.render(block);
        for (const float sample : block)
            out << static_cast<qint16>(std::lround(32767 * sample));
        if (!progress(static_cast<double>(done) / static_cast<double>(frames)))
            return failure(tr("The export was cancelled."));
    }
    if (!isOpen || out.status() != QDataStream::Ok || !file.flush())
        return failure(tr("The sound can't be written: %1.").arg(file.errorString()));
    return {};
}

} // namespace throughline
