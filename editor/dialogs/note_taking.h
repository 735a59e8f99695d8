// A tester's notes, taken in the middle of a run.
#pragma once

#include <QList>

class QAction;

namespace throughline {

class Session;
class Viewport;

/// F8 pauses, and takes text and a picture. F7 marks the moment and plays on. Both are enabled only in a run.
QList<QAction*> noteActions(Session& session, Viewport& viewport);

} // namespace throughline
