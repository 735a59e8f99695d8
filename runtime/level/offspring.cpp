#include "level/offspring.h"

#include "core/spelling.h"
#include "level/level_limits.h"

namespace throughline {
namespace {

/// Nothing while the size of one that it brings is not known.
std::optional<FamilySize> familyOf(const Enemy& enemy, const Named<FamilySize>& known)
{
    FamilySize family{1, enemy.phases.empty() ? enemy.wordCount : 0.0};
    bool isKnown = true;
    const auto add = [&](const QString& type, int count) {
        const FamilySize* found = findNamed(known, type);
        isKnown &= count == 0 || type.isEmpty() || found != nullptr;
        const FamilySize each = found != nullptr ? *found : FamilySize();
        family = {family.enemies + count * each.enemies, family.words + count * each.words};
    };
    add(enemy.splitsInto, enemy.splits);
    for (const Phase& phase : enemy.phases) {
        family.words += phase.wordCount;
        add(phase.escort, phase.escortCount);
    }
    return isKnown ? std::optional(family) : std::nullopt;
}

} // namespace

Named<FamilySize> checkOffspring(Level& level, Diagnostics& diagnostics)
{
    Named<FamilySize> known;
    for (int generation = 0; generation <= limits::generations && known.size() < level.enemies.size(); ++generation) {
        Named<FamilySize> found;
        for (const auto& [name, enemy] : level.enemies) {
            if (const std::optional<FamilySize> family = familyOf(enemy, known))
                found[name] = *family;
        }
        known = std::move(found);
    }
    for (auto& [name, enemy] : level.enemies) {
        if (known.contains(name))
            continue;
        const bool isBySplitting = enemy.splits > 0 && !enemy.splitsInto.isEmpty();
        diagnostics.push_back(
            errorAt({&Level::enemies, name, isBySplitting ? keyOf(&Enemy::splitsInto) : keyOf(&Enemy::phases)},
                    tr("The enemies that %1 brings go on bringing others, in a circle or beyond the limit of %2 "
                       "generations. End the chain with one that brings none.")
                        .arg(quote(name), QString::number(limits::generations))));
        enemy.splits = 0;
        for (Phase& phase : enemy.phases)
            phase.escortCount = 0;
        known[name] = familyOf(enemy, known).value_or(FamilySize());
    }
    return known;
}

} // namespace throughline
