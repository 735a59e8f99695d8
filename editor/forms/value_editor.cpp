#include "forms/value_editor.h"

#include "authoring/entities.h"
#include "core/spelling.h"
#include "level/editing.h"

#include <QFocusEvent>
#include <QHBoxLayout>

namespace throughline {

ValueEditor::ValueEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
    : m_bench(bench), m_key(key), m_spec(spec), m_row(new QHBoxLayout(this))
{
    m_row->setContentsMargins(0, 0, 0, 0);
    m_row->setSpacing(4);
    setObjectName(key.path.text());
}

QJsonValue ValueEditor::given() const
{
    return givenValue(m_bench.document.json(), path(), m_bench.document.schema());
}

QJsonValue ValueEditor::inEffect() const
{
    return valueInEffect(m_bench.document.json(), path(), m_bench.document.schema());
}

bool ValueEditor::isMixed() const
{
    return m_key.kind && std::ranges::any_of(m_key.places(m_bench), [this, first = inEffect()](const JsonPath& place) {
               return valueInEffect(m_bench.document.json(), place, m_bench.document.schema()) != first;
           });
}

void ValueEditor::commit(const QJsonValue& value, Gesture gesture)
{
    complain({});
    m_committing = true;
    m_key.set(m_bench, value, gesture);
    m_committing = false;
}

std::vector<Anchor> ValueEditor::anchors() const
{
    std::vector<Anchor> all;
    for (const JsonPath& place : m_key.places(m_bench))
        all.push_back(m_bench.document.anchor(place));
    return all;
}

Edit setAll(const std::vector<Anchor>& places, const QJsonValue& value)
{
    std::vector<Edit> steps;
    steps.reserve(places.size());
    for (const Anchor& place : places)
        steps.push_back(edits::setValue(place, value));
    return edits::transaction(steps);
}

void ValueEditor::scrub(double from, int pixels, Gesture gesture)
{
    constexpr double pixelsAcrossSlider = 300;
    const Range range = m_spec.sliderRange();
    commit(roundedFor(m_spec,
                      std::clamp(from + pixels * (range[1] - range[0]) / pixelsAcrossSlider, m_spec.low, m_spec.high)),
           gesture);
    refresh();
}

void ValueEditor::complain(const QString& message)
{
    if (std::exchange(m_complaint, message) != message)
        Q_EMIT complained();
}

void ValueEditor::adopt(QWidget* widget, int stretch)
{
    const QString place = m_key.kind && !m_spec.label.isEmpty()
                              ? m_spec.label
                              : describePath(m_bench.document.json(), path(), m_bench.document.schema());
    widget->setAccessibleName(widget->accessibleName().isEmpty() ? place : widget->accessibleName() + ": " + place);
    widget->setAccessibleDescription(m_spec.help);
    if (widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(this);
    m_row->addWidget(widget, stretch);
    if (focusProxy() == nullptr)
        setFocusProxy(widget);
}

bool ValueEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason) {
        m_typing = newGesture();
        complain({});
        refresh();
    }
    // Scrolling a form must not change the values that pass under the pointer.
    if (event->type() == QEvent::Wheel && (watched->inherits("QComboBox") || watched->inherits("QSlider"))) {
        event->ignore();
        return true;
    }
    // There is one undo history, and a text box has none of its own. On X11 a text box would also take Ctrl+E and
    // Ctrl+K, which export and find a command.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        return press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo) ||
               press->keyCombination() == (Qt::CTRL | Qt::Key_E) || press->keyCombination() == (Qt::CTRL | Qt::Key_K);
    }
    return false;
}

std::optional<double> numberTyped(const QString& text)
{
    bool isNumber = false;
    const double value = text.trimmed().replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString numberShown(double value)
{
    return QLocale().decimalPoint() == u"," ? numberText(value).replace(u'.', u',') : numberText(value);
}

double roundedFor(const KeySpec& spec, double value)
{
    const Range range = spec.sliderRange();
    const int decimals = spec.type == KeySpec::Type::Whole
                             ? 0
                             : std::max(0, 2 - static_cast<int>(std::floor(std::log10(range[1] - range[0]))));
    return QString::number(value, 'f', decimals).toDouble();
}

} // namespace throughline
