// A list that says something in place of being blank.
#pragma once

#include "style/theme.h"

#include <QPainter>
#include <QTreeWidget>

namespace throughline {

class HintedTree : public QTreeWidget {
public:
    HintedTree(const QString& name, QString hint) : m_hint(std::move(hint)) { setAccessibleName(name); }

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
    QString m_hint;
};

} // namespace throughline
