// One key of the level format. Reading, validation, key order, forms, the schema and the reference all come from these.
#pragma once

#include "level/json_path.h"
#include "level/level.h"

#include <functional>

namespace throughline {

class FormulaCache;

enum class Asset { None, Music, Sound, Texture, Shape, Words, Shader };

/// In an entity, the warnings that are marked as intended. It has no member: it is read from the document.
inline constexpr QLatin1String intendedKey("intended");

struct KeySpec {
    enum class Type {
        Boolean,
        Whole,
        Number,
        Expression, ///< a number or an expression string
        Text,
        Choice,
        Reference, ///< a name under `section`, one of `choices`, or the path of an `asset`
        Tuple,     ///< an array with a fixed meaning for each place
        List,
        Map, ///< an object whose keys are the designer's names
        Object,
    };

    QString key;
    MemberId member;
    Type type = Type::Object;
    QString label;
    QString help;
    QString unit;
    QJsonValue fallback{QJsonValue::Undefined};
    bool required = false;
    bool isRule = false; ///< changes how the game goes; any other changes only how it looks or sounds
    std::optional<Mode> onlyIn;
    std::optional<Pace> onlyAt; ///< in a block field
    int since = 1;              ///< the lowest `format` of a level that uses it
    /// Gives the value in effect of a key beside this one.
    using Beside = std::function<QJsonValue(const MemberId&)>;
    /// Null if it always has an effect.
    std::function<bool(const Beside&)> hasEffect;
    QString whyNoEffect;

    double low = -1e9; ///< a plain number outside is an error; an expression's value is clamped
    double high = 1e9;
    std::optional<Range> usual; ///< what a slider covers, where that is less than all that is allowed

    QStringList choices;
    QString section;
    Asset asset = Asset::None;

    QStringList parts;      ///< a tuple's places
    bool isColour = false;  ///< the last place may be left out
    bool isUniform = false; ///< one value may stand for all places
    bool isPicture = false; ///< a list of texts that are read as the rows of a picture
    bool isSwitch = false;  ///< an expression for which true and false are read as 1 and 0
    int mostItems = 100000; ///< of a list or a map; for a text, its letters

    std::vector<KeySpec> children; ///< an object's members, or the one kind of item in a tuple, list or map
    QString bareKey;               ///< this member's value may be written in place of the object
    bool bareNeedsSuffix = false;  ///< of a shader's picture: nothing else would tell it from an expression
    /// For an object whose members depend on what stands beside it.
    std::function<const KeySpec*(const QJsonValue& owner)> variant;

    /// Where the value comes from when it is left out: a path from the level, or else a member beside this one. The
    /// first that the level's game has is used.
    std::vector<std::vector<MemberId>> sources;
    bool inheritsPresence = false;  ///< it is true if the source is given at all
    std::vector<MemberId> yieldsTo; ///< with one of these beside it, it has no default

    /// Puts a valid value, or the default for an undefined one, into its member of a typed struct.
    std::function<void(void* owner, const QJsonValue& value, const KeySpec& spec, FormulaCache& formulas)> store;
    /// Fills that member from `sources`, where it was left out. Null if nothing in it inherits.
    std::function<void(void* owner, const KeySpec& spec, const Level& level)> inherit;
    /// Fills that member from the same member of another struct, where it was left out.
    std::function<void(void* owner, const void* other, const KeySpec& spec)> fillFrom;

    bool is(const MemberId& other) const { return member == other; }
    const KeySpec& item() const { return children.front(); }
    const KeySpec* child(const QString& name) const;
    const KeySpec& within(const QJsonValue& owner) const { return variant != nullptr ? *variant(owner) : *this; }
    bool appliesTo(Mode mode) const { return !onlyIn || *onlyIn == mode; }
    bool appliesAt(Mode mode, Pace pace) const { return mode != Mode::Blocks || !onlyAt || *onlyAt == pace; }
    bool appliesTo(const Level& level) const
    {
        return appliesTo(level.mode) && appliesAt(level.mode, level.field.pace);
    }
    bool holdsObjects() const { return type == Type::List && item().type == Type::Object; }
    bool isBare(const QJsonValue& value) const;
    Range sliderRange() const { return usual.value_or(Range{low, high}); }

    /// The long form of a bare object, a uniform tuple or a colour without alpha. Anything else comes back as it is.
    QJsonValue expanded(const QJsonValue& value) const;
};

/// The schema table: the description of a whole level. It knows no shader's file, so it takes the properties of a
/// level's own shaders for what they look like. `Level::spec` knows them all, with their defaults.
const KeySpec& levelSpec();

/// The table for a level with these shaders. It lasts as long as the process, so forms may point into it.
const KeySpec& levelSpecWith(const Named<ShaderFile>& shaders);

/// Of a member that several keys share, such as a look's, the level's own.
const KeySpec& specOf(const MemberId& member);

/// Null for an unknown key. The path is in long form, whatever form the document has.
const KeySpec* specAt(const QJsonValue& document, const JsonPath& path, const KeySpec& root = levelSpec());

/// Calls `visit` for each known value in the document, holders first, with its path as written.
void forEachValue(const QJsonValue& document,
                  const std::function<void(const JsonPath&, const KeySpec&, const QJsonValue&)>& visit,
                  const KeySpec& root = levelSpec());

Mode modeOf(const QJsonValue& document);
Pace paceOf(const QJsonValue& document);
/// As `Level::followsSong`.
bool followsSong(const QJsonValue& document);
/// As the `mode` key has it.
const QString& modeName(Mode mode);
/// The least that is a level.
QJsonObject emptyLevel(Mode mode = Mode::Tunnel);

} // namespace throughline
