// The real editor window on a level of a test's own.
#pragma once

#include "dialogs/draft_dialog.h"
#include "forms/form.h"
#include "level/editing.h"
#include "level/writer.h"
#include "support/levels.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"
#include "window/main_window.h"
#include "window/publish_page.h"
#include "worked_window.h"

#include <QMenu>
#include <QScreen>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace throughline::testing {

class Editor : public Worked<MainWindow> {
public:
    /// It starts paused, at the beginning, with nobody playing. A stall of the machine pauses no run.
    explicit Editor(const QJsonObject& level)
    {
        writeBytes(path(), writeLevel(level));
        move(0, 0);
        show();
        activateWindow();
        if (!QTest::qWaitForWindowActive(this) || !files().open(path()))
            qFatal("The editor did not come up");
        session().transport().setPausesOnStall(false);
        session().transport().pause();
        session().transport().seek(0);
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
        std::ignore = QTest::qWaitFor(
            [this] { return !session().isCatchingUp() && !session().audio().songLoader().isLoading(); }, 30000);
        QTest::qWait(120);
    }

    /// From the screen, because a widget's own grab misses the viewport.
    QColor wallPixel()
    {
        const QPoint place = viewport().mapToGlobal(QPoint(viewport().width() / 8, viewport().height() / 2));
        return screen()->grabWindow(0, place.x(), place.y(), 1, 1).toImage().pixelColor(0, 0);
    }

    /// Selects all of a form's box and types over it.
    void typeInto(const JsonPath& place, const QString& text)
    {
        bench().selection.select(place);
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
    }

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

    QWidget* lanes() { return timeline().view().viewport(); }

    /// The middle of the timeline's mark of that kind with that number, counted from the left.
    QPoint markOf(Item::Kind kind, int number = 0)
    {
        settle();
        std::vector<Mark> marks = timeline().view().marks();
        std::erase_if(marks, [kind](const Mark& mark) { return mark.item.kind != kind; });
        std::ranges::stable_sort(marks, {}, &Mark::step);
        return marks.at(number).area.center().toPoint();
    }

    /// In the timeline's lane whose title ends so.
    QPoint inLane(const QString& title, double position)
    {
        settle();
        for (const ShownLane& lane : timeline().view().lanes()) {
            if (lane.plan.title.endsWith(title))
                return QPointF(timeline().view().axis().x(position), lane.area.center().y()).toPoint();
        }
        qFatal("No lane is called %s", qPrintable(title));
    }

    void clickLanes(const QPoint& point, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(lanes(), Qt::LeftButton, modifiers, point);
    }

    /// Opens the timeline's context menu, and does that in it.
    void inMenuAt(const QPoint& point, const std::function<void(QMenu&)>& work)
    {
        QTimer::singleShot(0, this, [work] { work(*qobject_cast<QMenu*>(QApplication::activePopupWidget())); });
        QContextMenuEvent click(QContextMenuEvent::Mouse, point, lanes()->mapToGlobal(point));
        QCoreApplication::sendEvent(lanes(), &click);
    }

    static void clickInMenu(QMenu& menu, const QString& text)
    {
        for (QAction* action : menu.actions()) {
            if (action->text() == text)
                QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
        }
    }

    /// As the open level's song, and not for a draft.
    void dropSong(const QString& song)
    {
        bool isAnswered = false;
        inNext<DraftDialog>([&](DraftDialog&) {
            click("Use it in the open level");
            isAnswered = true;
        });
        drop(song);
        std::ignore = QTest::qWaitFor([&] { return isAnswered; }, 30000);
        refocus();
    }

    /// Up to the questions that follow the page before a pack.
    void exportPack()
    {
        inNext<PublishPage>([this](PublishPage&) { click("Export…"); });
        press(Qt::Key_E, Qt::ControlModifier);
    }

    void command(const QString& search)
    {
        refocus();
        press(Qt::Key_K, Qt::ControlModifier);
        type(search);
        press(Qt::Key_Return);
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

private:
    QTemporaryDir m_folder;
};

} // namespace throughline::testing
