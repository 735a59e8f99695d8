#include "viewport/player_window.h"

#include "style/controls.h"
#include "style/icons.h"
#include "viewport/note_taking.h"
#include "viewport/picture_settings.h"
#include "viewport/report_dialog.h"
#include "viewport/viewport.h"

#include <QMenuBar>

namespace throughline {

PlayerWindow::PlayerWindow(const std::shared_ptr<const Level>& level)
    : m_session(level), m_viewport(new Viewport(m_session, tr("Esc: quit")))
{
    setWindowTitle(level->name.isEmpty() ? "Throughline" : QString(level->name).replace("[*]", "[*][*]"));
    setWindowIcon(icon("throughline", theme::accent));
    setCentralWidget(m_viewport);
    addMenus();
    resize(1280, 720 + menuBar()->sizeHint().height());
    connect(&m_session.recorder(), &Recorder::recorded, this,
            [this](const Run& run) { m_runs.insert(m_runs.begin(), run); });
    connect(&m_session.recorder(), &Recorder::failed, m_viewport, &Viewport::announce);
}

PlayerWindow::~PlayerWindow()
{
    // It holds on to the session, which would otherwise go first.
    delete m_viewport;
}

void PlayerWindow::addMenus()
{
    QMenu* game = menuBar()->addMenu(tr("&Game"));
    game->addAction(tr("Retry the &stage"), Qt::Key_F6, this, [this] {
        if (m_session.isInRun())
            m_session.retryStage();
    });
    game->addActions(noteActions(m_session, *m_viewport));
    game->addAction(tr("End the run, and save a &report…"), this, &PlayerWindow::saveReport);
    game->addSeparator();
    game->addAction(tr("&Quit"), Qt::Key_Escape, this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("Full &screen"), Qt::Key_F11, this, [this] {
        menuBar()->setVisible(isFullScreen());
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    });
    addPictureSettings(view, m_session);
    // In full screen the menu bar is hidden, and its shortcuts with it.
    addActions(game->actions() + view->actions());
    setContextMenuPolicy(Qt::NoContextMenu);
}

void PlayerWindow::start()
{
    if (m_session.simulation().level().music.microphone &&
        ask(this, tr("Use the microphone?"),
            tr("This level's look answers your microphone. Its sound is never kept or sent."),
            {tr("Use the microphone"), tr("Play to its song")}) == 0)
        m_session.setSource(SoundSource::Microphone);
    const auto begin = [this] {
        if (m_viewport->canDraw() && !m_session.songLoader().isLoading() && !m_session.isInRun())
            m_session.startRun(0);
    };
    connect(&m_session.songLoader(), &SongLoader::changed, this, begin);
    begin();
}

void PlayerWindow::saveReport()
{
    if (!m_session.isInRun())
        return;
    m_session.backToPreview();
    m_session.recorder().flush();
    QCoreApplication::sendPostedEvents(this);
    QSet<QString> chosen;
    for (const Run& run : m_runs) {
        if (!run.notes.empty() || &run == m_runs.data())
            chosen << run.id;
    }
    askToSaveReport(this, m_session, m_runs, chosen);
    m_session.startRun(0);
    m_session.pause();
}

} // namespace throughline
