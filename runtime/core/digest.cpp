#include "core/digest.h"

#include <QCryptographicHash>

namespace throughline {

QString digestOf(QIODevice& file, const ProgressCallback& progress)
{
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

QString digestOf(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex());
}

} // namespace throughline
