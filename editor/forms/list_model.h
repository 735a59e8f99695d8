// One of a level's lists as rows and columns of text.
#pragma once

#include "workbench/workbench.h"

#include <QAbstractTableModel>

namespace throughline {

class ListModel : public QAbstractTableModel {
    Q_OBJECT
public:
    explicit ListModel(Workbench& bench) : m_bench(bench) {}

    void show(const JsonPath& list);
    const JsonPath& list() const { return m_list; }
    const KeySpec& specOf(int column) const { return *m_columns[column]; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    struct Cell {
        int row = 0;
        int column = 0;
        QString text;
    };
    /// One undo step, or none if a text doesn't suit its cell. Rows are added as needed.
    void setCells(const std::vector<Cell>& cells, const QString& label);
    JsonPath pathOf(int row, int column) const { return m_list / row / m_columns[column]->key; }

private:
    /// Says so if it has none.
    std::optional<QJsonValue> valueOf(const Cell& cell);
    bool isIdle(const JsonPath& path) const;

    Workbench& m_bench;
    JsonPath m_list;
    std::vector<const KeySpec*> m_columns;
    int m_rows = 0;
};

} // namespace throughline
