#include "audio/weights.h"

#include <QFloat16>
#include <QResource>
#include <QtEndian>

namespace throughline {

std::vector<float> readWeights(const QString& name)
{
    const QByteArray bytes = QResource(":/hearing/" + name).uncompressedData();
    std::vector<qfloat16> halves(bytes.size() / sizeof(qfloat16));
    qFromLittleEndian<quint16>(bytes.constData(), std::ssize(halves), halves.data());
    return {halves.begin(), halves.end()};
}

} // namespace throughline
