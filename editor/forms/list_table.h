// The stages, or one of the selected entity's lists, as a table that is quick from the keyboard.
#pragma once

#include "forms/list_model.h"

#include <QWidget>

class QComboBox;
class QTableView;

namespace throughline {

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
    void copy();
    void paste();
    void clear();
    JsonPath currentItem() const;

    Workbench& m_bench;
    ListModel m_model;
    std::vector<JsonPath> m_lists;
    QComboBox* m_chooser;
    QTableView* m_table;
};

} // namespace throughline
