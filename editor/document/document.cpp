#include "document/document.h"

#include "authoring/entities.h"
#include "level/editing.h"
#include "level/format_version.h"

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
          m_before{document.json(), document.m_revision},
          m_after{std::move(after), ++document.m_lastRevision},
          m_relocationsBefore(document.m_relocations.size()),
          m_gesture(gesture)
    {
    }

    const QJsonObject& before() const { return m_before.json; }

    void undo() override { m_document.applyState(m_before, m_relocationsBefore); }
    void redo() override { m_document.applyState(m_after, m_relocationsBefore); }
    int id() const override { return m_gesture == Gesture::None ? -1 : static_cast<int>(m_gesture); }

    bool mergeWith(const QUndoCommand* other) override
    {
        m_after = static_cast<const Command*>(other)->m_after;
        setObsolete(m_after.json == m_before.json);
        return true;
    }

private:
    Document& m_document;
    State m_before;
    State m_after;
    size_t m_relocationsBefore;
    Gesture m_gesture;
};

Document::Document()
{
    open({emptyLevel(), {}, QDir::homePath()});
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
    m_compiler = LevelCompiler();
    m_revision = ++m_lastRevision;
    m_history.clear();
    m_relocations.clear();
    compile();
    Q_EMIT opened();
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
    return commit(edit.appliedTo(json(), sharedLevel()), label, gesture);
}

void Document::revise(const Edit& edit, const QString& label, Gesture gesture)
{
    const auto* last = static_cast<const Command*>(m_history.command(m_history.index() - 1));
    const bool isOfGesture = last != nullptr && last->id() == static_cast<int>(gesture) && !m_history.isClean();
    commit(isOfGesture
               ? edit.appliedTo(last->before(), LevelCompiler().compile(last->before(), m_contents.folder).level)
               : edit.appliedTo(json(), sharedLevel()),
           label, gesture);
}

std::optional<JsonPath> Document::commit(const Result<Changed>& changed, const QString& label, Gesture gesture)
{
    if (!changed) {
        Q_EMIT refused(changed.error());
        return {};
    }
    m_editedItems = changed->items;
    push(withFormatAfterEdit(json(), changed->document), label, gesture);
    m_editedItems.reset();
    if (!changed->remark.isEmpty())
        Q_EMIT remarked(changed->remark);
    return changed->entity.isEmpty() ? std::nullopt : std::optional(changed->entity);
}

void Document::set(const JsonPath& path, const QJsonValue& value, const QString& label, Gesture gesture)
{
    QJsonObject after = edited(json(), path, value, schema());
    // Resetting a value is meant to remove it, even one that the file had.
    if (!value.isUndefined() || path.lastIndex() >= 0)
        after = withOriginalForm(withOriginalForm(after, path, m_asSaved), path, m_asOpened);
    // No key of a material needs a later format.
    push(path.has(0, &Level::materials) ? after : withFormatAfterEdit(json(), after), label, gesture);
}

void Document::push(const QJsonObject& json, const QString& label, Gesture gesture)
{
    if (json != m_contents.json)
        m_history.push(new Command(*this, json, label, gesture));
}

void Document::applyState(const State& state, size_t relocationsBefore)
{
    constexpr int partOfAProperty = 6;
    QJsonObject json = state.json;
    for (const Relocation& relocation : std::span(m_relocations).subspan(relocationsBefore))
        json = relocation.appliedTo(json);
    const QJsonObject before = std::exchange(m_contents.json, json);
    m_revision = state.revision;
    compile(differences(before, json, partOfAProperty));
    Q_EMIT changed();
}

void Document::compile(std::vector<JsonPath> changedPaths)
{
    m_changedPaths = std::move(changedPaths);
    const CompiledLevel before =
        std::exchange(m_compiled, m_compiler.compileEdited(json(), m_contents.folder, m_changedPaths));
    m_changedOnlyMaterials = before.level && level().differsOnlyInMaterialsFrom(*before.level);
}

void Document::reloadAssets()
{
    compile();
    Q_EMIT changed();
    Q_EMIT assetsChanged();
}

Diagnostics Document::diagnostics() const
{
    Diagnostics all = m_compiled.diagnostics;
    all.insert(all.end(), m_fileWarnings.begin(), m_fileWarnings.end());
    return all;
}

bool Document::hasChanged(const JsonPath& path) const
{
    return std::ranges::any_of(
        m_changedPaths, [&](const JsonPath& changed) { return changed.startsWith(path) || path.startsWith(changed); });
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

} // namespace throughline
