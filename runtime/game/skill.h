// How well a bot plays.
#pragma once

#include <QStringList>

#include <optional>

namespace throughline {

enum class Skill { Perfect, Expert, Average, Novice, Idle };

/// In the order of Skill.
inline QStringList skillNames()
{
    return {"perfect", "expert", "average", "novice", "idle"};
}

inline std::optional<Skill> skillNamed(const QString& name)
{
    const qsizetype index = skillNames().indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Skill>(index));
}

} // namespace throughline
