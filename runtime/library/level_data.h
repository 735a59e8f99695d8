// What the installed header's Level holds.
#pragma once

#include "level/compiler.h"

#include <throughline/throughline.h>

namespace throughline {

struct runtime::Level::Data {
    QJsonObject document;
    CompiledLevel compiled;
};

} // namespace throughline
