#include "scene/sound_events.h"

#include "level/key_spec.h"
#include "scene/tunnel/enemy_scene.h"

namespace throughline {

std::optional<SoundEvent> soundOf(const Event& event, const Moment& moment, Evaluator& values)
{
    constexpr std::array members{&Sounds::hit, &Sounds::miss, &Sounds::kill,       &Sounds::damage, &Sounds::stage,
                                 &Sounds::win, &Sounds::loss, &Sounds::shieldLost, &Sounds::gate,   &Sounds::warning};
    constexpr std::array ofPlacedPickups{&Sounds::note, &Sounds::shield, &Sounds::heal};
    const TunnelGame* tunnel = moment.game.tunnel();
    // A crash is a miss and damage at once.
    if (event.kind == Event::Kind::Miss && !specOf(&Sounds::miss).appliesTo(moment.level.mode))
        return {};
    const bool isPlacedPickup = tunnel == nullptr && event.kind == Event::Kind::Hit && event.subject >= 0;
    const auto member =
        isPlacedPickup ? ofPlacedPickups.at(event.subject) : members.at(static_cast<size_t>(event.kind));
    Sound sound = moment.currentStage().sounds.*member;
    if (tunnel != nullptr && event.kind != Event::Kind::Stage && event.subject >= 0) {
        const Sound& own = enemyTypeOf(moment.level, tunnel->schedule().spawns[event.subject]).sounds.*member;
        sound = {eitherName(own.sound, sound.sound), own.volume.isSet ? own.volume : sound.volume,
                 own.pitch.isSet ? own.pitch : sound.pitch};
    }
    if (sound.sound.isEmpty() || sound.sound == u"none")
        return {};
    return SoundEvent{sound.sound, std::clamp(values.value(sound.volume), 0.0, 2.0),
                      std::clamp(values.value(sound.pitch), 0.125, 8.0)};
}

} // namespace throughline
