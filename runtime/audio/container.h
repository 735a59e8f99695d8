// What a sound file's framing says about it. Every decoder returns part of a cut-off file without complaint.
#pragma once

#include <QByteArray>

class QIODevice;

namespace throughline {

struct Container {
    enum Kind { Unknown, Mp3, Mp4, OtherMedia };

    Kind kind = Unknown;
    bool cutOff = false;
    double seconds = 0; ///< 0 where the decoder has to be asked

    /// The decoder should read `prefix`, then the file from `firstByte`, and drop `leadFrames` of what comes out.
    QByteArray prefix;
    qint64 firstByte = 0;
    int leadFrames = 0;
};

Container inspectContainer(QIODevice& file);

/// Fewer bytes than asked for at the end of the file.
QByteArray bytesAt(QIODevice& file, qint64 position, qint64 count);

} // namespace throughline
