#include "timeline/timeline.h"

#include "drafting/song_places.h"
#include "level/measures.h"
#include "style/controls.h"
#include "style/icons.h"
#include "timeline/grid_tools.h"
#include "timeline/map/field_commands.h"
#include "timeline/map/map_tool_bar.h"
#include "timeline/overview.h"
#include "timeline/word_box.h"

#include <QComboBox>
#include <QMenu>
#include <QRandomGenerator>
#include <QToolBar>
#include <QVBoxLayout>

namespace throughline {
namespace {

constexpr int numberKeys = 9;

QComboBox* makeSnapBox(Composing& composing)
{
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Snap"));
    box->setToolTip(tr("The snap, which placing, dragging and pasting obey. Hold Alt to drag without it."));
    box->setFocusPolicy(Qt::TabFocus);
    box->addItem(tr("Bar"), 0);
    box->addItem(tr("Beat"), 1);
    for (const int parts : {2, 4, 8})
        box->addItem(tr("1/%1 beat").arg(parts), parts);
    for (const int parts : {3, 6})
        box->addItem(tr("1/%1 triplet").arg(parts), parts);
    constexpr int attacks = -1;
    box->addItem(tr("Attacks"), attacks);
    box->setItemData(box->count() - 1, tr("The song's strongest attacks, which are marked under its waveform"),
                     Qt::ToolTipRole);
    box->setCurrentIndex(box->findData(composing.partsOfBeat));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, &composing] {
        composing.snapsToAttacks = box->currentData() == attacks;
        composing.partsOfBeat = composing.snapsToAttacks ? 4 : box->currentData().toInt();
    });
    return box;
}

/// In game time, in order.
std::vector<double> bookmarkTimes(const Music& music)
{
    std::vector<double> times;
    for (const Bookmark& bookmark : music.bookmarks)
        times.push_back(std::max(0.0, bookmark.at - music.start));
    std::ranges::sort(times);
    return times;
}

} // namespace

Timeline::Timeline(Workbench& bench)
    : m_bench(bench),
      m_view(new TimelineView(bench)),
      m_itemCommands(new ItemCommands(*m_view)),
      m_fieldCommands(new FieldCommands(*m_view))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    column->addWidget(makeToolBar());
    column->addWidget(makeMapToolBar(bench, *m_view, m_fieldCommands->placePiece()));
    column->addWidget(m_view, 1);
    column->addWidget(new Overview(*m_view));
    setFocusProxy(m_view);

    connect(m_fieldCommands->draw(), &QAction::toggled, this, [this](bool isOn) {
        Q_EMIT drawingToggled(isOn);
        // Once the panel has its new height.
        if (isOn)
            QTimer::singleShot(50, m_view, &TimelineView::zoomToCells);
    });
    connect(&bench, &Workbench::wordsWanted, new WordBox(*m_view), &WordBox::open, Qt::QueuedConnection);
    connect(&bench, &Workbench::timelineWanted, m_view, &TimelineView::showSelection, Qt::QueuedConnection);
    connect(m_view, &TimelineView::menuWanted, this, [this](QMenu* menu, double position) {
        menu->addActions(m_editCommands);
        menu->addSeparator();
        m_itemCommands->fillContextMenu(menu);
        menu->addSeparator();
        addCommands(m_bench.selection.items().empty() ? menu : menu->addMenu(tr("Here")), position);
    });
}

void Timeline::setEditCommands(const QList<QAction*>& commands)
{
    m_editCommands = commands;
    m_view->addActions(commands);
}

QToolBar* Timeline::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    // The style's own icon for what does not fit is dark on dark.
    bar->findChild<QToolButton*>()->setIcon(icon("more"));
    bar->addAction(m_fieldCommands->draw());
    qobject_cast<QToolButton*>(bar->widgetForAction(m_fieldCommands->draw()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(makeSnapBox(m_bench.composing));
    const auto addSwitch = [&](const char* iconName, const QString& name, const QString& help, bool isOn,
                               const std::function<void(bool)>& set) {
        QAction* action = addTool(*bar, iconName, name, help, {});
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::toggled, this, set);
        return action;
    };
    Composing& composing = m_bench.composing;
    SessionAudio& audio = m_bench.session.audio();
    const QList<QAction*> forEnemies{
        addSwitch("arrival", tr("Place by arrival"),
                  tr("Place by arrival: a new enemy reaches the player on its beat, and appears before it"),
                  composing.placesByArrival, [&composing](bool on) { composing.placesByArrival = on; }),
        addSwitch("clicks", tr("Enemy clicks"), tr("Enemy clicks: hear a click on each enemy's beat"), false,
                  [&audio](bool on) { audio.setEnemyClicks(on); })};
    addSwitch("metronome", tr("Metronome"), tr("Metronome: click on every beat of the grid"), false,
              [&audio](bool on) { audio.setMetronome(on); });
    bar->addSeparator();
    addTool(*bar, "minus", tr("Zoom out"), tr("Zoom out"), [this] { m_view->zoom(0.5); });
    addTool(*bar, "add", tr("Zoom in"), tr("Zoom in"), [this] { m_view->zoom(2); });
    addTool(*bar, "", tr("Fit"), tr("Show the whole level"), [this] { m_view->zoomToFit(); });
    bar->addSeparator();
    new GridTools(m_bench, *bar);
    addSwitch("lock", tr("Stay on the music"),
              tr("Stay on the music: what is placed keeps its time in the song when you correct the grid or type a "
                 "stage's length"),
              composing.staysOnMusic, [&composing](bool on) { composing.staysOnMusic = on; });
    bar->addSeparator();
    addTool(*bar, "dice", tr("Roll another seed"), tr("Roll another seed"), [this] {
        m_bench.document.set({&Level::seed}, QRandomGenerator::global()->bounded(1000000), tr("Roll another seed"));
    });
    for (QAction* action : forEnemies)
        showOnlyInTunnels(action);
    return bar;
}

void Timeline::showOnlyInTunnels(QAction* action)
{
    const auto follow = [this, action] {
        action->setVisible(specOf(&Stage::enemies).appliesTo(m_bench.document.level()));
    };
    for (const auto signal : {&Document::opened, &Document::changed})
        connect(&m_bench.document, signal, action, follow);
    follow();
}

int Timeline::stageFor(std::optional<double> position) const
{
    const Arrangement now = m_bench.arrangement();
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
    menu->addSeparator();
    QAction* enemy = add(position ? tr("Place an enemy here") : tr("Place an enemy at the playhead"), Qt::Key_E,
                         [=, this] { placeEnemy(placeFor(position)); });
    enemy->setAutoRepeat(false);
    showOnlyInTunnels(enemy);
    if (position)
        m_fieldCommands->fillContextMenu(menu, placeFor(position));
    else
        m_fieldCommands->fillMenu(menu);
    add(position ? tr("Add a bookmark here") : tr("Add a bookmark at the playhead"), Qt::Key_B, [=, this] {
        addBookmark(placeFor(position));
    })->setAutoRepeat(false);
    if (position) {
        add(tr("Loop the stage"), {}, [=, this] { loopStage(position); });
        return;
    }
    addJumpCommands(menu);
    for (int lane = 0; lane < numberKeys; ++lane) {
        QAction* tap = addAction(QString(), QKeySequence(Qt::Key_1 + lane), this,
                                 [this, lane] { placeEnemy(placeFor({}), lane); });
        tap->setAutoRepeat(false);
    }
}

void Timeline::addJumpCommands(QMenu* menu)
{
    Transport& transport = m_bench.session.transport();
    const auto times = [this] { return bookmarkTimes(m_bench.document.level().music); };
    menu->addAction(tr("Go to the bookmark before"), Qt::Key_BracketLeft, this, [=, this, &transport] {
        // While the song plays, the bookmark that was just jumped to is passed over.
        const std::vector<double> all = times();
        const auto next = std::ranges::lower_bound(all, m_bench.session.time() - (transport.isPlaying() ? 0.7 : 0.02));
        transport.seek(next == all.begin() ? 0 : *(next - 1));
    });
    menu->addAction(tr("Go to the next bookmark"), Qt::Key_BracketRight, this, [=, this, &transport] {
        const std::vector<double> all = times();
        if (const auto next = std::ranges::upper_bound(all, m_bench.session.time() + 0.02); next != all.end())
            transport.seek(*next);
    });
    for (int number = 0; number < numberKeys; ++number) {
        addAction(QString(), Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + number), this, [=, &transport] {
            if (const std::vector<double> all = times(); number < std::ssize(all))
                transport.seek(all[number]);
        });
    }
}

Place Timeline::placeFor(std::optional<double> position)
{
    return position ? m_bench.snappedPlace(*position, m_view->presentAxis().timeAt(*position))
                    : m_bench.playheadPlace();
}

void Timeline::addBookmark(const Place& place)
{
    const Level& level = m_bench.document.level();
    const double at = std::max(0.0, gameGrid(level).timeOfBeat(place.beat) + level.music.start);
    m_bench.document.apply(edits::append(m_bench.document.anchor({&Level::music, &Music::bookmarks}),
                                         QJsonObject{{keyOf(&Bookmark::at), std::round(at * 1000) / 1000}}),
                           tr("Add a bookmark"));
}

Loop Timeline::stageTimes(std::optional<double> position) const
{
    const Arrangement now = m_bench.arrangement();
    const int stage = stageFor(position);
    return {m_view->presentAxis().timeAt(now.edges()[stage]), m_view->presentAxis().timeAt(now.edges()[stage + 1])};
}

void Timeline::loopStage(std::optional<double> position)
{
    const Loop loop = stageTimes(position);
    m_bench.session.transport().setLoop(loop);
    if (m_bench.session.time() < loop.from || m_bench.session.time() >= loop.to)
        m_bench.session.transport().seek(loop.from);
}

void Timeline::placeEnemy(const Place& place, std::optional<int> lane)
{
    const QStringList types = enemyLanes(m_bench.document.level());
    const qsizetype index = lane.value_or(std::max<qsizetype>(0, types.indexOf(m_bench.composing.enemyType)));
    if (index < types.size() && !m_bench.session.isInRun())
        m_bench.place(m_bench.composing.newEnemy(types[index], place), false);
}

void Timeline::fitToSong()
{
    const Level& level = m_bench.document.level();
    const Song* song = m_bench.song();
    if (song == nullptr || song->seconds() <= level.music.start) {
        Q_EMIT m_bench.message(tr("Choose a song first."));
        return;
    }
    const TimeAxis axis = m_view->presentAxis();
    std::vector<SectionStart> starts;
    for (const Section& section : sectionsIn(level, song->shape()))
        starts.push_back({axis.positionAt(section.at), sectionLabel(section.kind), section.energy});
    m_bench.document.apply(edits::fitStages(axis.positionAt(song->seconds() - level.music.start), starts),
                           tr("Fit the stages to the song"));
}

} // namespace throughline
