// The controls for correcting the beat grid, above the waveform.
#pragma once

#include "workbench/workbench.h"

class QLineEdit;
class QToolBar;

namespace throughline {

class GridTools : public QObject {
    Q_OBJECT
public:
    /// It adds them to the bar, which owns it.
    GridTools(Workbench& bench, QToolBar& bar);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    double songTime() const;
    void change(const QString& label, const std::function<void(GridPoint&)>& edit, Gesture gesture = Gesture::None);
    void tap(quint64 timestamp);
    void refresh();

    Workbench& m_bench;
    QLineEdit* m_tempo;
    Gesture m_typing = newGesture();
    Gesture m_tapping = Gesture::None;
    std::vector<double> m_taps;
    double m_tappedAt = 0;
    InputAges m_ages;
};

} // namespace throughline
