// Reads a picture as a browser would show it.
#pragma once

#include "core/result.h"

#include <QImage>

namespace throughline {

/// Reads no more than the file's header.
Result<QSize> sizeOfPicture(const QString& path);

/// Upright, in sRGB, with 8 bits a channel, and scaled down to 4,096 pixels a side if it has more.
Result<QImage> readPicture(const QString& path);

} // namespace throughline
