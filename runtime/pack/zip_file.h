// A zip file, open in libzip.
#pragma once

#include "core/result.h"

#include <zip.h>

#include <memory>

namespace throughline {

inline constexpr zip_uint64_t mostUnpackedBytes = 2ULL << 30U;
inline constexpr int mostPackEntries = 10000;

using ZipFile = std::unique_ptr<zip_t, decltype(&zip_discard)>;

inline Result<ZipFile> openZip(const QString& path, int flags)
{
    int code = 0;
    // On Windows too, libzip takes a path as UTF-8.
    if (zip_t* zip = zip_open(qUtf8Printable(path), flags, &code))
        return ZipFile(zip, zip_discard);
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const QString why = QString::fromLocal8Bit(zip_error_strerror(&error));
    zip_error_fini(&error);
    return failure(why);
}

} // namespace throughline
