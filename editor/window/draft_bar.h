// Makes a level from a song, and is the strip above the game that tells how its tuning goes.
#pragma once

#include "dialogs/draft_dialog.h"
#include "window/level_files.h"
#include "workbench/background_checks.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace throughline {

class DraftBar : public QWidget {
    Q_OBJECT
public:
    DraftBar(Workbench& bench, LevelFiles& files, BackgroundChecks& backgroundChecks);

    /// These ask first.
    void draftNewLevel(const QString& song);
    void draftOpenLevelAgain();

    bool isTuning() const { return m_isTuning; }

private:
    void begin(const DraftOrder& order);
    void tune(const std::function<Result<Draft>(const ProgressCallback&)>& work);
    void adoptWhenIdle();
    void setTuning(bool isTuning);
    void showText(const QString& text, const Draft& draft);

    Workbench& m_bench;
    LevelFiles& m_files;
    BackgroundChecks& m_backgroundChecks;
    QLabel* m_text;
    QProgressBar* m_progress;
    QToolButton* m_stop;
    QToolButton* m_close;
    DraftChoices m_choices;
    Draft m_basis; ///< that is being tuned
    int m_draftRevision = 0;
    int m_shownRevision = 0;
    Gesture m_gesture = Gesture::None;
    bool m_isTuning = false;
    std::optional<Draft> m_tuned; ///< waits here while somebody plays, or a dialog is open
    QTimer m_adoptTimer;
    Background<Result<Draft>> m_job;
};

} // namespace throughline
