// The Playtest menu, and the tool bar that shows some of it.
#include "window/menus.h"

#include "dialogs/note_taking.h"
#include "level/difficulties.h"
#include "playtest/flash_bar.h"
#include "playtest/problem_list.h"
#include "playtest/run_panel.h"
#include "style/icons.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"
#include "window/sound_dialog.h"
#include "window/transport_bar.h"

#include <QActionGroup>
#include <QMenuBar>

namespace throughline {
namespace {

QAction* addSpeeds(Session& session, QMenu* menu)
{
    QMenu* speeds = menu->addMenu(tr("Speed"));
    QAction* title = speeds->menuAction();
    title->setIconText(tr("%1%").arg(100));
    title->setToolTip(tr("The speed of playback. The song keeps its pitch."));
    auto* group = new QActionGroup(speeds);
    for (const int percent : {100, 75, 50, 25}) {
        const QString name = tr("%1%").arg(percent);
        QAction* speed = addCommand(speeds, percent < 50 ? tr("%1, without sound").arg(name) : name, {}, [=, &session] {
            session.transport().setRate(percent / 100.0);
            title->setIconText(name);
        });
        speed->setCheckable(true);
        speed->setChecked(percent == 100);
        group->addAction(speed);
    }
    return title;
}

QList<QAction*> addTransport(MainWindow& window, QMenu* menu)
{
    Session& session = window.bench().session;
    QAction* start = addCommand(
        menu, tr("Go to the start"), Qt::CTRL | Qt::Key_Home,
        [&] {
            session.transport().seek(
                session.time() > session.transport().loop().from + 1 ? session.transport().loop().from : 0);
        },
        "start");
    QAction* play = addCommand(
        menu, tr("Play or pause"), Qt::Key_Space,
        [&] { session.transport().isPlaying() ? session.transport().pause() : session.transport().play(); }, "play");
    QAction* step = addCommand(
        menu, tr("Step a frame"), Qt::Key_Period,
        [&] {
            session.transport().pause();
            session.transport().seek(session.time() + 1.0 / 60);
        },
        "step");
    addCommand(menu, tr("Step a frame back"), Qt::Key_Comma, [&] {
        session.transport().pause();
        session.transport().seek(session.time() - 1.0 / 60);
    });
    QAction* loop = addCommand(
        menu, tr("Loop the stage"), Qt::Key_L,
        [&] { session.transport().loop().isSet() ? session.transport().setLoop({}) : window.timeline().loopStage(); },
        "loop");
    loop->setCheckable(true);
    QAction* slow = addSpeeds(session, menu);
    QObject::connect(&session, &Session::stateChanged, menu, [=, &session] {
        play->setIcon(icon(session.transport().isPlaying() ? "pause" : "play"));
        loop->setChecked(session.transport().loop().isSet());
        for (QAction* action : {start, step, loop, slow})
            action->setEnabled(!session.isInRun());
    });
    window.addAction(play);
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
    QAction* stage = addCommand(menu, tr("Test play the stage, or retry it"), Qt::Key_F6, [begin, &window, &session] {
        if (session.isInRun())
            session.startRun(session.run()->setupOfStage());
        else
            begin(window.timeline().stageTimes().from);
    });
    QAction* leave = addCommand(menu, tr("Back to editing"), Qt::Key_Escape, [&] {
        session.backToPreview();
        window.fillScreen(false);
    });
    menu->addAction(invincible);
    QAction* fill =
        addCommand(menu, tr("Full screen"), Qt::Key_F11, [&] { window.fillScreen(window.menuBar()->isVisible()); });
    const QList<QAction*> notes = noteActions(session, window.viewport());
    menu->addActions(notes);
    // In full screen the menu bar is hidden, and its shortcuts with it.
    window.addActions(QList{test, whole, stage, leave, fill} + notes);
    for (QAction* action : {test, whole, stage, fill})
        action->setEnabled(window.viewport().canDraw());

    const auto follow = [=, &window, &session] {
        test->setChecked(session.isInRun());
        leave->setEnabled(session.isInRun() || session.currentReplay() || window.isFullScreen());
    };
    QObject::connect(&session, &Session::stateChanged, menu, follow);
    for (QAction* action : {fill, leave})
        QObject::connect(action, &QAction::triggered, menu, follow);
    follow();
    return test;
}

} // namespace

void addPlayMenu(MainWindow& window)
{
    Workbench& bench = window.bench();
    Session& session = bench.session;
    QMenu* menu = window.menuBar()->addMenu(tr("&Playtest"));
    const QList<QAction*> transport = addTransport(window, menu);
    menu->addSeparator();
    QAction* test = addTestPlay(window, menu);
    addCommand(menu, tr("Next difficulty"), Qt::Key_F9, [&] {
        const QStringList names = difficultyNames(bench.document.level());
        bench.setDifficulty(names.at((names.indexOf(bench.difficulty()) + 1) % names.size()));
    });
    menu->addSeparator();
    addCommand(menu, tr("Save a report…"), {}, [&] { window.runs().saveReport(); });
    addCommand(menu, tr("Open a report…"), {}, [&] {
        window.bringUp("runs");
        window.runs().askToOpenReport();
    });
    addCommand(menu, tr("Screen for flashes"), {}, [&] {
        window.bringUp("problems");
        window.problems().flashBar().start();
    });
    menu->addSeparator();
    QAction* hit = addCommand(menu, tr("Simulate a hit"), Qt::Key_H, [&] { session.simulate(Event::Kind::Hit); });
    QAction* miss = addCommand(menu, tr("Simulate a miss"), Qt::Key_M, [&] { session.simulate(Event::Kind::Miss); });
    hit->setIconText(tr("Hit"));
    miss->setIconText(tr("Miss"));
    menu->addSeparator();
    QAction* listen = addCommand(menu, tr("Listen to the microphone"), {}, [&] {
        session.audio().setSource(session.audio().source() == SoundSource::Microphone ? SoundSource::Song
                                                                                      : SoundSource::Microphone);
    });
    listen->setCheckable(true);
    QObject::connect(&session, &Session::stateChanged, listen,
                     [listen, &session] { listen->setChecked(session.audio().source() == SoundSource::Microphone); });
    QAction* mute = addCommand(
        menu, tr("Mute"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
        [&] { session.changePreferences([](Preferences& preferences) { preferences.muted = !preferences.muted; }); },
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

} // namespace throughline
