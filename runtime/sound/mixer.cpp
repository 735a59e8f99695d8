#include "sound/mixer.h"

namespace throughline {
namespace {

constexpr int fadeFrames = sampleRate / 200;
constexpr size_t mostVoices = 128;

qint64 framesIn(double seconds)
{
    return std::llround(seconds * sampleRate);
}

/// Counted in whole frames, so that a loop never drifts. Shortens `run` to what is left before the next turn.
qint64 wrapped(qint64 frame, const Loop& loop, qint64& run)
{
    if (!loop.isSet())
        return frame;
    const qint64 from = framesIn(loop.from);
    const qint64 to = framesIn(loop.to);
    const qint64 inside = frame >= to ? from + (frame - to) % (to - from) : frame;
    run = std::min(run, to - inside);
    return inside;
}

/// Leaves all but the loudest peaks alone, and bends those to stay under 1.
float limited(float sample)
{
    constexpr float knee = 0.9F;
    const float over = std::abs(sample) - knee;
    return over <= 0 ? sample : std::copysign(knee + (1 - knee) * over / (over + 1 - knee), sample);
}

} // namespace

void Mixer::setMusic(std::shared_ptr<const Song> song, const Playlist& playlist)
{
    const std::scoped_lock lock(m_mutex);
    if (song != m_song)
        letGo();
    m_song = std::move(song);
    m_playlist = playlist;
}

void Mixer::setMetronome(const BeatGrid& grid, Clip click)
{
    const std::scoped_lock lock(m_mutex);
    m_grid = grid;
    m_click = std::move(click);
}

void Mixer::setClicks(std::vector<double> times, Clip click)
{
    const std::scoped_lock lock(m_mutex);
    m_clickTimes = std::move(times);
    m_timedClick = std::move(click);
}

void Mixer::setGains(const Gains& gains)
{
    const std::scoped_lock lock(m_mutex);
    m_gains = gains;
}

int Mixer::start(double transportSeconds, double rate)
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_running, true) && m_tails.empty())
        m_musicGain = static_cast<float>(m_gains.music);
    m_transport = framesIn(transportSeconds);
    m_slowed.reset();
    if (rate < 1)
        m_slowed.emplace(rate, m_transport);
    return ++m_starts;
}

void Mixer::stop()
{
    const std::scoped_lock lock(m_mutex);
    m_running = false;
    m_slowed.reset();
    letGo();
}

void Mixer::play(Clip clip, double volume, double pitch)
{
    const std::scoped_lock lock(m_mutex);
    if (m_voices.size() >= mostVoices)
        m_voices.erase(m_voices.begin());
    if (clip)
        m_voices.push_back({std::move(clip), 0, pitch, static_cast<float>(volume)});
}

void Mixer::skip(double seconds)
{
    const std::scoped_lock lock(m_mutex);
    if (m_slowed) {
        const double rate = m_slowed->rate();
        m_transport = std::llround(m_slowed->position()) + framesIn(seconds * rate);
        m_slowed.emplace(rate, m_transport);
    } else if (m_running) {
        m_transport += framesIn(seconds);
    }
    m_voices.clear();
    m_tails.clear();
    m_nextSongFrame.reset();
}

bool Mixer::isIdle() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_running && m_voices.empty() && m_tails.empty();
}

void Mixer::letGo()
{
    if (m_song && m_nextSongFrame)
        m_tails.push_back({m_song, *m_nextSongFrame, fadeFrames});
    m_nextSongFrame.reset();
}

template <class Visit>
void Mixer::forEachStretch(qint64 frames, const Visit& visit) const
{
    for (qint64 done = 0; m_running && done < frames;) {
        qint64 run = frames - done;
        const qint64 gameFrame = wrapped(m_transport + done, m_playlist.gameLoop, run);
        const qint64 songFrame = wrapped(gameFrame + framesIn(m_playlist.songStart), m_playlist.songLoop, run);
        visit(Stretch{gameFrame, songFrame, done, run});
        done += run;
    }
}

std::vector<Mixer::Excerpt> Mixer::excerptsMissing(qint64 frames) const
{
    std::vector<Excerpt> needed;
    for (const Tail& tail : m_tails)
        needed.push_back({tail.song, tail.frame, tail.left});
    std::optional<qint64> next = m_nextSongFrame;
    forEachStretch(m_song ? frames : 0, [&](const Stretch& stretch) {
        // A jump leaves a tail.
        if (next && next != stretch.songFrame)
            needed.push_back({m_song, *next, fadeFrames});
        needed.push_back({m_song, stretch.songFrame, stretch.frames});
        next = stretch.songFrame + stretch.frames;
    });
    std::erase_if(needed, [this](const Excerpt& part) {
        return std::ranges::any_of(m_excerpts, [&](const Excerpt& excerpt) { return excerpt.holds(part); });
    });
    return needed;
}

void Mixer::copyExcerpt(const std::shared_ptr<const Song>& song, qint64 frame, std::span<float> stereo) const
{
    const Excerpt part{song, frame, std::ssize(stereo) / 2};
    const Excerpt& whole =
        *std::ranges::find_if(m_excerpts, [&](const Excerpt& excerpt) { return excerpt.holds(part); });
    std::ranges::copy_n(whole.stereo.begin() + 2 * (frame - whole.frame), std::ssize(stereo), stereo.begin());
}

void Mixer::renderStretch(std::span<float> stereo, const Stretch& stretch)
{
    const qint64 songFrame = stretch.songFrame;
    const qint64 frames = stretch.frames;
    if (m_nextSongFrame != songFrame) {
        // A song's own start needs no fade, which would blunt its first beat and spoil a gapless loop.
        letGo();
        m_fadeInLeft = songFrame > 0 ? fadeFrames : 0;
    }
    m_nextSongFrame = songFrame + frames;
    if (m_song)
        copyExcerpt(m_song, songFrame, stereo);
    for (qint64 frame = 0; frame < frames && m_fadeInLeft > 0; ++frame, --m_fadeInLeft) {
        const float gain = 1 - static_cast<float>(m_fadeInLeft) / fadeFrames;
        stereo[2 * frame] *= gain;
        stereo[2 * frame + 1] *= gain;
    }
    renderTails(stereo);
}

void Mixer::addClicks(const Stretch& stretch)
{
    constexpr float volume = 1.5F;
    const auto secondsAt = [](qint64 frame) { return (static_cast<double>(frame) - 0.5) / sampleRate; };
    const auto add = [&](const Clip& clip, qint64 intoStretch, double pitch) {
        const auto offset = static_cast<double>(stretch.offset + intoStretch);
        const double wait =
            m_slowed ? (static_cast<double>(m_transport) + offset - m_slowed->position()) / m_slowed->rate() : offset;
        m_voices.push_back({clip, -pitch * wait, pitch, volume});
    };
    if (m_click) {
        for (const double beat :
             m_grid.beatTimes(secondsAt(stretch.songFrame), secondsAt(stretch.songFrame + stretch.frames))) {
            const double bar = m_grid.barAt(beat);
            add(m_click, framesIn(beat) - stretch.songFrame, std::abs(bar - std::round(bar)) < 1e-6 ? 1.5 : 1);
        }
    }
    constexpr double belowMetronome = 0.6;
    for (auto time = std::ranges::lower_bound(m_clickTimes, secondsAt(stretch.gameFrame));
         m_timedClick && time != m_clickTimes.end() && *time < secondsAt(stretch.gameFrame + stretch.frames); ++time)
        add(m_timedClick, framesIn(*time) - stretch.gameFrame, belowMetronome);
}

void Mixer::renderTails(std::span<float> stereo)
{
    for (Tail& tail : m_tails) {
        m_scratch.resize(std::min<size_t>(stereo.size(), 2 * static_cast<size_t>(tail.left)));
        copyExcerpt(tail.song, tail.frame, m_scratch);
        for (size_t sample = 0; sample < m_scratch.size(); sample += 2, ++tail.frame, --tail.left) {
            const float gain = static_cast<float>(tail.left) / fadeFrames;
            stereo[sample] += gain * m_scratch[sample];
            stereo[sample + 1] += gain * m_scratch[sample + 1];
        }
    }
    std::erase_if(m_tails, [](const Tail& tail) { return tail.left == 0; });
}

void Mixer::renderMusic(std::span<float> stereo)
{
    const auto frames = static_cast<qint64>(stereo.size() / 2);
    if (!m_running)
        renderTails(stereo);
    forEachStretch(frames, [&](const Stretch& stretch) {
        renderStretch(stereo.subspan(2 * stretch.offset, 2 * stretch.frames), stretch);
        addClicks(stretch);
    });
    m_transport += m_running ? frames : 0;
    for (qint64 frame = 0; frame < frames; ++frame) {
        m_musicGain +=
            std::clamp(static_cast<float>(m_gains.music) - m_musicGain, -0.5F / fadeFrames, 0.5F / fadeFrames);
        stereo[2 * frame] *= m_musicGain;
        stereo[2 * frame + 1] *= m_musicGain;
    }
}

void Mixer::renderVoices(std::span<float> stereo)
{
    const auto isDone = [](const Voice& voice) {
        return 2 * (voice.position + 1) >= static_cast<double>(voice.clip->size());
    };
    for (Voice& voice : m_voices) {
        const std::vector<float>& clip = *voice.clip;
        const float gain = voice.volume * static_cast<float>(m_gains.effects);
        for (size_t sample = 0; sample < stereo.size() && !isDone(voice); sample += 2, voice.position += voice.pitch) {
            if (voice.position < 0)
                continue;
            const auto frame = static_cast<size_t>(voice.position);
            const auto share = static_cast<float>(voice.position - static_cast<double>(frame));
            for (size_t side = 0; side < 2; ++side)
                stereo[sample + side] += gain * std::lerp(clip[2 * frame + side], clip[2 * frame + 2 + side], share);
        }
    }
    std::erase_if(m_voices, isDone);
}

bool Mixer::hasExcerpts(qint64 frames, std::unique_lock<std::mutex>& lock)
{
    std::vector<Excerpt> missing = excerptsMissing(frames);
    if (missing.empty())
        return true;
    lock.unlock();
    for (Excerpt& excerpt : missing) {
        excerpt.stereo.resize(2 * excerpt.frames);
        excerpt.song->read(excerpt.frame, excerpt.stereo);
        m_excerpts.push_back(std::move(excerpt));
    }
    lock.lock();
    return false;
}

Mixer::Reading Mixer::render(std::span<float> stereo)
{
    constexpr qint64 framesToSlow = 512;
    const qint64 frames = std::ssize(stereo) / 2;
    m_excerpts.clear();
    std::unique_lock lock(m_mutex);
    for (bool isReady = false; !isReady;) {
        if (!m_slowed) {
            isReady = hasExcerpts(frames, lock);
        } else if (m_slowed->readyFrames() >= frames) {
            isReady = true;
        } else if (hasExcerpts(framesToSlow, lock)) {
            std::array<float, 2 * framesToSlow> block{};
            renderMusic(block);
            m_slowed->put(block);
        }
    }
    Reading reading{m_running ? m_starts : 0, static_cast<double>(m_transport) / sampleRate};
    std::ranges::fill(stereo, 0.0F);
    if (m_slowed) {
        reading = {m_starts, m_slowed->position() / sampleRate, m_slowed->rate()};
        m_slowed->take(stereo);
    } else {
        renderMusic(stereo);
    }
    renderVoices(stereo);
    std::ranges::transform(stereo, stereo.begin(), limited);
    return reading;
}

} // namespace throughline
