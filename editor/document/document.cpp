#include "document/document.h"

#include "authoring/entities.h"
#include "authoring/intended.h"
#include "level/editing.h"

#include <QDir>

#include <span>

namespace throughline {

Gesture newGesture()
{
    static int count = 0;
    return static_cast<Gesture>(++count);
}

/// The one kind of command. It knows which saves came after it, so that undo still finds the files that they moved.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, QJsonObject after, const QString& label, Gesture gesture)
        : QUndoCommand(label),
          m_document(document),
          m_before(document.json()),
          m_after(std::move(after)),
          m_relocationsBefore(document.m_relocations.size()),
          m_gesture(gesture)
    {
    }

    void undo() override { m_document.applyState(m_before, m_relocationsBefore); }
    void redo() override { m_document.applyState(m_after, m_relocationsBefore); }
    int id() const override { return m_gesture == Gesture::None ? -1 : static_cast<int>(m_gesture); }

    bool mergeWith(const QUndoCommand* other) override
    {
        m_after = static_cast<const Command*>(other)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    QJsonObject m_before;
    QJsonObject m_after;
    size_t m_relocationsBefore;
    Gesture m_gesture;
};

Document::Document()
{
    open({{{"format", 1}, {"mode", "tunnel"}}, {}, QDir::homePath()});
}

Document::~Document()
{
    m_history.disconnect();
}

void Document::open(const LevelContents& contents, const Diagnostics& warnings)
{
    m_contents = contents;
    m_allowedFiles.clear();
    for (const QString& path : contents.imported)
        m_allowedFiles.insert(realPlace(path));
    m_asOpened = m_asSaved = contents.json;
    m_fileWarnings = warnings;
    m_notFinite.clear();
    m_findings.clear();
    m_compiler = LevelCompiler();
    m_selection = {};
    m_history.clear();
    m_relocations.clear();
    compile();
    Q_EMIT opened();
    Q_EMIT selected({});
}

void Document::markSaved(const QJsonObject& sent, const Saved& saved)
{
    // An edit that was not the designer's, such as a detected grid, may have come while it was being saved.
    const QJsonObject latest = json();
    if (!saved.relocation.changesNothing())
        m_relocations.push_back(saved.relocation);
    m_contents = saved.contents;
    m_asSaved = saved.contents.json;
    m_fileWarnings.clear();
    m_history.setClean();
    if (latest != sent) {
        m_contents.json = saved.relocation.appliedTo(latest);
        markUnsaved();
    }
    compile();
    Q_EMIT changed();
    Q_EMIT this->saved();
}

Result<LevelFile, Diagnostic> Document::reload()
{
    auto file = readLevelFile(m_contents.path);
    if (file) {
        push(file->document, tr("Reload"));
        LevelContents contents = m_contents;
        contents.digest = file->digest;
        markSaved(json(), {contents});
    }
    return file;
}

std::optional<JsonPath> Document::apply(const Edit& edit, const QString& label, Gesture gesture)
{
    const Result<Changed> changed = edit.appliedTo(json(), sharedLevel());
    if (!changed) {
        Q_EMIT refused(changed.error());
        return {};
    }
    push(changed->document, label, gesture);
    return changed->entity.isEmpty() ? std::nullopt : std::optional(changed->entity);
}

void Document::set(const JsonPath& path, const QJsonValue& value, const QString& label, Gesture gesture)
{
    QJsonObject after = edited(json(), path, value);
    // Resetting a value is meant to remove it, even one that the file had.
    if (!value.isUndefined() || path.lastIndex() >= 0)
        after = withOriginalForm(withOriginalForm(after, path, m_asSaved), path, m_asOpened);
    push(after, label, gesture);
}

void Document::push(const QJsonObject& json, const QString& label, Gesture gesture)
{
    if (json != m_contents.json)
        m_history.push(new Command(*this, json, label, gesture));
}

void Document::applyState(QJsonObject json, size_t relocationsBefore)
{
    for (const Relocation& relocation : std::span(m_relocations).subspan(relocationsBefore))
        json = relocation.appliedTo(json);
    const JsonPath selection = m_selection;
    m_selection = nearestEntity(json, anchor(selection).in(json).value_or(selection));
    m_contents.json = json;
    compile();
    Q_EMIT changed();
    if (selection != m_selection)
        Q_EMIT selected(m_selection);
}

void Document::compile()
{
    m_compiled = m_compiler.compile(json(), m_contents.folder);
    gatherProblems();
}

void Document::reloadAssets()
{
    compile();
    Q_EMIT changed();
    Q_EMIT assetsChanged();
}

void Document::reportNotFinite(const QStringList& expressions)
{
    if (expressions.isEmpty())
        return;
    m_notFinite.unite({expressions.begin(), expressions.end()});
    gatherProblems();
}

void Document::setFindings(Finder finder, const Diagnostics& findings)
{
    m_findings[finder] = findings;
    gatherProblems();
}

void Document::gatherProblems()
{
    Diagnostics all = m_compiled.diagnostics;
    all.insert(all.end(), m_fileWarnings.begin(), m_fileWarnings.end());
    for (const auto& [finder, findings] : m_findings)
        all.insert(all.end(), findings.begin(), findings.end());
    if (!m_notFinite.isEmpty()) {
        forEachValue(json(), [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
            if (spec.type == KeySpec::Type::Expression && m_notFinite.contains(value.toString()) &&
                std::ranges::count(all, path, &Diagnostic::path) == 0)
                all.push_back(finding("not-finite", path,
                                      tr("At some moment the result was not a finite number, and was used as 0.")));
        });
    }
    for (Diagnostic& problem : all)
        problem.path = longPath(json(), problem.path);
    std::ranges::stable_partition(all, &Diagnostic::isError);
    const auto marked =
        std::ranges::stable_partition(all, [this](const Diagnostic& each) { return !isIntended(json(), each); });
    const Diagnostics intended(marked.begin(), marked.end());
    all.erase(marked.begin(), marked.end());
    if (std::pair(std::exchange(m_problems, all), std::exchange(m_intended, intended)) != std::pair(all, intended))
        Q_EMIT problemsChanged();
}

QString Document::importFile(const QString& absolutePath)
{
    m_allowedFiles.insert(realPlace(absolutePath));
    const QString relative = QDir(m_contents.folder).relativeFilePath(absolutePath);
    if (!m_contents.path.isEmpty() && staysInside(relative))
        return asFileName(relative);
    m_contents.imported.insert(absolutePath);
    return absolutePath;
}

void Document::select(const JsonPath& path)
{
    m_selection = nearestEntity(json(), path);
    Q_EMIT selected(path);
}

} // namespace throughline
