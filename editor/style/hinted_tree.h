// A list that wraps its text, and says something in place of being blank.
#pragma once

#include "style/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace throughline {

class HintedTree : public QTreeWidget {
public:
    HintedTree(const QString& name, QString hint) : m_hint(std::move(hint))
    {
        setAccessibleName(name);
        setWordWrap(true);
        setVerticalScrollMode(ScrollPerPixel);
        setItemDelegate(new Wrapping(this));
        connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QTreeWidget::paintEvent(event);
        if (topLevelItemCount() > 0)
            return;
        QPainter painter(viewport());
        painter.setPen(theme::quiet);
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0),
                         Qt::AlignCenter | static_cast<int>(Qt::TextWordWrap), m_hint);
    }

private:
    /// A tree asks for a row's height without saying how wide it is.
    class Wrapping : public QStyledItemDelegate {
    public:
        using QStyledItemDelegate::QStyledItemDelegate;

        QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
        {
            const auto* tree = static_cast<const QTreeView*>(parent());
            QStyleOptionViewItem within = option;
            if (tree->header()->sectionResizeMode(index.column()) == QHeaderView::ResizeToContents)
                within.features.setFlag(QStyleOptionViewItem::WrapText, false);
            else
                within.rect = {0, 0,
                               tree->columnWidth(index.column()) - (index.parent().isValid() ? tree->indentation() : 0),
                               1000};
            return QStyledItemDelegate::sizeHint(within, index);
        }
    };

    QString m_hint;
};

} // namespace throughline
