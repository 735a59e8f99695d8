// Lets the fitting program hear exactly as Throughline does. Python loads it with ctypes.
#include "audio/listener.h"
#include "audio/section_cues.h"

#include <QtGlobal>

#include <algorithm>

namespace throughline {
namespace {

/// The samples are mono at 48 kHz, with a level of -20 dB.
std::vector<RhythmFrame> rhythmOf(std::span<const float> samples)
{
    Listener listener;
    std::vector<RhythmFrame> rhythm;
    for (; samples.size() >= hopSize; samples = samples.subspan(hopSize)) {
        if (const auto frame = listener.hear(samples.first<hopSize>(), {.full = -21, .gate = -75}))
            rhythm.push_back(*frame);
    }
    return rhythm;
}

} // namespace

extern "C" {

/// `cues` has room for a row for each whole frame.
Q_DECL_EXPORT void measureCues(const float* samples, int count, float* cues)
{
    for (const RhythmFrame& frame : rhythmOf({samples, samples + count}))
        cues = std::ranges::copy(frame.cues, cues).out;
}

Q_DECL_EXPORT int cueDelay(int cue)
{
    return cueDelays()[cue];
}

/// `cues` has room for a row for each line but the last.
Q_DECL_EXPORT void measureSectionCues(const float* samples, int count, const double* lines, int lineCount, float* cues)
{
    for (const SectionCues& row :
         sectionCuesOf(barSoundsOf(rhythmOf({samples, samples + count}), {lines, lines + lineCount})))
        cues = std::ranges::copy(row, cues).out;
}
}

} // namespace throughline
