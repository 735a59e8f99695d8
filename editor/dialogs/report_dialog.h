// Asks for the tester's name and which runs to send, and saves them as one file.
#pragma once

#include "level/saving.h"
#include "run/run.h"
#include "session/session.h"

class QWidget;

namespace throughline {

/// The runs to tick at first, from a list that has the newest first: the person's newest on that level, and their
/// others there with notes. Each run holds its whole level, so no other level's is ticked.
QSet<QString> runsToReport(const std::vector<Run>& runs, const LevelContents& level);

/// `chosen` are ticked at first. Returns the file's path, or nothing if none was saved.
QString askToSaveReport(QWidget* parent, Session& session, const std::vector<Run>& runs, const QSet<QString>& chosen,
                        AllowedFiles allowed = {});

} // namespace throughline
