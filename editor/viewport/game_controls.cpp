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

/// An arrow for an arrow, or for the key that is where W, A, S or D is on a US keyboard. Otherwise 0.
int arrowFor(const QKeyEvent& event)
{
#if defined(Q_OS_WIN)
    constexpr std::array<quint32, 4> places{0x11, 0x1E, 0x1F, 0x20};
    const quint32 place = event.nativeScanCode();
#elif defined(Q_OS_MACOS)
    constexpr std::array<quint32, 4> places{0x0D, 0x00, 0x01, 0x02};
    const quint32 place = event.nativeVirtualKey();
#else
    constexpr std::array<quint32, 4> places{25, 38, 39, 40};
    const quint32 place = event.nativeScanCode();
#endif
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
    if (std::ranges::count(arrows, event.key()) > 0)
        return event.key();
    const auto* found = std::ranges::find(places, place);
    return found == places.end() ? 0 : arrows.at(found - places.begin());
}

} // namespace

bool GameControls::claims(const QKeyEvent& event)
{
    return !isCommand(event) && event.key() != Qt::Key_Escape &&
           (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35);
}

void GameControls::key(const QKeyEvent& event)
{
    const bool pressed = event.type() == QEvent::KeyPress;
    // A key is let go whatever else is down by then.
    if (event.isAutoRepeat() || (pressed && !claims(event)))
        return;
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
    const int arrow = arrowFor(event);
    if (arrow == 0)
        return;
    const std::pair key(arrow, event.key() == arrow);
    if (event.type() == QEvent::KeyPress)
        m_held.insert(key);
    else if (!m_held.remove(key))
        return;
    const auto held = [this](int way) { return m_held.contains({way, true}) || m_held.contains({way, false}) ? 1 : 0; };
    if (arrow == Qt::Key_Up || arrow == Qt::Key_Down)
        input({Input::Kind::Climb, held(Qt::Key_Up) - held(Qt::Key_Down)}, event.timestamp());
    else
        input(Input::fine(Input::Kind::Stretch, held(Qt::Key_Right) - held(Qt::Key_Left)), event.timestamp());
}

void GameControls::compose(const QInputMethodEvent& event)
{
    if (!m_session.isInRun() || !m_session.simulation().game().takesText())
        return;
    const auto untyped = [this](const QString& text) {
        return text.startsWith(m_typedAhead) ? text.mid(m_typedAhead.size()) : text;
    };
    m_session.run()->type(untyped(event.commitString()));
    if (!event.commitString().isEmpty() || event.preeditString().isEmpty())
        m_typedAhead.clear();
    m_composing = untyped(event.preeditString());
    // An input method holds a word's last syllable back, in case more of it follows. Asked to commit, ibus does so
    // twice.
    if (event.preeditString().startsWith(m_typedAhead) && m_session.run()->wouldFinishWord(m_composing)) {
        m_session.run()->type(std::exchange(m_composing, {}));
        m_typedAhead = event.preeditString();
    }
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
    else if (!m_composing.isEmpty() && game.takesText())
        return m_composing;
    else if (m_session.time() > secondsOf(game.setup().firstTick) + secondsShown)
        return {};
    else
        parts << byMode(game.mode(), QStringList{tr("Type the words"), tr("Backspace: let go")},
                        QStringList{tr("Steer with the mouse or the arrow keys")})
              << tr("Enter: pause") << tr("F8: note");
    return (parts << leaving).join("   ·   ");
}

} // namespace throughline
