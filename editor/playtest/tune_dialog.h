// Asks who should win the level and how often, and shows what that would change before it is applied.
#pragma once

#include "drafting/tuning.h"
#include "playtest/run_library.h"
#include "workbench/background_checks.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QSpinBox;

namespace throughline {

class TuneDialog : public QDialog {
    Q_OBJECT
public:
    TuneDialog(Workbench& bench, BackgroundChecks& backgroundChecks, const RunLibrary& library, QWidget* parent);
    ~TuneDialog() override;

private:
    void listPlayers(const RunLibrary& library);
    void listScopes();
    void forget();
    void search();
    void showTuning(const Result<Tuning>& tuning);
    void apply();

    /// A named bot, or the runs to fit one to.
    struct Who {
        Skill skill = Skill::Crowd;
        KeptRuns runs;
    };

    Workbench& m_bench;
    BackgroundChecks& m_backgroundChecks;
    bool m_wasPlaying;
    std::vector<Who> m_players;
    std::vector<TuningChoices> m_scopes;
    QSpinBox* m_share;
    QComboBox* m_player;
    QComboBox* m_scope;
    QProgressBar* m_progress;
    QLabel* m_verdict;
    QListWidget* m_changes;
    QPushButton* m_apply = nullptr;
    QJsonObject m_before;
    QJsonObject m_after;
    QTimer m_debounceTimer;
    Background<Result<Tuning>> m_job;
};

} // namespace throughline
