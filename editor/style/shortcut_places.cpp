#include "style/shortcut_places.h"

#include <QApplication>
#include <QKeyEvent>

namespace throughline {
namespace {

/// 0 for a key that stands for itself.
int usKeyFor(const QKeyEvent& event)
{
    // By PC scan code. X11 and Wayland add 8 to those, and macOS gives none.
    constexpr QStringView usKeys = u"  1234567890    QWERTYUIOP[]  ASDFGHJKL;'   ZXCVBNM,./";
#ifdef Q_OS_WIN
    const qsizetype place = event.nativeScanCode();
#else
    const qsizetype place = static_cast<qsizetype>(event.nativeScanCode()) - 8;
#endif
    if (place < 0 || place >= usKeys.size() || usKeys[place] == u' ' || event.key() >= Qt::Key_Escape)
        return 0;
    const auto own = static_cast<char32_t>(event.key());
    const bool isOtherScript = QChar::isLetter(own) && QChar::script(own) != QChar::Script_Latin;
    const bool hasPlainModifiers = !event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::GroupSwitchModifier);
    const bool lacksDigit = usKeys[place].isDigit() && !QChar::isDigit(own) && hasPlainModifiers;
    return isOtherScript || lacksDigit ? usKeys[place].unicode() : 0;
}

class PlaceMatcher : public QObject {
public:
    PlaceMatcher() { qApp->installEventFilter(this); }

protected:
    /// Qt has by now found no shortcut for the key itself, and looks again for a press that is sent.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress || !event->spontaneous() || !watched->isWidgetType())
            return false;
        const auto& press = *static_cast<QKeyEvent*>(event);
        const int key = usKeyFor(press);
        if (key == 0)
            return false;
        QKeyEvent again(QEvent::KeyPress, key, press.modifiers(), press.nativeScanCode(), 0, 0, press.text(),
                        press.isAutoRepeat());
        again.setTimestamp(press.timestamp());
        QCoreApplication::sendEvent(watched, &again);
        return true;
    }
};

} // namespace

void matchShortcutsByPlace()
{
    static const PlaceMatcher matcher;
}

} // namespace throughline
