#include "audio/media_decoder.h"

#include "audio/features.h"
#include "audio/song_tags.h"
#include "audio/stereo_converter.h"

#include <QAudioDecoder>
#include <QDir>
#include <QEventLoop>
#include <QTimer>

#include <algorithm>

namespace throughline {

bool hasMediaPlugin()
{
    return QCoreApplication::instance() &&
           std::ranges::any_of(QCoreApplication::libraryPaths(), [](const QString& folder) {
               return !QDir(folder + "/multimedia").entryList({"*mediaplugin*"}, QDir::Files).isEmpty();
           });
}

namespace {

/// In seconds.
struct MediaLengths {
    double decoded = 0;
    double stated = 0;
};

/// Nothing unless the decoder says that it has finished.
std::optional<MediaLengths> runQtDecoder(QIODevice& file, const SampleSink& sink)
{
    if (!hasMediaPlugin() || !file.seek(0))
        return {};

    // GStreamer fails on several formats unless it is told what to deliver.
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Float);
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);

    QAudioDecoder decoder;
    QEventLoop loop;
    StereoConverter converter(sampleRate, usualSpeakers(2, false));
    std::optional<bool> whole;
    MediaLengths lengths;
    double shareDone = 0;
    const auto finish = [&](bool success) {
        whole = whole.value_or(success);
        loop.quit();
    };

    // FFmpeg never answers for a bad file. The empty deliveries let the caller cancel meanwhile.
    constexpr int tickMilliseconds = 100;
    constexpr int mostIdleTicks = 50;
    int idleTicks = 0;
    QTimer watchdog;
    QObject::connect(&watchdog, &QTimer::timeout, &loop, [&] {
        if (++idleTicks > mostIdleTicks || !sink({}, shareDone))
            finish(false);
    });
    QObject::connect(&decoder, &QAudioDecoder::bufferReady, &loop, [&] {
        const QAudioBuffer buffer = decoder.read();
        if (whole || !buffer.isValid())
            return;
        idleTicks = 0;
        lengths = {lengths.decoded + static_cast<double>(buffer.frameCount()) / sampleRate,
                   static_cast<double>(decoder.duration()) / 1000};
        if (lengths.stated > 0)
            shareDone = std::clamp(lengths.decoded / lengths.stated, shareDone, 1.0);
        const QAudioFormat given = buffer.format();
        const bool asAsked = given.sampleFormat() == QAudioFormat::Float && given.sampleRate() == sampleRate &&
                             given.channelCount() == 2;
        const std::span samples(buffer.constData<float>(), buffer.sampleCount());
        if (!asAsked || !sink(converter.convert(samples), shareDone))
            finish(false);
    });
    QObject::connect(&decoder, &QAudioDecoder::finished, &loop, [&] { finish(true); });
    QObject::connect(&decoder, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), &loop, [&] { finish(false); });

    decoder.setAudioFormat(format);
    decoder.setSourceDevice(&file); // given a non-Latin path instead, FFmpeg never answers
    decoder.start();
    watchdog.start(tickMilliseconds);
    if (!whole && decoder.error() == QAudioDecoder::NoError)
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    const bool success = whole.value_or(false);
    decoder.stop();
    return success ? std::optional(lengths) : std::nullopt;
}

} // namespace

bool decodeWithQt(QIODevice& file, const SampleSink& sink)
{
    return runQtDecoder(file, sink).has_value();
}

bool decodeMp4(QFile& file, const SampleSink& sink)
{
    constexpr double slackSeconds = 0.25;
    const Mp4Lengths stated = mp4Lengths(file.fileName());
    // Some decoders drop the delay themselves, and all do if an edit list says so. Only the length that comes out
    // tells.
    const bool needsTrial = stated.delay > 0 && stated.sound > 0;
    const double trialShare = needsTrial ? 0.5 : 0;
    size_t samplesToDrop = 0;
    if (needsTrial) {
        const auto trial = runQtDecoder(file, [&](auto, double share) { return sink({}, trialShare * share); });
        // Its padding may or may not be there, too.
        const auto misfitWith = [&](double delay) {
            const double surplus = trial->decoded - stated.sound - delay;
            return std::min(std::abs(surplus), std::abs(surplus - stated.padding));
        };
        if (trial && misfitWith(stated.delay) < misfitWith(0))
            samplesToDrop = 2 * std::llround(stated.delay * sampleRate);
    }
    const auto lengths = runQtDecoder(file, [&](std::span<const float> stereo, double share) {
        const size_t dropped = std::min(samplesToDrop, stereo.size());
        samplesToDrop -= dropped;
        return sink(stereo.subspan(dropped), trialShare + (1 - trialShare) * share);
    });
    return lengths && lengths->decoded + slackSeconds >= (stated.whole > 0 ? stated.whole : lengths->stated);
}

} // namespace throughline
