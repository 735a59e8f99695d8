// Measures how late the sound reaches the ear, from taps in time with a click.
#pragma once

#include "session/game_clock.h"
#include "session/preferences.h"
#include "sound/speakers.h"

#include <QDialog>

class QLabel;

namespace throughline {

class Calibration : public QDialog {
    Q_OBJECT
public:
    static constexpr double secondsBetweenClicks = 0.75;

    Calibration(const Preferences& preferences, QWidget* parent);

    /// In seconds, once there have been enough taps.
    std::optional<double> offset() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void tap(quint64 timestamp);

    Mixer m_mixer;
    Speakers m_speakers{m_mixer};
    int m_start = 0;
    InputAges m_ages;
    std::vector<double> m_delays;
    QLabel* m_reading;
    QPushButton* m_use;
};

} // namespace throughline
