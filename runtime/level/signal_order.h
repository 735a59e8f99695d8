// Names a level's my- signals, and puts them in an order in which they can be worked out.
#pragma once

#include "level/diagnostic.h"
#include "level/level.h"

namespace throughline {

/// "Big Kick" is read as {my-bigkick}.
QString ownSignalName(const QString& name);

/// `base` with a slot for each my- signal of the document.
SignalTable tableFor(const QJsonValue& document, SignalTable base, Diagnostics& diagnostics);

/// Fills in `signalOrder`. Reports a cycle, and a chain that remembers too long, and cuts each short.
void orderSignals(Level& level, Diagnostics& diagnostics);

} // namespace throughline
