// A rectangle of drawn cells: what a piece is.
#pragma once

#include <QStringList>

#include <string>

namespace throughline {

/// As a piece's rows have them.
enum class Ink : char { Wall = '#', Island = 'o', Open = '.', Pickup = '*', Generated = '?' };

inline constexpr QStringView inkLetters = u"#o.*?";

constexpr bool isSolid(Ink ink)
{
    return ink == Ink::Wall || ink == Ink::Island;
}

constexpr bool isOpen(Ink ink)
{
    return ink == Ink::Open || ink == Ink::Pickup;
}

/// Row 0 is the lowest.
class Cells {
public:
    Cells() = default;
    /// All are left to the generator.
    Cells(int columns, int rows);
    /// From a piece's rows. What is missing or unknown is left to the generator.
    explicit Cells(const QStringList& topFirst);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    bool holds(int column, int row) const { return column >= 0 && column < m_columns && row >= 0 && row < m_rows; }
    Ink at(int column, int row) const { return static_cast<Ink>(m_inks[column * m_rows + row]); }
    void set(int column, int row, Ink ink) { m_inks[column * m_rows + row] = static_cast<char>(ink); }
    bool isBlank() const { return m_inks.find_first_not_of(static_cast<char>(Ink::Generated)) == std::string::npos; }

    Cells flipped(bool upsideDown, bool mirrored) const;
    QStringList topFirst() const;

    bool operator==(const Cells&) const = default;

private:
    int m_columns = 0;
    int m_rows = 0;
    std::string m_inks;
};

} // namespace throughline
