#include "viewport/viewport.h"

#include "core/easing.h"
#include "style/controls.h"
#include "view/graphics.h"
#include "viewport/scene_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <QWindow>

namespace throughline {

Viewport::Viewport(Session& session, QString leaving)
    : m_session(session), m_controls(session), m_leaving(std::move(leaving))
{
    setAccessibleName(tr("The live game"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 180);
    // The editor and the player share their preferences, and both may be open.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, [&session] {
        if (const Preferences stored = Preferences::load(); stored != session.preferences())
            session.setPreferences(stored);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    const auto driver = checkOpenGl();
    if (!driver) {
        QLabel* message = plainLabel(driver.error() + "\n\n" +
                                         tr("Everything else in the editor works: you can edit, listen and save."),
                                     theme::warning);
        message->setObjectName("no graphics");
        message->setWordWrap(true);
        message->setAlignment(Qt::AlignCenter);
        message->setMargin(30);
        layout->addWidget(message);
        return;
    }
    m_governor = QualityGovernor(isSoftwareDriver(*driver));

    m_window = makeSceneWindow(isSoftwareDriver(*driver));
    m_window->installEventFilter(this);
    QWidget* container = createWindowContainer(m_window);
    container->setAttribute(Qt::WA_TransparentForMouseEvents);
    container->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(container);

    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Viewport::drawFrame);
    m_announcementEnds.setSingleShot(true);
    connect(&m_announcementEnds, &QTimer::timeout, this, [this] {
        m_announcement.clear();
        requestFrame();
    });
    connect(&session, &Session::changed, this, &Viewport::requestFrame);
    connect(&session, &Session::stateChanged, this, &Viewport::followSession);
}

Viewport::~Viewport()
{
    if (m_window != nullptr)
        m_window->removeEventFilter(this);
}

void Viewport::followSession()
{
    const bool typing = m_session.isInRun() && m_session.simulation().game().takesText();
    setAttribute(Qt::WA_InputMethodEnabled, typing);
    setCursor(m_session.isInRun() && !typing ? Qt::CrossCursor : Qt::ArrowCursor);
    if (!m_session.transport().isPlaying())
        m_controls.releaseKeys();
    else if (m_session.isInRun())
        setFocus();
}

void Viewport::requestFrame()
{
    m_changedAt = steadySeconds();
    if (!m_timer.isActive())
        m_timer.start(0);
}

void Viewport::drawFrame()
{
    if (!m_window->isExposed())
        return;
    if (!m_renderer)
        m_renderer = std::make_unique<Renderer>(m_window);
    const double began = steadySeconds();
    m_renderer->setGuardLifted(m_isGuardLifted);
    // The first picture replaces the dark theme, and that may be the first half of a flash.
    if (std::exchange(m_wasHidden, false))
        m_renderer->noteDarkness(began);
    m_frame = m_session.frame(aspect());
    if (m_session.isInRun() && m_session.simulation().game().isOver() && !m_announcement.isEmpty())
        m_frame.hud->hint = m_announcement + "   ·   " + m_controls.hint(m_leaving);
    else if (m_session.isInRun())
        m_frame.hud->hint = m_announcement.isEmpty() ? m_controls.hint(m_leaving) : m_announcement;
    else if (!m_hudShown)
        m_frame.hud.reset();
    else if (!m_announcement.isEmpty())
        m_frame.hud->hint = m_announcement;
    if (const auto& level = m_session.simulation().sharedLevel();
        m_session.isInRun() && std::exchange(m_rehearsed, level).lock() != level)
        m_rehearsal = m_session.run()->shaderWarmupBatches();
    m_frame.batches.insert(m_frame.batches.end(), m_rehearsal.begin(), m_rehearsal.end());
    const double evaluated = steadySeconds();
    const bool isMoving = m_session.isMoving();
    const bool isCalmed = m_session.preferences().reduceFlashing;
    m_costs.quality = wantedQuality();
    m_renderer->setQuality(m_costs.quality);
    m_renderer->setReducesFlashing(isCalmed);
    keepVisible(*m_window);
    const bool complete = m_renderer->draw(m_frame);
    const double ended = steadySeconds();
    followGuard();
    followShaders();

    constexpr double newShare = 0.1;
    const double sinceLast = ended - std::exchange(m_drawnAt, ended);
    m_costs.between = mix(m_costs.between, isMoving ? std::min(sinceLast, 0.25) : ended - began, newShare);
    m_costs.expressions = mix(m_costs.expressions, evaluated - began, newShare);
    m_costs.drawing = mix(m_costs.drawing, ended - evaluated, newShare);
    m_costs.drawCalls = static_cast<int>(m_frame.batches.size());
    if (!complete || !m_rehearsal.empty())
        m_session.transport().excuseStall();
    else if (isMoving)
        m_governor.addFrame(ended - began);
    if (complete)
        m_rehearsal.clear();
    const bool isChanging = isMoving || m_renderer->guard().isLimiting();
    if (isChanging)
        m_changedAt = ended;
    if (isChanging || !complete || (isCalmed && ended - m_changedAt < Renderer::secondsToSettle()))
        scheduleFrameAfter(began);
    Q_EMIT drawn();
}

void Viewport::scheduleFrameAfter(double lastBegan)
{
    constexpr int restMilliseconds = 1;
    const double period = m_renderer->secondsBetweenFrames();
    // Counted from when the last was due, so that a timer that is a little late does not lower the rate.
    m_dueAt = std::clamp(m_dueAt, lastBegan - period / 2, lastBegan) + period;
    m_timer.start(std::max(restMilliseconds, qRound(1000 * (m_dueAt - steadySeconds()))));
}

void Viewport::followGuard()
{
    const JsonPath blamed = m_renderer->guard().cause();
    const JsonPath cause = blamed.isEmpty() ? blamed : materialBehind(m_session.simulation().level(), blamed);
    if (cause == m_flashCause)
        return;
    if (m_flashCause.isEmpty())
        announce(tr("This flashes too much, so it is dimmed."));
    m_flashCause = cause;
    Q_EMIT guardChanged();
}

void Viewport::followShaders()
{
    Diagnostics problems = m_renderer->shaderProblems();
    std::erase_if(problems, [this](const Diagnostic& problem) {
        return !ownBase(m_session.simulation().level(), problem.path.key(1));
    });
    if (problems == m_shaderProblems)
        return;
    for (const Diagnostic& problem : problems) {
        if (std::ranges::count(m_shaderProblems, problem) == 0)
            announce(problem.message);
    }
    m_shaderProblems = problems;
    Q_EMIT shadersKeptOut(problems);
}

void Viewport::setGuardLifted(bool lifted)
{
    m_isGuardLifted = lifted;
    requestFrame();
    Q_EMIT guardChanged();
}

Quality Viewport::wantedQuality() const
{
    if (const std::optional<Quality> chosen = qualityNamed(m_session.preferences().quality))
        return *chosen;
    // A still picture has time to be drawn in full.
    return m_session.isMoving() ? m_governor.quality() : Quality{std::max(1.0, m_governor.quality().scale)};
}

void Viewport::refreshAssets()
{
    if (m_renderer) {
        m_renderer->refreshAssets();
        requestFrame();
    }
}

void Viewport::announce(const QString& text)
{
    m_announcement = text;
    m_announcementEnds.start(
        m_session.simulation().game().isOver() ? 10000 : std::clamp(60 * static_cast<int>(text.size()), 2000, 7000));
    requestFrame();
}

void Viewport::setHudShown(bool shown)
{
    m_hudShown = shown;
    requestFrame();
}

QImage Viewport::picture(const QSize& size)
{
    Frame frame = m_session.simulation().frame(static_cast<float>(size.width()) / size.height());
    if (!m_hudShown)
        frame.hud.reset();
    return canDraw() ? Renderer().capture(frame, size) : QImage();
}

QVariant Viewport::inputMethodQuery(Qt::InputMethodQuery query) const
{
    return query == Qt::ImCursorRectangle ? QRect(width() / 2, height() * 3 / 4, 1, 20)
                                          : QWidget::inputMethodQuery(query);
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Expose || event->type() == QEvent::Resize)
        requestFrame();
    if (event->type() == QEvent::Expose && !m_window->isExposed())
        m_wasHidden = true;
    if (event->type() == QEvent::PlatformSurface && static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
                                                        QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed)
        m_renderer.reset();
    return false;
}

bool Viewport::event(QEvent* event)
{
    if (!m_session.isInRun())
        return QWidget::event(event);
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(GameControls::claims(*static_cast<QKeyEvent*>(event)));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: m_controls.key(*static_cast<QKeyEvent*>(event)); return true;
    case QEvent::InputMethod: m_controls.compose(*static_cast<QInputMethodEvent*>(event)); return true;
    case QEvent::FocusOut:
        if (!m_session.simulation().game().isOver())
            m_session.transport().pause();
        break;
    default: break;
    }
    return QWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    m_grab.reset();
    const LoadedMeshes meshes = m_renderer ? m_renderer->loadedMeshes() : LoadedMeshes();
    if (m_session.isInRun()) {
        m_session.transport().play();
    } else if (const std::optional<Picked> found = pick(m_frame, placeOf(event->position()), aspect(), meshes)) {
        m_grab = {*found, m_frame.camera, event->position()};
        Q_EMIT picked(found->source);
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (m_session.isInRun())
        m_controls.point(placeOf(event->position()), aspect(), event->timestamp());
    if (!event->buttons().testFlag(Qt::LeftButton) || m_session.isInRun() || m_session.currentReplay() != nullptr)
        m_grab.reset();
    if (!m_grab)
        return;
    m_grab->hasMoved |= (event->position() - m_grab->pressedAt).manhattanLength() > QApplication::startDragDistance();
    if (const auto shift = propShiftTo(m_grab->picked, m_grab->camera, placeOf(event->position()), aspect());
        shift && m_grab->hasMoved)
        Q_EMIT propDragged(*shift);
}

} // namespace throughline
