// Choosing a base material or a whole look by how it moves to the level's song.
#pragma once

#include "workbench/workbench.h"

class QWidget;

namespace throughline {

enum class LookFor { Level, SelectedStages };
void chooseLook(Workbench& bench, QWidget* parent, LookFor scope = LookFor::Level);
void chooseBaseMaterial(Workbench& bench, const JsonPath& material, QWidget* parent);

} // namespace throughline
