#include "forms/list_table.h"

#include "core/spelling.h"
#include "forms/name_editors.h"
#include "forms/plain_editors.h"
#include "level/editing.h"
#include "style/controls.h"

#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QJsonArray>
#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace throughline {
namespace {

bool holdsObjects(const KeySpec& spec)
{
    return spec.type == KeySpec::Type::List && spec.item().type == KeySpec::Type::Object;
}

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
        if (spec.type != KeySpec::Type::Choice && spec.type != KeySpec::Type::Reference)
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto* box = new QComboBox(parent);
        QStringList names = QStringList(QString()) + namesFor(spec, m_document.json()) +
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

void ListModel::show(const JsonPath& list)
{
    const QJsonObject& document = m_bench.document.json();
    const auto rows = static_cast<int>(valueAt(document, list).toArray().size());
    std::vector<const KeySpec*> columns;
    for (const KeySpec& member : specAt(document, list)->item().children) {
        const bool fitsACell = member.children.empty() ||
                               (member.type == KeySpec::Type::List && member.item().type == KeySpec::Type::Number);
        if (fitsACell && member.appliesTo(modeOf(document)) && !member.is(&Stage::variation))
            columns.push_back(&member);
    }
    if (list == m_list && rows == m_rows && columns == m_columns) {
        if (rows > 0)
            Q_EMIT dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_list = list;
    m_rows = rows;
    m_columns = columns;
    endResetModel();
}

QVariant ListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Document& document = m_bench.document;
    const JsonPath path = pathOf(index);
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        const QJsonValue value = valueInEffect(document.json(), path);
        return value.isDouble() ? numberShown(value.toDouble())
                                : (value.isArray() ? numbersShown(value.toArray()) : value.toString());
    }
    if (role != Qt::ForegroundRole && role != Qt::ToolTipRole)
        return {};
    const auto problem = std::ranges::find(m_bench.problems.open(), path, &Diagnostic::path);
    const bool hasProblem = problem != m_bench.problems.open().end();
    if (role == Qt::ToolTipRole)
        return plainTip(hasProblem ? problem->message : specOf(index.column()).help);
    return hasProblem ? theme::error
                      : (givenValue(document.json(), path).isUndefined() ? theme::quiet.darker(125) : theme::text);
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || role != Qt::DisplayRole || section < 0 || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const KeySpec& spec = specOf(section);
    return spec.unit.isEmpty() || spec.unit == spec.label.toLower() ? spec.label : spec.label + " (" + spec.unit + ")";
}

bool ListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    if (!index.isValid())
        return false;
    const JsonPath path = pathOf(index);
    const QString text = value.toString();
    const KeySpec& spec = specOf(index.column());
    if (text == data(index, Qt::EditRole).toString())
        return true;
    if (path.size() == 3 && path.endsWith(&Stage::name)) {
        m_bench.rename(m_bench.document.anchor(path.parent()), text);
        return true;
    }
    std::optional<QJsonValue> typed = text;
    if (text.trimmed().isEmpty())
        typed = QJsonValue(QJsonValue::Undefined);
    else if (spec.type == KeySpec::Type::List)
        typed = numbersTyped(text);
    else if (spec.type == KeySpec::Type::Number || spec.type == KeySpec::Type::Whole)
        typed = numberTyped(text);
    if (typed)
        m_bench.document.set(path, *typed, tr("Change %1").arg(describePath(m_bench.document.json(), path)));
    else
        Q_EMIT m_bench.message(tr("%1 is not a number.").arg(quote(text)));
    return typed.has_value();
}

ListTable::ListTable(Workbench& bench)
    : m_bench(bench), m_model(bench), m_chooser(new QComboBox), m_table(new TypingTable)
{
    m_chooser->setAccessibleName(tr("Which list"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_table->setAccessibleName(tr("Table"));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new NameDelegate(m_model, bench.document, this));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_table->horizontalHeader()->setDefaultSectionSize(17 * fontMetrics().averageCharWidth());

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
    bar->addStretch();
    bar->addWidget(plainLabel(tr("Type to edit. Tab moves on. An empty cell takes its default."), theme::quiet));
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
            if (holdsObjects(member) && member.appliesTo(modeOf(document)))
                lists.push_back(entity / member.key);
        }
    }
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
    m_bench.document.set(item, QJsonValue::Undefined, tr("Remove"));
    m_table->setCurrentIndex(m_model.index(std::min(item.lastIndex(), m_model.rowCount() - 1), 0));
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
