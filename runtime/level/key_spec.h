// One key of the level format. Reading, validation, key order, forms, the schema and the reference all come from these.
#pragma once

#include "level/json_path.h"
#include "level/level.h"

#include <functional>

namespace throughline {

class FormulaCache;

enum class Asset { None, Music, Sound, Texture, Shape, Words };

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
    Type type = Type::Object;
    QString label;
    QString help;
    QString unit;
    QJsonValue fallback{QJsonValue::Undefined};
    bool required = false;
    bool isRule = false; ///< changes how the game goes; any other changes only how it looks or sounds
    std::optional<Mode> onlyIn;

    double low = -1e9; ///< a plain number outside is an error; an expression's value is clamped
    double high = 1e9;
    std::optional<Range> usual; ///< what a slider covers, where that is less than all that is allowed

    QStringList choices;
    QString section;
    Asset asset = Asset::None;

    QStringList parts;      ///< a tuple's places
    bool isColour = false;  ///< the last place may be left out
    bool isUniform = false; ///< one value may stand for all places
    int mostItems = 100000;

    std::vector<KeySpec> children; ///< an object's members, or the one kind of item in a tuple, list or map
    QString bareKey;               ///< this member's value may be written in place of the object
    /// For an object whose members depend on what stands beside it.
    const KeySpec* (*variant)(const QJsonValue& owner) = nullptr;

    /// Puts a valid value, or the default for an undefined one, into its member of a typed struct.
    std::function<void(void* owner, const QJsonValue& value, const KeySpec& spec, FormulaCache& formulas)> store;

    const KeySpec& item() const { return children.front(); }
    const KeySpec* child(const QString& name) const;
    const KeySpec& within(const QJsonValue& owner) const { return variant != nullptr ? *variant(owner) : *this; }
    bool appliesTo(Mode mode) const { return !onlyIn || *onlyIn == mode; }
    bool isBare(const QJsonValue& value) const;
    Range sliderRange() const { return usual.value_or(Range{low, high}); }

    /// The long form of a bare object, a uniform tuple or a colour without alpha. Anything else comes back as it is.
    QJsonValue expanded(const QJsonValue& value) const;
};

/// The schema table: the description of a whole level.
const KeySpec& levelSpec();

/// Null for an unknown key. The path is in long form, whatever form the document has.
const KeySpec* specAt(const QJsonValue& document, const JsonPath& path);

/// Calls `visit` for each known value in the document, holders first, with its path as written.
void forEachValue(const QJsonValue& document,
                  const std::function<void(const JsonPath&, const KeySpec&, const QJsonValue&)>& visit);

Mode modeOf(const QJsonValue& document);

} // namespace throughline
