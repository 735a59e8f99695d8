// A stretch of a file that a decoder reads as if it were a whole one. It reads through Qt, so that any path works.
#pragma once

#include <QByteArray>

class QIODevice;

namespace throughline {

class FilePart {
public:
    /// `header` is read in place of the stretch's own first bytes.
    FilePart(QIODevice& file, qint64 first, qint64 end, QByteArray header = {});

    qint64 size() const { return m_size; }
    qint64 position() const { return m_position; }
    double shareOfFileRead() const;
    FilePart between(qint64 first, qint64 end) const { return {*m_file, m_first + first, m_first + end}; }

    /// These two are like C's `lseek` and `read`.
    qint64 seek(qint64 offset, int whence);
    qint64 read(void* bytes, qint64 count);

private:
    QIODevice* m_file;
    qint64 m_first;
    qint64 m_size;
    QByteArray m_header;
    qint64 m_position = 0;
};

} // namespace throughline
