// The reader of each format of timed file, and what they share.
#pragma once

#include "drafting/timed_file.h"

namespace throughline {

ReadTimedFile readLrc(const QString& text);
ReadTimedFile readSrt(const QString& text);
ReadTimedFile readUltraStar(const QString& text);
ReadTimedFile readMidi(const QByteArray& bytes);

/// `index` counts lines from 0.
tl::unexpected<Diagnostic> errorInLine(qsizetype index, const QString& message);

/// Joins syllables into words, which spaces part. One that holds several words shares its time among them.
std::vector<SungWord> wordsOfSyllables(const std::vector<SungWord>& syllables);
/// For a line of which only the start is known, and when the next one begins.
std::vector<SungWord> wordsSpreadOver(const QString& line, double from, double next);

} // namespace throughline
