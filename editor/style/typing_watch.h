// Knows when someone is typing anywhere in the program, so that a question takes none of their keys.
#pragma once

namespace throughline {

/// A main window calls it as it opens.
void watchTyping();

/// Whether any key has been pressed in the last second. A question that nobody asked for waits until none has.
bool isKeyboardBusy();

} // namespace throughline
