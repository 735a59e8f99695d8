// The curve of wins against skill, for the crowd at each difficulty.
#pragma once

#include "playtest/bot_charts.h"

namespace throughline {

/// That of the difficulty named is drawn strongest. Each point leads to a run.
void paintWinsBySkill(const Chart::Sheet& sheet, const BackgroundChecks& backgroundChecks, RunLibrary& library,
                      const QString& difficulty);

} // namespace throughline
