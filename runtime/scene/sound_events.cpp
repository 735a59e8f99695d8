#include "scene/sound_events.h"

#include "scene/tunnel/enemy_scene.h"

namespace throughline {

std::optional<SoundEvent> soundOf(const Event& event, const Moment& moment, Evaluator& values)
{
    constexpr std::array members{&Sounds::hit,   &Sounds::miss, &Sounds::kill, &Sounds::damage,
                                 &Sounds::stage, &Sounds::win,  &Sounds::loss};
    const TunnelGame* tunnel = moment.game.tunnel();
    // A crash is a miss and damage at once.
    if (tunnel == nullptr && event.kind == Event::Kind::Miss)
        return {};
    const auto member = members.at(static_cast<size_t>(event.kind));
    Sound sound = moment.level.sounds.*member;
    const auto overlay = [&](const Sound& over) {
        sound = {eitherName(over.sound, sound.sound), over.volume.isSet ? over.volume : sound.volume,
                 over.pitch.isSet ? over.pitch : sound.pitch};
    };
    overlay(moment.currentStage().sounds.*member);
    if (tunnel != nullptr && event.kind != Event::Kind::Stage && event.subject >= 0)
        overlay(enemyTypeOf(moment.level, tunnel->schedule().spawns[event.subject]).sounds.*member);
    if (sound.sound.isEmpty() || sound.sound == u"none")
        return {};
    return SoundEvent{sound.sound, std::clamp(values.value(sound.volume), 0.0, 2.0),
                      std::clamp(values.value(sound.pitch), 0.125, 8.0)};
}

} // namespace throughline
