// The graph of whatever is selected.
#pragma once

#include "graph/node_item.h"
#include "workbench/workbench.h"

#include <QGraphicsView>

namespace throughline {

class GraphView : public QGraphicsView {
    Q_OBJECT
public:
    explicit GraphView(Workbench& bench);

    const GraphModel& model() const { return m_model; }
    /// Null if there is none of that name.
    NodeItem* item(const QString& name) const;

    /// Opens the search for a node to add, at the pointer if that is over the graph.
    void searchForNode();
    /// Forgets where nodes were dragged, and brings them all into view.
    void tidy();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Wire {
        WireItem* item;
        NodeItem* from;
        NodeItem* to;
        int input;
    };

    /// A wire on its way from a node's output, perhaps pulled off a socket.
    struct Pull {
        QString source;
        std::optional<GraphModel::Socket> pulledFrom;
        WireItem* item = nullptr;
    };

    void rebuild();
    void frameAll();
    void runWires();
    void tick();
    void showColour();
    void apply(const Result<GraphModel::Change>& change, const QString& label, Gesture gesture = Gesture::None);
    void addNode(const QString& what, const QPointF& place);
    void editNumber(const NodeItem& item, int input);
    void finishPull(const QPointF& point);
    void removeSelected();
    void selectNext(int step);
    void searchForInput(bool toWire);
    NodeItem* nodeAt(const QPointF& point) const;

    Workbench& m_bench;
    JsonPath m_entity;
    GraphModel m_model;
    QHash<QString, std::vector<LooseTree>> m_loose; ///< by entity
    QHash<QString, QPointF> m_dragged;
    std::vector<NodeItem*> m_items;
    std::vector<Wire> m_wires;
    std::optional<Pull> m_pull;
    std::optional<QPoint> m_panning;
};

} // namespace throughline
