// The tree of all that a level has, and the commands that add, rename and reorder its entities.
#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace throughline {

class Outline : public QWidget {
    Q_OBJECT
public:
    Outline(Workbench& bench, const QList<QAction*>& editCommands);

    /// For the Edit menu. They act on the selection; their keys work while the outline has the focus.
    const QList<QAction*>& commands() const { return m_commands; }
    void fillAddMenu(QMenu* menu);
    /// Null if it is not listed.
    QTreeWidgetItem* itemFor(const JsonPath& entity) const;

private:
    struct Entry {
        JsonPath entity;
        QString name;
        int severity = 0; ///< 1 with a warning, 2 with an error

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries() const;
    void sync();
    void addCommands();
    void move(int step);

    Workbench& m_bench;
    QTreeWidget* m_tree;
    std::vector<Entry> m_entries;
    std::vector<QTreeWidgetItem*> m_items;
    QSet<QString> m_folded;
    QList<QAction*> m_commands;
};

} // namespace throughline
