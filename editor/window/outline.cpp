#include "window/outline.h"

#include "style/controls.h"
#include "style/icons.h"

#include <QJsonArray>
#include <QMenu>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace throughline {
namespace {

QStringList outlineOrder()
{
    QStringList keys;
    for (const MemberId& member : std::initializer_list<MemberId>{
             &Level::music, &Level::look, &Level::tunnel, &Level::field, &Level::player, &Level::difficulties,
             &Level::sounds, &Level::endless, &Level::stages, &Level::pieces, &Level::materials, &Level::shaders,
             &Level::enemies, &Level::words, &Level::props, &Level::ownSignals})
        keys << keyOf(member);
    return keys;
}

} // namespace

Outline::Outline(Workbench& bench, const QList<QAction*>& editCommands) : m_bench(bench), m_tree(new QTreeWidget)
{
    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    m_tree->setUniformRowHeights(true);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    setFocusProxy(m_tree);
    m_tree->addActions(editCommands);
    addCommands();

    auto* bar = new QHBoxLayout;
    bar->setSpacing(0);
    QToolButton* add = toolButton("add", tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillAddMenu(add->menu()); });
    bar->addWidget(add);
    bar->addStretch();
    for (QAction* command : m_commands + editCommands) {
        if (command->icon().isNull())
            continue;
        QToolButton* button = toolButton({}, command->text());
        button->setDefaultAction(command);
        bar->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(bar);
    column->addWidget(m_tree);

    const auto entityOf = [this](QTreeWidgetItem* item) {
        return m_entries[std::ranges::find(m_items, item) - m_items.begin()].entity;
    };
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this, entityOf](QTreeWidgetItem* item) {
        if (item != nullptr)
            m_bench.selection.select(entityOf(item));
    });
    connect(m_tree, &QTreeWidget::itemPressed, this, [this, entityOf](QTreeWidgetItem* item) {
        // The press may have ended an edit that rebuilt the tree, and then it comes without its item.
        const bool isListed = std::ranges::find(m_items, item) != m_items.end();
        if (isListed && (!m_bench.selection.isEntity() || m_bench.selection.items().empty()))
            m_bench.selection.select(entityOf(item));
    });
    // Queued, because renaming rebuilds the tree whose item is still being edited.
    connect(m_tree, &QTreeWidget::itemChanged, this, [this, entityOf](QTreeWidgetItem* item) {
        QTimer::singleShot(0, this, [this, entity = m_bench.document.anchor(entityOf(item)), name = item->text(0)] {
            m_bench.rename(entity, name);
            m_entries.clear();
            sync();
        });
    });
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this, entityOf](QTreeWidgetItem* item) {
        const JsonPath entity = std::ranges::find(m_items, item) != m_items.end() ? entityOf(item) : JsonPath();
        if (entity.index(1) >= 0)
            Q_EMIT m_bench.stageWanted(entity.index(1));
        else if (entity.size() == 2)
            m_tree->editItem(item);
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this, entityOf](QTreeWidgetItem* item) { m_folded.insert(entityOf(item).key(0)); });
    connect(m_tree, &QTreeWidget::itemExpanded, this,
            [this, entityOf](QTreeWidgetItem* item) { m_folded.remove(entityOf(item).key(0)); });
    connect(&bench.document, &Document::opened, this, &Outline::sync);
    connect(&bench.document, &Document::changed, this, [this] {
        if (!m_bench.document.changedOnlyMaterials())
            sync();
    });
    connect(&bench.problems, &Problems::changed, this, &Outline::sync, Qt::QueuedConnection);
    connect(&bench.selection, &Selection::changed, this, &Outline::sync);
    sync();
}

void Outline::fillAddMenu(QMenu* menu)
{
    menu->clear();
    for (const QString& key : outlineOrder()) {
        if (isSection(key) && levelSpec().child(key)->appliesTo(m_bench.document.level().mode))
            menu->addAction(icon(key), entityKind(key), this, [this, key] { m_bench.addEntity(key); });
    }
    menu->addAction(icon("difficulties"),
                    m_bench.document.level().difficulties.size() > 1 ? tr("Difficulty") : tr("Easy and Hard"), &m_bench,
                    &Workbench::addDifficulties);
}

void Outline::addCommands()
{
    const auto add = [&](const char* iconName, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& run) {
        QAction* command = m_tree->addAction(text, keys, this, run);
        command->setShortcutContext(Qt::WidgetShortcut);
        if (*iconName != 0)
            command->setIcon(icon(iconName));
        m_commands << command;
        return command;
    };
    add("", tr("Rename"), Qt::Key_F2, [this] { m_tree->editItem(m_tree->currentItem()); });
    add("up", tr("Move up"), Qt::CTRL | Qt::Key_Up, [this] { move(-1); })->setData("stage");
    add("down", tr("Move down"), Qt::CTRL | Qt::Key_Down, [this] { move(1); })->setData("stage");
}

void Outline::move(int step)
{
    m_bench.apply(edits::moveItem(m_bench.document.anchor(m_bench.selection.entity()), step), tr("Reorder stages"));
}

std::vector<Outline::Entry> Outline::entries() const
{
    const QJsonObject& document = m_bench.document.json();
    QHash<QString, int> severities;
    for (const Diagnostic& problem : m_bench.problems.open()) {
        int& severity = severities[nearestEntity(document, problem.path).text()];
        severity = std::max(severity, problem.isError() ? 2 : 1);
    }
    std::vector<Entry> all;
    const auto add = [&](const JsonPath& entity) {
        all.push_back({entity, entityName(document, entity), severities.value(entity.text())});
    };
    add({});
    for (const QString& key : outlineOrder()) {
        if (!levelSpec().child(key)->appliesTo(modeOf(document)))
            continue;
        add({key});
        for (const QString& name :
             key != keyOf(&Level::stages) && isSection(key) ? document[key].toObject().keys() : QStringList())
            add({key, name});
        for (int index = 0; key == keyOf(&Level::stages) && index < document[key].toArray().size(); ++index)
            add({key, index});
    }
    return all;
}

QTreeWidgetItem* Outline::itemFor(const JsonPath& entity) const
{
    const auto found = std::ranges::find(m_entries, entity, &Entry::entity);
    return found == m_entries.end() ? nullptr : m_items[found - m_entries.begin()];
}

void Outline::sync()
{
    const QSignalBlocker quiet(m_tree);
    if (std::vector<Entry> now = entries(); now != m_entries) {
        m_entries = std::move(now);
        const int scrolled = m_tree->verticalScrollBar()->value();
        m_items.clear();
        m_tree->clear();
        for (const Entry& entry : m_entries) {
            const bool isEntity = entry.entity.size() == 2;
            auto* item = isEntity ? new QTreeWidgetItem(m_tree->topLevelItem(m_tree->topLevelItemCount() - 1))
                                  : new QTreeWidgetItem(m_tree);
            item->setText(0, entry.name);
            if (entry.severity > 0)
                item->setIcon(0, entry.severity == 2 ? icon("error", theme::error) : icon("warning", theme::warning));
            else if (!isEntity)
                item->setIcon(0, icon(entry.entity.isEmpty() ? "level" : entry.entity.key(0), theme::accent));
            if (isEntity) {
                item->setFlags(item->flags() | Qt::ItemIsEditable);
                item->parent()->setExpanded(!m_folded.contains(entry.entity.key(0)));
            }
            m_items.push_back(item);
        }
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(scrolled);
    }
    const JsonPath& selection = m_bench.selection.entity();
    if (m_tree->currentItem() != itemFor(selection))
        m_tree->setCurrentItem(itemFor(selection));
    for (QAction* command : std::as_const(m_commands))
        command->setEnabled(command->data() == "stage" ? selection.index(1) >= 0 : selection.size() == 2);
}

} // namespace throughline
