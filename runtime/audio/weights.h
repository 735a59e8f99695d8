// Reads the numbers that tools/hearing has fitted.
#pragma once

#include <QString>

#include <vector>

namespace throughline {

/// The 16-bit floats in a file of resources/hearing.
std::vector<float> readWeights(const QString& name);

} // namespace throughline
