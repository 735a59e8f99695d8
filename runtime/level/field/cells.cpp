#include "level/field/cells.h"

#include "level/level_limits.h"

namespace throughline {
namespace {

int widthOf(const QStringList& rows)
{
    qsizetype widest = 0;
    for (const QString& row : rows)
        widest = std::max(widest, row.size());
    return static_cast<int>(std::min<qsizetype>(widest, limits::pieceColumns));
}

} // namespace

Cells::Cells(int columns, int rows)
    : m_columns(columns), m_rows(rows), m_inks(static_cast<size_t>(columns) * rows, static_cast<char>(Ink::Generated))
{
}

Cells::Cells(const QStringList& topFirst) : Cells(widthOf(topFirst), static_cast<int>(topFirst.size()))
{
    for (int row = 0; row < m_rows; ++row) {
        const QString& text = topFirst[m_rows - 1 - row];
        for (int column = 0; column < std::min<qsizetype>(m_columns, text.size()); ++column) {
            if (const auto ink = static_cast<Ink>(text[column].toLatin1()); isSolid(ink) || isOpen(ink))
                set(column, row, ink);
        }
    }
}

Cells Cells::flipped(bool upsideDown, bool mirrored) const
{
    Cells result = *this;
    for (int column = 0; column < m_columns && (upsideDown || mirrored); ++column) {
        for (int row = 0; row < m_rows; ++row)
            result.set(mirrored ? m_columns - 1 - column : column, upsideDown ? m_rows - 1 - row : row,
                       at(column, row));
    }
    return result;
}

QStringList Cells::topFirst() const
{
    QStringList texts;
    for (int row = m_rows - 1; row >= 0; --row) {
        QString& text = texts.emplace_back(m_columns, Qt::Uninitialized);
        for (int column = 0; column < m_columns; ++column)
            text[column] = QLatin1Char(static_cast<char>(at(column, row)));
    }
    return texts;
}

} // namespace throughline
