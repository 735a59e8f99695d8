#include "window/signal_panel.h"

#include "core/easing.h"
#include "style/controls.h"
#include "style/icons.h"

#include <QListWidget>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include <numeric>

namespace throughline {
namespace {

class SpectrumView : public QWidget {
public:
    explicit SpectrumView(Workbench& bench) : m_bench(bench)
    {
        setFixedHeight(30);
        setAccessibleName(tr("Spectrum"));
        setToolTip(tr("The 32 bands, from {eq-0} on the left to {eq-31}"));
        setAttribute(Qt::WA_OpaquePaintEvent);
        connect(&bench, &Workbench::ticked, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme::deep);
        const double pitch = static_cast<double>(width()) / Features::bandCount;
        for (int band = 0; band < Features::bandCount; ++band) {
            const double tall =
                std::max(1.0, clamp01(m_bench.session.simulation().values()[EqBand0 + band]) * height());
            painter.fillRect(QRectF(band * pitch + 1, height() - tall, pitch - 2, tall), theme::signal.darker(140));
        }
    }

private:
    Workbench& m_bench;
};

QRect pinArea(const QRect& row)
{
    return {row.right() - row.height(), row.top(), row.height(), row.height()};
}

QRect meterArea(const QRect& row)
{
    return {QPoint(row.left() + row.width() * 45 / 100, row.top() + 2),
            QPoint(pinArea(row).left() - 4, row.bottom() - 2)};
}

class MeterDelegate : public QStyledItemDelegate {
public:
    MeterDelegate(Session& session, QObject* parent) : QStyledItemDelegate(parent), m_session(session) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, option.fontMetrics.height() + 5};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        Evaluator& values = m_session.simulation().values();
        const int slot = values.table().slotOf(signalKey(index.data().toString()));
        if (slot < 0)
            return;
        const SignalInfo& signal = values.table().at(slot);
        const bool pinned = m_session.pins().contains(signal.name);
        QRect meter = meterArea(option.rect);
        if ((signal.variation & ByFrame) == 0) {
            painter->setPen(theme::quiet);
            painter->drawText(meter, Qt::AlignVCenter, tr("for each object"));
            return;
        }
        painter->fillRect(meter, theme::panel);
        painter->fillRect(QRect(meter.topLeft(), QSize(qRound(meter.width() * clamp01((values[slot] - signal.low) /
                                                                                      (signal.high - signal.low))),
                                                       meter.height())),
                          (pinned ? theme::warning : theme::signal).darker(210));
        painter->setPen(theme::text);
        painter->drawText(meter.adjusted(0, -2, -3, 2), Qt::AlignRight | Qt::AlignVCenter,
                          QString::number(values[slot], 'f', std::abs(values[slot]) < 100 ? 2 : 0));
        icon("pin", pinned ? theme::warning : theme::line.lighter(150))
            .paint(painter, pinArea(option.rect).adjusted(2, 2, -2, -2));
    }

private:
    Session& m_session;
};

class MeterList : public QListWidget {
public:
    explicit MeterList(Workbench& bench) : m_session(bench.session)
    {
        setAccessibleName(tr("Signals"));
        setAccessibleDescription(tr("P pins a signal. Left and Right then change its value."));
        setItemDelegate(new MeterDelegate(m_session, this));
        setUniformItemSizes(true);
        setDragDropMode(DragOnly);
        connect(&bench, &Workbench::ticked, this, [this] {
            sync();
            viewport()->update(width() * 2 / 5, 0, width(), height());
        });
        sync();
    }

protected:
    QStringList mimeTypes() const override { return {signalMimeType, "text/plain"}; }

    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        auto* data = new QMimeData;
        data->setText(items.front()->text());
        data->setData(signalMimeType, items.front()->text().toUtf8());
        return data;
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        QListWidget::mousePressEvent(event);
        const QListWidgetItem* item = itemAt(event->pos());
        m_setting = item != nullptr && meterArea(visualItemRect(item)).contains(event->pos()) &&
                    m_session.pins().contains(signalKey(item->text()));
        if (item != nullptr && pinArea(visualItemRect(item)).contains(event->pos()))
            togglePin();
        if (m_setting)
            mouseMoveEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!m_setting || event->buttons() == Qt::NoButton) {
            QListWidget::mouseMoveEvent(event);
            return;
        }
        const QRect meter = meterArea(visualItemRect(currentItem()));
        pinAt((event->position().x() - meter.left()) / meter.width());
    }

    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_P &&
            static_cast<QKeyEvent*>(event)->modifiers() == Qt::NoModifier)
            event->accept();
        return QListWidget::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const double* pinned = currentItem() != nullptr ? findNamed(m_session.pins(), current().name) : nullptr;
        if (event->key() == Qt::Key_P && currentItem() != nullptr)
            togglePin();
        else if (pinned != nullptr && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
            pinAt((*pinned - current().low) / (current().high - current().low) +
                  (event->key() == Qt::Key_Left ? -0.1 : 0.1));
        else
            QListWidget::keyPressEvent(event);
    }

private:
    const SignalInfo& current() const { return m_table.at(m_table.slotOf(signalKey(currentItem()->text()))); }

    void pinAt(double share)
    {
        Pins pins = m_session.pins();
        pins[current().name] = mix(current().low, current().high, std::round(100 * clamp01(share)) / 100);
        m_session.setPins(pins);
    }

    void togglePin()
    {
        if (Pins pins = m_session.pins(); pins.erase(current().name) > 0)
            m_session.setPins(pins);
        else if ((current().variation & ByFrame) != 0)
            pinAt(1);
    }

    /// The most used first, the level's own next, and the 32 bands last.
    void sync()
    {
        const SignalTable& table = m_session.simulation().values().table();
        if (count() > 0 && table == m_table)
            return;
        m_table = table;
        std::vector<int> order(table.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [](int slot) {
            if (slot == EqBeat || slot == EqBass || slot == InHit || slot == InMiss)
                return 0;
            return slot >= BuiltInSlotCount ? 1 : (slot >= EqBand0 && slot < InHit ? 3 : 2);
        });
        clear();
        for (const int slot : order) {
            auto* item = new QListWidgetItem(u'{' + table.at(slot).name + u'}', this);
            item->setForeground(theme::signal);
            item->setToolTip(
                plainTip(table.at(slot).help + u'\n' +
                         tr("Drag it into a field or the graph. Pin it, then drag its meter to try values.")));
        }
    }

    Session& m_session;
    SignalTable m_table;
    bool m_setting = false;
};

} // namespace

SignalPanel::SignalPanel(Workbench& bench)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(new SpectrumView(bench));
    column->addWidget(new MeterList(bench));
}

} // namespace throughline
