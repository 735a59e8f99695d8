// The type and colours of everything that the player reads.
#pragma once

#include <QColor>
#include <QFont>

namespace throughline::lettering {

inline constexpr QColor ink(245, 248, 255);
inline constexpr QColor quietInk(160, 172, 196);
inline constexpr QColor plate(8, 10, 18, 225);
inline constexpr QColor gold(255, 204, 77);
inline constexpr QColor danger(255, 92, 92);
inline constexpr QColor calm(94, 226, 255);

inline QFont font(double pixels, bool bold = true, double spacing = 0)
{
    QFont font;
    font.setPixelSize(std::max(6, qRound(pixels)));
    font.setBold(bold);
    font.setLetterSpacing(QFont::AbsoluteSpacing, spacing);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace throughline::lettering
