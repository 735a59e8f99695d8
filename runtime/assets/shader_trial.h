// Tries a designer's shader in another process before it is drawn here. Qt3D says nothing of one that is broken, and
// one that is very slow, or crashes the driver, would take the window with it.
#pragma once

#include "core/progress.h"
#include "level/material_bank.h"

#include <QVector4D>

namespace throughline {

/// The hidden command of throughline-cli that does it. It reads a request in JSON, and prints the answer.
inline constexpr QLatin1String shaderTrialCommand("try-shader");

struct ShaderVerdict {
    enum Kind { Good, Broken, TooSlow, NotTried };

    Kind kind = NotTried;
    QString message;    ///< it names the file
    double seconds = 0; ///< that it would take to fill 1280 x 720 pixels
};

struct ShaderUse {
    std::shared_ptr<const BaseMaterial> base;
    bool isFilter = false;
    std::vector<QVector4D> inputs;

    static ShaderUse withDefaults(std::shared_ptr<const BaseMaterial> base, bool isFilter);
};

/// From an earlier trial in this process, with inputs of about that size: they may set how long its loops are.
std::optional<ShaderVerdict> knownVerdict(const ShaderUse& use);
/// It may take some seconds. Without a display, or if it is cancelled, the shader is not tried.
ShaderVerdict tryShader(const ShaderUse& use, const ProgressCallback& progress = {});

} // namespace throughline
