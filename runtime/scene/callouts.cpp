#include "scene/callouts.h"

#include "core/result.h"

namespace throughline {
namespace {

using Tone = Callout::Tone;

Callout calloutOf(const Judged& judged)
{
    const QString side = judged.offset < 0 ? tr("early") : tr("late");
    switch (judged.judgement) {
    case Judgement::Perfect: return {tr("Perfect!"), Tone::Best};
    case Judgement::Great: return {tr("Great, %1").arg(side), Tone::Good};
    case Judgement::Good: return {tr("Good, %1").arg(side), Tone::Plain};
    case Judgement::OffBeat: break;
    }
    return {judged.offset < 0 ? tr("Too early") : tr("Too late"), Tone::Poor};
}

Callout calloutOf(const Event& event, const Game& game)
{
    const TunnelGame* tunnel = game.tunnel();
    if (event.kind == Event::Kind::Judgement)
        return calloutOf(event.judged);
    if (tunnel == nullptr)
        return {};
    const EnemyRules& enemy = *tunnel->schedule().numbered(event.subject).enemy;
    switch (event.kind) {
    case Event::Kind::Heal: return {tr("+%L1 health").arg(enemy.traits.heals), Tone::Good};
    case Event::Kind::Slow: return {tr("Slowed"), Tone::Good};
    case Event::Kind::Clear: return {tr("Cleared"), Tone::Good};
    case Event::Kind::Phase: return {tr("Phase %1 of %2").arg(enemy.phaseOf(event.word) + 1).arg(enemy.phases.size())};
    default: return {};
    }
}

} // namespace

void addCallout(Canvas& canvas, const Event& event, const QVector3D& point, float aspect)
{
    const double seconds = event.kind == Event::Kind::Judgement ? 0.8 : 1.4;
    const double age = canvas.moment.ageOf(event.tick) / seconds;
    Callout callout = age < 1 ? calloutOf(event, canvas.moment.game) : Callout();
    if (callout.text.isEmpty())
        return;
    callout.anchor = canvas.frame.camera.seen(point, aspect).first;
    callout.age = static_cast<float>(age);
    canvas.callouts.push_back(callout);
}

} // namespace throughline
