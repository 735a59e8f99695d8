// A name for a file's content, for caches to keep things under.
#pragma once

#include "core/progress.h"

#include <QIODevice>

namespace throughline {

/// In hexadecimal. Empty if the file can't be read, or if cancelled.
QString digestOf(QIODevice& file, const ProgressCallback& progress);
QString digestOf(const QByteArray& bytes);

} // namespace throughline
