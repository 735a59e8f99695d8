// The message of a result, for tests that expect one.
#pragma once

#include "core/result.h"

namespace throughline {

template <class T>
QString errorIn(const Result<T>& result)
{
    return result ? QString() : result.error();
}

} // namespace throughline
