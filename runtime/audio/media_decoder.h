// Decodes what libsndfile cannot, above all M4A, with the system's codecs through Qt Multimedia.
#pragma once

#include "audio/decoder.h"

class QFile;
class QIODevice;

namespace throughline {

/// Constructing a QAudioDecoder with no plugin aborts the program.
bool hasMediaPlugin();

/// Runs an event loop of its own until it is done. False if the sound did not come to its proper end.
bool decodeWithQt(QIODevice& file, const SampleSink& sink);

/// The same, and without the encoder's delay.
bool decodeMp4(QFile& file, const SampleSink& sink);

} // namespace throughline
