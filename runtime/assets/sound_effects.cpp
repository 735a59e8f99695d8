#include "assets/sound_effects.h"

#include "audio/decoder.h"

#include <QDir>

namespace throughline {

Result<Clip> loadClip(const QString& name)
{
    return decodeClip(QDir::isAbsolutePath(name) ? name : ":/sounds/" + name + ".flac", longestEffectSeconds)
        .map([](DecodedClip&& clip) { return std::make_shared<const std::vector<float>>(std::move(clip.samples)); });
}

} // namespace throughline
