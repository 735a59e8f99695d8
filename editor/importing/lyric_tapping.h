// Times lyrics that have no file: the designer pastes them, and taps each line as the song plays.
#pragma once

#include "workbench/workbench.h"

class QWidget;

namespace throughline {

void tapLyrics(Workbench& bench, QWidget* window);

} // namespace throughline
