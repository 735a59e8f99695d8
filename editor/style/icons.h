// The editor's icons, drawn from outlines so that they are sharp at any display scale.
#pragma once

#include "style/theme.h"

#include <QIcon>

namespace throughline {

QIcon icon(const QString& name, const QColor& colour = theme::text);

} // namespace throughline
