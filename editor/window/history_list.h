// The undo history as a list, in which steps that have been undone are greyed.
#pragma once

#include "core/result.h"
#include "style/theme.h"

#include <QStyledItemDelegate>
#include <QUndoStack>
#include <QUndoView>

namespace throughline {

inline QWidget* makeHistoryList(QUndoStack& history)
{
    class Greying : public QStyledItemDelegate {
    public:
        Greying(const QUndoStack& history, QObject* parent) : QStyledItemDelegate(parent), m_history(history) {}

    protected:
        void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
        {
            QStyledItemDelegate::initStyleOption(option, index);
            if (index.row() > m_history.index()) {
                option->font.setItalic(true);
                option->palette.setColor(QPalette::Text, theme::quiet.darker(125));
            }
        }

    private:
        const QUndoStack& m_history;
    };

    auto* list = new QUndoView(&history);
    list->setAccessibleName(tr("History"));
    list->setEmptyLabel(tr("As opened"));
    list->setItemDelegate(new Greying(history, list));
    QObject::connect(&history, &QUndoStack::indexChanged, list->viewport(), qOverload<>(&QWidget::update));
    return list;
}

} // namespace throughline
