// A strip of the whole level under the timeline, which shows and moves the part that is in view.
#pragma once

#include "timeline/timeline_view.h"

namespace throughline {

class Overview : public QWidget {
    Q_OBJECT
public:
    explicit Overview(TimelineView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double xOf(double position) const;
    double positionAt(double x) const;
    QRectF partInView() const;

    TimelineView& m_view;
    std::vector<int> m_items; ///< how many enemies and cues each column of pixels has
    int m_playheadX = 0;
    double m_grip = 0; ///< pixels from the left of the part in view to the pointer
};

} // namespace throughline
