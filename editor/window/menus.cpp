#include "window/menus.h"

#include "dialogs/about.h"
#include "dialogs/file_kinds.h"
#include "dialogs/picture_settings.h"
#include "forms/shader_commands.h"
#include "gallery/galleries.h"
#include "importing/import_dialog.h"
#include "importing/lyric_tapping.h"
#include "playtest/guard_status.h"
#include "playtest/tune_dialog.h"
#include "style/controls.h"
#include "style/icons.h"
#include "style/search_popup.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"
#include "window/draft_bar.h"
#include "window/edit_commands.h"
#include "window/manual.h"
#include "window/outline.h"
#include "window/start_screen.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QRegularExpression>
#include <QStatusBar>

namespace throughline {
namespace {

void addFileMenu(MainWindow& window)
{
    LevelFiles& files = window.files();
    QMenu* menu = window.menuBar()->addMenu(tr("&File"));
    addCommand(menu, tr("&New, or a sample…"), QKeySequence::New, [&] { StartScreen(window).exec(); });
    addCommand(menu, tr("&Open…"), QKeySequence::Open, [&] { files.askToOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& path : LevelFiles::recentFiles())
            addCommand(recent, plainCaption(QDir::toNativeSeparators(path)), {}, [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    addCommand(menu, tr("&Save"), QKeySequence::Save, [&] {
        finishTyping(window);
        files.save();
    });
    addCommand(menu, tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&] {
        finishTyping(window);
        files.saveAs();
    });
    QAction* unpack = addCommand(menu, tr("&Unpack to a folder…"), {}, [&] {
        finishTyping(window);
        files.unpackToFolder();
    });
    QObject::connect(menu, &QMenu::aboutToShow, unpack, [unpack, &files] { unpack->setEnabled(files.isPackOpen()); });
    menu->addSeparator();
    addExportCommands(menu, window);
    menu->addSeparator();
    addCommand(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&] { window.close(); });
}

void gatherCommands(const QList<QAction*>& actions, const QString& place, std::vector<SearchEntry>& entries)
{
    for (QAction* action : actions) {
        if (QMenu* inner = action->menu()) {
            Q_EMIT inner->aboutToShow();
            gatherCommands(inner->actions(),
                           (place.isEmpty() ? QString() : place + " › ") + action->text().remove(u'&'), entries);
        } else if (!action->isSeparator() && action->isEnabled()) {
            entries.push_back({action->text().remove(QRegularExpression("&(?!&)")),
                               place + "    " + action->shortcut().toString(QKeySequence::NativeText),
                               [action] { action->trigger(); }});
        }
    }
}

void addEditMenu(MainWindow& window)
{
    QUndoStack& history = window.bench().document.history();
    QMenu* menu = window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = addCommand(menu, tr("&Undo"), QKeySequence::Undo, [&] { history.undo(); });
    QAction* redo = addCommand(menu, tr("&Redo"), {}, [&] { history.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto follow = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(plainCaption(history.undoText())) : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(plainCaption(history.redoText())) : tr("&Redo"));
    };
    QObject::connect(&history, &QUndoStack::indexChanged, menu, follow);
    follow();
    menu->addSeparator();
    menu->addActions(window.editCommands().actions() + window.outline().commands());
    menu->addSeparator();
    addCommand(menu, tr("&Find a command…"), Qt::CTRL | Qt::Key_K, [&] {
        std::vector<SearchEntry> entries;
        gatherCommands(window.menuBar()->actions(), {}, entries);
        showSearchPopup(&window, window.mapToGlobal(QPoint(window.width() / 2 - 280, 70)), tr("Find a command"),
                        entries);
    });
}

void addLevelMenu(MainWindow& window)
{
    Workbench& bench = window.bench();
    QMenu* menu = window.menuBar()->addMenu(tr("&Level"));
    addCommand(
        menu, tr("Draft it from its son&g…"), Qt::CTRL | Qt::Key_G, [&] { window.draftBar().draftOpenLevelAgain(); },
        "dice");
    addCommand(
        menu, tr("T&une how hard it is…"), Qt::CTRL | Qt::Key_U,
        [&] { TuneDialog(bench, window.backgroundChecks(), window.library(), &window).exec(); }, "difficulties");
    menu->addSeparator();
    addCommand(
        menu, tr("Choose &song…"), Qt::CTRL | Qt::Key_M,
        [&] {
            if (const QString path = askForFile(&window, Asset::Music); !path.isEmpty())
                bench.chooseSong(path);
        },
        "music");
    addCommand(menu, tr("&Detect the beat"), {}, [&] { bench.useProposedGrid(); });
    addCommand(menu, tr("&Import lyrics or MIDI…"), Qt::CTRL | Qt::Key_I, [&] {
        if (const QString path = askForTimedFile(bench, &window); !path.isEmpty())
            importTimedFile(bench, path, &window);
    });
    addCommand(menu, tr("&Tap the lyrics…"), {}, [&] { tapLyrics(bench, &window); });
    menu->addSeparator();
    addCommand(
        menu, tr("Choose a &look…"), Qt::CTRL | Qt::Key_L, [&] { chooseLook(bench, &window); }, "gallery")
        ->setEnabled(window.viewport().canDraw());
    QAction* stageLook =
        addCommand(menu, tr("Choose a look for the selected stages…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                   [&] { chooseLook(bench, &window, LookFor::SelectedStages); });
    stageLook->setEnabled(window.viewport().canDraw());
    addCommand(menu, tr("Add a filter…"), {}, [&] {
        chooseFilter(bench, {&Level::look}, &window);
    })->setEnabled(window.viewport().canDraw());
    addCommand(menu, tr("Use a shader file…"), {}, [&] {
        if (const QString path = askForFile(&window, Asset::Shader); !path.isEmpty())
            useShaderFile(bench, path, &window);
    });
    QMenu* add = menu->addMenu(tr("&Add"));
    QObject::connect(add, &QMenu::aboutToShow, add, [add, &window] { window.outline().fillAddMenu(add); });
    menu->addSeparator();
    window.timeline().addCommands(menu);
}

void addViewMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(tr("&View"));
    addCommand(menu, tr("Game"), Qt::CTRL | Qt::Key_0, [&] { window.viewport().setFocus(); });
    int key = Qt::Key_1;
    for (const QDockWidget* dock : window.docks())
        addCommand(menu, dock->windowTitle(),
                   key <= Qt::Key_9 ? QKeySequence(Qt::CTRL | static_cast<Qt::Key>(key++)) : QKeySequence(),
                   [&window, name = dock->objectName()] { window.bringUp(name); });
    menu->addSeparator();
    QAction* hud = addCommand(menu, tr("Show the HUD in the preview"), {}, [] {});
    hud->setCheckable(true);
    hud->setChecked(true);
    QObject::connect(hud, &QAction::toggled, &window.viewport(), &Viewport::setHudShown);
    auto* guard = new GuardStatus(window.bench(), window.viewport());
    window.statusBar()->addPermanentWidget(guard);
    menu->addAction(guard->switchAction());
    addPictureSettings(menu, window.bench().session);
    QLabel* costs = makeCostReadout(window.viewport());
    window.statusBar()->addPermanentWidget(costs);
    costs->hide();
    QAction* readout = addCommand(menu, tr("Show what a frame costs"), {}, [] {});
    readout->setCheckable(true);
    QObject::connect(readout, &QAction::toggled, costs, &QWidget::setVisible);
    menu->addSeparator();
    addCommand(menu, tr("Reset the layout"), {}, [&] { window.resetLayout(); });
}

void addHelpMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(tr("&Help"));
    const auto addPage = [&](const QString& title, const QKeySequence& keys, const char* page) {
        addCommand(menu, title, keys, [&window, page] {
            auto* manual = window.findChild<Manual*>();
            (manual != nullptr ? manual : new Manual(&window))->open(page);
        });
    };
    addPage(tr("&Tutorial"), Qt::Key_F1, "tutorial.md");
    addPage(tr("The &editor"), {}, "editor.md");
    addPage(tr("&Drafting and tuning"), {}, "drafting.md");
    addPage(tr("&Composing"), {}, "composing.md");
    addPage(tr("&Lyrics and MIDI"), {}, "lyrics.md");
    addPage(tr("&Playtesting"), {}, "playtesting.md");
    addPage(tr("&Flashing"), {}, "flashing.md");
    addPage(tr("&Sharing and exporting"), {}, "sharing.md");
    addPage(tr("E&xpressions"), {}, "expressions.md");
    addPage(tr("&Reference"), {}, "reference.md");
    menu->addSeparator();
    addCommand(menu, tr("&About"), {}, [&] { showAbout(&window); });
}

} // namespace

QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, const std::function<void()>& run,
                    const char* iconName)
{
    QAction* action = menu->addAction(text, keys, menu, run);
    if (iconName != nullptr)
        action->setIcon(icon(iconName));
    if (!keys.isEmpty())
        action->setToolTip(action->toolTip() + " (" + keys.toString(QKeySequence::NativeText) + ")");
    return action;
}

void finishTyping(MainWindow& window)
{
    // These hand in their text only when the keyboard leaves them: names, and the cells of tables and trees.
    if (const QWidget* focused = window.focusWidget();
        focused != nullptr &&
        (focused->objectName() == u"name" || focused->parentWidget()->objectName() == u"qt_scrollarea_viewport")) {
        window.viewport().setFocus();
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
}

void addMenus(MainWindow& window)
{
    addFileMenu(window);
    addEditMenu(window);
    window.timeline().addArrangeCommands(window.menuBar()->addMenu(tr("&Arrange")));
    addLevelMenu(window);
    addPlayMenu(window);
    addViewMenu(window);
    addHelpMenu(window);
}

} // namespace throughline
