// The most memory that this process has held.
#pragma once

#include <QFile>

namespace throughline {

/// 0 where there is no /proc.
inline double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll().simplified() : QByteArray();
    const QByteArrayList words = text.split(' ');
    return words.value(words.indexOf("VmHWM:") + 1).toDouble() * 1024 / 1e6;
}

} // namespace throughline
