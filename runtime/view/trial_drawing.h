// The far side of assets/shader_trial.h: compiles a shader with plain OpenGL, and times a small picture of it.
#pragma once

#include <QJsonObject>

namespace throughline {

/// Needs `checkOpenGl` to have passed. The answer has the driver's `log` if it does not compile, and otherwise
/// `seconds`.
QJsonObject drawShaderTrial(const QJsonObject& request);

} // namespace throughline
