// Reads the faces of a Wavefront OBJ file.
#pragma once

#include "assets/mesh.h"

namespace throughline {

/// The shape is centred and scaled to one unit across, like the built-in ones. Normals and materials are not read.
Result<Mesh> readObj(const QString& text);

} // namespace throughline
