// From dropping a four-minute song on the real editor, to its draft playing with sound, and to its being tuned.
#include "peak_memory.h"
#include "real_editor.h"
#include "support/synthesis.h"
#include "window/draft_bar.h"

#include <QAbstractButton>
#include <QElapsedTimer>
#include <QProcess>
#include <benchmark/benchmark.h>

namespace throughline {
namespace {

/// As Ogg Vorbis, made a part at a time so that it adds little to the peak of memory.
QString writeSong(const QTemporaryDir& folder, std::string_view parts)
{
    const QString path = folder.filePath("song.ogg");
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", {"-v", "error", "-f", "f32le", "-ar", "48000", "-i", "-", "-ac", "2", "-ar", "44100", path});
    for (const char& part : parts) {
        const synthesis::Samples samples = synthesis::songInParts({&part, 1});
        const auto bytes = std::as_bytes(std::span(samples).subspan(sampleRate / 2));
        ffmpeg.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten()) {
        }
    }
    ffmpeg.closeWriteChannel();
    ffmpeg.waitForFinished();
    return path;
}

/// Each game has a song of its own, so that neither finds it in the cache.
void dropSong(benchmark::State& state, Mode mode)
{
    const QTemporaryDir folder;
    const QString song = writeSong(folder, byMode(mode, "abbccabbccaccca", "abccbbccaabccca"));
    MainWindow window;
    window.show();
    window.files().openCopy(samplePath(byMode(mode, "night-shift", "deep-current")));
    catchUp(window.bench());
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        QTimer::singleShot(0, &window, [] {
            for (QAbstractButton* button : QApplication::activeModalWidget()->findChildren<QAbstractButton*>()) {
                if (button->text() == u"Make the level")
                    button->click();
            }
        });
        window.useFile(song);
        catchUp(window.bench());
        state.counters["playsAfter_s"] = static_cast<double>(clock.elapsed()) / 1000;
        while (window.draftBar().isTuning())
            waitFor(0.02);
        state.counters["tunedAfter_s"] = static_cast<double>(clock.elapsed()) / 1000;
    }
    state.counters["peakMegabytes"] = peakMegabytes();
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    using namespace throughline;
    benchmark::Initialize(&argc, argv);
    const EditorProgram program(argc, argv);
    for (const Mode mode : {Mode::Tunnel, Mode::Blocks})
        benchmark::RegisterBenchmark(qPrintable("dropSong/" + modeName(mode)), dropSong, mode)->Iterations(1);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
