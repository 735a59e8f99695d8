// The editor's commands: its menus, their shortcuts, and the transport bar that repeats some of them.
#pragma once

#include "window/main_window.h"

namespace throughline {

void addMenus(MainWindow& window);

QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, const std::function<void()>& run,
                    const char* iconName = nullptr);
/// Forms put each keystroke into the level. A name or a table's cell goes in when it loses the focus.
void finishTyping(MainWindow& window);

// export_commands.cpp
void addExportCommands(QMenu* menu, MainWindow& window);

// play_menu.cpp
void addPlayMenu(MainWindow& window);

} // namespace throughline
