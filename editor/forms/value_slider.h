// A slider over a key's usual range, whose drag is one gesture however it ends.
#pragma once

#include "forms/value_editor.h"

#include <QSlider>

namespace throughline {

class ValueSlider : public QSlider {
public:
    ValueSlider(const KeySpec& spec, const std::function<void(double, Gesture)>& moved);

    void setValues(const Range& range) { m_range = range; }
    void display(double value, bool isGiven);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Range m_range;
    Gesture m_gesture = newGesture();
    bool m_isGiven = false;
};

} // namespace throughline
