#include "support/synthesis.h"

#include "core/random.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>
#include <numbers>

namespace throughline::synthesis {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

Samples dyingAway(Samples samples, double gain)
{
    for (size_t i = 0; i < samples.size(); ++i) {
        const float left = 1 - static_cast<float>(i) / samples.size();
        samples[i] *= gain * left * left * left;
    }
    return samples;
}

Samples notes(double seconds, std::initializer_list<int> semitones, double gain)
{
    Samples samples = silence(seconds);
    for (const int semitone : semitones) {
        const double hertz = 55 * std::exp2(semitone / 12.0);
        for (const int overtone : {1, 2, 3})
            mixInto(samples, louder(tone(seconds, [=](double) { return hertz * overtone; }), 6 - 6 * overtone), 0);
    }
    return dyingAway(samples, gain);
}

} // namespace

Samples silence(double seconds)
{
    return Samples(std::lround(seconds * sampleRate));
}

Samples noise(double seconds, double decibels)
{
    Random random(7);
    Samples samples = silence(seconds);
    for (float& sample : samples)
        sample = random.bell();
    return louder(samples, decibels);
}

Samples tone(double seconds, const std::function<double(double)>& hertzAt)
{
    Samples samples = silence(seconds);
    double angle = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        samples[i] = 0.5 * std::sin(angle);
        angle += fullTurn * hertzAt(static_cast<double>(i) / sampleRate) / sampleRate;
    }
    return samples;
}

Samples clap()
{
    return dyingAway(noise(0.08, 0), 0.2);
}

Samples louder(Samples samples, double decibels)
{
    const auto gain = static_cast<float>(std::pow(10, decibels / 20));
    for (float& sample : samples)
        sample *= gain;
    return samples;
}

void mixInto(Samples& samples, const Samples& sound, double seconds)
{
    const size_t start = std::lround(seconds * sampleRate);
    for (size_t i = 0; i < sound.size() && start + i < samples.size(); ++i)
        samples[start + i] += sound[i];
}

Samples inARoom(const Samples& samples)
{
    Samples heard = samples;
    for (const size_t delay : {1103, 1789, 2957}) {
        for (size_t i = delay; i < heard.size(); ++i)
            heard[i] += 0.4F * heard[i - delay];
    }
    mixInto(heard, noise(static_cast<double>(samples.size()) / sampleRate, -35), 0);
    for (size_t i = 1; i < heard.size(); ++i)
        heard[i] = 0.4F * heard[i] + 0.6F * heard[i - 1];
    return heard;
}

Times beatsAt(double from, double to, const std::function<double(double)>& bpmAt)
{
    Times beats{from};
    while (beats.back() + 60 / bpmAt(beats.back()) < to)
        beats.push_back(beats.back() + 60 / bpmAt(beats.back()));
    return beats;
}

Times beatsAt(double from, double to, double bpm)
{
    return beatsAt(from, to, [bpm](double) { return bpm; });
}

Samples band(double seconds, const Times& beats, Style style)
{
    static const Samples kick = dyingAway(tone(0.2, [](double age) { return 50 + 90 * std::exp(-age * 40); }), 0.7);
    static const Samples snare = dyingAway(noise(0.2, 0), 0.1);
    static const Samples hiHat = dyingAway(noise(0.06, 0), 0.04);
    static const std::array chords{notes(0.6, {24, 27, 31}, 0.15), notes(0.6, {20, 24, 27}, 0.15),
                                   notes(0.6, {22, 26, 29}, 0.15), notes(0.6, {19, 23, 26}, 0.15)};
    static const std::array basses{notes(1.2, {12}, 0.3), notes(1.2, {8}, 0.3), notes(1.2, {10}, 0.3),
                                   notes(1.2, {7}, 0.3)};
    Samples samples = silence(seconds);
    for (size_t i = 0; i < beats.size(); ++i) {
        const size_t chord = i / style.beatsPerBar % chords.size();
        const size_t inBar = i % style.beatsPerBar;
        mixInto(samples, chords[chord], beats[i]);
        if (inBar == 0)
            mixInto(samples, basses[chord], beats[i]);
        if (!style.drums)
            continue;
        mixInto(samples, inBar == 0 || (inBar == 2 && style.beatsPerBar == 4) ? kick : snare, beats[i]);
        mixInto(samples, hiHat, beats[i]);
        if (i + 1 < beats.size())
            mixInto(samples, hiHat, std::lerp(beats[i], beats[i + 1], style.offBeat));
    }
    return samples;
}

Samples songInParts(std::string_view parts)
{
    constexpr double partSeconds = 16;
    Samples song = silence(0.5 + partSeconds * parts.size());
    const Times beats = beatsAt(0, partSeconds - 0.1, 120);
    for (size_t index = 0; index < parts.size(); ++index) {
        const char part = parts[index];
        Samples sound = louder(band(partSeconds + 1, beats, {.drums = part != 'a'}), part == 'a' ? -12 : -6);
        for (size_t beat = 0; part == 'c' && beat < beats.size(); ++beat)
            mixInto(sound, notes(0.5, {48 + static_cast<int>(beat % 4) * 3, 60, 67}, 0.2), beats[beat]);
        mixInto(song, sound, 0.5 + partSeconds * index);
    }
    return song;
}

SongAnalysis analyse(const Samples& samples)
{
    return *analyseSong(std::ssize(samples), [&](long long first, std::span<float> stereo) {
        for (size_t i = 0; i < stereo.size(); ++i)
            stereo[i] = samples[first + i / 2];
    });
}

QByteArray wavHeader(qint64 frames, int channels, int rate)
{
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto size = static_cast<quint32>(frames * channels * 4);
    out.writeRawData("RIFF", 4);
    out << size + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32(16) << quint16(3) << quint16(channels) << quint32(rate) << quint32(rate * channels * 4)
        << quint16(channels * 4) << quint16(32);
    out.writeRawData("data", 4);
    out << size;
    return header;
}

QByteArray wavBytes(const Samples& interleaved, int channels, int rate)
{
    return wavHeader(std::ssize(interleaved) / channels, channels, rate) +
           QByteArray(reinterpret_cast<const char*>(interleaved.data()), std::ssize(interleaved) * 4);
}

double furthest(const Times& times, const Times& others, double from, double to)
{
    double most = 0;
    for (const double time : times) {
        double nearest = to - from;
        for (const double other : others)
            nearest = std::min(nearest, std::abs(other - time));
        if (time >= from && time < to)
            most = std::max(most, nearest);
    }
    return most;
}

double timingError(const Times& found, const Times& truth, double from, double to)
{
    return std::max(furthest(found, truth, from, to), furthest(truth, found, from, to));
}

} // namespace throughline::synthesis
