#include "check/asset_checks.h"

#include "assets/mesh.h"
#include "assets/sound_effects.h"
#include "assets/textures.h"
#include "audio/song.h"
#include "core/spelling.h"

#include <QFileInfo>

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
    case Asset::Sound: return unless(loadClip(path), {});
    case Asset::Texture: return unless(textureNamed(path), quote(use.file) + ": ");
    case Asset::Shape: return unless(meshNamed(path), quote(use.file) + ": ");
    default: return {};
    }
}

} // namespace

Diagnostics checkAssets(const std::vector<AssetUse>& uses, const QString& folder)
{
    Diagnostics diagnostics;
    std::map<std::pair<Asset, QString>, std::optional<Diagnostic>> seen;
    for (const AssetUse& use : uses) {
        const QString path = resolveAsset(folder, use.file);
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
