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
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QTreeWidget>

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
            if ((widget->accessibleName() == accessibleName || widget->property("text") == accessibleName) &&
                widget->isVisible())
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

    /// Does that in the next modal dialog of the kind.
    template <class Dialog>
    void inNext(const std::function<void(Dialog&)>& work)
    {
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [poll, work] {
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

    void command(const QString& search)
    {
        refocus();
        press(Qt::Key_K, Qt::ControlModifier);
        type(search);
        press(Qt::Key_Return);
        QTest::qWait(50);
    }

    void drop(const QString& file)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(windowHandle(), &enter);
        QCoreApplication::sendEvent(windowHandle(), &drop);
        QTest::qWait(50);
    }

    /// The row of a list whose text, in either column, has these words; null if there is none.
    QTreeWidgetItem* row(const QString& list, const QString& words)
    {
        const auto* tree = named<QTreeWidget>(list);
        const Qt::MatchFlags anywhere = Qt::MatchContains | Qt::MatchRecursive;
        return (tree->findItems(words, anywhere, 0) + tree->findItems(words, anywhere, 1)).value(0);
    }

    void clickRow(const QString& list, const QString& words)
    {
        if (!QTest::qWaitFor([&] { return row(list, words) != nullptr; }, 60000))
            qFatal("No row says %s", qPrintable(words));
        QTreeWidget* tree = row(list, words)->treeWidget();
        tree->scrollToItem(row(list, words));
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(row(list, words)).center());
        QTest::qWait(50);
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
