// Asks for the tester's name and which runs to send, and saves them as one file.
#pragma once

#include "run/run.h"
#include "session/session.h"

class QWidget;

namespace throughline {

/// `chosen` are ticked at first. Returns the file's path, or nothing if none was saved.
QString askToSaveReport(QWidget* parent, Session& session, const std::vector<Run>& runs, const QSet<QString>& chosen);

} // namespace throughline
