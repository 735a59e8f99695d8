#include "style/typing_watch.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPointer>

namespace throughline {
namespace {

/// While a question is open, keys that carry on from typing go where the typing went. Esc always reaches the question.
class TypingWatch : public QObject {
public:
    TypingWatch() { qApp->installEventFilter(this); }

    bool isKeyboardBusy() const { return !m_busyUntil.hasExpired(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress)
            noteOtherWork();
        if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
            return false;
        auto& key = *static_cast<QKeyEvent*>(event);
        const bool isModifier =
            (key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_CapsLock) || key.key() == Qt::Key_AltGr;
        if (isModifier || key.key() == Qt::Key_Escape)
            return false;
        m_busyUntil.setRemainingTime(millisecondsOfPause);
        const auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (question == nullptr)
            noteKey(key);
        return question != nullptr && static_cast<QWidget*>(watched)->window() == question && passesOn(key);
    }

private:
    static constexpr int millisecondsOfPause = 1000;

    static bool isText(const QKeyEvent& key) { return !key.text().isEmpty() && key.text().front().isPrint(); }

    void noteOtherWork()
    {
        m_typingUntil = {};
        m_typedInto.clear();
    }

    void noteKey(const QKeyEvent& key)
    {
        const bool steers = key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down;
        if (!isText(key) && !steers && key.key() != Qt::Key_Backspace) {
            noteOtherWork();
            return;
        }
        m_typingUntil.setRemainingTime(millisecondsOfPause);
        QWidget* focused = QApplication::focusWidget();
        m_typedInto = focused != nullptr && focused->testAttribute(Qt::WA_InputMethodEnabled) ? focused : nullptr;
    }

    bool passesOn(QKeyEvent& key)
    {
        // After a pause, Space presses a button, unless it follows other text.
        const bool writes = isText(key) && (key.key() != Qt::Key_Space || m_typedInto != nullptr);
        if (!writes && m_typingUntil.hasExpired()) {
            noteOtherWork();
            return false;
        }
        m_typingUntil.setRemainingTime(millisecondsOfPause);
        if (m_typedInto != nullptr && (isText(key) || key.key() == Qt::Key_Backspace))
            QCoreApplication::sendEvent(m_typedInto, &key);
        return true;
    }

    QDeadlineTimer m_busyUntil;
    QDeadlineTimer m_typingUntil;
    QPointer<QWidget> m_typedInto;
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
