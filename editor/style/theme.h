// The editor's colours.
#pragma once

#include <QColor>

class QApplication;

namespace throughline::theme {

inline constexpr QColor deep(17, 19, 26);
inline constexpr QColor panel(29, 32, 42);
inline constexpr QColor raised(43, 47, 61);
inline constexpr QColor line(60, 66, 84);
inline constexpr QColor text(226, 230, 240);
inline constexpr QColor quiet(150, 158, 180);
inline constexpr QColor accent(86, 196, 255);
inline constexpr QColor warning(255, 196, 84);
inline constexpr QColor error(255, 112, 112);
inline constexpr QColor signal(124, 226, 176);
inline constexpr QColor function(204, 164, 255);

/// Green, blue and red from easy to hard, as in the default look of a field.
QColor difficultyColour(double rating);

/// Colours that are easy to tell apart, for the lanes of enemy types. They come round again after six.
QColor laneColour(int lane);

QColor faded(QColor colour, int alpha);

void apply(QApplication& application);

} // namespace throughline::theme
