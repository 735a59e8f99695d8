#include "player/player_window.h"

#include "dialogs/file_kinds.h"
#include "dialogs/note_taking.h"
#include "dialogs/report_dialog.h"
#include "dialogs/write_up.h"
#include "level/compiler.h"
#include "level/difficulties.h"
#include "level/shader_file.h"
#include "player/level_list.h"
#include "player/player_dialogs.h"
#include "player/song_levels.h"
#include "run/run_folder.h"
#include "style/controls.h"
#include "style/icons.h"
#include "style/questions.h"
#include "style/shortcut_places.h"
#include "style/typing_watch.h"
#include "style/with_progress.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>

namespace throughline {

PlayerWindow::PlayerWindow()
    : m_session(LevelCompiler().compile(emptyLevel(), {}).level),
      m_list(new LevelList(makeListActions())),
      m_viewport(new Viewport(m_session, tr("Esc: menu")))
{
    setWindowTitle(tr("Throughline Player"));
    setAcceptDrops(true);
    watchTyping();
    matchShortcutsByPlace();
    addWidget(m_list);
    addWidget(m_viewport);
    addGameActions();
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    connect(m_list, &LevelList::playWanted, this, &PlayerWindow::play);
    connect(m_viewport, &Viewport::drawn, this, &PlayerWindow::keepScore);
    connect(&m_session.audio().songLoader(), &SongLoader::changed, this, &PlayerWindow::beginWhenLoaded,
            Qt::QueuedConnection);
    connect(&m_session.recorder(), &Recorder::failed, m_viewport, &Viewport::announce);
    connect(&m_session.audio(), &SessionAudio::problemChanged, this, [this] {
        const QString deaf =
            m_session.audio().microphone() != nullptr ? m_session.audio().microphone()->problem() : QString();
        if (const QString problem = deaf.isEmpty() ? m_session.audio().speakers().problem() : deaf;
            !problem.isEmpty() && m_session.isInRun())
            m_viewport->announce(problem);
    });
}

PlayerWindow::~PlayerWindow()
{
    // It holds on to the session, which would otherwise go first.
    delete m_viewport;
}

QList<QAction*> PlayerWindow::makeListActions()
{
    QAction* level = addAction(icon("file"), tr("Open a level…"), QKeySequence::Open, this, &PlayerWindow::askForLevel);
    QAction* song = addAction(icon("music"), tr("Play a song…"), this, [this] {
        if (const QString path = askForFile(this, Asset::Music); !path.isEmpty())
            playSong(path);
    });
    return {song, level, addAction(icon("send"), tr("Save a report…"), this, &PlayerWindow::saveReport),
            addAction(icon("settings"), tr("Settings"), this, [this] { showPlayerSettings(this, m_session); })};
}

void PlayerWindow::addGameActions()
{
    m_viewport->addActions(noteActions(m_session, *m_viewport));
    m_viewport->addAction(tr("Menu"), Qt::Key_Escape, this, &PlayerWindow::showMenu)->setAutoRepeat(false);
    m_viewport->addAction(tr("Retry the stage"), Qt::Key_F6, this, [this] {
        if (m_session.isInRun())
            m_session.startRun(m_session.run()->setupOfStage());
    });
    m_viewport->addAction(tr("Full screen"), Qt::Key_F11, this, [this] {
        setPlaysFullScreen(!playsFullScreen());
        fitScreen();
    });
    addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void PlayerWindow::start(const QString& path)
{
    if (path.isEmpty())
        showList();
    warnOfFlashing(this, m_session);
    if (!path.isEmpty() && !open(path))
        showList();
}

bool PlayerWindow::askForLevel()
{
    m_session.transport().pause();
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a level"), QDir::homePath(),
                                     tr("Packs and levels") + " (*.tlpack *.level.json);;" + tr("All files (*)"));
    return !path.isEmpty() && open(path);
}

bool PlayerWindow::open(const QString& path)
{
    return assetKindOf(path) == Asset::Music ? playSong(path) : play(path);
}

bool PlayerWindow::playSong(const QString& path)
{
    m_session.transport().pause();
    const QString level = makeLevelOfSong(this, QFileInfo(path).absoluteFilePath());
    return !level.isEmpty() && play(level);
}

bool PlayerWindow::play(const QString& path, const QString& difficulty)
{
    ShelvedLevel chosen = withProgress(this, tr("Opening…"),
                                       [whole = QFileInfo(path).absoluteFilePath()](const ProgressCallback& progress) {
                                           return ShelvedLevel::read(whole, progress);
                                       });
    if (!chosen.level) {
        tell(this, tr("The level can't be played"), QDir::toNativeSeparators(chosen.path) + "\n\n" + chosen.problem);
        return false;
    }
    if (hasShaderFiles(*chosen.level)) {
        const int runs =
            ask(this, tr("Run this level's shaders?"),
                tr("This level brings shaders of its own: small programs that your graphics card runs to draw "
                   "it. A bad one can slow the computer down or upset its driver. Run them if you trust "
                   "whoever made the level."),
                {tr("Run the shaders"), tr("Play without them"), tr("Cancel")}, 1);
        if (runs == 2)
            return false;
        chosen.level = runs == 0 ? chosen.level : withoutShaderFiles(*chosen.level);
    }
    const QString without = chosen.level->music.file.isEmpty() ? tr("Play without it") : tr("Play to its song");
    const int answer = !chosen.level->music.microphone
                           ? 1
                           : ask(this, tr("Use the microphone?"),
                                 tr("This level can move its lights to what your microphone hears. No sound is "
                                    "recorded or sent: a run keeps only the beat, the bar and the tempo."),
                                 {tr("Use the microphone"), without, tr("Cancel")}, 1);
    if (answer == 2)
        return false;
    if (!shelfPaths().contains(chosen.path))
        shelve(chosen.path);
    m_playing = chosen;
    m_session.recorder().setFiles(chosen.path, {});
    m_session.open(atDifficulty(chosen.level, difficulty));
    m_session.audio().setSource(answer == 0 ? SoundSource::Microphone : SoundSource::Song);
    setWindowTitle(plainTitle(chosen.title()) + " – Throughline");
    setCurrentWidget(m_viewport);
    fitScreen();
    activateWindow();
    m_viewport->setFocus();
    m_viewport->refreshAssets();
    beginWhenLoaded();
    return true;
}

void PlayerWindow::begin(const QString& difficulty)
{
    m_session.open(atDifficulty(m_playing.level, difficulty));
    m_list->chooseDifficulty(difficulty);
    m_viewport->setFocus();
    beginWhenLoaded();
}

void PlayerWindow::beginWhenLoaded()
{
    if (currentWidget() != m_viewport || !m_viewport->canDraw() || m_session.isInRun())
        return;
    if (m_session.audio().songLoader().isLoading()) {
        m_viewport->announce(tr("Getting the song ready…"));
        return;
    }
    m_session.startRun(0);
    const QString notice = m_session.audio().microphone() != nullptr ? tr("● Listening to the microphone")
                                                                     : m_session.audio().songLoader().problem();
    const bool hasChoice = m_playing.level->difficulties.size() > 1;
    m_viewport->announce(
        notice.isEmpty() && hasChoice ? tr("%1. Esc has the other difficulties.").arg(m_session.difficulty()) : notice);
    if (QApplication::activeModalWidget() != nullptr)
        m_session.transport().pause();
}

void PlayerWindow::showList()
{
    m_session.backToPreview();
    m_session.audio().setSource(SoundSource::Song);
    m_list->refresh(m_playing.path);
    setWindowTitle(tr("Throughline Player"));
    setCurrentWidget(m_list);
    fitScreen();
}

void PlayerWindow::fitScreen()
{
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, currentWidget() == m_viewport && playsFullScreen()));
}

void PlayerWindow::showMenu()
{
    m_session.transport().pause();
    const auto goOn = [this] {
        m_viewport->setFocus();
        if (m_session.isInRun())
            m_session.transport().play();
    };
    QList<MenuChoice> choices{{m_session.simulation().game().isOver() ? tr("Back to the results") : tr("Go on"), goOn}};
    if (m_session.isInRun())
        choices.append({tr("Start again"), [this] { m_session.startRun(0); }});
    for (const QString& name : m_session.isInRun() ? difficultyNames(*m_playing.level) : QStringList()) {
        if (name != m_session.difficulty())
            choices.append({plainCaption(tr("Start on %1").arg(name)), [this, name] { begin(name); }});
    }
    choices.append({tr("Settings"), [this] {
                        showPlayerSettings(this, m_session);
                        fitScreen();
                        QTimer::singleShot(0, this, &PlayerWindow::showMenu);
                    }});
    if (m_session.isInRun())
        choices.append({m_session.simulation().game().isOver() ? tr("Save a report…") : tr("End, and save a report…"),
                        [this] { saveReport(); }});
    choices.append({tr("Choose a level"), [this] { showList(); }});
    const auto openOrComeBack = [this] {
        if (!askForLevel())
            QTimer::singleShot(0, this, &PlayerWindow::showMenu);
    };
    choices.append({tr("Open a level…"), openOrComeBack, QKeySequence::Open});
    choices.append({tr("Quit"), [this] { close(); }, Qt::CTRL | Qt::Key_Q});
    const std::vector<Score> scores = storedScores().value(scoreKey());
    const bool hasChoice = m_playing.level->difficulties.size() > 1;
    showGameMenu(this, hasChoice ? tr("%1 (%2)").arg(m_playing.title(), m_session.difficulty()) : m_playing.title(),
                 scores.empty() ? tr("No best score yet") : tr("Best score: %L1").arg(scores.front().points), choices);
}

void PlayerWindow::keepScore()
{
    const Game& game = m_session.simulation().game();
    const bool isWholeRun = m_session.isInRun() && game.isOver() && game.setup().firstTick == 0;
    if (std::exchange(m_isScored, isWholeRun) || !isWholeRun)
        return;
    const std::optional<char> grade = game.grade();
    const Score score{game.runState().total.score, game.runState().outcome == Outcome::Won,
                      QDateTime::currentDateTimeUtc(), grade ? QString(QChar(*grade)) : QString(),
                      grade && game.runState().isFullCombo()};
    const std::vector<Score> before = storedScores().value(scoreKey());
    if (const auto stored = storeScore(scoreKey(), score); !stored)
        m_viewport->announce(stored.error());
    else if (score.points > (before.empty() ? 0 : before.front().points))
        m_viewport->announce(tr("Your best score yet!"));
    else if (!before.empty())
        m_viewport->announce(tr("Best score: %L1").arg(before.front().points));
}

void PlayerWindow::saveReport()
{
    showList();
    m_session.recorder().flush();
    std::vector<Run> runs =
        withProgress(this, tr("Reading your runs…"), [](const ProgressCallback&) { return storedRuns(); });
    // Until something is played, the current level is the one that was played last time.
    QSet<QString> chosen;
    if (m_playing.level)
        chosen = runsToReport(runs, {m_playing.level->document, m_playing.path, m_playing.level->folder});
    else if (const auto last = std::ranges::find_if(runs, &Run::isOwn); last != runs.end())
        chosen = runsToReport(runs, {last->level, last->file, last->folder});
    writeUpMarks(this, runs, chosen);
    if (runs.empty())
        tell(this, tr("Save a report"),
             tr("A report holds your runs and notes, for a level's designer. Play a level first: F8 takes a note."));
    else if (const QString path = askToSaveReport(this, m_session, runs, chosen); !path.isEmpty())
        tell(this, tr("The report is saved"),
             tr("Send this one file to the level's designer:") + "\n\n" + QDir::toNativeSeparators(path));
}

void PlayerWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void PlayerWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question doesn't hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { open(path); });
    event->acceptProposedAction();
}

} // namespace throughline
