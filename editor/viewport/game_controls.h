// Turns a player's keys, input method and pointer into the session's inputs.
#pragma once

#include "session/session.h"

#include <QSet>

class QInputMethodEvent;
class QKeyEvent;

namespace throughline {

class GameControls {
public:
    explicit GameControls(Session& session) : m_session(session) {}

    /// Whether a key is the game's in a run, and so no shortcut.
    static bool claims(const QKeyEvent& event);

    void key(const QKeyEvent& event);
    void compose(const QInputMethodEvent& event);
    /// `place` is from 0 to 1 from the top left.
    void point(const QPointF& place, double aspect, quint64 timestamp);
    void releaseKeys()
    {
        m_held.clear();
        m_composing.clear();
    }

    /// Which keys do what just now, or what an input method is composing. `leaving` says what Esc does.
    QString hint(const QString& leaving) const;

private:
    void input(const Input& input, quint64 timestamp);
    void typeByKeys(const QKeyEvent& event);
    void steerByKeys(const QKeyEvent& event);

    Session& m_session;
    QString m_composing;               ///< what an input method has not yet committed
    QString m_typedAhead;              ///< the start of that, where it has finished a word and so been typed already
    QSet<std::pair<int, bool>> m_held; ///< each way, and whether by its arrow or by its letter
};

} // namespace throughline
