// The pictures that materials use: painted here if built in, or read from a file.
#pragma once

#include "core/result.h"

#include <QImage>

namespace throughline {

/// Reads no more than the file's header.
Result<void> checkTextureFile(const QString& path);

/// A built-in name or an absolute path. All built-in ones tile.
Result<QImage> textureNamed(const QString& name);

} // namespace throughline
