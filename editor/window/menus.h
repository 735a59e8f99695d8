// The editor's commands: its menus, their shortcuts, and the transport bar that repeats some of them.
#pragma once

#include "window/main_window.h"

namespace throughline {

void addMenus(MainWindow& window);

} // namespace throughline
