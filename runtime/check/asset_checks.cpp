#include "check/asset_checks.h"

#include "assets/mesh.h"
#include "assets/picture_file.h"
#include "assets/shader_trial.h"
#include "assets/sound_effects.h"
#include "assets/textures.h"
#include "audio/song.h"
#include "core/spelling.h"
#include "level/level_limits.h"
#include "level/prop_load.h"
#include "level/shader_file.h"

#include <QFileInfo>
#include <QSet>

namespace throughline {
namespace {

std::optional<Diagnostic> faultOf(const AssetUse& use, const QString& path)
{
    const auto unless = [&](const auto& result, const QString& prefix) {
        return result ? std::nullopt : std::optional(errorAt({}, prefix + result.error()));
    };
    switch (use.kind) {
    case Asset::Music: {
        const auto song = loadSong(path, defaultSongCache());
        return song && !(*song)->warning().isEmpty() ? warningAt({}, (*song)->warning()) : unless(song, {});
    }
    case Asset::Sound: {
        const auto clip = decodeClip(path, longestEffectSeconds);
        return clip && !clip->warning.isEmpty() ? warningAt({}, clip->warning) : unless(clip, {});
    }
    case Asset::Texture: return unless(textureNamed(path), quote(use.file) + ": ");
    case Asset::Shape: return unless(meshNamed(path), quote(use.file) + ": ");
    default: return {};
    }
}

/// Only whether they compile: how slow one is depends on its inputs, and is found when it is drawn.
Diagnostics checkShaders(const Level& level, const ProgressCallback& progress)
{
    ShaderRoles uses = shaderRolesIn(level);
    Diagnostics diagnostics;
    for (const auto& [name, shader] : level.shaders) {
        if (!shader.base)
            continue;
        if (!uses.contains({name, false}) && !uses.contains({name, true}))
            uses.insert({name, shader.base->isFilter()});
        for (const bool isFilter : {false, true}) {
            const ShaderVerdict verdict = uses.contains({name, isFilter})
                                              ? tryShader(ShaderUse::withDefaults(shader.base, isFilter), progress)
                                              : ShaderVerdict();
            if (verdict.kind == ShaderVerdict::Broken) {
                diagnostics.push_back(shaderProblem(name, verdict.message));
                break;
            }
            if (verdict.kind == ShaderVerdict::NotTried && !verdict.message.isEmpty()) {
                diagnostics.push_back(shaderProblem(
                    name, tr("It is not known whether this shader compiles: that takes a display with OpenGL 3.3.")));
                diagnostics.back().severity = Diagnostic::Severity::Warning;
                break;
            }
        }
        for (const QString& import : shader.base->code->imports) {
            if (const auto picture = readPicture(shader.base->code->pathOf(import)); !picture)
                diagnostics.push_back(shaderProblem(name, quote(import) + ": " + picture.error()));
        }
    }
    return diagnostics;
}

} // namespace

Diagnostics checkAssetLimits(const Level& level, const std::vector<AssetUse>& uses)
{
    QHash<QString, qint64> triangles; // by a shape's path or name
    const auto trianglesOf = [&](const QString& shape) {
        if (!triangles.contains(shape))
            triangles[shape] = meshNamed(shape).map(&Mesh::triangleCount).value_or(0);
        return triangles[shape];
    };
    QSet<QString> seen;
    qint64 allPixels = 0;
    qint64 allTriangles = 0;
    for (const AssetUse& use : uses) {
        const QString path = resolveAsset(level.folder, use.file);
        if (seen.contains(path) || !QFileInfo(path).isFile())
            continue;
        seen << path;
        const QSize size = use.kind == Asset::Texture ? sizeOfPicture(path).value_or(QSize(0, 0)) : QSize(0, 0);
        allPixels += qint64{size.width()} * size.height();
        allTriangles += use.kind == Asset::Shape ? trianglesOf(path) : 0;
        if (allPixels > limits::texturePixels)
            return {
                errorAt(use.path, tr("With this one, the level's textures are over the limit of 135 million pixels. "
                                     "Scale some down: 2,048 px a side is plenty."))};
        if (allTriangles > limits::shapeTriangles)
            return {errorAt(use.path, tr("With this one, the level's shapes are over the limit of 1,000,000 triangles. "
                                         "Simplify some."))};
    }
    const auto costOf = [&](const Prop& prop) {
        const bool isFile = namesFile(prop.shape, specOf(&Prop::shape));
        return static_cast<double>(trianglesOf(isFile ? resolveAsset(level.folder, prop.shape) : prop.shape));
    };
    Diagnostics diagnostics;
    for (const PropOverload& overload : findPropOverloads(level, limits::trianglesInView, costOf))
        diagnostics.push_back(
            errorAt(overload.path, tr("With this, the props in view have %1 triangles, and the limit is "
                                      "4,000,000. Use fewer copies, or a simpler shape.")
                                       .arg(numberText(overload.total))));
    return diagnostics;
}

Diagnostics checkAssets(const Level& level, const std::vector<AssetUse>& uses, const ProgressCallback& progress)
{
    Diagnostics diagnostics = checkAssetLimits(level, uses);
    if (!diagnostics.empty())
        return diagnostics;
    diagnostics = checkShaders(level, progress);
    std::map<std::pair<Asset, QString>, std::optional<Diagnostic>> seen;
    for (const AssetUse& use : uses) {
        if (progress && !progress(0))
            break;
        const QString path = resolveAsset(level.folder, use.file);
        const auto [entry, isNew] = seen.try_emplace({use.kind, path});
        if (isNew && QFileInfo(path).isFile())
            entry->second = faultOf(use, path);
        if (entry->second) {
            diagnostics.push_back(*entry->second);
            diagnostics.back().path = use.path;
            diagnostics.back().aboutAsset = true;
        }
    }
    return diagnostics;
}

} // namespace throughline
