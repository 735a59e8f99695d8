// Choosing a base material, a filter or a whole look by how it moves to the level's song.
#pragma once

#include "workbench/workbench.h"

class QWidget;

namespace throughline {

enum class LookFor { Level, SelectedStages };
void chooseLook(Workbench& bench, QWidget* parent, LookFor scope = LookFor::Level);
void chooseBaseMaterial(Workbench& bench, const JsonPath& material, QWidget* parent);
/// `look` is the level's or a stage's.
void chooseFilter(Workbench& bench, const JsonPath& look, QWidget* parent);

} // namespace throughline
