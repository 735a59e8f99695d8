// The base materials and their properties. Each has a shader of its name in resources/shaders/materials/.
#pragma once

#include "level/key_spec.h"

namespace throughline {

inline constexpr QLatin1String textureProperty("_MainTex");
inline constexpr QLatin1String tintProperty("_TintColor");
inline constexpr QLatin1String accentProperty("_AccentColor");

struct BaseMaterial {
    QString name;
    QString help;
    bool isAdditive = false; ///< adds its light to what is behind, so it needs no sorting
    bool showsFarSide = false;
    /// _MainTex, _TintColor, perhaps _AccentColor, then up to four numbers, which the shader gets in this order.
    KeySpec properties;
    /// Its pattern runs across a tunnel, and would flash as it rushed past. So unless its offset along the way is set,
    /// the walls carry it along with the player.
    bool isCarriedAlong = false;
};

const std::vector<BaseMaterial>& materialBank();

/// The first of the bank for a name that it lacks.
const BaseMaterial& baseMaterial(const QString& name);

} // namespace throughline
