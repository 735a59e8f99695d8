// editor_pictures FOLDER: works the real editor, and saves the manual's pictures of it.
#include "forms/form.h"
#include "graph/graph_view.h"
#include "level/text_file.h"
#include "playtest/run_panel.h"
#include "real_editor.h"
#include "run/run_file.h"

#include <QDockWidget>
#include <QJsonArray>
#include <QScreen>
#include <QStatusBar>
#include <QTest>

namespace throughline {
namespace {

void shoot(const QWidget& widget, const QString& name, int moreAtLeft = 0)
{
    waitFor(1.5);
    const QPoint corner = widget.mapToGlobal(QPoint(-moreAtLeft, 0));
    widget.screen()
        ->grabWindow(0, corner.x(), corner.y(), widget.width() + moreAtLeft, widget.height())
        .save(QCoreApplication::arguments().at(1) + u'/' + name, nullptr, name.endsWith(u".jpg") ? 90 : 0);
}

void stand(MainWindow& window, const QString& path, double seconds, const JsonPath& selected)
{
    window.bench().document.history().setClean();
    window.files().openCopy(path);
    catchUp(window.bench());
    window.bench().selection.select(selected);
    // The traces beside expressions need a few seconds of play.
    window.bench().session.transport().seek(std::max(0.0, seconds - 3));
    waitFor(3);
    window.bench().session.transport().pause();
    window.bench().session.transport().seek(seconds);
    window.statusBar()->clearMessage();
}

void shootPlaytesting(MainWindow& window)
{
    stand(window, samplePath("deep-current"), 50, {"stages", 2});
    shoot(window, "field.jpg");

    const QTemporaryDir folder;
    const Level& level = window.bench().document.level();
    Run run = botRun(level, {level.seed}, Skill::Novice, tickOf(600));
    run.notes = {{run.lastTick() - tickOf(0.3), "The gap closes too fast here"}};
    std::ignore = writeAtomically(folder.filePath("a.tlrun"), writeRuns({run}));
    window.useFile(folder.filePath("a.tlrun"));
    window.bringUp("bots");
    while (!window.backgroundChecks().isStudyFresh())
        waitFor(1);
    shoot(window, "playtesting.jpg");
    window.resetLayout();
}

void shootTutorial(MainWindow& window)
{
    const JsonPath red{"materials", "wall", "properties", "_TintColor", "color", 0};
    stand(window, ":/templates/tunnel.level.json", 4, red);
    window.bench().chooseSong(SOURCE_FOLDER "/levels/music/night-shift.ogg");
    catchUp(window.bench());
    waitFor(0.5);
    window.bench().session.transport().seek(40.1);
    window.bench().selection.select(red);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), "{eq-");
    shoot(window.form(), "expression.png", 220);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
    window.bench().document.set(red, "{eq-bass} * 2", {});
    window.bringUp("graph");
    waitFor(0.5);
    window.graph().tidy();
    shoot(window.graph(), "graph.png");
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    using namespace throughline;
    const EditorProgram program(argc, argv);
    MainWindow window;
    window.bench().session.changePreferences([](Preferences& preferences) { preferences.quality = "best"; });
    window.setWindowState({});
    window.setGeometry(window.screen()->geometry());
    window.show();
    window.activateWindow();
    stand(window, samplePath("night-shift"), 58.95, {"materials", "drop"});
    shoot(window, "editor.jpg");
    shootPlaytesting(window);
    shootTutorial(window);
    return 0;
}
