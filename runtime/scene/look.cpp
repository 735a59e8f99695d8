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
    const auto easedPart = [&](const KeySpec& spec, const auto& formulaIn) {
        const auto valueIn = [&](const Look& look) {
            return std::clamp(canvas.values().value(formulaIn(look)), spec.low, spec.high);
        };
        return static_cast<float>(share < 1 ? mix(valueIn(last), valueIn(current), share) : valueIn(current));
    };
    const auto eased = [&](Formula Look::* member) { return easedPart(specOf(member), std::mem_fn(member)); };

    Atmosphere& air = canvas.frame.atmosphere;
    for (int part = 0; part < 3; ++part)
        air.background[part] = easedPart(
            specOf(&Look::background), [part](const Look& look) -> const Formula& { return look.background.at(part); });
    air.fog = eased(&Look::fog);
    air.bloom = eased(&Look::bloom);
    air.vignette = eased(&Look::vignette);
    air.fringing = eased(&Look::fringing);

    for (const Filter& filter : (share < 0.5 ? last : current).filters.value) {
        if (ownBase(moment.level, filter.shader))
            canvas.frame.filters.push_back(canvas.shadingOf(filter.shader, filter.properties));
    }

    Lens lens{eased(&Look::fov)};
    const float shake = eased(&Look::shake);
    const auto jolt = [&](double lane) {
        constexpr double joltsASecond = 22;
        constexpr float mostDegrees = 2.5F;
        const std::array<double, 2> at{moment.time * joltsASecond, lane};
        return shake * mostDegrees * static_cast<float>(2 * findOperation("noise")->apply(at.data(), 2) - 1);
    };
    lens.unsteadiness.rotate(rotationOf({jolt(0), jolt(1), eased(&Look::roll) + jolt(2)}));
    return lens;
}

} // namespace throughline
