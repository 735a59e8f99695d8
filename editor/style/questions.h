// Questions and messages. Enter and Esc never give an answer that destroys, replaces or sends anything.
#pragma once

#include "level/outside_files.h"
#include "output/output_check.h"

class QWidget;

namespace throughline {

void tell(QWidget* parent, const QString& title, const QString& message);

/// Returns the index of the button that was pressed. The last must be harmless: Esc gives it, and so does Enter unless
/// another harmless one is named.
int ask(QWidget* parent, const QString& title, const QString& message, const QStringList& buttons,
        std::optional<int> byEnter = {});
/// Whether the person chooses the action and not Cancel.
bool confirm(QWidget* parent, const QString& title, const QString& message, const QString& action);

/// With its dot.
QString suffixOf(OutputKind kind);

/// `name` is a path to suggest, or a title to make a file name of; the suffix is added if it is left out. It asks
/// before a file is replaced, and again for another name if `checkOutput` refuses. Empty if the person backs out.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& name, OutputKind kind,
                       const QStringList& inputs = {});
/// Raises a message box, and returns false, if the bytes can't be written.
bool saveOrTell(QWidget* parent, const QString& path, const QByteArray& bytes);

/// Lists files outside the level's folder, none ticked, and goes on only once all are. `effect` says what would become
/// of them. True at once if there are none.
bool askToInclude(QWidget* parent, const QString& title, const QStringList& files, const QString& effect);

} // namespace throughline
