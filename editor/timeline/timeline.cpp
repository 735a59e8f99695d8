#include "timeline/timeline.h"

#include "style/controls.h"
#include "timeline/grid_bar.h"

#include <QMenu>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace throughline {

Timeline::Timeline(Workbench& bench) : m_bench(bench), m_view(new TimelineView(bench))
{
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(new GridBar(bench), 1);
    QToolButton* roll = toolButton("dice", tr("Roll another seed"), [this] {
        m_bench.document.set({&Level::seed}, QRandomGenerator::global()->bounded(1000000), tr("Roll another seed"));
    });
    roll->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(roll);
    bar->addSpacing(8);
    bar->addWidget(toolButton("minus", tr("Zoom out"), [this] { m_view->zoom(0.5); }));
    bar->addWidget(toolButton("add", tr("Zoom in"), [this] { m_view->zoom(2); }));
    bar->addWidget(toolButton("", tr("Fit"), [this] { m_view->zoomToFit(); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(bar);
    column->addWidget(m_view, 1);
    setFocusProxy(m_view);

    connect(m_view, &TimelineView::menuWanted, this,
            [this](QMenu* menu, double position) { addCommands(menu, position); });
    connect(&bench.selection, &Selection::changed, this, [this] {
        if (m_bench.selection.entity().has(0, &Level::enemies))
            m_enemyType = m_bench.selection.entity().key(1);
    });
}

int Timeline::stageFor(std::optional<double> position) const
{
    const Arrangement now = m_view->arrangement();
    const JsonPath& selected = m_bench.selection.entity();
    return !position && selected.index(1) >= 0 ? now.stageOf(selected)
                                               : now.axis->stageAt(position.value_or(m_view->playhead()));
}

void Timeline::addCommands(QMenu* menu, std::optional<double> position)
{
    const auto place = [this, position] { return position.value_or(m_view->playhead()); };
    // A context menu stays on the stage that was clicked, whatever happens to the level while it is open.
    const auto inStage = [this, position, opened = m_bench.document.json(),
                          clicked = stageFor(position)](const JsonPath& path) {
        JsonPath whole{&Level::stages, position ? clicked : stageFor({})};
        if (!path.isEmpty())
            whole.push(path.step(0));
        return Anchor(position ? opened : m_bench.document.json(), whole);
    };
    const auto add = [&](const QString& text, const QKeySequence& keys, const std::function<void()>& run) {
        return menu->addAction(text, position ? QKeySequence() : keys, this, run);
    };
    add(position ? tr("Split the stage here") : tr("Split the stage at the playhead"), Qt::CTRL | Qt::Key_B,
        [=, this] { m_bench.document.apply(edits::splitStage(m_view->axis().snapped(place())), tr("Split a stage")); });
    add(tr("Merge the stage with the next"), {},
        [=, this] { m_bench.document.apply(edits::mergeStageWithNext(inStage({})), tr("Merge stages")); });
    add(tr("Roll the stage again"), Qt::CTRL | Qt::Key_R, [=, this] {
        m_bench.document.apply(edits::setValue(inStage({&Stage::variation}),
                                               QString::number(QRandomGenerator::global()->bounded(1000000))),
                               tr("Roll a stage again"));
    });
    add(tr("Fit the stages to the song"), {}, [this] { fitToSong(); });
    if (!position || specOf(&Stage::enemies).appliesTo(m_bench.document.level().mode))
        add(position ? tr("Place an enemy here") : tr("Place an enemy at the playhead"), Qt::Key_E,
            [=, this] { placeEnemy(place()); });
    if (position)
        add(tr("Loop the stage"), {}, [=, this] { loopStage(position); });
}

Loop Timeline::stageTimes(std::optional<double> position) const
{
    const Arrangement now = m_view->arrangement();
    const int stage = stageFor(position);
    return {m_view->timeAt(now.edges()[stage]), m_view->timeAt(now.edges()[stage + 1])};
}

void Timeline::loopStage(std::optional<double> position)
{
    const Loop loop = stageTimes(position);
    m_bench.session.transport().setLoop(loop);
    if (m_bench.session.time() < loop.from || m_bench.session.time() >= loop.to)
        m_bench.session.transport().seek(loop.from);
}

void Timeline::placeEnemy(double position)
{
    const Level& level = m_bench.document.level();
    if (!level.enemies.contains(m_enemyType))
        m_enemyType = level.enemies.empty() ? QString() : level.enemies.begin()->first;
    const BeatGrid grid = gameGrid(level);
    m_bench.document.apply(edits::placeEnemy(grid.timeOfBeat(std::round(grid.beatAt(position))), m_enemyType),
                           tr("Place an enemy"));
}

void Timeline::fitToSong()
{
    const std::shared_ptr<const Song>& song = m_bench.session.audio().songLoader().song();
    const double seconds = song ? song->seconds() - m_bench.document.level().music.start : 0;
    if (seconds > 0)
        m_bench.document.apply(edits::fitStages(m_view->axis().positionAt(seconds)), tr("Fit the stages to the song"));
    else
        Q_EMIT m_bench.message(tr("Choose a song first."));
}

} // namespace throughline
