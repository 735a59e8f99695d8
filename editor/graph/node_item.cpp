#include "graph/node_item.h"

#include "core/spelling.h"
#include "style/theme.h"

#include <QPainter>

namespace throughline {
namespace {

constexpr double numberWidth = 46;

QFont nodeFont()
{
    QFont font;
    font.setPixelSize(12);
    return font;
}

} // namespace

NodeItem::NodeItem(GraphModel::GraphNode node) : m_node(std::move(node))
{
    const QFontMetricsF metrics(nodeFont());
    m_width = std::max(84.0, std::min(220.0, metrics.horizontalAdvance(m_node.title)) + (isOutput() ? 64 : 22));
    for (const GraphModel::Input& input : m_node.inputs)
        m_width = std::max(m_width, metrics.horizontalAdvance(input.label) + numberWidth + 22);
    setFlags(isOutput() ? ItemIsMovable : ItemIsMovable | ItemIsSelectable);
}

QRectF NodeItem::numberBox(int input) const
{
    return {inputSocket(input) + QPointF(m_width - numberWidth - 5, 1.5 - rowHeight / 2),
            QSizeF(numberWidth, rowHeight - 3)};
}

int NodeItem::inputAt(const QPointF& point) const
{
    const int row = static_cast<int>(std::floor((point.y() - y() - 3) / rowHeight)) - 1;
    return row < std::ssize(m_node.inputs) ? std::max(row, -1) : -1;
}

void NodeItem::setSwatch(const QColor& colour)
{
    if (std::exchange(m_swatch, colour) != colour)
        update(0, 0, m_width, rowHeight + 2);
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const QColor kind =
        isOutput() ? theme::accent : (m_node.tree.kind == Node::Kind::Signal ? theme::signal : theme::function);
    painter->setFont(nodeFont());
    painter->setPen(isSelected() ? QPen(theme::text, 2)
                                 : QPen(kind.darker(170), 1, m_node.loose >= 0 ? Qt::DashLine : Qt::SolidLine));
    painter->setBrush(theme::raised);
    painter->drawRoundedRect(QRectF({}, size()), 5, 5);
    painter->setPen(kind);
    painter->drawText(QRectF(9, 1, m_width, rowHeight), Qt::AlignVCenter,
                      painter->fontMetrics().elidedText(m_node.title, Qt::ElideRight, 220));
    if (m_swatch.isValid())
        painter->fillRect(QRectF(m_width - numberWidth - 5, 4, numberWidth, rowHeight - 4), m_swatch);

    const auto drawSocket = [&](const QPointF& centre, bool wired) {
        painter->setPen(QPen(theme::quiet, 1.2));
        painter->setBrush(wired ? theme::quiet : theme::deep);
        painter->drawEllipse(centre - pos(), 4, 4);
    };
    if (!isOutput())
        drawSocket(outputSocket(), m_node.loose < 0);
    for (int index = 0; index < std::ssize(m_node.inputs); ++index) {
        const GraphModel::Input& input = m_node.inputs[index];
        const QRectF box = numberBox(index).translated(-pos());
        drawSocket(inputSocket(index), !input.source.isEmpty());
        painter->setPen(theme::quiet);
        painter->drawText(QRectF(10, box.top(), m_width, box.height()), Qt::AlignVCenter, input.label);
        if (!input.source.isEmpty())
            continue;
        painter->fillRect(box, theme::deep);
        painter->setPen(input.fault.isEmpty() ? theme::text : theme::error);
        painter->drawText(box.adjusted(0, 0, -3, 0), Qt::AlignVCenter | Qt::AlignRight,
                          input.fault.isEmpty() ? painter->fontMetrics().elidedText(numberText(input.number),
                                                                                    Qt::ElideRight, numberWidth - 3)
                                                : tr("fault"));
    }
}

WireItem::WireItem()
{
    setZValue(-1);
    setPen(QPen(theme::quiet, 1.6));
}

void WireItem::run(const QPointF& from, const QPointF& to)
{
    const QPointF pull(std::max(24.0, std::abs(to.x() - from.x()) / 2), 0);
    QPainterPath curve(from);
    curve.cubicTo(from + pull, to - pull, to);
    prepareGeometryChange();
    m_labelAt = from + QPointF(27, 0);
    setPath(curve);
}

void WireItem::setValue(double value)
{
    if (const QString text = QString::number(value, 'f', std::abs(value) < 100 ? 2 : 0);
        std::exchange(m_value, text) != text)
        update(labelBox());
}

void WireItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget)
{
    QGraphicsPathItem::paint(painter, option, widget);
    if (m_value.isEmpty())
        return;
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme::panel);
    painter->drawRoundedRect(labelBox(), 7, 7);
    painter->setFont(nodeFont());
    painter->setPen(theme::text);
    painter->drawText(labelBox(), Qt::AlignCenter, m_value);
}

void layOut(const std::vector<NodeItem*>& items, const QHash<QString, QPointF>& fixed)
{
    constexpr double wireRoom = 74;
    constexpr double gap = 8;
    QHash<QString, QList<QPointF>> fedSockets;
    std::vector<QRectF> taken;
    // The output and loose tops are placed first, and after them each node follows all that it feeds.
    std::vector<NodeItem*> order(items.rbegin(), items.rend());
    QHash<QString, int> depths;
    for (const NodeItem* item : order) {
        for (const GraphModel::Input& input : item->node().inputs)
            depths[input.source] = std::max(depths.value(input.source), depths.value(item->node().name) + 1);
    }
    order.assign(items.begin(), items.end());
    std::ranges::stable_sort(order, {}, [&](const NodeItem* item) { return depths.value(item->node().name); });
    for (NodeItem* item : order) {
        QRectF place(fixed.value(item->node().name), item->size());
        if (const QList<QPointF> sockets = fedSockets.value(item->node().name);
            !sockets.isEmpty() && !fixed.contains(item->node().name)) {
            double y = 0;
            for (const QPointF& socket : sockets)
                y += socket.y() / static_cast<double>(sockets.size());
            place.moveTopRight(
                {std::ranges::min(sockets, {}, &QPointF::x).x() - wireRoom, y - NodeItem::rowHeight / 2 - 1});
            for (auto other = taken.begin(); (other = std::ranges::find_if(taken, [&](const QRectF& each) {
                                                  return each.intersects(place);
                                              })) != taken.end();)
                place.moveTop(other->bottom() + 1);
        }
        item->setPos(place.topLeft());
        taken.push_back(place.adjusted(-gap, -gap, wireRoom - 20, gap));
        for (int input = 0; input < std::ssize(item->node().inputs); ++input)
            fedSockets[item->node().inputs[input].source] << item->inputSocket(input);
    }
}

} // namespace throughline
