// The pictures that materials use: painted here if built in, or read from a file.
#pragma once

#include "core/result.h"

#include <QImage>

namespace throughline {

/// A built-in name or an absolute path. All built-in ones tile.
Result<QImage> textureNamed(const QString& name);

} // namespace throughline
