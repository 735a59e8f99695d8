// The editor's window: the viewport, the docks around it, and what is dropped on it.
#pragma once

#include "playtest/run_library.h"
#include "window/level_files.h"
#include "workbench/background_checks.h"

#include <QMainWindow>

namespace throughline {

class DraftBar;
class EditCommands;
class Form;
class GraphView;
class Outline;
class ProblemList;
class RunPanel;
class Timeline;
class Viewport;

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Opens what a crash has left, or else the file, or else a sample. Call it once the window is shown.
    void start(const QString& path = {});

    Workbench& bench() { return m_bench; }
    LevelFiles& files() { return m_files; }
    Viewport& viewport() { return *m_viewport; }
    DraftBar& draftBar() { return *m_draftBar; }
    Outline& outline() { return *m_outline; }
    EditCommands& editCommands() { return *m_editCommands; }
    Form& form() { return *m_form; }
    Timeline& timeline() { return *m_timeline; }
    GraphView& graph() { return *m_graph; }
    BackgroundChecks& backgroundChecks() { return m_backgroundChecks; }
    RunLibrary& library() { return m_library; }
    RunPanel& runs() { return *m_runs; }
    ProblemList& problems() { return *m_problems; }
    const QList<QDockWidget*>& docks() const { return m_docks; }

    /// Shows a dock, by its object name, and gives it the keyboard.
    void bringUp(const QString& name);
    void resetLayout();
    /// The game alone, over the whole screen, or else the window as it was.
    void fillScreen(bool fills);
    /// Uses a file as its kind suggests: a level, a run, a song, lyrics, a texture, a shape or a word list.
    void useFile(const QString& path);
    void useDroppedFiles(QDropEvent* event);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel);
    void addPanels();
    void showNotes();
    void openReport(const QString& path);
    QWidget* makeGraphPanel();
    void makeRoomFor(QDockWidget* dock, int percent);
    void showTitle();

    Workbench m_bench;
    LevelFiles m_files{m_bench, this};
    BackgroundChecks m_backgroundChecks{m_bench};
    RunLibrary m_library{m_bench, this};
    Viewport* m_viewport;
    DraftBar* m_draftBar;
    Timeline* m_timeline;
    EditCommands* m_editCommands;
    Outline* m_outline;
    Form* m_form;
    GraphView* m_graph;
    RunPanel* m_runs;
    ProblemList* m_problems;
    QList<QDockWidget*> m_docks;
    int m_usualDockHeight = 0;
    QByteArray m_layoutBeforeFilling;
    QByteArray m_geometryBeforeFilling;
};

} // namespace throughline
