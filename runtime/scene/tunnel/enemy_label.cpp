#include "scene/tunnel/enemy_label.h"

namespace throughline {
namespace {

std::vector<Badge> badgesOf(const LiveEnemy& enemy, bool isOpen)
{
    const Traits& traits = enemy.traits();
    std::vector<Badge> badges;
    for (const auto& [has, badge] :
         {std::pair(enemy.shield >= 0, Badge::Shielded), std::pair(traits.shields > 0, Badge::Shields),
          std::pair(traits.splits > 0, Badge::Splits), std::pair(traits.hides > 0 && !isOpen, Badge::Hides),
          std::pair(traits.heals > 0, Badge::Heals), std::pair(traits.slows > 0, Badge::Slows),
          std::pair(traits.clears, Badge::Clears)}) {
        if (has)
            badges.push_back(badge);
    }
    return badges;
}

/// The last few words that are done in this phase.
QString phraseOf(const LiveEnemy& enemy)
{
    constexpr int mostWords = 6;
    const int phase = enemy.phase();
    const int first = phase > 0 ? enemy.spawn->enemy->phases[phase - 1].end : 0;
    QStringList words(enemy.word - first > mostWords ? 1 : 0, "…");
    for (int word = std::max(first, enemy.word - mostWords); word < enemy.word; ++word)
        words << enemy.spawn->words[word]->text;
    return words.join(u' ');
}

} // namespace

std::optional<Label> labelOf(const LiveEnemy& enemy, const Moment& moment)
{
    const TunnelGame& game = *moment.game.tunnel();
    const bool isOpen = enemy.isOpenAt(moment.game.tick());
    Label label{.wordsLeft = static_cast<int>(enemy.spawn->words.size()) - enemy.word - (isOpen ? 1 : 0),
                .locked = &enemy == game.target(),
                .urgency = static_cast<float>(enemy.closenessAt(moment.time)),
                .badges = badgesOf(enemy, isOpen),
                .isBoss = enemy.spawn->enemy->boss};
    if (moment.game.isOver() || (!isOpen && !label.isBoss && label.badges.empty()))
        return {};
    if (label.isBoss)
        label.phrase = phraseOf(enemy);
    if (!isOpen) {
        label.wordsLeft = label.wordsLeft > 1 || label.isBoss ? label.wordsLeft : 0;
        return label;
    }
    label.text = enemy.current().text;
    label.typed = enemy.current().lengthOfKeys(enemy.typed());
    label.heading = enemy.current().heading;
    if (game.rules().timingWindow > 0 && label.locked) {
        const double beat = game.rules().grid.beatAt(moment.time);
        label.toBeat = static_cast<float>(std::ceil(beat) - beat);
    }
    return label;
}

} // namespace throughline
