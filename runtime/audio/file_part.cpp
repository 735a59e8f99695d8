#include "audio/file_part.h"

#include <QIODevice>

#include <algorithm>
#include <cstdio>

namespace throughline {

FilePart::FilePart(QIODevice& file, qint64 first, qint64 end, QByteArray header)
    : m_file(&file), m_first(first), m_size(end - first), m_header(std::move(header))
{
}

double FilePart::shareOfFileRead() const
{
    return std::min(1.0, static_cast<double>(m_first + m_position) / static_cast<double>(m_file->size()));
}

qint64 FilePart::seek(qint64 offset, int whence)
{
    constexpr qint64 farthest = std::numeric_limits<qint64>::max() / 2;
    const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? m_position : m_size;
    if (offset < -origin || offset > farthest - origin)
        return -1;
    m_position = origin + offset;
    return m_position;
}

qint64 FilePart::read(void* bytes, qint64 count)
{
    if (m_position >= m_size || !m_file->seek(m_first + m_position))
        return 0;
    auto* into = static_cast<char*>(bytes);
    const qint64 done = std::max<qint64>(0, m_file->read(into, std::min(count, m_size - m_position)));
    if (m_position < m_header.size())
        std::copy_n(m_header.constData() + m_position, std::min(done, m_header.size() - m_position), into);
    m_position += done;
    return done;
}

} // namespace throughline
