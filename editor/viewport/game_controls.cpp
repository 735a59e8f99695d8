#include "viewport/game_controls.h"

#include "scene/blocks/field_scene.h"

#include <QKeyEvent>

namespace throughline {
namespace {

/// Windows reports AltGr, which many layouts type with, as Ctrl and Alt together.
bool isCommand(const QKeyEvent& event)
{
    const Qt::KeyboardModifiers held = event.modifiers();
#ifdef Q_OS_MACOS
    return held.testFlag(Qt::ControlModifier) || held.testFlag(Qt::MetaModifier);
#else
    return held.testFlag(Qt::MetaModifier) || held.testFlag(Qt::ControlModifier) != held.testFlag(Qt::AltModifier);
#endif
}

} // namespace

bool GameControls::claims(const QKeyEvent& event)
{
    return !isCommand(event) && event.key() != Qt::Key_Escape &&
           (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35);
}

void GameControls::key(const QKeyEvent& event)
{
    if (event.isAutoRepeat() || !claims(event))
        return;
    const bool pressed = event.type() == QEvent::KeyPress;
    if (pressed && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Pause)) {
        if (m_session.simulation().game().isOver())
            m_session.retryRun();
        else if (m_session.transport().isPlaying())
            m_session.transport().pause();
        else
            m_session.transport().play();
    } else {
        (this->*byMode(m_session.simulation().game().mode(), &GameControls::typeByKeys, &GameControls::steerByKeys))(
            event);
    }
}

void GameControls::typeByKeys(const QKeyEvent& event)
{
    if (event.type() != QEvent::KeyPress)
        return;
    if (event.key() == Qt::Key_Backspace)
        input({Input::Kind::LetGo}, event.timestamp());
    else if (LiveRun* run = m_session.run())
        run->type(event.text(), event.timestamp());
}

void GameControls::input(const Input& input, quint64 timestamp)
{
    if (LiveRun* run = m_session.run())
        run->input(input, timestamp);
}

void GameControls::steerByKeys(const QKeyEvent& event)
{
    if (event.type() == QEvent::KeyPress)
        m_held.insert(event.key());
    else
        m_held.remove(event.key());
    const auto held = [this](int arrow, int letter) {
        return m_held.contains(arrow) || m_held.contains(letter) ? 1 : 0;
    };
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_W, Qt::Key_S}.contains(event.key()))
        input({Input::Kind::Climb, held(Qt::Key_Up, Qt::Key_W) - held(Qt::Key_Down, Qt::Key_S)}, event.timestamp());
    else if (QList<int>{Qt::Key_Left, Qt::Key_Right, Qt::Key_A, Qt::Key_D}.contains(event.key()))
        input(Input::fine(Input::Kind::Stretch, held(Qt::Key_Right, Qt::Key_D) - held(Qt::Key_Left, Qt::Key_A)),
              event.timestamp());
}

void GameControls::compose(const QInputMethodEvent& event)
{
    if (m_session.isInRun() && m_session.simulation().game().takesText())
        m_session.run()->type(event.commitString());
}

void GameControls::point(const QPointF& place, double aspect, quint64 timestamp)
{
    const FieldGame* field = m_session.simulation().game().field();
    if (field == nullptr)
        return;
    const FieldWindow window = FieldWindow::of(field->rules(), aspect);
    input(Input::fine(Input::Kind::Aim, window.heightAt(place)), timestamp);
    input(Input::fine(Input::Kind::Stretch, window.stretchAt(place)), timestamp);
}

QString GameControls::hint(const QString& leaving) const
{
    constexpr double secondsShown = 5;
    const Game& game = m_session.simulation().game();
    QStringList parts;
    if (game.isOver())
        parts << tr("Enter: play again") << tr("F6: retry the stage") << tr("F8: note");
    else if (!m_session.transport().isPlaying())
        parts << tr("Enter: go on") << tr("F6: retry the stage") << tr("F7: mark") << tr("F8: note");
    else if (m_session.time() > secondsOf(game.setup().firstTick) + secondsShown)
        return {};
    else
        parts << byMode(game.mode(), QStringList{tr("Type the words"), tr("Backspace: let go")},
                        QStringList{tr("Steer with the mouse or the arrow keys")})
              << tr("Enter: pause") << tr("F8: note");
    return (parts << leaving).join("   ·   ");
}

} // namespace throughline
