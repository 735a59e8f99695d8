// The real editor window on a level of a test's own, and ways to work it as a person would.
#pragma once

#include "forms/form.h"
#include "level/editing.h"
#include "level/writer.h"
#include "support/levels.h"
#include "viewport/viewport.h"
#include "window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>

namespace throughline::testing {

class Editor : public MainWindow {
public:
    /// It starts paused, at the beginning, with nobody playing.
    explicit Editor(const QJsonObject& level)
    {
        writeBytes(path(), writeLevel(level));
        move(0, 0);
        show();
        activateWindow();
        if (!QTest::qWaitForWindowActive(this) || !files().open(path()))
            qFatal("The editor did not come up");
        session().pause();
        session().seek(0);
        session().setBot(Skill::Idle);
        viewport().setFocus();
        settle();
    }

    QString path(const QString& name = "уровень.level.json") const { return m_folder.filePath(name); }
    Document& document() { return bench().document; }
    Session& session() { return bench().session; }
    QJsonValue value(const JsonPath& place) { return givenValue(document().json(), place); }

    void settle()
    {
        std::ignore =
            QTest::qWaitFor([this] { return !session().isCatchingUp() && !session().songLoader().isLoading(); }, 30000);
        QTest::qWait(120);
    }

    /// From the screen, because a widget's own grab misses the viewport.
    QColor wallPixel()
    {
        const QPoint place = viewport().mapToGlobal(QPoint(viewport().width() / 8, viewport().height() / 2));
        return screen()->grabWindow(0, place.x(), place.y(), 1, 1).toImage().pixelColor(0, 0);
    }

    /// Selects all of a form's field and types over it.
    void typeInto(const JsonPath& field, const QString& text)
    {
        document().select(field);
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
    }

    static void type(const QString& text)
    {
        for (const QChar character : text)
            QTest::keyClick(keyboardOwner(), character.toLatin1());
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(keyboardOwner(), key, modifiers);
    }

    template <class Widget>
    Widget* named(const QString& accessibleName)
    {
        for (Widget* widget : findChildren<Widget*>()) {
            if (widget->accessibleName() == accessibleName && widget->isVisible())
                return widget;
        }
        qFatal("Nothing is called %s", qPrintable(accessibleName));
    }

    void click(const QString& button) { QTest::mouseClick(named<QAbstractButton>(button), Qt::LeftButton); }

    static void drag(QWidget* widget, const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers = {},
                     bool release = true)
    {
        QTest::mousePress(widget, Qt::LeftButton, modifiers, from.toPoint());
        for (int step = 1; step <= 4; ++step) {
            const QPointF point = from + (to - from) * step / 4;
            QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, Qt::LeftButton,
                             modifiers);
            QCoreApplication::sendEvent(widget, &move);
            QTest::qWait(10);
        }
        if (release)
            QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to.toPoint());
    }

    /// Presses that button of the next question, and keeps the question.
    void answer(const QString& button)
    {
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [this, poll, button] {
            const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            for (QAbstractButton* each : box != nullptr ? box->buttons() : QList<QAbstractButton*>()) {
                if (each->text() == button) {
                    question = box->text();
                    poll->stop();
                    QTest::mouseClick(each, Qt::LeftButton);
                }
            }
        });
        poll->start(20);
    }

    QString question;

private:
    static QWidget* keyboardOwner()
    {
        QWidget* popup = QApplication::activePopupWidget();
        if (popup == nullptr)
            return QApplication::focusWidget();
        return popup->isAncestorOf(popup->focusWidget()) ? popup->focusWidget() : popup;
    }

    QTemporaryDir m_folder;
};

/// Through the X server, while the editor goes on running.
inline void xdotool(const QStringList& arguments)
{
    QProcess process;
    process.start("xdotool", arguments);
    std::ignore = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 30000);
    QTest::qWait(50);
}

} // namespace throughline::testing
