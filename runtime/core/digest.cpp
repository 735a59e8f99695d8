#include "core/digest.h"

#include <QCryptographicHash>

namespace throughline {

QString digestOf(QIODevice& file, const ProgressCallback& progress)
{
    if (!file.isReadable())
        return {};
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    while (!file.atEnd()) {
        const QByteArray block = file.read(1 << 20);
        if (block.isEmpty() ||
            (progress && !progress(static_cast<double>(file.pos()) / static_cast<double>(file.size()))))
            return {};
        hash.addData(block);
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace throughline
