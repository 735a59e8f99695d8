// The whole GLSL of a base material or a filter, with all that the project supplies around it.
#pragma once

#include "level/material_bank.h"

namespace throughline {

struct ProgramSource {
    QByteArray vertex;
    QByteArray fragment;
};

/// Of files under resources/shaders/.
QByteArray glslOf(const QStringList& files, const QStringList& defines = {});

/// Each input is the element of the uniform array tl_inputs that has its index, or else the sampler that
/// `samplerName` gives. `defines` are those of surface.vert and surface.frag.
ProgramSource materialSource(const BaseMaterial& base, const QStringList& defines);
ProgramSource filterSource(const BaseMaterial& base);
QByteArray samplerName(size_t inputIndex);

/// The first error of a driver's log, with the line of the designer's own file where it is in one.
QString describeShaderLog(const QString& log, const ShaderCode& code);

/// An ISF file that draws what the built-in base material does.
QString copyOfBaseMaterial(const BaseMaterial& base);

} // namespace throughline
