// Makes shortcuts work under keyboard layouts that lack their keys.
#pragma once

namespace throughline {

/// From now on, a letter that is not Latin, or a key of the number row that gives no digit, counts in shortcuts as the
/// key that a US keyboard has in its place. It still types its own text. A main window calls it as it opens.
void matchShortcutsByPlace();

} // namespace throughline
