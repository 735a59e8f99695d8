#include "scene/look.h"

#include "core/easing.h"
#include "expression/operations.h"
#include "level/key_spec.h"

namespace throughline {

Lens applyLook(Canvas& canvas)
{
    const Moment& moment = canvas.moment;
    const double share = moment.transition();
    const Look& current = moment.currentStage().look;
    const Look& last = moment.stage(moment.game.runState().stage - 1).look;
    static const KeySpec& specs = *levelSpec().child("look");
    const auto eased = [&](const char* key, const auto& formulaIn) {
        const KeySpec& spec = *specs.child(key);
        const auto valueIn = [&](const Look& look) {
            return std::clamp(canvas.values().value(formulaIn(formulaIn(look).isSet ? look : moment.level.look)),
                              spec.low, spec.high);
        };
        return static_cast<float>(share < 1 ? mix(valueIn(last), valueIn(current), share) : valueIn(current));
    };

    Atmosphere& air = canvas.frame.atmosphere;
    for (int part = 0; part < 3; ++part)
        air.background[part] =
            eased("background", [part](const Look& look) -> const Formula& { return look.background.at(part); });
    air.fog = eased("fog", std::mem_fn(&Look::fog));
    air.bloom = eased("bloom", std::mem_fn(&Look::bloom));
    air.vignette = eased("vignette", std::mem_fn(&Look::vignette));
    air.fringing = eased("fringing", std::mem_fn(&Look::fringing));

    Lens lens{eased("fov", std::mem_fn(&Look::fov))};
    const float shake = eased("shake", std::mem_fn(&Look::shake));
    const auto jolt = [&](double lane) {
        constexpr double joltsASecond = 22;
        constexpr float mostDegrees = 2.5F;
        const std::array<double, 2> at{moment.time * joltsASecond, lane};
        return shake * mostDegrees * static_cast<float>(2 * findOperation("noise")->apply(at.data(), 2) - 1);
    };
    lens.unsteadiness.rotate(rotationOf({jolt(0), jolt(1), eased("roll", std::mem_fn(&Look::roll)) + jolt(2)}));
    return lens;
}

} // namespace throughline
