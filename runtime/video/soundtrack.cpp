#include "video/soundtrack.h"

#include "assets/sound_effects.h"
#include "sound/mixer.h"

#include <QFileInfo>

#include <sndfile.hh>

namespace throughline {

Result<void> writeSoundtrack(Simulation& simulation, double from, double seconds, const QString& path,
                             const ProgressCallback& progress)
{
    // Leaves room for an effect on top of a loud song.
    constexpr double gain = 0.8;
    constexpr qint64 blockFrames = sampleRate / ticksPerSecond;
    const qint64 frames = std::llround(seconds * sampleRate);
    SndfileHandle file(QFileInfo(path).filesystemFilePath().c_str(), SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 2,
                       sampleRate);

    simulation.seek(from);
    Mixer mixer;
    mixer.setMusic(simulation.song(), simulation.playlist());
    mixer.setGains({gain * simulation.musicGain(), gain});
    mixer.start(from);
    AssetPaths paths;
    Named<Clip> clips;
    std::vector<float> block;
    for (qint64 done = 0; file.error() == SF_ERR_NO_ERROR && done < frames; done += blockFrames) {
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
        file.write(block.data(), std::ssize(block));
        if (!progress(static_cast<double>(done) / static_cast<double>(frames)))
            return failure(tr("The export was cancelled."));
    }
    if (file.error() != SF_ERR_NO_ERROR)
        return failure(tr("The sound can't be written: %1").arg(file.strError()));
    return {};
}

} // namespace throughline
