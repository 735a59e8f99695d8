// Shows what a timed file would give the level, and asks how.
#pragma once

#include "drafting/importing.h"
#include "workbench/workbench.h"

class QWidget;

namespace throughline {

/// Reads it and asks. What is taken is one undo step.
void importTimedFile(Workbench& bench, const QString& path, QWidget* window);
/// `song` is the absolute path of one that comes with it, or empty. False if the designer backs out.
bool askToImport(Workbench& bench, const TimedFile& file, const QString& title, const QString& song, QWidget* window);

/// False for a text file without times, which is a word list.
bool seemsTimedFile(const QString& path);
/// Empty if the designer backs out.
QString askForTimedFile(Workbench& bench, QWidget* window);

/// A strip that offers the timed file beside a song that has just been chosen. It is hidden otherwise.
QWidget* makeImportOffer(Workbench& bench);

} // namespace throughline
