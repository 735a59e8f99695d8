// Mixes the song, effects and a metronome into one stream. It knows no device, and any thread may call it.
#pragma once

#include "audio/clip.h"
#include "audio/playlist.h"
#include "audio/song.h"
#include "sound/slowed_stream.h"

namespace throughline {

class Mixer {
public:
    struct Gains {
        double music = 1;
        double effects = 1;
    };

    void setMusic(std::shared_ptr<const Song> song, const Playlist& playlist);
    /// In song time. With no clip, there is no metronome.
    void setMetronome(const BeatGrid& grid, Clip click);
    /// In game time, in order.
    void setClicks(std::vector<double> times, Clip click);
    void setGains(const Gains& gains);

    /// Starts the transport, or moves it. Returns a number for this start, which readings carry. Below a rate of 1,
    /// the song keeps its pitch.
    int start(double transportSeconds, double rate = 1);
    void stop();
    void play(Clip clip, double volume = 1, double pitch = 1);

    /// Where the transport stood at the first frame of a block.
    struct Reading {
        int start = 0; ///< 0 while stopped
        double seconds = 0;
        double rate = 1;
    };
    /// Only one thread may render. While it waits for the disk, it keeps no other waiting.
    Reading render(std::span<float> stereo);

    /// Moves the transport on without sound, for as long as there is no device.
    void skip(double seconds);
    bool isIdle() const;

private:
    struct Voice {
        Clip clip;
        double position = 0; ///< in frames; below 0 it has yet to begin
        double pitch = 1;
        float volume = 1;
    };

    /// What was playing before a jump or a stop, on its way out.
    struct Tail {
        std::shared_ptr<const Song> song;
        qint64 frame = 0;
        int left = 0;
    };

    /// Some of a song, read from the disk before it is mixed.
    struct Excerpt {
        std::shared_ptr<const Song> song;
        qint64 frame = 0;
        qint64 frames = 0;
        std::vector<float> stereo;

        bool holds(const Excerpt& part) const
        {
            return song == part.song && frame <= part.frame && part.frame + part.frames <= frame + frames;
        }
    };

    /// The part of a block between two jumps.
    struct Stretch {
        qint64 gameFrame = 0;
        qint64 songFrame = 0;
        qint64 offset = 0; ///< in the block
        qint64 frames = 0;
    };

    template <class Visit>
    void forEachStretch(qint64 frames, const Visit& visit) const;
    std::vector<Excerpt> excerptsMissing(qint64 frames) const;
    /// False if it has had to read, and so to let go of the lock: then the transport may have been moved.
    bool hasExcerpts(qint64 frames, std::unique_lock<std::mutex>& lock);
    void copyExcerpt(const std::shared_ptr<const Song>& song, qint64 frame, std::span<float> stereo) const;
    void renderMusic(std::span<float> stereo);
    void renderStretch(std::span<float> stereo, const Stretch& stretch);
    void addClicks(const Stretch& stretch);
    void renderTails(std::span<float> stereo);
    void renderVoices(std::span<float> stereo);
    void letGo();

    mutable std::mutex m_mutex;
    std::shared_ptr<const Song> m_song;
    Playlist m_playlist;
    BeatGrid m_grid;
    Clip m_click;
    std::vector<double> m_clickTimes;
    Clip m_timedClick;
    Gains m_gains;
    int m_starts = 0;
    bool m_running = false;
    qint64 m_transport = 0; ///< ahead of what is heard, if that is slowed
    std::optional<SlowedStream> m_slowed;
    std::optional<qint64> m_nextSongFrame;
    int m_fadeInLeft = 0;
    float m_musicGain = 1;
    std::vector<Tail> m_tails;
    std::vector<Voice> m_voices;
    std::vector<float> m_scratch;
    std::vector<Excerpt> m_excerpts; ///< for the block that is being rendered
};

} // namespace throughline
