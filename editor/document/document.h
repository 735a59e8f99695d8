// The open level: one JSON value, its history, and what it compiles to.
#pragma once

#include "authoring/edits.h"
#include "level/compiler.h"
#include "level/level_file.h"
#include "level/saving.h"

#include <QSet>
#include <QUndoStack>

namespace throughline {

/// Edits that share one, as those of a drag or of a visit to a text box do, are one undo step.
enum class Gesture : int { None = 0 };

Gesture newGesture();

class Document : public QObject {
    Q_OBJECT
public:
    Document();
    ~Document() override;

    /// Another level, with no history. `warnings` came from reading its file.
    void open(const LevelContents& contents, const Diagnostics& warnings = {});
    /// `sent` is now on disk as `saved`. From here on, undo and redo give the paths that the save has made.
    void markSaved(const QJsonObject& sent, const Saved& saved);

    /// Takes in the file as another program has left it, as one undo step. It fails if the file can't be read.
    Result<LevelFile, Diagnostic> reload();
    /// The file is gone, or is no longer this level, so closing it would lose something.
    void markUnsaved() { m_history.resetClean(); }

    const LevelContents& contents() const { return m_contents; }
    const QJsonObject& json() const { return m_contents.json; }
    const Level& level() const { return *m_compiled.level; }
    const std::shared_ptr<const Level>& sharedLevel() const { return m_compiled.level; }
    /// With the last good value in place of each bad one.
    const QJsonObject& jsonInUse() const { return m_compiled.level->document; }
    const std::vector<AssetUse>& assets() const { return m_compiled.assets; }
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    /// Whether it differs from what was last opened or saved, whatever has happened to the file since.
    bool hasEdits() const { return json() != m_asSaved; }

    /// One undo step. Gives what the edit has made or moved, if anything. If it fails, `refused` says why.
    std::optional<JsonPath> apply(const Edit& edit, const QString& label, Gesture gesture = Gesture::None);
    /// As `apply`, but in place of the gesture's last edit. For a value that is being typed, whose first digits would
    /// otherwise leave their mark.
    void revise(const Edit& edit, const QString& label, Gesture gesture);
    /// As `edits::setValue`. A value that is set back to what the file had gets the file's form back too.
    void set(const JsonPath& path, const QJsonValue& value, const QString& label, Gesture gesture = Gesture::None);
    /// With the inputs of the level's own shaders.
    const KeySpec& schema() const { return *level().spec; }
    Anchor anchor(const JsonPath& path) const { return {json(), path, schema()}; }

    /// What to put in the level for a file that the designer has picked.
    QString importFile(const QString& absolutePath);
    /// Those that the designer has picked since the level was opened.
    const AllowedFiles& allowedFiles() const { return m_allowedFiles; }
    /// For when files that the level names have changed on disk.
    void reloadAssets();

    /// What reading and compiling it has found.
    Diagnostics diagnostics() const;
    /// What the latest change changed, down to a key of an entity. After opening or saving, it is the whole level.
    const std::vector<JsonPath>& changedPaths() const { return m_changedPaths; }
    /// Whether one of those is within the path, or holds it.
    bool hasChanged(const JsonPath& path) const;
    /// Whether that was only to the settings of materials, with no problem or file coming or going.
    bool changedOnlyMaterials() const { return m_changedOnlyMaterials; }
    /// While `changed` is emitted for an edit of items: those that are to be selected now.
    const std::optional<Items>& editedItems() const { return m_editedItems; }
    /// Each edit gives a new number, and undo and redo bring back the old one.
    int revision() const { return m_revision; }

Q_SIGNALS:
    void opened();
    void changed();
    void saved();
    void refused(const QString& why);
    /// An edit has had to change something else as well.
    void remarked(const QString& what);
    void assetsChanged();

private:
    class Command;
    struct State {
        QJsonObject json;
        int revision = 0;
    };

    std::optional<JsonPath> commit(const Result<Changed>& changed, const QString& label, Gesture gesture);
    void push(const QJsonObject& json, const QString& label, Gesture gesture = Gesture::None);
    void applyState(const State& state, size_t relocationsBefore);
    void compile(std::vector<JsonPath> changedPaths = {JsonPath()});

    LevelContents m_contents;
    AllowedFiles m_allowedFiles;
    QJsonObject m_asOpened;
    QJsonObject m_asSaved;
    std::vector<Relocation> m_relocations;
    QUndoStack m_history;
    LevelCompiler m_compiler;
    CompiledLevel m_compiled;
    std::vector<JsonPath> m_changedPaths;
    bool m_changedOnlyMaterials = false;
    std::optional<Items> m_editedItems;
    int m_revision = 0;
    int m_lastRevision = 0;
    Diagnostics m_fileWarnings;
};

} // namespace throughline
