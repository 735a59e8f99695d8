#include "scene/sound_events.h"

#include "level/key_spec.h"
#include "scene/canvas.h"
#include "scene/tunnel/enemy_look.h"

namespace throughline {
namespace {

/// Null for an event that makes no sound of its own.
Sound Sounds::* memberFor(const Event& event, Mode mode)
{
    constexpr std::array ofPlacedPickups{&Sounds::note, &Sounds::shield, &Sounds::heal};
    constexpr std::array<Sound Sounds::*, 4> ofJudgements{&Sounds::perfect, &Sounds::great, &Sounds::good, nullptr};
    const bool isInField = byMode(mode, false, true);
    using enum Event::Kind;
    switch (event.kind) {
    case Hit: return isInField && event.subject >= 0 ? ofPlacedPickups.at(event.subject) : &Sounds::hit;
    case Miss: return &Sounds::miss;
    case Kill: return &Sounds::kill;
    case Damage: return &Sounds::damage;
    case Stage: return &Sounds::stage;
    case Win: return &Sounds::win;
    case Loss: return &Sounds::loss;
    case ShieldLost: return &Sounds::shieldLost;
    case Gate: return &Sounds::gate;
    case Warning: return &Sounds::warning;
    case Judgement: return ofJudgements.at(static_cast<size_t>(event.judged.judgement));
    case Heal: return isInField ? nullptr : &Sounds::heal;
    case Split: return &Sounds::split;
    case Slow: return &Sounds::slow;
    case Clear: return &Sounds::clear;
    case Phase: return &Sounds::phase;
    case Count: break;
    }
    return nullptr;
}

/// Those that are cleared away all go at once, and their sounds would add up.
bool isClearedAway(const Event& event, const TunnelGame& tunnel)
{
    return event.kind == Event::Kind::Kill && event.word < tunnel.schedule().numbered(event.subject).enemy->wordCount();
}

} // namespace

std::optional<SoundEvent> soundOf(const Event& event, const Moment& moment, Evaluator& values)
{
    const auto member = memberFor(event, moment.level.mode);
    if (member == nullptr || !specOf(member).appliesTo(moment.level.mode))
        return {};
    Sound sound = moment.currentStage().sounds.*member;
    if (const TunnelGame* tunnel = moment.game.tunnel();
        tunnel != nullptr && event.kind != Event::Kind::Stage && event.subject >= 0) {
        if (isClearedAway(event, *tunnel))
            return {};
        const Sound& own = enemyTypeOf(moment.level, tunnel->schedule().numbered(event.subject)).sounds.*member;
        sound = {eitherName(own.sound, sound.sound), own.volume.isSet ? own.volume : sound.volume,
                 own.pitch.isSet ? own.pitch : sound.pitch};
    }
    if (sound.sound.isEmpty() || sound.sound == u"none")
        return {};
    return SoundEvent{sound.sound, std::clamp(values.value(sound.volume), 0.0, 2.0),
                      std::clamp(values.value(sound.pitch), 0.125, 8.0)};
}

} // namespace throughline
