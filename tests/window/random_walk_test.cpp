// Seeded clicks, drags and keys all over the editor, while another program changes the level.
#include "core/random.h"
#include "editor_fixture.h"

#include <QAbstractScrollArea>
#include <QDockWidget>
#include <QMenu>

namespace throughline {

using namespace testing;

class RandomWalkTest : public QObject {
    Q_OBJECT

    class Walker {
    public:
        Walker(Editor& editor, std::uint64_t seed)
            : m_editor(editor), m_original(editor.document().json()), m_random(seed)
        {
            // Menus and dialogs block the step that opens them, so a timer works them. It may change the level first.
            QObject::connect(&m_answering, &QTimer::timeout, [this] { answer(); });
            m_answering.start(20);
        }

        void step()
        {
            const QList<QDockWidget*>& docks = m_editor.docks();
            if (m_random.chance(0.15))
                m_panel = docks[m_random.below(static_cast<int>(docks.size()))];
            if (m_random.chance(0.1))
                m_panel = m_editor.findChild<QDockWidget*>("outline");
            m_editor.activateWindow();
            m_panel->raise();
            const QPointer<QWidget> target = anyWidgetIn(m_panel->widget());
            const QPoint from = anyPointIn(*target);
            const QPoint global = target->mapToGlobal(from);
            const auto mouse = [&](void (*act)(QWindow*, Qt::MouseButton, Qt::KeyboardModifiers, QPoint, int),
                                   const QPoint& shift = {}) {
                act(m_editor.windowHandle(), Qt::LeftButton, {}, m_editor.mapFromGlobal(global) + shift, -1);
            };
            switch (m_random.below(8)) {
            case 0: mouse(QTest::mouseDClick); break;
            case 1: {
                QContextMenuEvent menu(QContextMenuEvent::Mouse, from, global);
                QCoreApplication::sendEvent(target, &menu);
                break;
            }
            case 2: {
                const int across = m_random.below(120) - 60;
                const QPoint shift(across, m_random.below(30) - 15);
                mouse(QTest::mousePress);
                QTest::mouseMove(m_editor.windowHandle(), m_editor.mapFromGlobal(global) + shift);
                perhapsChangeOutside(0.3);
                mouse(QTest::mouseRelease, shift);
                break;
            }
            case 3:
            case 4: pressAnyKey(); break;
            default: mouse(QTest::mouseClick);
            }
            perhapsChangeOutside(0.03);
            QTest::qWait(1);
        }

    private:
        QWidget* anyWidgetIn(QWidget* panel)
        {
            QList<QWidget*> widgets = panel->findChildren<QWidget*>();
            widgets.removeIf([](const QWidget* each) { return each->visibleRegion().isEmpty() || each->isWindow(); });
            // Lanes, tables and their headers hold far more to click on than a button does.
            for (const QAbstractScrollArea* area : panel->findChildren<QAbstractScrollArea*>())
                widgets += QList<QWidget*>(area->viewport()->visibleRegion().isEmpty() ? 0 : 6, area->viewport());
            return widgets.isEmpty() ? panel : widgets[m_random.below(static_cast<int>(widgets.size()))];
        }

        QPoint anyPointIn(const QWidget& widget)
        {
            const QRect area = widget.visibleRegion().boundingRect();
            const int x = m_random.below(area.width());
            return area.topLeft() + QPoint(x, m_random.below(area.height()));
        }

        void pressAnyKey()
        {
            static const QList<QKeyCombination> keys{Qt::Key_1,
                                                     Qt::Key_7,
                                                     Qt::Key_A,
                                                     Qt::Key_E,
                                                     Qt::Key_W,
                                                     Qt::Key_Minus,
                                                     Qt::Key_Return,
                                                     Qt::Key_Tab,
                                                     Qt::Key_Delete,
                                                     Qt::Key_Backspace,
                                                     Qt::Key_Insert,
                                                     Qt::Key_Escape,
                                                     Qt::Key_Down,
                                                     Qt::Key_Right,
                                                     Qt::Key_F2,
                                                     Qt::SHIFT | Qt::Key_Delete,
                                                     Qt::CTRL | Qt::Key_A,
                                                     Qt::CTRL | Qt::Key_B,
                                                     Qt::CTRL | Qt::Key_C,
                                                     Qt::CTRL | Qt::Key_D,
                                                     Qt::CTRL | Qt::Key_V,
                                                     Qt::CTRL | Qt::Key_Y,
                                                     Qt::CTRL | Qt::Key_Z,
                                                     Qt::Key_B,
                                                     Qt::Key_Q,
                                                     Qt::Key_R,
                                                     Qt::CTRL | Qt::Key_J,
                                                     Qt::CTRL | Qt::Key_X,
                                                     Qt::CTRL | Qt::Key_Right,
                                                     Qt::CTRL | Qt::Key_Up};
            const QKeyCombination key = keys[m_random.below(static_cast<int>(keys.size()))];
            QTest::keyClick(m_editor.windowHandle(), key.key(), key.keyboardModifiers());
        }

        /// The editor's own watcher would wait for a pause, which the walk never makes.
        void perhapsChangeOutside(double chance)
        {
            if (!m_random.chance(chance))
                return;
            const std::array<JsonPath, 6> parts{
                {{"stages", 0}, {"stages", 1}, {"stages"}, {"materials"}, {"signals"}, {"name"}}};
            const QJsonObject base = m_random.chance(0.5) ? m_original : m_editor.document().json();
            QVERIFY(saveLevelFile(m_editor.path(),
                                  with(base, parts.at(m_random.below(parts.size())), QJsonValue::Undefined)));
            QVERIFY(m_editor.document().reload());
        }

        void answer()
        {
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                const QPointer<QMenu> alive(menu);
                perhapsChangeOutside(0.4);
                // What the click opens in turn needs this timer, which does not fire inside itself.
                if (alive) {
                    QTimer::singleShot(0, menu, [menu, point = anyPointIn(*menu)] {
                        const QPointer<QMenu> stillThere(menu);
                        QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {}, point);
                        if (stillThere)
                            menu->close();
                    });
                }
            } else if (QWidget* popup = QApplication::activePopupWidget()) {
                const Qt::Key key = m_random.chance(0.5) ? Qt::Key_Down : Qt::Key_Return;
                QTimer::singleShot(0, popup, [popup, key] { QTest::keyClick(popup->windowHandle(), key); });
                if (m_random.chance(0.2))
                    popup->close();
            } else if (const QPointer<QWidget> dialog = QApplication::activeModalWidget()) {
                perhapsChangeOutside(0.4);
                if (dialog)
                    dialog->close();
            }
        }

        Editor& m_editor;
        QJsonObject m_original;
        Random m_random;
        QDockWidget* m_panel = m_editor.docks().front();
        QTimer m_answering;
    };

private Q_SLOTS:
    /// WALKS and STEPS ask for more than the usual few.
    void theEditorSurvivesAndUndoGoesBackToTheStart_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(4, qEnvironmentVariableIntValue("WALKS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theEditorSurvivesAndUndoGoesBackToTheStart()
    {
        QFETCH(const int, seed);
        const QJsonObject original = example(seed % 2 == 0 ? "tunnel" : "blocks");
        Editor editor(original);
        editor.session().changePreferences([](Preferences& preferences) { preferences.quality = "lowest"; });
        Walker walker(editor, seed);
        for (int step = 0; step < std::max(300, qEnvironmentVariableIntValue("STEPS")); ++step)
            walker.step();
        QVERIFY(editor.document().history().count() > 0);
        editor.document().history().setIndex(0);
        QCOMPARE(editor.document().json(), original);
    }
};

THROUGHLINE_TEST(RandomWalkTest)

} // namespace throughline

#include "random_walk_test.moc"
