#include "audio/media_decoder.h"

#include "audio/features.h"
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

bool decodeWithQt(QIODevice& file, const SampleSink& sink)
{
    if (!hasMediaPlugin() || !file.seek(0))
        return false;

    // GStreamer fails on several formats unless it is told what to deliver.
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Float);
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);

    QAudioDecoder decoder;
    QEventLoop loop;
    StereoConverter converter(sampleRate, usualSpeakers(2, false));
    std::optional<bool> whole;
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
        if (decoder.duration() > 0)
            shareDone = std::clamp(buffer.startTime() / 1000.0 / decoder.duration(), shareDone, 1.0);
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
    return success;
}

} // namespace throughline
