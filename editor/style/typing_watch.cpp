#include "style/typing_watch.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QMessageBox>

namespace throughline {
namespace {

/// While a question is open, it drops every key that carries on from typing. Esc always gets through.
class TypingWatch : public QObject {
public:
    TypingWatch() { qApp->installEventFilter(this); }

    bool isKeyboardBusy() const { return !m_busyUntil.hasExpired(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress)
            m_typingUntil = {};
        return event->type() == QEvent::KeyPress && watched->isWidgetType() && drops(*static_cast<QKeyEvent*>(event));
    }

private:
    static constexpr int millisecondsOfPause = 1000;

    bool drops(const QKeyEvent& key)
    {
        const bool isModifier = key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_CapsLock;
        if (isModifier || key.key() == Qt::Key_AltGr || key.key() == Qt::Key_Escape)
            return false;
        m_busyUntil.setRemainingTime(millisecondsOfPause);
        const bool isAsking = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr;
        const bool isText = !key.text().isEmpty() && key.text().front().isPrint();
        // In a question, Space and the arrows work its buttons. Elsewhere they write and steer.
        const bool isArrow = key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down;
        const bool types = isAsking ? !m_typingUntil.hasExpired() || (isText && key.key() != Qt::Key_Space)
                                    : isText || isArrow || key.key() == Qt::Key_Backspace;
        m_typingUntil.setRemainingTime(types ? millisecondsOfPause : 0);
        return isAsking && types;
    }

    QDeadlineTimer m_busyUntil;
    QDeadlineTimer m_typingUntil;
};

TypingWatch& typingWatch()
{
    static TypingWatch watch;
    return watch;
}

} // namespace

void watchTyping()
{
    typingWatch();
}

bool isKeyboardBusy()
{
    return typingWatch().isKeyboardBusy();
}

} // namespace throughline
