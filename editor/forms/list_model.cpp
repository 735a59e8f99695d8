#include "forms/list_model.h"

#include "core/spelling.h"
#include "forms/plain_editors.h"
#include "level/editing.h"
#include "style/controls.h"

namespace throughline {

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
    const JsonPath path = pathOf(index.row(), index.column());
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        const QJsonValue value = isIdle(path) ? QJsonValue() : valueInEffect(document.json(), path);
        return value.isDouble() ? numberShown(value.toDouble())
                                : (value.isArray() ? numbersShown(value.toArray()) : value.toString());
    }
    if (role != Qt::ForegroundRole && role != Qt::ToolTipRole)
        return {};
    const auto problem = std::ranges::find(m_bench.problems.open(), path, &Diagnostic::path);
    const bool hasProblem = problem != m_bench.problems.open().end();
    if (role == Qt::ToolTipRole)
        return plainTip(hasProblem ? problem->message
                                   : (isIdle(path) ? specOf(index.column()).whyNoEffect : specOf(index.column()).help));
    return hasProblem ? theme::error
                      : (givenValue(document.json(), path).isUndefined() ? theme::quiet.darker(125) : theme::text);
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || role != Qt::DisplayRole || section < 0 || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const KeySpec& spec = specOf(section);
    return spec.unit.isEmpty() || spec.unit.startsWith(spec.label.toLower()) ? spec.label
                                                                             : spec.label + " (" + spec.unit + ")";
}

/// It is not set, and would have no effect.
bool ListModel::isIdle(const JsonPath& path) const
{
    return !hasEffect(m_bench.document.json(), path) && givenValue(m_bench.document.json(), path).isUndefined();
}

Qt::ItemFlags ListModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.isValid() && !isIdle(pathOf(index.row(), index.column())));
}

std::optional<QJsonValue> ListModel::valueOf(const Cell& cell)
{
    const KeySpec& spec = specOf(cell.column);
    std::optional<QJsonValue> value = cell.text;
    if (cell.text.trimmed().isEmpty())
        value = QJsonValue(QJsonValue::Undefined);
    else if (spec.type == KeySpec::Type::List)
        value = numbersTyped(cell.text);
    else if (spec.type == KeySpec::Type::Number || spec.type == KeySpec::Type::Whole)
        value = numberTyped(cell.text);
    if (!value)
        Q_EMIT m_bench.message(
            tr("Row %1, %2: %3 is not a number.").arg(cell.row + 1).arg(spec.label, quote(cell.text)));
    return value;
}

bool ListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    if (!index.isValid() || value.toString() == data(index, Qt::EditRole).toString())
        return index.isValid();
    const std::optional<QJsonValue> typed = valueOf({index.row(), index.column(), value.toString()});
    if (typed)
        m_bench.set(pathOf(index.row(), index.column()), *typed);
    return typed.has_value();
}

void ListModel::setCells(const std::vector<Cell>& cells, const QString& label)
{
    std::vector<std::pair<JsonPath, QJsonValue>> plain;
    std::vector<Edit> steps;
    int rows = m_rows;
    for (const Cell& cell : cells) {
        const std::optional<QJsonValue> value = valueOf(cell);
        if (!value)
            return;
        for (; rows <= cell.row; ++rows)
            plain.emplace_back(m_list / rows, QJsonObject());
        const JsonPath path = pathOf(cell.row, cell.column);
        const bool isNew = cell.row >= m_rows;
        const bool isSame = value->isUndefined() ? givenValue(m_bench.document.json(), path).isUndefined()
                                                 : cell.text == data(index(cell.row, cell.column), Qt::EditRole);
        if (isSame)
            continue;
        if (const std::optional<Edit> special = isNew ? std::nullopt : m_bench.specialEdit(path, *value))
            steps.push_back(*special);
        else
            plain.emplace_back(path, *value);
    }
    steps.push_back(edits::setValues(plain));
    m_bench.document.apply(edits::transaction(steps), label);
}

} // namespace throughline
