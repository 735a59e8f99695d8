// How a graph's nodes and wires are drawn.
#pragma once

#include "graph/graph_model.h"

#include <QGraphicsPathItem>

namespace throughline {

class NodeItem : public QGraphicsItem {
public:
    static constexpr double rowHeight = 19;

    explicit NodeItem(GraphModel::GraphNode node);

    const GraphModel::GraphNode& node() const { return m_node; }
    bool isOutput() const { return m_node.name == GraphModel::outputName; }
    QSizeF size() const
    {
        return {m_width, rowHeight * static_cast<double>(m_node.inputs.size() + 1) + (m_node.inputs.empty() ? 3 : 6)};
    }

    /// In the scene.
    QPointF inputSocket(int input) const { return pos() + QPointF(0, rowHeight * (input + 1.5) + 3); }
    QPointF outputSocket() const { return pos() + QPointF(m_width, rowHeight / 2 + 1); }
    QRectF numberBox(int input) const;
    /// The row at a point of the scene, or -1.
    int inputAt(const QPointF& point) const;

    void setSwatch(const QColor& colour);

    QRectF boundingRect() const override { return QRectF({}, size()).adjusted(-8, -2, 8, 2); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    GraphModel::GraphNode m_node;
    double m_width;
    QColor m_swatch;
};

class WireItem : public QGraphicsPathItem {
public:
    WireItem();

    void run(const QPointF& from, const QPointF& to);
    void setValue(double value);

    QRectF boundingRect() const override { return QGraphicsPathItem::boundingRect().united(labelBox()); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF labelBox() const { return {m_labelAt - QPointF(20, 8), QSizeF(40, 16)}; }

    QPointF m_labelAt;
    QString m_value;
};

/// Places each node left of all that it feeds, level with them as far as there is room. Those in `fixed` stay put.
void layOut(const std::vector<NodeItem*>& items, const QHash<QString, QPointF>& fixed);

} // namespace throughline
