// A click in the preview selects, and a drag moves a prop.
#pragma once

#include "viewport/viewport.h"
#include "workbench/workbench.h"

namespace throughline {

void editThroughPreview(Workbench& bench, Viewport& viewport);

} // namespace throughline
