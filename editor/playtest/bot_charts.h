// The survival curve and the damage by stage, of the bots and of people.
#pragma once

#include "playtest/chart.h"
#include "playtest/run_library.h"
#include "workbench/background_checks.h"

namespace throughline {

QColor skillColour(Skill skill);
QString skillTitle(Skill skill, const BackgroundChecks& backgroundChecks);
/// The moment of a run that is worth seeing: its loss, or else its first damage, or else its start.
Tick tellingTick(const BotRun& run);
/// People's runs of the open level at the difficulty that was studied, without those that could not be lost.
KeptRuns peoplesRuns(const RunLibrary& library, const BackgroundChecks& backgroundChecks);

void paintSurvival(const Chart::Sheet& sheet, const BackgroundChecks& backgroundChecks, RunLibrary& library);
void paintDamage(const Chart::Sheet& sheet, const BackgroundChecks& backgroundChecks, RunLibrary& library);

} // namespace throughline
