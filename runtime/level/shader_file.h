// Reads shaders in the Interactive Shader Format: GLSL, with a JSON header in its first comment.
#pragma once

#include "core/result.h"
#include "level/assets.h"
#include "level/diagnostic.h"
#include "level/material_bank.h"

#include <QDateTime>
#include <QHash>

#include <set>

namespace throughline {

/// A file with no header is taken if it has a mainImage(), as Shadertoy's have.
Result<BaseMaterial> parseShader(const QString& text);

/// `source` is a built-in name or an absolute path.
Result<std::shared_ptr<const BaseMaterial>> readShader(const QString& source);
/// A built-in name as it is; anything else as an absolute path.
QString shaderSource(const QString& folder, const QString& file);

/// Where a shader's vertex shader is, if it has one.
QString vertexPathOf(const QString& path);
/// As a header has them, in the order of `BaseMaterial::Body`.
QStringList bodyNames();

/// A file that must go wherever a shader goes: its vertex shader, or a picture that it imports.
struct ShaderCompanion {
    QString path;
    QString import; ///< a picture's path from the shader's folder

    bool isPicture() const { return !import.isEmpty(); }
    /// Where a copy of the shader looks for it.
    QString besideCopy(const QString& shaderCopy) const;
};

/// None unless it is the use of a shader.
std::vector<ShaderCompanion> companionsOf(const AssetUse& use, const QString& levelFolder);

/// Whether it has any shader that is not built in.
bool hasShaderFiles(const Level& level);
std::shared_ptr<const Level> withoutShaderFiles(const Level& level);

/// The name of each base material and filter in use, and whether as a filter.
using ShaderRoles = std::set<std::pair<QString, bool>>;
ShaderRoles shaderRolesIn(const Level& level);

/// An error about the level's shader of that name. The level plays on without it.
Diagnostic shaderProblem(const QString& name, const QString& message);

/// Reads each file once, and again when it or its vertex shader has changed.
class ShaderFiles {
public:
    struct Read {
        std::shared_ptr<const BaseMaterial> lastGood;
        QString fault; ///< of the file as it is now
    };

    Read read(const QString& source);

private:
    QHash<QString, std::pair<QList<std::pair<QDateTime, qint64>>, Read>> m_entries;
};

} // namespace throughline
