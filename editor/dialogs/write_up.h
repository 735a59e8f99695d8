// Lets a tester say afterwards what happened at the moments that they marked with F7.
#pragma once

#include "run/run.h"

class QWidget;

namespace throughline {

/// Goes through the marks without a text in the chosen runs, each with its picture. What is written is stored at once.
void writeUpMarks(QWidget* parent, std::vector<Run>& runs, const QSet<QString>& chosen);

} // namespace throughline
