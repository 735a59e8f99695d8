// Takes out of a picture what a camera or a photo program has written about it: where, when and with what.
// The libraries that do this are under the GPL, and saving a JPEG again would lose quality.
#pragma once

#include "core/result.h"

#include <QByteArray>

namespace throughline {

/// The pixels, the colour profile and which way is up stay exactly as they are. A picture with nothing else in it comes
/// back unchanged. Fails for the other formats that cameras write.
Result<QByteArray> withoutMetadata(const QByteArray& picture);

} // namespace throughline
