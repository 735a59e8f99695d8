#include "forms/expression_editor.h"

#include "authoring/recolouring.h"
#include "core/easing.h"
#include "core/spelling.h"
#include "forms/expression_box.h"
#include "forms/value_slider.h"
#include "level/editing.h"
#include "style/controls.h"

#include <QColorDialog>
#include <QJsonArray>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

#include <deque>

namespace throughline {
namespace {

constexpr int sideWidth = 68;

/// The current value, over a line of the last few seconds.
class Trace : public QWidget {
public:
    explicit Trace(const Range& usual) : m_usual(usual) { setFixedSize(sideWidth, fontMetrics().height() + 9); }

    void add(double value)
    {
        constexpr size_t samples = 45;
        m_values.push_front(value);
        m_values.resize(samples, value);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme::deep);
        if (m_values.empty())
            return;
        const auto [least, most] = std::ranges::minmax(m_values);
        const double low = std::min(least, m_usual[0]);
        const double high = std::max(most, m_usual[1]);
        QPolygonF area{QPointF(width(), height())};
        for (size_t age = 0; age < m_values.size(); ++age)
            area << QPointF(width() * (1 - static_cast<double>(age) / static_cast<double>(m_values.size() - 1)),
                            (height() - 1) * (high - m_values[age]) / (high - low));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::signal, 75));
        painter.drawPolygon(area << QPointF(0, height()));
        painter.setPen(theme::text);
        painter.drawText(rect().adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(m_values.front(), 'f', std::abs(m_values.front()) < 100 ? 2 : 0));
    }

private:
    Range m_usual;
    std::deque<double> m_values;
};

class ExpressionEditor : public ValueEditor {
public:
    ExpressionEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
        : ValueEditor(bench, key, spec),
          m_box(new ExpressionBox(bench)),
          m_trace(new Trace(spec.sliderRange())),
          m_slider(new ValueSlider(spec, [this](double value, Gesture gesture) { change(value, gesture); }))
    {
        connect(m_box, &ExpressionBox::typed, this, [this](const QString& text) {
            commit(text.trimmed().isEmpty() && path().lastIndex() < 0 ? QJsonValue(QJsonValue::Undefined)
                                                                      : expressionTyped(text),
                   typing());
        });
        m_slider->setFixedWidth(sideWidth);
        QToolButton* more = toolButton("more", tr("Animate it, or make it react"));
        auto* menu = new QMenu(more);
        more->setMenu(menu);
        more->setPopupMode(QToolButton::InstantPopup);
        more->setFixedWidth(18);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
        adopt(m_box, 1);
        adopt(m_slider);
        adopt(m_trace);
        adopt(more);
    }

    bool canScrub() const override { return !inEffect().isString(); }

    void refresh() override
    {
        const QJsonValue value = inEffect();
        m_inUse = valueInEffect(bench().document.jsonInUse(), path(), bench().document.schema());
        m_slider->display(value.toDouble(), !given().isUndefined());
        m_slider->setVisible(!value.isString());
        m_trace->setVisible(value.isString());
        const QString text = value.isDouble() ? numberText(value.toDouble()) : value.toString();
        const bool mixed = isMixed();
        m_box->setPlaceholderText(mixed ? tr("mixed") : (given().isUndefined() ? text : QString()));
        if (!isCommitting())
            m_box->display(mixed || (given().isUndefined() && !value.isString()) ? QString() : text);
        const Diagnostics& problems = bench().problems.open();
        const auto problem = std::ranges::find(problems, path(), &Diagnostic::path);
        m_box->underline(problem != problems.end() ? problem->offset : -1,
                         problem != problems.end() ? problem->length : 0);
        tick();
    }

    void tick() override
    {
        if (!m_trace->isHidden())
            m_trace->add(bench().valueOf(m_inUse).value_or(0));
    }

private:
    void change(const QJsonValue& value, Gesture gesture = Gesture::None)
    {
        commit(value, gesture);
        refresh();
    }

    void fillMenu(QMenu& menu)
    {
        menu.clear();
        menu.addAction(tr("Animate this"), this, [this] { animate(); })->setEnabled(!key().kind);
        menu.addSeparator();
        const std::vector<std::pair<QString, QString>> reactions{{tr("Pulse on the beat"), "{eq-b}"},
                                                                 {tr("Follow the bass"), "{eq-bass}"},
                                                                 {tr("Follow the highs"), "{eq-high}"},
                                                                 {tr("Flash on a hit"), "{in-h}"},
                                                                 {tr("Flash on a miss"), "{in-m}"},
                                                                 {tr("Grow with the combo"), "min({in-combo} / 50, 1)"},
                                                                 {tr("Rise through the stage"), "{stage-progress}"},
                                                                 {tr("Sway with the bar"), "sin(2 * pi * {eq-bar})"}};
        for (const auto& [name, source] : reactions)
            menu.addAction(name, this, [this, source = source] { react(source); });
        menu.addSeparator();
        menu.addAction(tr("Make it a plain number"), this,
                       [this] { change(roundedFor(spec(), bench().valueOf(m_inUse).value_or(0))); })
            ->setEnabled(inEffect().isString());
        menu.addAction(tr("Show as a graph"), this, [this] { Q_EMIT bench().graphWanted(path()); });
    }

    void animate()
    {
        Workbench& workbench = bench();
        workbench.document.apply(edits::animate(workbench.document.anchor(path()), workbench.playheadPlace().beat),
                                 tr("Animate"));
        Q_EMIT workbench.timelineWanted();
    }

    /// The value moves by a part of its range, upward unless it is at the top already.
    void react(const QString& source)
    {
        const Range range = spec().sliderRange();
        const double amount = roundedFor(spec(), (range[1] - range[0]) * (range == Range{0, 1} ? 0.5 : 0.15));
        const QString term = numberText(amount) + " * " + source;
        const double now = m_inUse.toDouble();
        if (m_inUse.isString())
            change((m_inUse.toString().contains(u'?') ? u'(' + m_inUse.toString() + u')' : m_inUse.toString()) + " + " +
                   term);
        else if (const double base = roundedFor(spec(), std::min(now, spec().high - amount)); base != 0)
            change(numberText(base) + " + " + term);
        else
            change(term);
    }

    ExpressionBox* m_box;
    Trace* m_trace;
    ValueSlider* m_slider;
    QJsonValue m_inUse;
};

class Swatch : public QPushButton {
public:
    QColor colour;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? theme::accent : theme::line);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
};

class ColourEditor : public ValueEditor {
public:
    ColourEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        m_swatch->setToolTip(
            tr("The colour at this moment. Click to pick another: whatever moves it goes on doing so."));
        connect(m_swatch, &QPushButton::clicked, this, &ColourEditor::chooseColour);
        connect(&bench, &Workbench::coloursTicked, this, &ColourEditor::refresh);
        adopt(m_swatch, 1);
    }

    void refresh() override
    {
        if (const QColor now = liveColour(bench(), path()); std::exchange(m_swatch->colour, now) != now)
            m_swatch->update();
    }

private:
    void chooseColour()
    {
        // The form may be built anew while the dialog is open, so the dialog holds on to nothing of this editor.
        auto* dialog = new QColorDialog(m_swatch->colour, window());
        dialog->setOptions(QColorDialog::ShowAlphaChannel | QColorDialog::DontUseNativeDialog);
        dialog->setCurrentColor(m_swatch->colour);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        Document& document = bench().document;
        const Gesture gesture = newGesture();
        const std::vector<Anchor> places = anchors();
        const auto hasPicked = std::make_shared<bool>(false);
        const QJsonArray parts = spec().expanded(inEffect()).toArray();
        std::array<double, 4> values{};
        for (int part = 0; part < 4; ++part)
            values.at(part) = bench().valueOf(parts[part]).value_or(1);
        connect(dialog, &QColorDialog::currentColorChanged, &document, [=, &document](const QColor& colour) {
            const std::array picked{colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()};
            *hasPicked = true;
            QJsonArray changed;
            for (int part = 0; part < 4; ++part)
                changed.append(part < parts.size()
                                   ? recoloured(parts[part], values.at(part), picked.at(part), document.level().table)
                                   : QJsonValue(picked.at(part)));
            document.apply(setAll(places, changed), tr("Pick a colour"), gesture);
        });
        std::vector<Edit> puttingBack;
        for (const JsonPath& place : key().places(bench())) {
            const QJsonValue written = valueAt(document.json(), place);
            puttingBack.push_back(edits::setValue(
                document.anchor(place), written.isUndefined() ? givenValue(document.json(), place) : written));
        }
        connect(dialog, &QDialog::rejected, &document, [=, &document] {
            if (*hasPicked)
                document.apply(edits::transaction(puttingBack), tr("Put a colour back"), gesture);
        });
        dialog->open();
    }

    Swatch* m_swatch = new Swatch;
};

} // namespace

QJsonValue expressionTyped(const QString& text)
{
    // In a locale with a decimal comma, a number by itself may have one.
    const std::optional<double> number =
        text.contains(u',') && QLocale().decimalPoint() != u"," ? std::nullopt : numberTyped(text);
    return number ? QJsonValue(*number) : QJsonValue(text);
}

QColor liveColour(Workbench& bench, const JsonPath& path)
{
    const QJsonValue parts = valueInEffect(bench.document.jsonInUse(), path, bench.document.schema());
    const auto part = [&](int index) { return static_cast<float>(clamp01(bench.valueOf(parts[index]).value_or(1))); };
    return QColor::fromRgbF(part(0), part(1), part(2), part(3));
}

ValueEditor* makeExpressionEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new ExpressionEditor(bench, key, spec);
}

ValueEditor* makeColourEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new ColourEditor(bench, key, spec);
}

} // namespace throughline
