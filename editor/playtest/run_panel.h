// The recorded runs with their notes, as a list to work through.
#pragma once

#include "playtest/run_library.h"
#include "workbench/background_job.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace throughline {

class RunPanel : public QWidget {
    Q_OBJECT

public:
    /// `openLevelOf` opens a run's own level for editing, and says whether it did.
    RunPanel(Workbench& bench, RunLibrary& library, std::function<bool(const Run&)> openLevelOf);

    /// Takes in a report, and shows its first note.
    void openReport(const QString& path);
    void askToOpenReport();
    void saveReport();

Q_SIGNALS:
    void counted(int openNotes);

private:
    struct Row {
        std::shared_ptr<const KeptRun> kept;
        int note = -1;

        const Note* noteOrNull() const { return note >= 0 ? &kept->outline.notes[note] : nullptr; }
        Tick tick() const { return note >= 0 ? noteOrNull()->tick : kept->outline.setup.firstTick; }
    };

    QWidget* makeDetails();
    void sync();
    Row rowOf(QTreeWidgetItem* item) const;
    Row current() const;
    void showDetails();
    void compare();
    void showComparison(const std::optional<Divergence>& divergence);
    void watchCurrent();
    void playFromCurrent();
    void removeCurrent();
    void storeText();

    Workbench& m_bench;
    RunLibrary& m_library;
    std::function<bool(const Run&)> m_openLevelOf;
    KeptRuns m_shown;
    QTreeWidget* m_list;
    QWidget* m_details = nullptr;
    QLabel* m_picture = nullptr;
    QLineEdit* m_text = nullptr;
    Row m_written; ///< whose note the text box holds
    QPushButton* m_play = nullptr;
    QLabel* m_verdict = nullptr;
    QPushButton* m_follow = nullptr;
    std::optional<Divergence> m_divergence;
    QTimer m_debounceTimer;
    Background<std::optional<Divergence>> m_comparison;
};

} // namespace throughline
