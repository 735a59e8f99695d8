#include "forms/form.h"

#include "authoring/entities.h"
#include "forms/entity_summary.h"
#include "forms/expression_editor.h"
#include "forms/item_summary.h"
#include "forms/name_editors.h"
#include "forms/piece_editor.h"
#include "forms/plain_editors.h"
#include "forms/shader_commands.h"
#include "forms/timing_editors.h"
#include "forms/word_list_editor.h"
#include "style/controls.h"

#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace throughline {
namespace {

/// Null for a line that has none.
ValueEditor* makeEditor(Workbench& bench, const FormLine& line)
{
    const FormKey& key = line.key;
    const KeySpec& spec = *line.spec;
    if (line.kind == FormLine::Kind::WaveTiming)
        return makeWaveTimingEditor(bench, key, spec);
    if (line.kind == FormLine::Kind::EnemyTiming)
        return makeEnemyTimingEditor(bench, key, spec);
    if (line.kind != FormLine::Kind::Editor)
        return nullptr;
    if (spec.is(&Stage::repeats))
        return makeNameEditor(bench, key, spec);
    switch (spec.type) {
    case KeySpec::Type::Whole:
    case KeySpec::Type::Number: return makeNumberEditor(bench, key, spec);
    case KeySpec::Type::Expression: return makeExpressionEditor(bench, key, spec);
    case KeySpec::Type::Text: return makeTextEditor(bench, key, spec);
    case KeySpec::Type::Choice:
    case KeySpec::Type::Reference: return makeNameEditor(bench, key, spec);
    case KeySpec::Type::Tuple: return makeColourEditor(bench, key, spec);
    case KeySpec::Type::List:
        if (spec.isPicture)
            return makePieceEditor(bench, key, spec);
        if (spec.item().type == KeySpec::Type::Text)
            return makeWordListEditor(bench, key, spec);
        return spec.item().type == KeySpec::Type::Reference ? makeNameListEditor(bench, key, spec)
                                                            : makeNumberListEditor(bench, key, spec);
    default: return makeSwitchEditor(bench, key, spec);
    }
}

std::optional<size_t> deepestHolder(const std::vector<JsonPath>& holders, const JsonPath& path)
{
    std::optional<size_t> deepest;
    for (size_t index = 0; index < holders.size(); ++index) {
        if (path.startsWith(holders[index]) && (!deepest || holders[index].size() >= holders[*deepest].size()))
            deepest = index;
    }
    return deepest;
}

} // namespace

Form::Form(Workbench& bench) : m_bench(bench), m_footer(plainLabel({}, theme::warning))
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Form"));
    setMinimumWidth(50 * fontMetrics().averageCharWidth());
    m_footer->setParent(this);
    m_footer->setObjectName("late problems");
    m_footer->setWordWrap(true);
    m_footer->setMargin(6);
    m_footer->setAlignment(Qt::AlignTop);
    m_footer->setAutoFillBackground(true);
    m_footer->setBackgroundRole(QPalette::Base);
    connect(&bench.document, &Document::changed, this, &Form::followEdit);
    connect(&bench.problems, &Problems::changed, this, &Form::sync, Qt::QueuedConnection);
    // Finding where an entity is used means going through the whole level, and an edit's frame shouldn't wait for it.
    m_summaryDue.setSingleShot(true);
    m_summaryDue.setInterval(60);
    connect(&m_summaryDue, &QTimer::timeout, this, [this] { m_summary->setText(summary()); });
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

/// No row comes or goes with a material's numbers, and none inherits from them.
void Form::followEdit()
{
    const Document& document = m_bench.document;
    const auto hasOtherRows = [&] { return m_entity && document.hasChanged(*m_entity / &Material::base); };
    if (!document.changedOnlyMaterials() || !m_entity || !m_entity->has(0, &Level::materials) || hasOtherRows()) {
        sync();
        return;
    }
    for (FormRow* row : m_rows) {
        if (document.hasChanged(row->path()))
            row->refreshValue();
    }
}

void Form::sync()
{
    const Document& document = m_bench.document;
    const std::optional<JsonPath> entity =
        m_bench.selection.isEntity() ? std::optional(m_bench.selection.entity()) : std::nullopt;
    const bool sameEntity = std::exchange(m_entity, entity) == entity;
    std::vector<FormLine> lines = planForm(m_bench, m_unfolded);
    if (!sameEntity || widget() == nullptr) {
        makePage();
        QTimer::singleShot(0, this, [this] { verticalScrollBar()->setValue(0); });
    }
    if (lines != m_lines) {
        const bool isNewPage = m_lines.empty();
        showLines(std::move(lines));
        if (!isNewPage)
            followTabOrder();
    }
    showProblems();
    if (m_name != nullptr && !m_name->isModified())
        m_name->setText(entityName(document.json(), *m_entity));
    m_summaryDue.start();
}

std::vector<JsonPath> Form::rowPaths() const
{
    std::vector<JsonPath> paths;
    std::ranges::transform(m_rows, std::back_inserter(paths), &FormRow::path);
    return paths;
}

void Form::showProblems()
{
    const std::vector<JsonPath> paths = rowPaths();
    std::vector<Diagnostics> problems(m_rows.size());
    QStringList late;
    for (const Diagnostic& problem : m_bench.problems.open()) {
        const std::optional<size_t> row = deepestHolder(paths, problem.path);
        const QJsonObject& document = m_bench.document.json();
        // The summary says that an entity is unused, and a new one always is.
        if (!row || problem.check == u"unused" ||
            nearestEntity(document, problem.path) != nearestEntity(document, paths[*row]))
            continue;
        problems[*row].push_back(problem);
        if (m_bench.problems.isLate(problem))
            late << problem.message;
    }
    for (size_t row = 0; row < m_rows.size(); ++row)
        m_rows[row]->refresh(problems[row]);
    late.removeDuplicates();
    m_footer->setText(late.size() > 1 ? late.front() + u' ' + tr("Problems has %1 more.").arg(late.size() - 1)
                                      : late.value(0));
    placeFooter();
}

void Form::placeFooter()
{
    const int tall =
        m_footer->text().isEmpty() ? 0 : std::min(height() / 3, m_footer->heightForWidth(viewport()->width()));
    m_footer->setVisible(tall > 0);
    m_footer->setGeometry(0, height() - tall, viewport()->width(), tall);
    if (viewportMargins().bottom() != tall)
        setViewportMargins(0, 0, 0, tall);
}

void Form::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    placeFooter();
}

QString Form::summary()
{
    return m_bench.selection.isEntity() ? entitySummary(m_bench, m_bench.selection.entity())
                                        : itemsSummary(m_bench.arrangement(), m_bench.selection.items());
}

QWidget* Form::makeHeader()
{
    const JsonPath& entity = *m_entity;
    auto* header = new FormRow(
        m_bench, {entity}, KeySpec{.required = true},
        entity.size() == 2 ? entityKind(entity.key(0)) : entityName(m_bench.document.json(), entity), nullptr, 0);
    m_rows.push_back(header);
    if (entity.size() < 2)
        return header;
    m_name = new QLineEdit;
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setMinimumWidth(30 * fontMetrics().averageCharWidth());
    connect(m_name, &QLineEdit::editingFinished, this, [this, box = m_name, place = m_bench.document.anchor(entity)] {
        if (!box->isModified())
            return;
        box->setModified(false);
        m_bench.rename(place, box->text());
        sync();
    });
    header->addControl(m_name);
    return header;
}

QWidget* Form::makeButton(const FormLine& line)
{
    if (line.kind >= FormLine::Kind::EditShader)
        return makeShaderButton(m_bench, line);
    const auto button = [this](const QString& text, const QString& help, Edit (*edit)(const ItemsAnchor&)) {
        auto* made = new QPushButton(text);
        made->setToolTip(help);
        connect(made, &QPushButton::clicked, this, [this, text, edit] {
            if (edit != nullptr)
                m_bench.document.apply(edit(m_bench.selection.anchor()), text);
            else
                Q_EMIT m_bench.wordsWanted();
        });
        return made;
    };
    switch (line.kind) {
    case FormLine::Kind::MakeEditable:
        return button(tr("Make editable"), tr("Turns the stage's drawn enemies into placed ones, with the same words."),
                      edits::makeEditable);
    case FormLine::Kind::Link:
        return button(tr("Link the stages"), tr("The later ones repeat the first, and change with it."),
                      edits::linkStages);
    case FormLine::Kind::Unlink:
        return button(tr("Unlink"), tr("Each gets its own copy of all that it shares."), edits::unlinkStages);
    default: return button(tr("Type words"), tr("A word for each of them in turn (Enter, on the timeline)."), nullptr);
    }
}

FormRow* Form::makeRow(const FormLine& line)
{
    using Kind = FormLine::Kind;
    Document& document = m_bench.document;
    const JsonPath path = line.key.path;
    auto* row = new FormRow(m_bench, line.key, *line.spec, line.label, makeEditor(m_bench, line), line.indent);
    if (line.kind == Kind::Folding) {
        const bool open = line.isOpen;
        row->addControl(
            toolButton(open ? "up" : "down", (open ? tr("Hide %1") : tr("Show %1")).arg(line.label), [this, row, open] {
                m_unfolded[row->path().text()] = !open;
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
        row->addControl(toolButton("remove", tr("Remove"), [this, path] { m_bench.removeItem(path); }));
    }
    return row;
}

void Form::makePage()
{
    // The old page may be in the middle of the very edit that replaces it.
    if (QWidget* old = takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    m_rows.clear();
    m_lines.clear();
    m_lineWidgets.clear();
    auto* page = new QWidget;
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 0, 4, 10);
    column->setSpacing(4);
    m_name = nullptr;
    m_summary = plainLabel(summary(), theme::quiet);
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    // What it says of a stage or of items comes late, and must not move the rows.
    if (!m_entity || m_entity->size() == 2)
        m_summary->setFixedHeight(2 * fontMetrics().lineSpacing());
    if (m_entity) {
        column->addWidget(makeHeader());
        column->addWidget(m_summary);
    }
    m_lineColumn = new QVBoxLayout;
    column->addLayout(m_lineColumn);
    if (m_entity && m_entity->size() == 1 && isSection(m_entity->key(0))) {
        const QString section = m_entity->key(0);
        auto* add = new QPushButton(tr("Add %1").arg(entityKind(section).toLower()));
        connect(add, &QPushButton::clicked, this, [this, section] { m_bench.addEntity(section); });
        column->addWidget(add);
    }
    column->addStretch(1);
    setWidget(page);
}

/// A row that stays is the same widget as before, so typing in it goes on undisturbed.
void Form::showLines(std::vector<FormLine> lines)
{
    const std::vector<FormLine> oldLines = std::exchange(m_lines, std::move(lines));
    std::vector<QWidget*> unused = std::exchange(m_lineWidgets, {});
    m_rows.resize(m_entity ? 1 : 0);
    while (m_lineColumn->count() > 0)
        delete m_lineColumn->takeAt(0);
    for (const FormLine& line : m_lines) {
        const auto old = std::ranges::find(oldLines, line);
        const bool isButton = line.kind >= FormLine::Kind::TypeWords;
        QWidget* widget = old != oldLines.end() ? std::exchange(unused[old - oldLines.begin()], nullptr) : nullptr;
        if (widget == nullptr)
            widget = isButton ? makeButton(line) : makeRow(line);
        m_lineColumn->addWidget(m_lineWidgets.emplace_back(widget));
        widget->show();
        if (!isButton)
            m_rows.push_back(static_cast<FormRow*>(widget));
    }
    // What is selected is said under its first heading.
    if (!m_entity)
        m_lineColumn->insertWidget(1, m_summary);
    // A row may be in the middle of the very edit that removes it.
    for (QWidget* widget : unused) {
        if (widget != nullptr) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

void Form::followTabOrder()
{
    QWidget* last = m_name;
    for (QWidget* line : m_lineWidgets) {
        for (QWidget* each : QList{line} + line->findChildren<QWidget*>()) {
            if ((each->focusPolicy() & Qt::TabFocus) == 0 || each->focusProxy() != nullptr ||
                each->window() != window())
                continue;
            if (last != nullptr)
                setTabOrder(last, each);
            last = each;
        }
    }
}

void Form::reveal(const JsonPath& focus)
{
    for (int length = 3; length < focus.size(); ++length)
        m_unfolded[focus.first(length).text()] = true;
    sync();
    if (!m_entity)
        return;
    const std::optional<size_t> holder = deepestHolder(rowPaths(), focus);
    const Diagnostics& problems = m_bench.problems.open();
    if (focus == m_entity && std::ranges::count(problems, focus, &Diagnostic::path) > 0)
        QTimer::singleShot(30, this, [this] { verticalScrollBar()->setValue(0); });
    if (focus == m_entity || !holder)
        return;
    FormRow* row = m_rows[*holder];
    if (row->editor() != nullptr)
        row->editor()->setFocus();
    QTimer::singleShot(30, row, [this, row] { ensureWidgetVisible(row, 0, height() / 3); });
}

} // namespace throughline
