// How loud the microphone's input is.
#pragma once

#include "core/easing.h"
#include "style/theme.h"
#include "workbench/workbench.h"

#include <QPainter>
#include <QWidget>

namespace throughline {

class LevelMeter : public QWidget {
public:
    explicit LevelMeter(Workbench& bench) : m_session(bench.session)
    {
        setAccessibleName(throughline::tr("Microphone level"));
        setMinimumWidth(60);
        setFixedHeight(10);
        connect(&bench, &Workbench::ticked, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr double decibelsShown = 60;
        const double peak =
            m_session.audio().microphone() != nullptr ? m_session.audio().microphone()->hearing().inputPeak : 0;
        QPainter painter(this);
        painter.fillRect(rect(), theme::deep);
        painter.fillRect(QRectF(0, 0, width() * clamp01(1 + 20 * std::log10(peak + 1e-9) / decibelsShown), height()),
                         peak > 0.98 ? theme::error : theme::signal);
    }

private:
    Session& m_session;
};

} // namespace throughline
