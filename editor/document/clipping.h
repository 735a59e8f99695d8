// Copy and paste between levels: a thing, with all that it refers to.
#pragma once

#include "document/document.h"
#include "document/things.h"

namespace throughline {

/// JSON text, with absolute paths to files.
QByteArray clippingOf(const Document& document, const JsonPath& thing);

/// The files outside the level's folder that pasting would bring in, and that the designer has not allowed.
QStringList outsideFilesOf(const QByteArray& clipping, const Document& document);

/// What the level already has just so is shared; anything else comes in under a free name.
Result<Changed> withClipping(Document& document, const QByteArray& clipping, const JsonPath& after);

} // namespace throughline
