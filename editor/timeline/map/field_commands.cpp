#include "timeline/map/field_commands.h"

#include "style/icons.h"
#include "timeline/map/piece_chooser.h"

#include <QMenu>

namespace throughline {

FieldCommands::FieldCommands(TimelineView& view)
    : QObject(&view),
      m_view(view),
      m_bench(view.bench()),
      m_draw(add(tr("Draw on the map"), Qt::Key_D, [] {})),
      m_placePiece(add(tr("Place a piece…"), {}, [this] { choosePiece(m_bench, m_view.window()); })),
      m_songsPace(add(tr("Keep time with the song"), {}, [this] {
          m_bench.setPace(m_bench.document.level().followsSong() ? Pace::Player : Pace::Song);
          sync();
      }))
{
    m_draw->setIcon(icon("brush"));
    m_draw->setIconText(tr("Draw"));
    m_draw->setToolTip(tr("Draw walls, islands, pickups and the path on the map (D)"));
    m_draw->setCheckable(true);
    connect(m_draw, &QAction::toggled, this, [this](bool isOn) {
        // The map would turn its pages under the brush.
        if (isOn && !m_bench.session.isInRun())
            m_bench.session.transport().pause();
        m_bench.composing.map.isOn = isOn;
        m_bench.composing.map.box.reset();
        Q_EMIT m_bench.mapToolsChanged();
    });
    m_placePiece->setIcon(icon("pieces"));
    m_placePiece->setIconText(tr("Pieces…"));
    m_placePiece->setToolTip(tr("Place one of the level's pieces, or a built-in one, at the playhead"));
    m_songsPace->setCheckable(true);
    for (const auto& [kind, text, key] : {std::tuple(Item::Kind::Gate, tr("Place a gate at the playhead"), Qt::Key_G),
                                          {Item::Kind::Pickup, tr("Place a pickup at the playhead"), Qt::Key_P}}) {
        add(text, key, [this, kind = kind] {
            const Place place = m_bench.playheadPlace();
            if (!m_bench.session.isInRun())
                m_bench.place({kind, place.step, place.step}, false);
        })->setAutoRepeat(false);
    }
    add(tr("Put a gate on each bar line of the stage"), {}, [this] {
        const Arrangement now = m_bench.arrangement();
        const JsonPath& selected = m_bench.selection.entity();
        placeOnBarLines(selected.index(1) >= 0 ? now.stageOf(selected) : now.axis->stageAt(m_view.playhead()));
    });
    connect(&m_bench.document, &Document::opened, this, [this] { m_draw->setChecked(false); });
    for (const auto signal : {&Document::opened, &Document::changed})
        connect(&m_bench.document, signal, this, &FieldCommands::sync);
    sync();
}

QAction* FieldCommands::add(const QString& text, const QKeySequence& keys, const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, run);
    return m_actions.emplace_back(action);
}

void FieldCommands::sync()
{
    const Level& level = m_bench.document.level();
    const bool isField = level.course != nullptr;
    m_draw->setChecked(isField && m_draw->isChecked());
    m_songsPace->setChecked(level.followsSong());
    for (QAction* action : std::as_const(m_actions))
        action->setVisible(isField);
}

void FieldCommands::fillMenu(QMenu* menu) const
{
    menu->addActions(m_actions);
}

void FieldCommands::fillContextMenu(QMenu* menu, const Place& place)
{
    const Arrangement now = m_bench.arrangement();
    if (!now.level->course)
        return;
    menu->addAction(tr("Place a pickup here"), this,
                    [=, this] { m_bench.place({Item::Kind::Pickup, place.step, place.step}, true); });
    if (!now.level->followsSong()) {
        menu->addAction(m_songsPace);
        return;
    }
    menu->addAction(tr("Place a gate here"), this,
                    [=, this] { m_bench.place({Item::Kind::Gate, place.step, place.step}, true); });
    menu->addAction(
        tr("Put a gate on each bar line of the stage"), this,
        [this, stage = now.axis->stageAt(now.axis->positionOfStep(place.step))] { placeOnBarLines(stage); });
}

/// But for those that have one, and for the level's start.
void FieldCommands::placeOnBarLines(int stage)
{
    const Arrangement now = m_bench.arrangement();
    const LevelAxis& axis = *now.axis;
    if (stage >= axis.stageCount())
        return;
    std::vector<Placed> gates;
    const int firstBar = qCeil(axis.rulerAt(axis.positionOf(stage, stage == 0 ? 1 : 0)) - 1e-3);
    for (int bar = firstBar; axis.positionOfRuler(bar) < axis.edges()[stage + 1] - 1e-3; ++bar) {
        const double at = axis.placeInStage(stage, axis.positionOfRuler(bar));
        if (std::ranges::count(now.level->stages[stage].gates, at, &Gate::at) == 0)
            gates.push_back({Item::Kind::Gate, axis.firstStepOf(stage) + at, axis.firstStepOf(stage) + at});
    }
    m_bench.document.apply(edits::placeAll(gates), tr("Put a gate on each bar line"));
}

} // namespace throughline
