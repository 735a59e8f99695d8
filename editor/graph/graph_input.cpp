// What the pointer and the keys do in the graph.
#include "graph/graph_view.h"

#include "core/spelling.h"
#include "expression/operations.h"
#include "forms/value_editor.h"
#include "style/search_popup.h"

#include <QApplication>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QScrollBar>

namespace throughline {

void GraphView::searchForNode()
{
    if (m_items.empty())
        return;
    const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
    const QPoint besideOutput =
        mapFromScene(m_items.back()->pos() + QPointF(-130 - 130 * static_cast<double>(m_model.loose().size() % 4), 0));
    const QPoint where = viewport()->rect().contains(pointer) ? pointer : besideOutput;
    std::vector<SearchEntry> entries;
    const auto offer = [&](const QString& what, const QString& name, const QString& help) {
        entries.push_back({name, help, [this, what, place = mapToScene(where)] { addNode(what, place); }});
    };
    for (const Operation& operation : operations())
        offer(operation.name, operation.usage(), operation.help);
    offer({}, tr("Number"), tr("A plain number"));
    const SignalTable& table = m_bench.document.level().table;
    for (int slot = 0; slot < table.size(); ++slot)
        offer(u'{' + table.at(slot).name + u'}', u'{' + table.at(slot).name + u'}', table.at(slot).help);
    showSearchPopup(this, viewport()->mapToGlobal(where), tr("Add a node"), entries);
}

void GraphView::editNumber(const NodeItem& item, int input)
{
    auto* box = new QLineEdit(numberText(item.node().inputs[input].number), viewport());
    box->setAccessibleName(item.node().inputs[input].label);
    const QRect place = mapFromScene(item.numberBox(input)).boundingRect();
    box->setGeometry(QRect(place.topLeft() - QPoint(20, 3), QSize(place.width() + 24, box->sizeHint().height())));
    box->selectAll();
    box->show();
    box->setFocus();
    // An edit renames the node, so each keystroke starts again from the graph as it was.
    connect(box, &QLineEdit::textEdited, this,
            [this, model = m_model, socket = GraphModel::Socket{item.node().name, input},
             gesture = newGesture()](const QString& text) {
                if (const std::optional<double> number = numberTyped(text))
                    apply(model.setNumber(socket, *number), tr("Change a number"), gesture);
            });
    connect(box, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, box, [box](const QWidget* old) {
        if (old == box)
            box->deleteLater();
    });
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = mapToScene(event->pos());
    const NodeItem* under = nodeAt(point);
    if (event->button() == Qt::MiddleButton || (under == nullptr && event->modifiers().testFlag(Qt::AltModifier))) {
        m_panning = event->pos();
        return;
    }
    if (under != nullptr && event->button() == Qt::LeftButton) {
        constexpr double socketReach = 11;
        const int input = under->inputAt(point);
        const QString source = input >= 0 ? under->node().inputs[input].source : QString();
        if (!under->isOutput() && QLineF(point, under->outputSocket()).length() < socketReach)
            m_pull = {under->node().name};
        else if (!source.isEmpty() && point.x() < under->x() + socketReach)
            m_pull = {source, GraphModel::Socket{under->node().name, input}};
        if (m_pull) {
            scene()->addItem(m_pull->item = new WireItem);
            return;
        }
        if (input >= 0 && source.isEmpty() && under->numberBox(input).contains(point)) {
            editNumber(*under, input);
            return;
        }
    }
    QGraphicsView::mousePressEvent(event);
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panning && event->buttons() != Qt::NoButton) {
        const QPoint moved = event->pos() - std::exchange(*m_panning, event->pos());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    } else if (m_pull) {
        m_pull->item->run(item(m_pull->source)->outputSocket(), mapToScene(event->pos()));
    } else {
        QGraphicsView::mouseMoveEvent(event);
        if (scene()->mouseGrabberItem() != nullptr)
            runWires();
    }
}

void GraphView::finishPull(const QPointF& point)
{
    const Pull pull = *std::exchange(m_pull, std::nullopt);
    const NodeItem* target = nodeAt(point);
    const int input = target != nullptr ? target->inputAt(point) : -1;
    const QRectF all = scene()->itemsBoundingRect();
    if (input >= 0)
        apply(m_model.wire(pull.source, {target->node().name, input}, {target->x() - 200, all.bottom() + 10}),
              tr("Wire"));
    else if (pull.pulledFrom && target == nullptr)
        apply(m_model.setNumber(*pull.pulledFrom, std::round(m_bench.valueOf(pull.source).value_or(0) * 100) / 100,
                                item(pull.source)->pos()),
              tr("Unwire"));
    else
        rebuild();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    m_panning.reset();
    if (m_pull) {
        finishPull(mapToScene(event->pos()));
        return;
    }
    for (const NodeItem* each : m_items) {
        if (each->node().loose >= 0)
            m_loose[m_entity.text()][each->node().loose].place = each->pos();
        else if (each->isSelected() || each == scene()->mouseGrabberItem())
            m_dragged[each->node().name] = each->pos();
    }
    m_model = GraphModel(m_bench.document.json(), m_entity, m_bench.document.level().table,
                         m_loose.value(m_entity.text()), m_bench.document.schema());
    QGraphicsView::mouseReleaseEvent(event);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (nodeAt(mapToScene(event->pos())) == nullptr)
        searchForNode();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    const double factor =
        std::clamp(transform().m11() * std::pow(1.15, event->angleDelta().y() / 120.0), 0.15, 3.0) / transform().m11();
    setTransformationAnchor(AnchorUnderMouse);
    scale(factor, factor);
    setTransformationAnchor(AnchorViewCenter);
}

void GraphView::removeSelected()
{
    QStringList names;
    for (const NodeItem* each : m_items) {
        if (each->isSelected())
            names << each->node().name;
    }
    if (!names.isEmpty())
        apply(m_model.remove(names), tr("Delete nodes"));
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    // A number's box passes on the Enter that ends it.
    if (!hasFocus())
        return;
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        removeSelected();
    else if (event->key() == Qt::Key_A || event->key() == Qt::Key_Insert)
        searchForNode();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        selectNext(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_W)
        searchForInput(true);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        searchForInput(false);
    else
        QGraphicsView::keyPressEvent(event);
}

void GraphView::selectNext(int step)
{
    const auto count = std::ssize(m_items) - 1;
    if (count <= 0)
        return;
    const auto selected = std::ranges::find_if(m_items, &NodeItem::isSelected);
    NodeItem* next =
        m_items[selected == m_items.end() ? count - 1 : (selected - m_items.begin() + step + count) % count];
    scene()->clearSelection();
    next->setSelected(true);
    ensureVisible(next);
}

/// To wire the selected node into any input, or else to type a number into one of its own.
void GraphView::searchForInput(bool toWire)
{
    if (m_items.empty())
        return;
    const auto selected = std::ranges::find_if(m_items, &NodeItem::isSelected);
    const QString chosen = selected != m_items.end() ? (*selected)->node().name : GraphModel::outputName;
    if (toWire && chosen == GraphModel::outputName)
        return;
    std::vector<SearchEntry> entries;
    for (const GraphModel::GraphNode& node : m_model.nodes()) {
        for (int input = 0; (node.name == chosen) != toWire && input < std::ssize(node.inputs); ++input) {
            const auto run = [=, this, socket = GraphModel::Socket{node.name, input}] {
                if (item(chosen) == nullptr || item(socket.node) == nullptr)
                    return;
                if (toWire)
                    apply(m_model.wire(chosen, socket,
                                       {item(socket.node)->x() - 200, scene()->itemsBoundingRect().bottom() + 10}),
                          tr("Wire"));
                else
                    editNumber(*item(chosen), input);
            };
            const QString detail =
                node.loose >= 0 ? tr("loose") : (node.name == GraphModel::outputName ? QString() : node.name);
            entries.push_back({node.title + ": " + node.inputs[input].label, detail, run});
        }
    }
    showSearchPopup(this, viewport()->mapToGlobal(QPoint(20, 0)),
                    toWire ? tr("Wire it into") : tr("Type a number into"), entries);
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    menu.addAction(tr("Add a node…"), this, &GraphView::searchForNode)->setEnabled(!m_items.empty());
    if (const NodeItem* under = nodeAt(mapToScene(event->pos())); under != nullptr && !under->isOutput()) {
        const QString name = under->node().name;
        menu.addAction(tr("Make it a named signal…"), this, [this, name] {
            const QString suggested = freeName(m_bench.document.json(), keyOf(&Level::ownSignals), tr("signal"));
            bool accepted = false;
            const QString signal = QInputDialog::getText(this, tr("Make it a named signal"), tr("Name"),
                                                         QLineEdit::Normal, suggested, &accepted);
            if (accepted && item(name) != nullptr)
                apply(m_model.nameAsSignal(name, signal.trimmed()), tr("Make a signal"));
        });
        menu.addAction(tr("Delete"), this, [this, name] { apply(m_model.remove({name}), tr("Delete a node")); });
    }
    menu.addAction(tr("Tidy up"), this, &GraphView::tidy);
    menu.exec(event->globalPos());
}

void GraphView::dragEnterEvent(QDragEnterEvent* event)
{
    dragMoveEvent(event);
}

void GraphView::dragMoveEvent(QDragMoveEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(signalMimeType) && !m_items.empty());
}

void GraphView::dropEvent(QDropEvent* event)
{
    const QPointF point = mapToScene(event->position().toPoint());
    const NodeItem* target = nodeAt(point);
    const GraphModel::Socket socket{target != nullptr ? target->node().name : QString(),
                                    target != nullptr ? target->inputAt(point) : -1};
    addNode(event->mimeData()->text(), point);
    if (socket.input >= 0)
        apply(m_model.wire("#" + QString::number(m_model.loose().size() - 1), socket, point + QPointF(-200, 120)),
              tr("Wire"));
    event->acceptProposedAction();
}

} // namespace throughline
