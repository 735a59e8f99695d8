#include "forms/form_row.h"

#include "level/editing.h"
#include "style/controls.h"

#include <QMouseEvent>
#include <QShortcut>
#include <QVBoxLayout>

namespace throughline {

FormRow::FormRow(Workbench& bench, const FormKey& key, const KeySpec& spec, const QString& label, ValueEditor* editor,
                 int indent)
    : m_bench(bench),
      m_key(key),
      m_help(spec.help),
      m_whyNoEffect(spec.whyNoEffect),
      m_editor(editor),
      m_line(new QHBoxLayout),
      m_label(plainLabel(label)),
      m_problem(plainLabel()),
      m_reset(toolButton("reset", tr("Reset %1").arg(label), [this] { m_key.set(m_bench, QJsonValue::Undefined); }))
{
    const JsonPath& path = key.path;
    const int character = fontMetrics().averageCharWidth();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, editor == nullptr && indent == 0 ? 8 : 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(m_line);
    column->addWidget(m_problem);
    m_problem->setWordWrap(true);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->setObjectName("problem " + path.text());
    m_problem->hide();
    m_line->setSpacing(2);
    m_line->addWidget(m_label, editor == nullptr ? 1 : 0);
    m_label->setIndent(indent * character);

    QSizePolicy keepsRoom = m_reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsRoom);
    m_reset->setIconSize({12, 12});
    m_reset->setFixedWidth(18);
    if (editor == nullptr) {
        QFont bold = m_label->font();
        bold.setBold(indent == 0);
        m_label->setFont(bold);
    } else {
        // The parts of a colour or a vector have one-letter labels, which leaves their expressions the room.
        const int usual = spec.type == KeySpec::Type::Expression && path.has(0, &Level::ownSignals) ? 7 : 15;
        m_label->setFixedWidth(label.size() == 1 ? (indent + 2) * character + 4 : usual * character);
        m_label->setWordWrap(true);
        m_label->setBuddy(editor);
        m_label->installEventFilter(this);
        m_line->addWidget(editor, 1);
        connect(editor, &ValueEditor::complained, this, &FormRow::showProblem);
        // Tab goes from one value straight to the next, so resetting has a key of its own.
        const QKeySequence keys(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        m_reset->setFocusPolicy(Qt::NoFocus);
        m_reset->setToolTip(
            plainTip(m_reset->accessibleName() + " (" + keys.toString(QKeySequence::NativeText) + u')'));
        connect(new QShortcut(keys, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut), &QShortcut::activated,
                m_reset, &QToolButton::click);
    }
    m_line->addWidget(m_reset);
    m_reset->setEnabled(path.lastIndex() < 0 && !spec.required && spec.type != KeySpec::Type::List);
}

void FormRow::addControl(QWidget* control)
{
    m_line->insertWidget(m_line->count() - 1, control);
}

bool FormRow::refreshValue()
{
    const QJsonObject& document = m_bench.document.json();
    const std::vector<JsonPath> places = m_key.places(m_bench);
    m_reset->setVisible(m_reset->isEnabled() && std::ranges::any_of(places, [&](const JsonPath& place) {
                            return !givenValue(document, place).isUndefined();
                        }));
    const bool matters = m_whyNoEffect.isEmpty() ||
                         std::ranges::any_of(places, [&](const JsonPath& place) { return hasEffect(document, place); });
    if (m_editor != nullptr) {
        m_editor->refresh();
        m_editor->setEnabled(matters);
        m_editor->setToolTip(matters ? QString() : plainTip(tr("It has no effect.") + u' ' + m_whyNoEffect));
        m_label->setCursor(matters && m_editor->canScrub() ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
    return matters;
}

void FormRow::refresh(const Diagnostics& own)
{
    const bool matters = refreshValue();
    m_problems.clear();
    QStringList late;
    for (const Diagnostic& problem : own) {
        if (m_bench.problems.isLate(problem))
            late << problem.message;
        else
            m_problems.push_back(problem);
    }
    m_label->setToolTip(plainTip((late << (matters ? m_help : m_whyNoEffect)).join(u'\n')));
    const QColor usual = matters ? theme::text : theme::quiet.darker(130);
    setTextColour(m_label, m_problems.size() < own.size() ? theme::warning : usual);
    showProblem();
}

void FormRow::showProblem()
{
    constexpr size_t mostShown = 3;
    QStringList lines;
    if (m_editor != nullptr && !m_editor->complaint().isEmpty())
        lines << m_editor->complaint();
    for (const Diagnostic& problem : std::span(m_problems).first(std::min(m_problems.size(), mostShown)))
        lines << problem.message;
    m_problem->setText(lines.join(u'\n'));
    m_problem->setVisible(!lines.isEmpty());
    if (!lines.isEmpty())
        setTextColour(m_problem, m_problems.empty() || hasErrors(m_problems) ? theme::error : theme::warning);
}

bool FormRow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const int x = qRound(mouse->position().x());
    if (!mouse->buttons().testFlag(Qt::LeftButton) || !m_editor->canScrub() || !m_editor->isEnabled())
        m_scrub.reset();
    else if (event->type() == QEvent::MouseButtonPress)
        m_scrub = {x, m_editor->inEffect().toDouble(), newGesture()};
    else if (m_scrub)
        m_editor->scrub(m_scrub->fromValue, x - m_scrub->fromX, m_scrub->gesture);
    return m_scrub.has_value();
}

} // namespace throughline
