#include "forms/list_table.h"

#include "forms/form_plan.h"
#include "forms/name_editors.h"
#include "style/controls.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QJsonArray>
#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace throughline {
namespace {

/// A letter starts to edit the cell, where the window would take it for a command of one key.
class TypingTable : public QTableView {
protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride && currentIndex().isValid()) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (!key->text().trimmed().isEmpty() && key->text().front().isPrint() &&
                !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
                event->accept();
                return true;
            }
        }
        return QTableView::event(event);
    }
};

class NameDelegate : public QStyledItemDelegate {
public:
    NameDelegate(const ListModel& model, const Document& document, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_document(document)
    {
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const KeySpec& spec = m_model.specOf(index.column());
        if (spec.type != KeySpec::Type::Choice && spec.type != KeySpec::Type::Reference && !spec.is(&Stage::repeats))
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto* box = new QComboBox(parent);
        QStringList names = QStringList(QString()) +
                            namesFor(spec, m_document.json(), m_model.pathOf(index.row(), index.column())) +
                            QStringList(index.data(Qt::EditRole).toString());
        names.removeDuplicates();
        box->addItems(names);
        return box;
    }

private:
    const ListModel& m_model;
    const Document& m_document;
};

} // namespace

ListTable::ListTable(Workbench& bench)
    : m_bench(bench), m_model(bench), m_chooser(new QComboBox), m_table(new TypingTable)
{
    m_chooser->setAccessibleName(tr("Which list"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_table->setAccessibleName(tr("Table"));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new NameDelegate(m_model, bench.document, this));
    m_table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = m_table->horizontalHeader();
    connect(&m_model, &QAbstractItemModel::modelReset, header, [header] {
        for (int column = 0; column < header->count(); ++column)
            header->resizeSection(
                column, std::max(header->sectionSizeHint(column), 15 * header->fontMetrics().averageCharWidth()));
    });
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto addCommand = [this](const QString& name, const QKeySequence& keys, const std::function<void()>& run) {
        m_table->addAction(name, keys, this, run)->setShortcutContext(Qt::WidgetShortcut);
    };
    addCommand(tr("Cut"), Qt::CTRL | Qt::Key_X, [this] {
        copy();
        clear();
    });
    addCommand(tr("Copy"), Qt::CTRL | Qt::Key_C, [this] { copy(); });
    addCommand(tr("Paste"), Qt::CTRL | Qt::Key_V, [this] { paste(); });
    addCommand(tr("Clear"), Qt::Key_Delete, [this] { clear(); });

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_chooser);
    const auto addButton = [&](const char* iconName, const QString& name, const QKeySequence& keys,
                               const std::function<void()>& run) {
        bar->addWidget(toolButton(iconName, name + " (" + keys.toString(QKeySequence::NativeText) + ")", run));
        addAction(name, keys, this, run)->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    };
    addButton("add", tr("Add a row"), Qt::Key_Insert, [this] { add(); });
    addButton("duplicate", tr("Duplicate the row"), Qt::SHIFT | Qt::Key_Insert, [this] { duplicate(); });
    addButton("remove", tr("Remove the row"), Qt::SHIFT | Qt::Key_Delete, [this] { remove(); });
    addButton("up", tr("Move the row up"), Qt::CTRL | Qt::Key_Up, [this] { move(-1); });
    addButton("down", tr("Move the row down"), Qt::CTRL | Qt::Key_Down, [this] { move(1); });
    QLabel* help = plainLabel(tr("Type to edit. Tab moves on. An empty cell takes its default."), theme::quiet);
    help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(help, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->addLayout(bar);
    column->addWidget(m_table);

    connect(m_chooser, &QComboBox::activated, this, [this](int index) { m_model.show(m_lists[index]); });
    connect(&bench.document, &Document::changed, this, &ListTable::sync);
    connect(&bench.selection, &Selection::changed, this, &ListTable::sync);
    sync();
}

void ListTable::sync()
{
    const QJsonObject& document = m_bench.document.json();
    const JsonPath& entity = m_bench.selection.entity();
    std::vector<JsonPath> lists{{&Level::stages}};
    if (const KeySpec* spec = specAt(document, entity); !entity.isEmpty() && spec->type == KeySpec::Type::Object) {
        for (const KeySpec& member : spec->children) {
            if (member.holdsObjects() && member.appliesTo(m_bench.document.level()))
                lists.push_back(listInEffect(m_bench.document.level(), entity / member.key));
        }
    }
    if (entity.has(0, &Level::difficulties))
        lists.push_back(entity);
    // Selecting something brings up its own list, unless that was done from here.
    const bool follows = lists != m_lists && !isAncestorOf(window()->focusWidget());
    auto shown = std::ranges::find(lists, m_model.list());
    if (follows || shown == lists.end())
        shown = lists.begin() + (lists.size() > 1 ? 1 : 0);
    m_chooser->clear();
    for (const JsonPath& list : lists)
        m_chooser->addItem(describePath(document, list));
    m_chooser->setCurrentIndex(static_cast<int>(shown - lists.begin()));
    m_model.show(*shown);
    m_lists = lists;
}

JsonPath ListTable::currentItem() const
{
    return m_table->currentIndex().isValid() ? m_model.list() / m_table->currentIndex().row() : JsonPath();
}

void ListTable::add()
{
    if (m_model.list().size() == 1)
        m_bench.apply(edits::addEntity(keyOf(&Level::stages)), tr("Add stage"));
    else
        m_bench.addItem(m_model.list());
    m_table->setCurrentIndex(m_model.index(m_model.rowCount() - 1, 0));
    m_table->setFocus();
}

void ListTable::duplicate()
{
    const JsonPath item = currentItem();
    Document& document = m_bench.document;
    if (item.isEmpty())
        return;
    document.apply(edits::duplicate(document.anchor(item)), tr("Duplicate"));
    m_table->setCurrentIndex(m_model.index(item.lastIndex() + 1, 0));
}

void ListTable::remove()
{
    const JsonPath item = currentItem();
    if (item.isEmpty())
        return;
    m_bench.removeItem(item);
    m_table->setCurrentIndex(m_model.index(std::min(item.lastIndex(), m_model.rowCount() - 1), 0));
}

/// As spreadsheets have it: tabs between cells, and a line for each row.
void ListTable::copy()
{
    QModelIndexList cells = m_table->selectionModel()->selectedIndexes();
    std::sort(cells.begin(), cells.end());
    QString text;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        if (at > 0)
            text += cells[at].row() == cells[at - 1].row() ? u'\t' : u'\n';
        text += cells[at].data().toString().replace(u'\t', u' ').replace(u'\n', u' ');
    }
    if (!cells.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

/// What is smaller than the selection is repeated to fill it.
void ListTable::paste()
{
    constexpr int mostRows = 1000;
    QStringList lines = QGuiApplication::clipboard()->text().remove(u'\r').split(u'\n');
    if (lines.back().isEmpty())
        lines.removeLast();
    if (lines.size() > mostRows)
        Q_EMIT m_bench.message(tr("No more than 1,000 rows can be pasted at once."));
    if (lines.isEmpty() || lines.size() > mostRows)
        return;
    QRect range(0, 0, 1, 1);
    if (const QModelIndexList selected = m_table->selectionModel()->selectedIndexes(); !selected.isEmpty()) {
        const auto [first, last] = std::minmax_element(selected.begin(), selected.end());
        range.setCoords(first->column(), first->row(), last->column(), last->row());
    }
    std::vector<ListModel::Cell> cells;
    for (int row = 0; row < std::max<qsizetype>(lines.size(), range.height()); ++row) {
        const QStringList texts = lines[row % lines.size()].split(u'\t');
        if (range.left() + texts.size() > m_model.columnCount()) {
            Q_EMIT m_bench.message(tr("The clipboard has more columns than there are from here."));
            return;
        }
        for (int column = 0; column < std::max<qsizetype>(texts.size(), range.width()); ++column)
            cells.push_back({range.top() + row, range.left() + column, texts[column % texts.size()]});
    }
    m_model.setCells(cells, tr("Paste cells"));
}

void ListTable::clear()
{
    std::vector<ListModel::Cell> cells;
    for (const QModelIndex& cell : m_table->selectionModel()->selectedIndexes()) {
        if (!m_model.specOf(cell.column()).is(&Stage::name))
            cells.push_back({cell.row(), cell.column()});
    }
    m_model.setCells(cells, tr("Clear cells"));
}

void ListTable::move(int step)
{
    const JsonPath item = currentItem();
    const QModelIndex there = m_model.index(item.lastIndex() + step, m_table->currentIndex().column());
    if (item.isEmpty() || !there.isValid())
        return;
    m_bench.document.apply(edits::moveItem(m_bench.document.anchor(item), step), tr("Reorder"));
    m_table->setCurrentIndex(there);
}

} // namespace throughline
