#include "timeline/item_commands.h"

#include "authoring/drawn_enemies.h"
#include "authoring/linking.h"
#include "drafting/redrafting.h"
#include "level/measures.h"
#include "style/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QMenu>
#include <QSpinBox>

namespace throughline {

ItemCommands::ItemCommands(TimelineView& view) : QObject(&view), m_view(view), m_bench(view.bench())
{
    using enum Needs;
    add(tr("Select all"), QKeySequence::SelectAll, Nothing, [this] { selectAll(false); }).isInContextMenu = false;
    add(tr("Select all stages"), {}, Nothing, [this] { selectAll(true); }).isInContextMenu = false;
    add(tr("Select what is in the stage"), {}, Stages,
        [this] { m_bench.selection.setItems(contentsOf(m_bench.selection.items(), m_bench.document.level())); });
    addEdit(tr("Draft this stage again"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, Stages, [this](const ItemsAnchor& items) {
        return edits::draftStagesAgain(items, m_bench.session.audio().songLoader().song());
    });
    addSeparator();
    for (const int way : {-1, 1}) {
        addEdit(way < 0 ? tr("Move earlier") : tr("Move later"), Qt::CTRL | (way < 0 ? Qt::Key_Left : Qt::Key_Right),
                Items, [this, way](const ItemsAnchor& items) { return edits::moveItems(items, {oneSnap(way)}); })
            .isInContextMenu = false;
    }
    for (const int way : {-1, 1}) {
        addEdit(way < 0 ? tr("Move up") : tr("Move down"), way < 0 ? Qt::Key_Up : Qt::Key_Down, EnemiesOrCave,
                [way](const ItemsAnchor& items) {
                    return edits::moveItems({items.level, contentsOf(items.items, *items.level)},
                                            {.lanes = way, .rows = -way});
                })
            .isInContextMenu = false;
    }
    add(tr("Repeat…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, Items, [this] { askToRepeat(); });
    add(tr("Stretch…"), {}, Items, [this] { askToStretch(); });
    addEdit(tr("Reverse"), Qt::Key_R, Items, edits::reverseItems);
    addEdit(tr("Snap again"), Qt::Key_Q, Items,
            [this](const ItemsAnchor& items) { return edits::snapItems(items, m_bench.snap()); });
    addEdit(tr("Delete, and close the gap"), Qt::SHIFT | Qt::Key_Delete, Stages,
            [](const ItemsAnchor& items) { return edits::removeItems(items, true); });
    addSeparator();
    add(tr("Type words"), Qt::Key_Return, Enemies, [this] { Q_EMIT m_bench.wordsWanted(); });
    addEdit(tr("Make editable"), {}, DrawnEnemies, edits::makeEditable);
    addEdit(tr("Link the stages"), Qt::CTRL | Qt::Key_J, Stages, edits::linkStages);
    addEdit(tr("Unlink"), Qt::CTRL | Qt::SHIFT | Qt::Key_J, LinkedStage, edits::unlinkStages);

    const auto follow = [this] {
        for (const Command& command : m_commands)
            command.action->setEnabled(has(command.needs));
    };
    connect(&m_bench.selection, &Selection::changed, this, follow);
    connect(&m_bench.document, &Document::changed, this, follow);
    follow();
}

ItemCommands::Command& ItemCommands::add(const QString& text, const QKeySequence& keys, Needs needs,
                                         const std::function<void()>& run)
{
    QAction* action = m_view.addAction(text, keys, this, run);
    action->setShortcutContext(Qt::WidgetShortcut);
    return m_commands.emplace_back(Command{action, needs});
}

ItemCommands::Command& ItemCommands::addEdit(const QString& text, const QKeySequence& keys, Needs needs,
                                             const std::function<Edit(const ItemsAnchor&)>& edit)
{
    return add(text, keys, needs,
               [this, text, edit] { m_bench.document.apply(edit(m_bench.selection.anchor()), text); });
}

void ItemCommands::addSeparator()
{
    m_commands.push_back({new QAction(this)});
    m_commands.back().action->setSeparator(true);
}

bool ItemCommands::has(Needs needs) const
{
    const Level& level = m_bench.document.level();
    return needs == Needs::Nothing || std::ranges::any_of(m_bench.selection.items(), [&](const Item& item) {
               const bool isStage = item.kind == Item::Kind::Stage;
               const bool hasEnemies =
                   item.kind == Item::Kind::Enemy || (isStage && !level.stages[item.stage].enemies.empty());
               switch (needs) {
               case Needs::Enemies: return hasEnemies;
               case Needs::EnemiesOrCave: return hasEnemies || isInCave(item.kind);
               case Needs::DrawnEnemies: return item.isDrawn() || (isStage && drawsEnemies(level.stages[item.stage]));
               case Needs::Stages: return isStage;
               case Needs::LinkedStage: return isStage && firstLinkedStage(level, item.stage).has_value();
               default: return true;
               }
           });
}

void ItemCommands::fillMenu(QMenu* menu) const
{
    for (const Command& command : m_commands)
        menu->addAction(command.action);
}

void ItemCommands::fillContextMenu(QMenu* menu)
{
    const auto addChoices = [&](Item::Kind kind, const MemberId& key, const QStringList& choices) {
        if (m_bench.selection.count(kind) == 0)
            return;
        QMenu* inner = menu->addMenu(specOf(key).label);
        for (const QString& choice : choices) {
            inner->addAction(choice.isEmpty() ? tr("(default)") : plainCaption(choice), this, [=, this] {
                m_bench.setInSelection(kind, {keyOf(key)},
                                       choice.isEmpty() ? QJsonValue(QJsonValue::Undefined) : choice, Gesture::None);
            });
        }
    };
    addChoices(Item::Kind::Enemy, &Wave::type, enemyLanes(m_bench.document.level()));
    addChoices(Item::Kind::Pickup, &Pickup::gives, specOf(&Pickup::gives).choices);
    addChoices(Item::Kind::Key, &SignalKey::ease, specOf(&SignalKey::ease).choices);
    for (const Command& command : m_commands) {
        if (command.isInContextMenu && command.action->isEnabled())
            menu->addAction(command.action);
    }
}

void ItemCommands::selectAll(bool stages)
{
    Items items;
    for (const Mark& mark : m_view.marks()) {
        if ((mark.item.kind == Item::Kind::Stage) == stages)
            items.insert(mark.item);
    }
    m_bench.selection.setItems(items);
}

Place ItemCommands::oneSnap(int direction) const
{
    const std::vector<Mark>& marks = m_view.selectedMarks();
    const TimeAxis& axis = m_view.axis();
    const double beats = direction * Snap{m_bench.composing.partsOfBeat}.beatsAt(
                                         axis.grid, marks.empty() ? 0 : axis.placeAt(marks.front().area.left()).beat);
    return {axis.level->isTime() ? beats : direction, beats};
}

void ItemCommands::askToRepeat()
{
    const ItemsAnchor items = m_bench.selection.anchor();
    const Arrangement now = m_bench.arrangement();
    const auto all = placedOf(now, items.items);
    if (!all) {
        Q_EMIT m_bench.message(all.error());
        return;
    }
    const auto [first, last] = extentOf(*all, *now.axis);
    const bool isInBars = now.axis->isTime() || m_bench.selection.count(Item::Kind::Key) == std::ssize(items.items);
    const double bar = Snap{0}.beatsAt(gameGrid(*now.level), isInBars ? first.beat : 0);
    const double length = isInBars ? (last.beat - first.beat) / bar : last.step - first.step;

    QDialog dialog(m_view.window());
    dialog.setWindowTitle(tr("Repeat"));
    auto* every = new QDoubleSpinBox;
    every->setRange(isInBars ? 0.25 : 1, 100000);
    every->setDecimals(isInBars ? 2 : 0);
    every->setSuffix(isInBars ? tr(" bars") : tr(" columns"));
    every->setValue(m_bench.selection.count(Item::Kind::Stage) > 0 ? std::ceil(length) : std::floor(length) + 1);
    auto* times = new QSpinBox;
    times->setRange(1, 1000);
    times->setValue(3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("&Every"), every);
    form->addRow(tr("&Copies"), times);
    form->addRow(buttons);
    every->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const double distance = every->value() * (isInBars ? bar : 1);
    m_bench.document.apply(edits::repeatItems(items, {distance, distance}, times->value()), tr("Repeat"));
}

void ItemCommands::askToStretch()
{
    const ItemsAnchor items = m_bench.selection.anchor();
    bool isAccepted = false;
    const double factor =
        QInputDialog::getDouble(m_view.window(), tr("Stretch"), tr("How many times as long? 0.5 is twice as fast."), 2,
                                0.05, 20, 3, &isAccepted, {}, 0.25);
    if (isAccepted)
        m_bench.document.apply(edits::stretchItems(items, factor), tr("Stretch"));
}

} // namespace throughline
