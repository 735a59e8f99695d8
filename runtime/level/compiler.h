// Turns a document into a Level that can always be played, and the list of what is wrong with it.
#pragma once

#include "level/assets.h"
#include "level/diagnostic.h"
#include "level/formula_cache.h"
#include "level/level.h"
#include "level/shader_file.h"
#include "level/word_lists.h"

#include <QJsonObject>

namespace throughline {

struct CompiledLevel {
    std::shared_ptr<const Level> level;
    Diagnostics diagnostics;
    std::vector<AssetUse> assets;
};

/// Remembers the last document's good values, for use in place of the next one's bad ones.
class LevelCompiler {
public:
    /// A game with signal sets of its own passes a table that has them.
    explicit LevelCompiler(SignalTable base = {}) : m_base(std::move(base)) {}

    CompiledLevel compile(const QJsonObject& document, const QString& folder);
    /// The same, for the last document with edits at those paths. It is far quicker if they are all within materials,
    /// and it then does not look at any file again.
    CompiledLevel compileEdited(const QJsonObject& document, const QString& folder,
                                const std::vector<JsonPath>& edited);

private:
    std::optional<CompiledLevel> withMaterialsEdited(const QJsonObject& document, const std::vector<JsonPath>& edited);
    Named<ShaderFile> readShaders(const QJsonObject& document, const QString& folder, Diagnostics& diagnostics);
    void load(Level& level);
    void loadWords(Level& level, Diagnostics& diagnostics);

    SignalTable m_base;
    CompiledLevel m_last;
    QJsonObject m_lastGood;
    Level m_loaded; ///< the last document's stages and materials, before any check has changed them
    FormulaCache m_formulas;
    ShaderFiles m_shaderFiles;
    WordFiles m_wordFiles;
    GatheredWords m_gathered;
};

/// The one stage of a level that lists none.
QJsonObject defaultStage();
/// What a wave with no type sends.
const Enemy& defaultEnemy();

/// What is drawn where the level names no material. The roles are the keys of default_materials.json.
const Material& defaultMaterial(const QString& role);

} // namespace throughline
