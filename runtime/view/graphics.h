// Whether this machine can draw, found out in a way that ends in a message and never in a crash.
#pragma once

#include "core/result.h"

namespace throughline {

/// Call it before a GUI application is made. If Qt then finds the display unusable, the process prints why and exits
/// with 1.
Result<void> prepareGraphics();

/// Needs a GUI application. Gives the driver's name and version.
Result<QString> checkOpenGl();
/// Of what that gives.
bool isSoftwareDriver(const QString& driver);

} // namespace throughline
