#include "graph/graph_view.h"

#include "forms/expression_editor.h"
#include "style/theme.h"

namespace throughline {

GraphView::GraphView(Workbench& bench) : m_bench(bench)
{
    constexpr double roomToPan = 1e6;
    setScene(new QGraphicsScene(-roomToPan, -roomToPan, 2 * roomToPan, 2 * roomToPan, this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setAccessibleName(tr("Graph"));
    setAccessibleDescription(
        tr("A adds a node. Left and Right select one, W wires it, and Enter changes its numbers."));
    setRenderHint(QPainter::Antialiasing);
    setBackgroundBrush(theme::deep);
    setDragMode(RubberBandDrag);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(true);
    connect(&bench.document, &Document::opened, this, [this] { m_loose.clear(); });
    connect(&bench.document, &Document::changed, this, &GraphView::rebuild);
    connect(&bench.selection, &Selection::changed, this, &GraphView::rebuild);
    connect(&bench, &Workbench::ticked, this, &GraphView::tick);
    connect(&bench, &Workbench::coloursTicked, this, &GraphView::showColour);
}

NodeItem* GraphView::item(const QString& name) const
{
    const auto found = std::ranges::find_if(m_items, [&](const NodeItem* each) { return each->node().name == name; });
    return found == m_items.end() ? nullptr : *found;
}

NodeItem* GraphView::nodeAt(const QPointF& point) const
{
    const auto found = std::find_if(m_items.rbegin(), m_items.rend(),
                                    [&](const NodeItem* each) { return each->sceneBoundingRect().contains(point); });
    return found == m_items.rend() ? nullptr : *found;
}

void GraphView::showEvent(QShowEvent* event)
{
    QGraphicsView::showEvent(event);
    rebuild();
    frameAll();
}

void GraphView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    frameAll();
}

void GraphView::rebuild()
{
    if (!isVisible())
        return;
    const Document& document = m_bench.document;
    const bool isOther = std::exchange(m_entity, m_bench.selection.entity()) != m_bench.selection.entity();
    if (isOther)
        m_dragged.clear();
    m_pull.reset();
    m_items.clear();
    m_wires.clear();
    scene()->clear();
    m_model = GraphModel(document.json(), m_entity, document.level().table, m_loose.value(m_entity.text()),
                         document.schema());
    viewport()->update();
    if (m_model.properties().empty())
        return;

    QHash<QString, QPointF> fixed = m_dragged;
    QHash<QString, NodeItem*> byName;
    for (const GraphModel::GraphNode& node : m_model.nodes()) {
        scene()->addItem(byName[node.name] = m_items.emplace_back(new NodeItem(node)));
        if (node.loose >= 0)
            fixed[node.name] = m_model.loose()[node.loose].place;
        for (int input = 0; input < std::ssize(node.inputs); ++input) {
            if (!node.inputs[input].source.isEmpty())
                scene()->addItem(
                    m_wires.emplace_back(Wire{new WireItem, byName[node.inputs[input].source], m_items.back(), input})
                        .item);
        }
    }
    layOut(m_items, fixed);
    runWires();
    if (isOther)
        frameAll();
    tick();
    showColour();
}

void GraphView::frameAll()
{
    constexpr double smallestLegible = 0.7;
    QRectF all;
    for (const NodeItem* each : m_items)
        all |= each->sceneBoundingRect().adjusted(-16, -4, 16, 4);
    if (all.isEmpty())
        return;
    const double scale = std::clamp(std::min(viewport()->width() / all.width(), viewport()->height() / all.height()),
                                    smallestLegible, 1.0);
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(std::max(all.center().x(), all.right() - viewport()->width() / scale / 2),
             std::min(all.center().y(), all.top() + viewport()->height() / scale / 2));
}

void GraphView::tidy()
{
    m_dragged.clear();
    rebuild();
    frameAll();
}

void GraphView::runWires()
{
    for (const Wire& wire : m_wires)
        wire.item->run(wire.from->outputSocket(), wire.to->inputSocket(wire.input));
}

void GraphView::tick()
{
    if (!isVisible() || m_items.empty())
        return;
    constexpr size_t mostWiresAlwaysLive = 100;
    const QRectF seen = mapToScene(viewport()->rect()).boundingRect();
    for (const Wire& wire : m_wires) {
        if (m_wires.size() <= mostWiresAlwaysLive || wire.item->sceneBoundingRect().intersects(seen))
            wire.item->setValue(m_bench.valueOf(wire.from->node().name).value_or(0));
    }
}

void GraphView::showColour()
{
    if (!isVisible() || m_items.empty())
        return;
    const auto colour = std::ranges::find_if(m_model.properties(), [&](const JsonPath& path) {
        const KeySpec* holder = specAt(m_bench.document.json(), path.parent(), m_bench.document.schema());
        return holder != nullptr && holder->isColour;
    });
    if (colour != m_model.properties().end())
        m_items.back()->setSwatch(liveColour(m_bench, colour->parent()));
}

void GraphView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (!m_items.empty())
        return;
    painter->resetTransform();
    painter->setPen(theme::quiet);
    painter->drawText(viewport()->rect(), Qt::AlignCenter,
                      tr("Select a material, a prop, a signal or the look to see it as a graph."));
}

void GraphView::apply(const Result<GraphModel::Change>& change, const QString& label, Gesture gesture)
{
    if (change) {
        m_loose[m_entity.text()] = change->loose;
        m_bench.document.apply(change->edit, label, gesture);
    } else {
        Q_EMIT m_bench.message(change.error());
    }
    rebuild();
    if (gesture == Gesture::None && transform().m11() <= 1 &&
        !mapToScene(viewport()->rect()).boundingRect().contains(scene()->itemsBoundingRect()))
        frameAll();
}

void GraphView::addNode(const QString& what, const QPointF& place)
{
    m_loose[m_entity.text()].push_back({starterTree(what), place});
    rebuild();
    item("#" + QString::number(m_model.loose().size() - 1))->setSelected(true);
    setFocus();
}

} // namespace throughline
