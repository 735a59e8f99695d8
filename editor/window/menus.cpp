#include "window/menus.h"

#include "forms/name_editors.h"
#include "level/text_file.h"
#include "style/controls.h"
#include "style/icons.h"
#include "style/search_popup.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"
#include "window/manual.h"
#include "window/outline.h"
#include "window/sound_dialog.h"
#include "window/start_screen.h"
#include "window/transport_bar.h"

#include <QApplication>
#include <QBuffer>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QRegularExpression>

namespace throughline {
namespace {

QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, const std::function<void()>& run,
                    const char* iconName = nullptr)
{
    QAction* action = menu->addAction(text, keys, menu, run);
    if (iconName != nullptr)
        action->setIcon(icon(iconName));
    if (!keys.isEmpty())
        action->setToolTip(action->toolTip() + " (" + keys.toString(QKeySequence::NativeText) + ")");
    return action;
}

/// Forms put each keystroke into the level. A name or a table's cell goes in when it loses the focus.
void finishTyping(MainWindow& window)
{
    if (QWidget* focused = QApplication::focusWidget();
        focused != nullptr &&
        (focused->objectName() == u"name" || focused->parentWidget()->objectName() == u"qt_scrollarea_viewport")) {
        window.viewport().setFocus();
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
}

void savePicture(MainWindow& window)
{
    const QImage picture = window.viewport().picture({1920, 1080});
    QString path = QFileDialog::getSaveFileName(
        &window, tr("Save a picture"), QDir::home().filePath(tr("picture") + ".png"), tr("Pictures") + " (*.png)");
    QBuffer png;
    if (path.isEmpty() || !picture.save(&png, "PNG"))
        return;
    if (const auto written = writeAtomically(path, png.data()); !written)
        tell(&window, tr("The picture was not saved"), written.error());
}

void addFileMenu(MainWindow& window)
{
    LevelFiles& files = window.files();
    QMenu* menu = window.menuBar()->addMenu(tr("&File"));
    addCommand(menu, tr("&New, or a sample…"), QKeySequence::New, [&] { StartScreen(files, &window).exec(); });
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
    addCommand(menu, tr("Save a &picture…"), Qt::Key_F12, [&] {
        savePicture(window);
    })->setEnabled(window.viewport().canDraw());
    menu->addSeparator();
    addCommand(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&] { window.close(); });
}

void gatherCommands(const QList<QAction*>& actions, const QString& place, std::vector<SearchEntry>& entries)
{
    for (QAction* action : actions) {
        if (QMenu* inner = action->menu()) {
            Q_EMIT inner->aboutToShow();
            gatherCommands(inner->actions(), place.isEmpty() ? action->iconText() : place + " › " + action->iconText(),
                           entries);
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
    menu->addActions(window.outline().commands());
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
        menu, tr("Choose &song…"), Qt::CTRL | Qt::Key_M,
        [&] {
            if (const QString path = askForFile(&window, Asset::Music); !path.isEmpty())
                bench.chooseSong(path);
        },
        "music");
    addCommand(menu, tr("&Detect the beat"), {}, [&] { bench.useProposedGrid(); });
    menu->addSeparator();
    QMenu* add = menu->addMenu(tr("&Add"));
    QObject::connect(add, &QMenu::aboutToShow, add, [add, &window] { window.outline().fillAddMenu(add); });
    menu->addSeparator();
    window.timeline().addCommands(menu);
}

QList<QAction*> addTransport(MainWindow& window, QMenu* menu)
{
    Session& session = window.bench().session;
    QAction* start = addCommand(
        menu, tr("Go to the start"), Qt::CTRL | Qt::Key_Home,
        [&] { session.seek(session.time() > session.loop().from + 1 ? session.loop().from : 0); }, "start");
    QAction* play = addCommand(
        menu, tr("Play or pause"), Qt::Key_Space, [&] { session.isPlaying() ? session.pause() : session.play(); },
        "play");
    QAction* step = addCommand(
        menu, tr("Step a frame"), Qt::Key_Period,
        [&] {
            session.pause();
            session.seek(session.time() + 1.0 / 60);
        },
        "step");
    addCommand(menu, tr("Step a frame back"), Qt::Key_Comma, [&] {
        session.pause();
        session.seek(session.time() - 1.0 / 60);
    });
    QAction* loop = addCommand(
        menu, tr("Loop the stage"), Qt::Key_L,
        [&] { session.loop().isSet() ? session.setLoop({}) : window.timeline().loopStage(); }, "loop");
    QAction* slow = addCommand(menu, tr("Slow motion, without sound"), {}, [] {}, "slow");
    loop->setCheckable(true);
    slow->setCheckable(true);
    QObject::connect(slow, &QAction::toggled, &session, [&session](bool on) { session.setRate(on ? 0.25 : 1); });
    QObject::connect(&session, &Session::stateChanged, menu, [=, &session] {
        play->setIcon(icon(session.isPlaying() ? "pause" : "play"));
        loop->setChecked(session.loop().isSet());
        for (QAction* action : {start, step, loop, slow})
            action->setEnabled(!session.isInRun());
    });
    return {start, play, step, loop, slow};
}

QAction* addTestPlay(MainWindow& window, QMenu* menu)
{
    Session& session = window.bench().session;
    auto* invincible = new QAction(tr("Invincible in test play"), menu);
    invincible->setCheckable(true);
    const auto begin = [&window, &session, invincible](double from) {
        finishTyping(window);
        session.startRun(from, invincible->isChecked());
    };
    QAction* test = addCommand(
        menu, tr("Test play"), Qt::Key_F5,
        [begin, &session] { session.isInRun() ? session.backToPreview() : begin(session.time()); }, "game");
    test->setCheckable(true);
    test->setToolTip(tr("Play it yourself from the playhead (F5). Esc comes back."));
    QAction* whole = addCommand(menu, tr("Test play from the start"), Qt::SHIFT | Qt::Key_F5, [begin] { begin(0); });
    QAction* leave = addCommand(menu, tr("Leave test play"), Qt::Key_Escape, [&session] { session.backToPreview(); });
    menu->addAction(invincible);
    for (QAction* action : {test, whole})
        action->setEnabled(window.viewport().canDraw());
    leave->setEnabled(false);
    QObject::connect(&session, &Session::stateChanged, menu, [=, &session] {
        test->setChecked(session.isInRun());
        leave->setEnabled(session.isInRun());
    });
    return test;
}

void addPlayMenu(MainWindow& window)
{
    Workbench& bench = window.bench();
    Session& session = bench.session;
    QMenu* menu = window.menuBar()->addMenu(tr("&Playtest"));
    const QList<QAction*> transport = addTransport(window, menu);
    menu->addSeparator();
    QAction* test = addTestPlay(window, menu);
    menu->addSeparator();
    QAction* hit = addCommand(menu, tr("Simulate a hit"), Qt::Key_H, [&] { session.simulate(Event::Kind::Hit); });
    QAction* miss = addCommand(menu, tr("Simulate a miss"), Qt::Key_M, [&] { session.simulate(Event::Kind::Miss); });
    hit->setIconText(tr("Hit"));
    miss->setIconText(tr("Miss"));
    menu->addSeparator();
    QAction* mute = addCommand(
        menu, tr("Mute"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
        [&] {
            Preferences preferences = session.preferences();
            preferences.muted = !preferences.muted;
            session.setPreferences(preferences);
            preferences.save();
        },
        "sounds");
    mute->setCheckable(true);
    QObject::connect(&session, &Session::stateChanged, mute, [mute, &session] {
        mute->setChecked(session.preferences().muted);
        mute->setIcon(icon(session.preferences().muted ? "muted" : "sounds"));
    });
    QAction* settings = addCommand(
        menu, tr("Sound and microphone…"), Qt::CTRL | Qt::Key_Comma, [&] { SoundDialog(bench, &window).exec(); },
        "settings");
    window.addToolBar(new TransportBar(bench, transport, test, {hit, miss}, {mute, settings}));
}

void addViewMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(tr("&View"));
    addCommand(menu, tr("Game"), Qt::CTRL | Qt::Key_0, [&] { window.viewport().setFocus(); });
    int key = Qt::Key_1;
    for (const QDockWidget* dock : window.docks())
        addCommand(menu, dock->windowTitle(), Qt::CTRL | static_cast<Qt::Key>(key++),
                   [&window, name = dock->objectName()] { window.bringUp(name); });
    menu->addSeparator();
    QAction* hud = addCommand(menu, tr("Show the HUD in the preview"), {}, [] {});
    hud->setCheckable(true);
    hud->setChecked(true);
    QObject::connect(hud, &QAction::toggled, &window.viewport(), &Viewport::setHudShown);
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
    addPage(tr("E&xpressions"), {}, "expressions.md");
    addPage(tr("&Reference"), {}, "reference.md");
    menu->addSeparator();
    addCommand(menu, tr("&About"), {}, [&] {
        tell(&window, tr("About Throughline"),
             tr("Throughline %1, on Qt %2.\nA level editor with the game running live inside it.\nFree software under "
                "the MIT licence.")
                 .arg(THROUGHLINE_VERSION, qVersion()));
    });
}

} // namespace

void addMenus(MainWindow& window)
{
    addFileMenu(window);
    addEditMenu(window);
    addLevelMenu(window);
    addPlayMenu(window);
    addViewMenu(window);
    addHelpMenu(window);
}

} // namespace throughline
