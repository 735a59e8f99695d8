// Errors as values, and the translation of the messages that they carry.
#pragma once

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

namespace throughline {

template <class T, class Error = QString>
using Result = tl::expected<T, Error>;

template <class Error>
auto failure(Error&& error)
{
    return tl::make_unexpected(std::forward<Error>(error));
}

inline QString tr(const char* text)
{
    return QCoreApplication::translate("Throughline", text);
}

} // namespace throughline
