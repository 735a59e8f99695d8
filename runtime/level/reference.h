// The manual's reference page, made from the tables that the program itself runs on.
#pragma once

#include <QString>

namespace throughline {

/// In Markdown.
QString referencePage();

} // namespace throughline
