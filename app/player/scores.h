// The scores of whole runs in the player. The file is only ever added to, a JSON line for each.
#pragma once

#include "core/result.h"

#include <QDateTime>
#include <QHash>

#include <vector>

namespace throughline {

struct Score {
    qint64 points = 0;
    bool isWon = false;
    QDateTime when;
    QString grade; ///< empty for a level without rhythm
    bool isFullCombo = false;
};

QString scoreFile();
/// By level key, the best first. A line that can't be read is passed over.
QHash<QString, std::vector<Score>> storedScores();
Result<void> storeScore(const QString& levelKey, const Score& score);

} // namespace throughline
