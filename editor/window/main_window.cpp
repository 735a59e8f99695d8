#include "window/main_window.h"

#include "dialogs/file_kinds.h"
#include "dialogs/run_words.h"
#include "forms/form.h"
#include "forms/list_table.h"
#include "gallery/galleries.h"
#include "graph/graph_view.h"
#include "importing/import_dialog.h"
#include "output/output_check.h"
#include "playtest/bot_panel.h"
#include "playtest/flash_bar.h"
#include "playtest/problem_list.h"
#include "playtest/run_panel.h"
#include "playtest/watch_bar.h"
#include "session/settings.h"
#include "style/controls.h"
#include "style/shortcut_places.h"
#include "style/typing_watch.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"
#include "window/draft_bar.h"
#include "window/edit_commands.h"
#include "window/history_list.h"
#include "window/menus.h"
#include "window/outline.h"
#include "window/preview_editing.h"
#include "window/signal_panel.h"
#include "window/status_line.h"

#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace throughline {
namespace {

constexpr int layoutVersion = 1;
constexpr int drawingHeightPercent = 62;

} // namespace

MainWindow::MainWindow()
    : m_viewport(new Viewport(m_bench.session, tr("Esc: back to the editor"))),
      m_draftBar(new DraftBar(m_bench, m_files, m_backgroundChecks)),
      m_timeline(new Timeline(m_bench)),
      m_editCommands(new EditCommands(m_bench, *m_timeline)),
      m_outline(new Outline(m_bench, m_editCommands->actions())),
      m_form(new Form(m_bench)),
      m_graph(new GraphView(m_bench)),
      m_runs(new RunPanel(
          m_bench, m_library,
          [this](const Run& run) { return m_files.openUntitled(withWordsInside(run), m_library.folderFor(run)); })),
      m_problems(new ProblemList(m_bench))
{
    Document& document = m_bench.document;
    setAcceptDrops(true);
    watchTyping();
    matchShortcutsByPlace();
    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins(0, 0, 0, 0);
    middle->setSpacing(0);
    middle->addWidget(makeWatchBar(m_bench.session));
    middle->addWidget(makeImportOffer(m_bench));
    middle->addWidget(m_draftBar);
    middle->addWidget(m_viewport, 1);
    setStatusBar(new StatusLine(m_bench));
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    addPanels();
    addMenus(*this);

    m_timeline->setEditCommands(m_editCommands->actions());
    editThroughPreview(m_bench, *m_viewport);
    connect(&document, &Document::opened, m_viewport, qOverload<>(&QWidget::setFocus));
    connect(&document, &Document::assetsChanged, m_viewport, &Viewport::refreshAssets);
    connect(&m_library, &RunLibrary::changed, this, &MainWindow::showNotes);
    connect(&document, &Document::opened, this, &MainWindow::showNotes);
    for (const auto signal : {&Workbench::timelineWanted, &Workbench::wordsWanted})
        connect(&m_bench, signal, this, [this] { bringUp("timeline"); });
    connect(&m_bench, &Workbench::graphWanted, this, [this] { bringUp("graph"); });
    connect(
        &m_bench, &Workbench::basePickerWanted, this,
        [this](const JsonPath& material) { chooseBaseMaterial(m_bench, material, this); }, Qt::QueuedConnection);
    connect(
        &m_bench, &Workbench::filterPickerWanted, this,
        [this](const JsonPath& look) { chooseFilter(m_bench, look, this); }, Qt::QueuedConnection);
    connect(&viewport(), &Viewport::shadersKeptOut, this, [this](Diagnostics problems) {
        // The check of the level's files finds those that don't compile.
        std::erase_if(problems, std::mem_fn(&Diagnostic::isError));
        m_bench.problems.setFindings(Problems::Finder::Drawing, problems, m_bench.document.json());
    });
    connect(&m_files, &LevelFiles::runWanted, this, &MainWindow::openReport);
    connect(&m_bench, &Workbench::stageWanted, this, [this](int stage) {
        const Arrangement now = m_bench.arrangement();
        m_bench.session.transport().seek(
            m_timeline->view().presentAxis().timeAt(now.edges()[now.stageOf({&Level::stages, stage})]));
    });
    connect(&document.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    for (const auto signal : {&Document::opened, &Document::changed})
        connect(&document, signal, this, &MainWindow::showTitle);
    showTitle();

    const Settings settings;
    if (const QSize usual(1500, 900); !restoreGeometry(settings.value("editor/geometry").toByteArray())) {
        resize(usual.boundedTo(screen()->availableSize()));
        if (size() != usual)
            setWindowState(Qt::WindowMaximized);
    }
    resetLayout();
    restoreState(settings.value("editor/docks").toByteArray(), layoutVersion);
}

MainWindow::~MainWindow()
{
    // The panels hold on to the workbench, which would otherwise go first.
    m_bench.session.transport().pause();
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child == centralWidget() || child->inherits("QDockWidget") || child->inherits("QToolBar") ||
            child->inherits("QStatusBar") || child->inherits("QDialog"))
            delete child;
    }
}

void MainWindow::showNotes()
{
    std::vector<TesterNote> notes;
    for (const auto& kept : m_library.runs()) {
        const Run& run = kept->outline;
        for (const Note& note : !run.notes.empty() && m_library.isOfOpenLevel(run) ? run.notes : std::vector<Note>()) {
            if (!note.done)
                notes.push_back({secondsOf(note.tick),
                                 playerOf(run) + ": " + (note.text.isEmpty() ? tr("A marked moment") : note.text)});
        }
    }
    m_timeline->view().setNotes(notes);
}

void MainWindow::addPanels()
{
    addPanel("outline", tr("Outline"), m_outline);
    QDockWidget* form = addPanel("form", tr("Form"), m_form);
    addPanel("signals", tr("Signals"), new SignalPanel(m_bench));
    QDockWidget* timeline = addPanel("timeline", tr("Timeline"), m_timeline);
    QDockWidget* graph = addPanel("graph", tr("Graph"), makeGraphPanel());
    addPanel("table", tr("Table"), new ListTable(m_bench));
    QDockWidget* problems = addPanel("problems", tr("Problems"), m_problems);
    addPanel("bots", tr("Bots"), new BotPanel(m_bench, m_backgroundChecks, m_library));
    QDockWidget* runs = addPanel("runs", tr("Runs"), m_runs);
    addPanel("history", tr("History"), makeHistoryList(m_bench.document.history()));

    const auto counter = [](QDockWidget* dock) {
        return [dock, title = dock->windowTitle()](int count) {
            dock->setWindowTitle(count > 0 ? QString("%1 (%2)").arg(title).arg(count) : title);
        };
    };
    connect(m_problems, &ProblemList::counted, problems, counter(problems));
    connect(m_runs, &RunPanel::counted, runs, [runs](int notes) {
        runs->setWindowTitle(notes == 0 ? tr("Runs")
                                        : (notes == 1 ? tr("Runs: 1 note") : tr("Runs: %1 notes").arg(notes)));
    });
    connect(problems, &QDockWidget::visibilityChanged, &m_problems->flashBar(), &FlashBar::startSoon);
    connect(
        graph, &QDockWidget::visibilityChanged, this, [this, graph](bool shown) { makeRoomFor(graph, shown ? 48 : 0); },
        Qt::QueuedConnection);
    connect(m_timeline, &Timeline::drawingToggled, this, [this, timeline](bool isOn) {
        if (isOn)
            bringUp("timeline");
        makeRoomFor(timeline, isOn ? drawingHeightPercent : 0);
    });
    // A test play gets the height back.
    connect(&m_bench.session, &Session::stateChanged, this, [this, timeline, wasInRun = false]() mutable {
        const bool isInRun = m_bench.session.isInRun();
        if (std::exchange(wasInRun, isInRun) != isInRun && m_bench.composing.map.isOn)
            makeRoomFor(timeline, isInRun ? 0 : drawingHeightPercent);
    });
    connect(&m_library, &RunLibrary::watching, timeline, [this, timeline] {
        timeline->raise();
        m_timeline->view().zoomToPlayhead();
    });
    connect(&m_bench.selection, &Selection::changed, form, [form](const JsonPath& focus) {
        if (!focus.isEmpty())
            form->raise();
    });
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    m_docks << dock;
    return dock;
}

QWidget* MainWindow::makeGraphPanel()
{
    auto* bar = new QHBoxLayout;
    QToolButton* add = toolButton("add", tr("Add a node"), [this] { m_graph->searchForNode(); });
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(add);
    bar->addWidget(toolButton("", tr("Tidy up"), [this] { m_graph->tidy(); }));
    QLabel* help = plainLabel(
        tr("Drag from a node's right dot to wire it. The wheel zooms; the middle button or Alt pans."), theme::quiet);
    help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(help, 1);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(bar);
    column->addWidget(m_graph);
    panel->setFocusProxy(m_graph);
    return panel;
}

/// A graph, or a map that is drawn on, needs more height than the panels that it shares its place with. 0 gives it
/// back.
void MainWindow::makeRoomFor(QDockWidget* dock, int percent)
{
    const bool shown = percent > 0;
    const QList<QDockWidget*> sharing = tabifiedDockWidgets(dock);
    const int wanted = height() * percent / 100;
    if (sharing.isEmpty() || dockWidgetArea(dock) != Qt::BottomDockWidgetArea)
        return;
    if (shown && dock->height() < wanted) {
        m_usualDockHeight =
            dock->height() + findChild<QTabBar*>(QString(), Qt::FindDirectChildrenOnly)->sizeHint().height();
        resizeDocks({dock}, {wanted}, Qt::Vertical);
    } else if (!shown && m_usualDockHeight > 0) {
        const auto front =
            std::ranges::find_if(sharing, [](const QDockWidget* other) { return !other->visibleRegion().isEmpty(); });
        resizeDocks({front != sharing.end() ? *front : dock}, {std::exchange(m_usualDockHeight, 0)}, Qt::Vertical);
    }
}

void MainWindow::resetLayout()
{
    for (QDockWidget* dock : std::as_const(m_docks)) {
        removeDockWidget(dock);
        dock->setFloating(false);
    }
    addDockWidget(Qt::LeftDockWidgetArea, m_docks[0]);
    addDockWidget(Qt::RightDockWidgetArea, m_docks[1]);
    addDockWidget(Qt::RightDockWidgetArea, m_docks[2]);
    addDockWidget(Qt::BottomDockWidgetArea, m_docks[3]);
    for (QDockWidget* dock : m_docks.mid(4))
        tabifyDockWidget(dock->widget() == m_runs ? m_docks[1] : m_docks[3], dock);
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->show();
    m_docks[1]->raise();
    m_docks[3]->raise();
    const int character = fontMetrics().averageCharWidth();
    resizeDocks({m_docks[0], m_docks[1]}, {29 * character, 56 * character}, Qt::Horizontal);
    resizeDocks({m_docks[1], m_docks[2], m_docks[3]}, {height() * 68 / 100, height() * 22 / 100, height() * 36 / 100},
                Qt::Vertical);
}

void MainWindow::fillScreen(bool fills)
{
    if (fills != m_layoutBeforeFilling.isEmpty())
        return;
    if (fills) {
        m_layoutBeforeFilling = saveState(layoutVersion);
        m_geometryBeforeFilling = saveGeometry();
        for (QDockWidget* dock : std::as_const(m_docks))
            dock->hide();
    }
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), statusBar(), findChild<QToolBar*>("transport")})
        bar->setVisible(!fills);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, fills));
    if (!fills) {
        restoreGeometry(m_geometryBeforeFilling);
        const QByteArray layout = std::exchange(m_layoutBeforeFilling, {});
        restoreState(layout, layoutVersion);
        // The window manager takes a moment to give the old size back, and the docks' sizes go by it.
        QTimer::singleShot(300, this, [this, layout] {
            if (m_layoutBeforeFilling.isEmpty())
                restoreState(layout, layoutVersion);
        });
    }
    m_viewport->setFocus();
}

void MainWindow::bringUp(const QString& name)
{
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
    QWidget* panel = dock->widget();
    QWidget* first = panel;
    while (first->focusProxy() == nullptr && (first->focusPolicy() & Qt::TabFocus) == 0 &&
           panel->isAncestorOf(first->nextInFocusChain()))
        first = first->nextInFocusChain();
    first->setFocus(Qt::ShortcutFocusReason);
}

void MainWindow::showTitle()
{
    const LevelContents& contents = m_bench.document.contents();
    const QString folder = contents.path.isEmpty() ? QString() : QDir(contents.folder).dirName();
    setWindowTitle(plainTitle(m_files.title()) + "[*] – " +
                   (folder.isEmpty() ? QString() : plainTitle(folder) + " – ") + "Throughline");
    setWindowModified(m_bench.document.isModified());
}

void MainWindow::start(const QString& path)
{
    m_viewport->setFocus();
    const bool isLevel = !path.endsWith(runSuffix, Qt::CaseInsensitive) && assetKindOf(path) != Asset::Music;
    const bool isRecovered = m_files.offerRecovery();
    // Opening another level asks what to do with the recovered one.
    const bool isNamedOneRecovered = isRecovered && isSameFile(path, m_bench.document.contents().path);
    const bool isOpened = isLevel && !path.isEmpty() && !isNamedOneRecovered && m_files.open(path);
    if (isLevel && (isRecovered || isOpened))
        return;
    if (!isRecovered)
        m_files.openCopy(editorSamples().value(0, ":/templates/tunnel.level.json"));
    if (!isLevel) {
        useFile(QFileInfo(path).absoluteFilePath());
        return;
    }
    if (const QString& wall = m_bench.document.level().tunnel.material; !wall.isEmpty())
        m_bench.selection.select({&Level::materials, wall});
    Q_EMIT m_bench.message(
        tr("This is a sample to play with. Drop a song here to make your own level; Help > Tutorial shows how."));
}

void MainWindow::openReport(const QString& path)
{
    bringUp("runs");
    m_runs->openReport(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    finishTyping(*this);
    event->setAccepted(m_files.mayDiscard());
    const bool fills = !m_layoutBeforeFilling.isEmpty();
    Settings settings;
    settings.setValue("editor/geometry", fills ? m_geometryBeforeFilling : saveGeometry());
    settings.setValue("editor/docks", fills ? m_layoutBeforeFilling : saveState(layoutVersion));
}

} // namespace throughline
