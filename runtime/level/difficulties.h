// A level's difficulties, and the level as it is played at one of them.
#pragma once

#include "level/diagnostic.h"

namespace throughline {

/// Puts Normal among them, and leaves out those without a name of their own.
void settleDifficulties(Level& level, Diagnostics& diagnostics);

/// The easiest first, with Normal.
QStringList difficultyNames(const Level& level);
/// Those that a document lists, and then Normal if it does not.
QStringList difficultyNames(const QJsonObject& document);

/// In any letter case. Null if there is none such.
const Difficulty* findDifficulty(const Level& level, const QString& name);

/// A name that the level lacks gives Normal.
std::shared_ptr<const Level> atDifficulty(const std::shared_ptr<const Level>& level, const QString& name);
Level levelAt(const Level& level, const Difficulty& difficulty);

} // namespace throughline
