// What kind of sound file it is, and where in it the sound lies. Decoders return part of a cut-off file without
// complaint, and stop at the end of a chained file's first stream.
#pragma once

#include "audio/file_part.h"

#include <vector>

class QFile;

namespace throughline {

struct Container {
    enum Kind { Unknown, Mp3, Mp4, OtherMedia };

    Kind kind = Unknown;
    std::vector<FilePart> parts; ///< to be played one after another; at least one
    bool cutOff = false;
};

Container inspectContainer(QFile& file);

} // namespace throughline
