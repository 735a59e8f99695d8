// The stages, or one of the selected entity's lists, as a table that is quick from the keyboard.
#pragma once

#include "workbench/workbench.h"

#include <QAbstractTableModel>
#include <QWidget>

class QComboBox;
class QTableView;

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
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    JsonPath pathOf(const QModelIndex& index) const { return m_list / index.row() / m_columns[index.column()]->key; }

    Workbench& m_bench;
    JsonPath m_list;
    std::vector<const KeySpec*> m_columns;
    int m_rows = 0;
};

class ListTable : public QWidget {
    Q_OBJECT
public:
    explicit ListTable(Workbench& bench);

private:
    void sync();
    void add();
    void duplicate();
    void remove();
    void move(int step);
    JsonPath currentItem() const;

    Workbench& m_bench;
    ListModel m_model;
    std::vector<JsonPath> m_lists;
    QComboBox* m_chooser;
    QTableView* m_table;
};

} // namespace throughline
