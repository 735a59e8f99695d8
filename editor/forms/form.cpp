#include "forms/form.h"

#include "authoring/entities.h"
#include "forms/entity_summary.h"
#include "forms/expression_editor.h"
#include "forms/name_editors.h"
#include "forms/plain_editors.h"
#include "forms/word_list_editor.h"
#include "level/editing.h"
#include "style/controls.h"

#include <QJsonArray>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace throughline {
namespace {

constexpr int mostItemsInForm = 12;

ValueEditor* makeEditor(Workbench& bench, const JsonPath& path, const KeySpec& spec)
{
    switch (spec.type) {
    case KeySpec::Type::Whole:
    case KeySpec::Type::Number: return makeNumberEditor(bench, path, spec);
    case KeySpec::Type::Expression: return makeExpressionEditor(bench, path, spec);
    case KeySpec::Type::Text: return makeTextEditor(bench, path, spec);
    case KeySpec::Type::Choice:
    case KeySpec::Type::Reference: return makeNameEditor(bench, path, spec);
    case KeySpec::Type::Tuple: return makeColourEditor(bench, path, spec);
    case KeySpec::Type::List:
        if (spec.item().type == KeySpec::Type::Text)
            return makeWordListEditor(bench, path, spec);
        return spec.item().type == KeySpec::Type::Reference ? makeNameListEditor(bench, path, spec)
                                                            : makeNumberListEditor(bench, path, spec);
    default: return makeSwitchEditor(bench, path, spec);
    }
}

} // namespace

Form::Form(Workbench& bench) : m_bench(bench)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Form"));
    setMinimumWidth(50 * fontMetrics().averageCharWidth());
    connect(&bench.document, &Document::changed, this, &Form::sync);
    connect(&bench.problems, &Problems::changed, this, &Form::sync, Qt::QueuedConnection);
    // Finding where an entity is used means going through the whole level, and an edit's frame shouldn't wait for it.
    m_summaryDue.setSingleShot(true);
    m_summaryDue.setInterval(60);
    connect(&m_summaryDue, &QTimer::timeout, this, [this] { m_summary->setText(entitySummary(m_bench, m_entity)); });
    connect(&bench.session, &Session::previewSimulated, &m_summaryDue, qOverload<>(&QTimer::start));
    connect(&bench.selection, &Selection::changed, this, &Form::reveal);
    connect(&bench, &Workbench::ticked, this, [this] {
        for (const FormRow* row : m_rows) {
            if (row->editor() != nullptr && !row->visibleRegion().isEmpty())
                row->editor()->tick();
        }
    });
    sync();
}

ValueEditor* Form::editorAt(const JsonPath& path) const
{
    const auto found = std::ranges::find_if(
        m_rows, [&](const FormRow* row) { return row->editor() != nullptr && row->path() == path; });
    return found == m_rows.end() ? nullptr : (*found)->editor();
}

bool Form::isUnfolded(const JsonPath& path) const
{
    return m_unfolded.value(path.text(), !givenValue(m_bench.document.json(), path).isUndefined());
}

void Form::planMembers(std::vector<Line>& lines, const JsonPath& path, const KeySpec& spec, int indent) const
{
    const QJsonObject& document = m_bench.document.json();
    for (const KeySpec& member : spec.children) {
        const bool isOwnEntity = path.isEmpty() && (!member.children.empty() || member.is(&Level::format) ||
                                                    member.is(&Level::id) || member.is(&Level::schema));
        const bool isInHeader = path == m_entity && path.size() == 2 && member.is(&Stage::name);
        const bool isGiven = !givenValue(document, path / member.key).isUndefined();
        const bool isFixed = member.is(&Level::mode) && isGiven;
        const bool isForProblemList = member.key == intendedKey;
        if (isOwnEntity || isInHeader || isFixed || isForProblemList ||
            (!member.appliesTo(modeOf(document)) && !isGiven))
            continue;
        if (member.variant != nullptr)
            planMembers(lines, path / member.key, member.within(valueAt(m_bench.document.jsonInUse(), path)), indent);
        else
            plan(lines, path / member.key, member, member.label, indent);
    }
}

void Form::plan(std::vector<Line>& lines, const JsonPath& path, const KeySpec& spec, const QString& label,
                int indent) const
{
    using Kind = Line::Kind;
    if (spec.type == KeySpec::Type::Object && spec.children.size() == 1) {
        plan(lines, path / spec.item().key, spec.item(), label, indent);
    } else if (spec.type == KeySpec::Type::Object) {
        // Overrides are long and mostly empty.
        const bool folds = path.size() > 2 && spec.fallback.isUndefined() && !path.has(0, &Level::materials);
        lines.push_back({folds ? Kind::Folding : Kind::Heading, path, &spec, label, indent});
        if (!folds || isUnfolded(path))
            planMembers(lines, path, spec, indent + 1);
    } else if (spec.type == KeySpec::Type::Tuple) {
        lines.push_back({spec.isColour ? Kind::Editor : Kind::Heading, path, &spec, label, indent});
        for (int part = 0; part < spec.parts.size(); ++part)
            lines.push_back({Kind::Editor, path / part, &spec.item(), spec.parts[part], indent + 1});
    } else if (spec.type == KeySpec::Type::List && spec.item().type == KeySpec::Type::Object) {
        lines.push_back({Kind::List, path, &spec, label, indent});
        const auto count = static_cast<int>(givenValue(m_bench.document.json(), path).toArray().size());
        for (int index = 0; index < std::min(count, mostItemsInForm); ++index) {
            lines.push_back(
                {Kind::Item, path / index, &spec.item(), tr("%1 of %2").arg(index + 1).arg(count), indent + 1});
            planMembers(lines, path / index, spec.item(), indent + 2);
        }
        if (count > mostItemsInForm)
            lines.push_back(
                {Kind::Overflow, path / mostItemsInForm, &spec, tr("The rest are in the Table panel."), indent + 1});
    } else {
        lines.push_back({Kind::Editor, path, &spec, label, indent});
    }
}

void Form::sync()
{
    const Document& document = m_bench.document;
    const bool sameEntity = std::exchange(m_entity, m_bench.selection.entity()) == m_bench.selection.entity();
    std::vector<Line> lines;
    const auto oldSchema = std::exchange(m_schema, document.level().spec);
    const KeySpec* spec = specAt(document.json(), m_entity, *m_schema);
    const bool isEndless = m_entity == JsonPath{&Level::endless};
    if (isEndless)
        lines.push_back({Line::Kind::Editor, m_entity, spec, tr("Go on for ever")});
    if (spec->type == KeySpec::Type::Object && (!isEndless || document.json().contains(keyOf(&Level::endless))))
        planMembers(lines, m_entity, *spec, 0);
    if (!sameEntity || lines != m_lines || widget() == nullptr) {
        const int scrolled = sameEntity ? verticalScrollBar()->value() : 0;
        const auto focused =
            std::ranges::find_if(m_rows, [&](FormRow* row) { return row->isAncestorOf(window()->focusWidget()); });
        const JsonPath focus = focused != m_rows.end() ? (*focused)->path() : JsonPath();
        m_lines = lines;
        build();
        if (ValueEditor* editor = editorAt(focus))
            editor->setFocus();
        QTimer::singleShot(0, this, [this, scrolled] { verticalScrollBar()->setValue(scrolled); });
    }

    // Each problem goes to the deepest row that holds it.
    std::vector<Diagnostics> problems(m_rows.size());
    for (const Diagnostic& problem : m_bench.problems.open()) {
        const auto holder = std::find_if(m_rows.rbegin(), m_rows.rend(),
                                         [&](const FormRow* row) { return problem.path.startsWith(row->path()); });
        // The summary says that an entity is unused, and a new one always is.
        if (holder != m_rows.rend() && problem.check != u"unused" &&
            nearestEntity(document.json(), problem.path) == m_entity)
            problems[m_rows.rend() - holder - 1].push_back(problem);
    }
    for (size_t row = 0; row < m_rows.size(); ++row)
        m_rows[row]->refresh(problems[row]);
    if (m_name != nullptr && !m_name->isModified())
        m_name->setText(entityName(document.json(), m_entity));
    m_summaryDue.start();
}

QWidget* Form::makeHeader()
{
    const QString section = m_entity.key(0);
    auto* header = new FormRow(
        m_bench, m_entity, KeySpec{.required = true},
        m_entity.size() == 2 ? entityKind(section) : entityName(m_bench.document.json(), m_entity), nullptr, 0);
    m_rows.push_back(header);
    m_name = nullptr;
    if (m_entity.size() < 2)
        return header;
    m_name = new QLineEdit;
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setMinimumWidth(30 * fontMetrics().averageCharWidth());
    connect(m_name, &QLineEdit::editingFinished, this,
            [this, box = m_name, entity = m_bench.document.anchor(m_entity)] {
                if (!box->isModified())
                    return;
                box->setModified(false);
                m_bench.rename(entity, box->text());
                sync();
            });
    header->addControl(m_name);
    return header;
}

FormRow* Form::makeRow(const Line& line)
{
    using Kind = Line::Kind;
    Document& document = m_bench.document;
    const JsonPath path = line.path;
    auto* row = new FormRow(m_bench, path, *line.spec, line.label,
                            line.kind == Kind::Editor ? makeEditor(m_bench, path, *line.spec) : nullptr, line.indent);
    if (line.kind == Kind::Folding) {
        const bool open = isUnfolded(path);
        row->addControl(toolButton(open ? "up" : "down", (open ? tr("Hide %1") : tr("Show %1")).arg(line.label),
                                   [this, path, open] {
                                       m_unfolded[path.text()] = !open;
                                       m_lines.clear();
                                       sync();
                                   }));
    } else if (line.kind == Kind::List) {
        row->addControl(toolButton("add", tr("Add to %1").arg(line.label), [this, path] { m_bench.addItem(path); }));
    } else if (line.kind == Kind::Item) {
        for (const int step : {-1, 1}) {
            row->addControl(toolButton(step < 0 ? "up" : "down", step < 0 ? tr("Move up") : tr("Move down"),
                                       [&document, path, step] {
                                           document.apply(edits::moveItem(document.anchor(path), step), tr("Reorder"));
                                       }));
        }
        row->addControl(toolButton("remove", tr("Remove"),
                                   [&document, path] { document.set(path, QJsonValue::Undefined, tr("Remove")); }));
    }
    return row;
}

void Form::build()
{
    // The old page may be in the middle of the very edit that replaces it.
    if (QWidget* old = takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    m_rows.clear();
    auto* page = new QWidget;
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 0, 4, 10);
    column->setSpacing(4);
    column->addWidget(makeHeader());
    m_summary = plainLabel(entitySummary(m_bench, m_entity), theme::quiet);
    m_summary->setWordWrap(true);
    column->addWidget(m_summary);
    for (const Line& line : m_lines)
        column->addWidget(m_rows.emplace_back(makeRow(line)));
    if (m_entity.size() == 1 && isSection(m_entity.key(0))) {
        auto* add = new QPushButton(tr("Add %1").arg(entityKind(m_entity.key(0)).toLower()));
        connect(add, &QPushButton::clicked, this, [this] { m_bench.addEntity(m_entity.key(0)); });
        column->addWidget(add);
    }
    column->addStretch();
    setWidget(page);
}

void Form::reveal(const JsonPath& focus)
{
    for (int length = 3; length < focus.size(); ++length)
        m_unfolded[focus.first(length).text()] = true;
    sync();
    const auto holder =
        std::find_if(m_rows.rbegin(), m_rows.rend(), [&](const FormRow* row) { return focus.startsWith(row->path()); });
    const Diagnostics& problems = m_bench.problems.open();
    if (focus == m_entity && std::ranges::count(problems, focus, &Diagnostic::path) > 0)
        QTimer::singleShot(30, this, [this] { verticalScrollBar()->setValue(0); });
    if (focus == m_entity || holder == m_rows.rend())
        return;
    FormRow* row = *holder;
    if (row->editor() != nullptr)
        row->editor()->setFocus();
    QTimer::singleShot(30, row, [this, row] { ensureWidgetVisible(row, 0, height() / 3); });
}

} // namespace throughline
