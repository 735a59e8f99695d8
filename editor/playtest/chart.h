// A small chart whose marks each lead to a run, by pointer or by keyboard.
#pragma once

#include <QWidget>

#include <functional>

namespace throughline {

class Chart : public QWidget {
public:
    struct Mark {
        QRectF area; ///< the nearest to the pointer is the one that it means
        QString tip;
        std::function<void()> open;
    };

    /// What a painter draws with. Both axes run from 0 to 1.
    struct Sheet {
        QPainter& painter;
        QRectF plot;
        std::vector<Mark>& marks;

        QPointF at(double x, double y) const
        {
            return {plot.left() + x * plot.width(), plot.bottom() - y * plot.height()};
        }
        void labelY(double y, const QString& text) const;
        /// A stage's band, with its name below.
        void band(double from, double to, const QString& name, bool isShaded) const;
    };

    Chart(const QString& title, std::function<void(const Sheet&)> paint);

    /// As last painted.
    const std::vector<Mark>& marks() const { return m_marks; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(const QPointF& point);
    void openCurrent();

    std::function<void(const Sheet&)> m_paint;
    std::vector<Mark> m_marks;
    int m_current = -1;
};

} // namespace throughline
