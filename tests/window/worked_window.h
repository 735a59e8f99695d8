// Ways to work a window as a person would.
#pragma once

#include "support/testing.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QTimer>

namespace throughline::testing {

template <class Window>
class Worked : public Window {
public:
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
        for (Widget* widget : this->template findChildren<Widget*>()) {
            if ((widget->accessibleName() == accessibleName || widget->property("text") == accessibleName) &&
                widget->isVisible())
                return widget;
        }
        qFatal("Nothing is called %s", qPrintable(accessibleName));
    }

    void click(const QString& button) { QTest::mouseClick(named<QAbstractButton>(button), Qt::LeftButton); }

    /// Presses that button of the next question, and keeps the question.
    void answer(const QString& button)
    {
        auto* poll = new QTimer(this);
        QObject::connect(poll, &QTimer::timeout, this, [this, poll, button] {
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

    /// Does that in the next modal dialog of the kind.
    template <class Dialog>
    void inNext(const std::function<void(Dialog&)>& work)
    {
        auto* poll = new QTimer(this);
        QObject::connect(poll, &QTimer::timeout, this, [poll, work] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (dialog != nullptr && dialog->metaObject() == &Dialog::staticMetaObject) {
                poll->stop();
                activate(dialog);
                work(*dialog);
            }
        });
        poll->start(20);
    }

    /// Types the path into the next file dialog.
    void chooseFile(const QString& file)
    {
        inNext<QFileDialog>([file](QFileDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(file);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    /// With no window manager, nothing gives the keyboard back after a dialog.
    void refocus() { activate(this); }

    void drop(const QString& file)
    {
        dropOn(*this, file);
        QTest::qWait(50);
    }

    static void dropOn(const QWidget& window, const QString& file)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.windowHandle(), &enter);
        QCoreApplication::sendEvent(window.windowHandle(), &drop);
    }

    QString question;

private:
    static void activate(QWidget* window)
    {
        std::ignore = QTest::qWaitForWindowExposed(window);
        window->activateWindow();
        std::ignore = QTest::qWaitFor([window] { return QApplication::activeWindow() == window; });
    }

    static QWidget* keyboardOwner()
    {
        QWidget* popup = QApplication::activePopupWidget();
        if (popup == nullptr)
            return QApplication::focusWidget();
        return popup->isAncestorOf(popup->focusWidget()) ? popup->focusWidget() : popup;
    }
};

/// Through the X server, while the editor goes on running.
inline bool xdotool(const QStringList& arguments)
{
    QProcess process;
    process.start("xdotool", arguments);
    std::ignore = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 30000);
    QTest::qWait(50);
    return process.state() == QProcess::NotRunning && process.exitCode() == 0;
}

} // namespace throughline::testing
