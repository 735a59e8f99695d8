// The version, and the details that a bug report needs.
#pragma once

class QWidget;

namespace throughline {

void showAbout(QWidget* parent);

} // namespace throughline
