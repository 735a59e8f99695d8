#include "window/outline.h"

#include "authoring/clipping.h"
#include "core/spelling.h"
#include "level/editing.h"
#include "style/controls.h"
#include "style/icons.h"
#include "style/questions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMenu>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace throughline {
namespace {

QStringList outlineOrder()
{
    return {"music",  "look",      "tunnel",  "field", "player", "sounds", "endless",
            "stages", "materials", "enemies", "words", "props",  "signals"};
}

} // namespace

Outline::Outline(Workbench& bench) : m_bench(bench), m_tree(new QTreeWidget)
{
    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    m_tree->setUniformRowHeights(true);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    setFocusProxy(m_tree);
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
    for (QAction* command : std::as_const(m_commands)) {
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

    const auto thingOf = [this](QTreeWidgetItem* item) {
        return m_entries[std::ranges::find(m_items, item) - m_items.begin()].thing;
    };
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this, thingOf](QTreeWidgetItem* item) {
        if (item != nullptr)
            m_bench.document.select(thingOf(item));
    });
    // Queued, because renaming rebuilds the tree whose item is still being edited.
    connect(m_tree, &QTreeWidget::itemChanged, this, [this, thingOf](QTreeWidgetItem* item) {
        QTimer::singleShot(0, this, [this, thing = m_bench.document.anchor(thingOf(item)), name = item->text(0)] {
            m_bench.rename(thing, name);
            m_entries.clear();
            sync();
        });
    });
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this, thingOf](QTreeWidgetItem* item) {
        const JsonPath thing = thingOf(item);
        if (thing.index(1) >= 0)
            Q_EMIT m_bench.stageWanted(thing.index(1));
        else if (thing.size() == 2)
            m_tree->editItem(item);
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this, thingOf](QTreeWidgetItem* item) { m_folded.insert(thingOf(item).key(0)); });
    connect(m_tree, &QTreeWidget::itemExpanded, this,
            [this, thingOf](QTreeWidgetItem* item) { m_folded.remove(thingOf(item).key(0)); });
    for (const auto signal : {&Document::changed, &Document::opened})
        connect(&bench.document, signal, this, &Outline::sync);
    connect(&bench.document, &Document::problemsChanged, this, &Outline::sync, Qt::QueuedConnection);
    connect(&bench.document, &Document::selected, this, &Outline::sync);
    sync();
}

void Outline::fillAddMenu(QMenu* menu)
{
    menu->clear();
    for (const QString& key : outlineOrder()) {
        if (isSection(key) && levelField().child(key)->appliesTo(m_bench.document.level().mode))
            menu->addAction(icon(key), thingKind(key), this, [this, key] { m_bench.addThing(key); });
    }
}

void Outline::addCommands()
{
    Document& document = m_bench.document;
    const auto add = [&](const char* iconName, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& run) {
        QAction* command = m_tree->addAction(text, keys, this, run);
        command->setShortcutContext(Qt::WidgetShortcut);
        if (*iconName != 0)
            command->setIcon(icon(iconName));
        m_commands << command;
        return command;
    };
    add("", tr("Copy"), QKeySequence::Copy, [&document] {
        QGuiApplication::clipboard()->setText(
            QJsonDocument(clippingOf(document.json(), document.contents().folder, document.selection())).toJson());
    });
    add("", tr("Paste"), QKeySequence::Paste, [this] { paste(); })->setData("always");
    add("duplicate", tr("Duplicate"), Qt::CTRL | Qt::Key_D,
        [this, &document] { m_bench.apply(edits::duplicate(document.anchor(document.selection())), tr("Duplicate")); });
    add("", tr("Rename"), Qt::Key_F2, [this] { m_tree->editItem(m_tree->currentItem()); });
    add("up", tr("Move up"), Qt::CTRL | Qt::Key_Up, [this] { move(-1); })->setData("stage");
    add("down", tr("Move down"), Qt::CTRL | Qt::Key_Down, [this] { move(1); })->setData("stage");
    add("remove", tr("Delete"), QKeySequence::Delete, [this] { remove(); });
}

void Outline::paste()
{
    Document& document = m_bench.document;
    const QString folder = document.contents().folder;
    QJsonValue clipping = QJsonDocument::fromJson(QGuiApplication::clipboard()->text().toUtf8()).object();
    QJsonValue things = std::as_const(clipping)[clippedThings];
    const std::vector<AssetUse> files = assetsOf(things);
    if (!askToInclude(window(), tr("Paste"), outsideFiles(files, folder, document.allowedFiles()),
                      tr("They would be copied beside this level when it is saved.")))
        return;
    for (const AssetUse& use : files)
        things = withValue(things, use.path, document.importFile(resolveAsset(folder, use.file)));
    clipping = withValue(clipping, {clippedThings}, things);
    m_bench.apply(edits::paste(clipping.toObject(), document.selection()), tr("Paste"));
}

void Outline::move(int step)
{
    m_bench.apply(edits::moveItem(m_bench.document.anchor(m_bench.document.selection()), step), tr("Reorder stages"));
}

void Outline::remove()
{
    constexpr int mostListed = 12;
    Document& document = m_bench.document;
    const JsonPath thing = document.selection();
    const QString name = quote(thingName(document.json(), thing));
    const Edit removal = edits::removeThing(document.anchor(thing));
    QStringList places;
    for (const JsonPath& use : usesOf(document.json(), thing))
        places << "•  " + describePath(document.json(), longPath(document.json(), use));
    if (places.size() > mostListed)
        places = places.mid(0, mostListed) << tr("and %1 more").arg(places.size() - mostListed);
    const QString effect = thing.key(0) == u"signals" ? tr("Those expressions will be marked as problems.")
                                                      : tr("Those will do without it.");
    if (places.isEmpty() ||
        confirm(this, tr("Delete"), tr("%1 is used by:").arg(name) + "\n\n" + places.join(u'\n') + "\n\n" + effect,
                tr("Delete")))
        document.apply(removal, tr("Delete %1").arg(name));
}

std::vector<Outline::Entry> Outline::entries() const
{
    const QJsonObject& document = m_bench.document.json();
    QHash<QString, int> severities;
    for (const Diagnostic& problem : m_bench.document.problems()) {
        int& severity = severities[nearestThing(document, problem.path).text()];
        severity = std::max(severity, problem.isError() ? 2 : 1);
    }
    std::vector<Entry> all;
    const auto add = [&](const JsonPath& thing) {
        all.push_back({thing, thingName(document, thing), severities.value(thing.text())});
    };
    add({});
    for (const QString& key : outlineOrder()) {
        if (!levelField().child(key)->appliesTo(modeOf(document)))
            continue;
        add({key});
        for (const QString& name : key != u"stages" && isSection(key) ? document[key].toObject().keys() : QStringList())
            add({key, name});
        for (int index = 0; key == u"stages" && index < document[key].toArray().size(); ++index)
            add({key, index});
    }
    return all;
}

QTreeWidgetItem* Outline::itemFor(const JsonPath& thing) const
{
    const auto found = std::ranges::find(m_entries, thing, &Entry::thing);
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
            const bool isThing = entry.thing.size() == 2;
            auto* item = isThing ? new QTreeWidgetItem(m_tree->topLevelItem(m_tree->topLevelItemCount() - 1))
                                 : new QTreeWidgetItem(m_tree);
            item->setText(0, entry.name);
            if (entry.severity > 0)
                item->setIcon(0, entry.severity == 2 ? icon("error", theme::error) : icon("warning", theme::warning));
            else if (!isThing)
                item->setIcon(0, icon(entry.thing.isEmpty() ? "level" : entry.thing.key(0), theme::accent));
            if (isThing) {
                item->setFlags(item->flags() | Qt::ItemIsEditable);
                item->parent()->setExpanded(!m_folded.contains(entry.thing.key(0)));
            }
            m_items.push_back(item);
        }
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(scrolled);
    }
    const JsonPath& selection = m_bench.document.selection();
    if (m_tree->currentItem() != itemFor(selection))
        m_tree->setCurrentItem(itemFor(selection));
    for (QAction* command : std::as_const(m_commands))
        command->setEnabled(command->data() == "always" ||
                            (command->data() == "stage" ? selection.index(1) >= 0 : selection.size() == 2));
}

} // namespace throughline
