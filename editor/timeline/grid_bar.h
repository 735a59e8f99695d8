// The controls for correcting the beat grid, above the waveform.
#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace throughline {

class GridBar : public QWidget {
    Q_OBJECT
public:
    explicit GridBar(Workbench& bench);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    double songTime() const;
    void change(const QString& label, const std::function<void(GridPoint&)>& edit, Gesture gesture = Gesture::None);
    void tap(quint64 timestamp);
    void refresh();

    Workbench& m_bench;
    QLineEdit* m_tempo;
    QLabel* m_status;
    Gesture m_typing = newGesture();
    Gesture m_tapping = Gesture::None;
    std::vector<double> m_taps;
    double m_tappedAt = 0;
    InputAges m_ages;
};

} // namespace throughline
