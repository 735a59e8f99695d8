// The player's labels and buttons, which are read from further away than the editor's.
#pragma once

#include "style/controls.h"

#include <QPushButton>

namespace throughline {

inline void enlarge(QWidget* widget, double times)
{
    QFont font = widget->font();
    font.setPointSizeF(times * font.pointSizeF());
    widget->setFont(font);
}

inline QLabel* largeLabel(const QString& text, double times)
{
    QLabel* label = plainLabel(text);
    enlarge(label, times);
    return label;
}

inline QPushButton* largeButton(const QString& text, bool isChief = false, double times = 1.3)
{
    auto* button = new QPushButton(text);
    enlarge(button, times);
    button->setAutoDefault(true);
    button->setStyleSheet(
        QString("QPushButton { color: %1; background: %2; border: 2px solid transparent; border-radius: 6px; padding: "
                "8px 14px; }"
                "QPushButton:hover, QPushButton:focus { border-color: %3; outline: none; }"
                "QPushButton:disabled { color: %4; background: %5; }")
            .arg((isChief ? theme::deep : theme::text).name(), (isChief ? theme::accent : theme::raised).name(),
                 (isChief ? theme::text : theme::accent).name(), theme::quiet.name(), theme::raised.name()));
    return button;
}

} // namespace throughline
