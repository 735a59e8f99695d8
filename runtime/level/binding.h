// Copies validated JSON into the typed structs, and fills in what they inherit, led by the member's C++ type.
#pragma once

#include "level/formula_cache.h"
#include "level/key_spec.h"

#include <QJsonArray>
#include <QJsonObject>

namespace throughline::binding {

template <class T>
concept IsSetting = requires(T setting) { setting.given; };
template <class T>
concept IsMap = requires { typename T::mapped_type; };
template <class T>
concept IsTuple = requires { std::tuple_size<T>::value; };
template <class T>
concept IsList = requires(T list) { list.emplace_back(); };

inline void loadMembers(void* owner, const QJsonValue& value, const KeySpec& spec, FormulaCache& formulas)
{
    const QJsonObject object = value.toObject();
    for (const KeySpec& member : spec.children)
        member.store(owner, object.value(member.key), member.within(value), formulas);
}

inline Formula loadFormula(const QJsonValue& value, FormulaCache& formulas)
{
    if (value.isString())
        return formulas.parse(value.toString()).value_or(Formula::plain(0));
    return value.isDouble() ? Formula::plain(value.toDouble()) : Formula();
}

template <class T>
void load(T& out, const QJsonValue& given, const KeySpec& spec, FormulaCache& formulas)
{
    const QJsonValue value = spec.expanded(given.isUndefined() ? spec.fallback : given);
    if constexpr (IsSetting<T>) {
        out.given = !given.isUndefined();
        load(out.value, given, spec, formulas);
    } else if constexpr (std::is_same_v<T, bool>) {
        out = value.toBool();
    } else if constexpr (std::is_integral_v<T>) {
        out = static_cast<T>(value.toInteger());
    } else if constexpr (std::is_floating_point_v<T>) {
        out = value.toDouble();
    } else if constexpr (std::is_enum_v<T>) {
        out = static_cast<T>(std::max<qsizetype>(0, spec.choices.indexOf(value.toString())));
    } else if constexpr (std::is_same_v<T, QString>) {
        out = value.toString();
    } else if constexpr (std::is_same_v<T, Formula>) {
        out = loadFormula(value, formulas);
    } else if constexpr (IsTuple<T>) {
        for (size_t place = 0; place < out.size() && value.isArray(); ++place)
            load(out[place], value[static_cast<qsizetype>(place)], spec.item(), formulas);
    } else if constexpr (IsList<T>) {
        const QJsonArray items = value.toArray();
        out.reserve(items.size());
        for (const auto& item : items)
            load(out.emplace_back(), item, spec.item(), formulas);
    } else if constexpr (IsMap<T>) {
        if (spec.type == KeySpec::Type::Object) {
            for (const KeySpec& member : spec.children)
                load(out[member.key], value[member.key], member, formulas);
            return;
        }
        const QJsonObject items = value.toObject();
        for (auto item = items.begin(); item != items.end(); ++item)
            load(out[item.key()], item.value(), spec.item(), formulas);
    } else {
        loadMembers(&out, value, spec, formulas);
    }
}

/// Gives what was left out of `own` the value that `source` has.
template <class T, class Source>
void fill(T& own, const Source& source, const KeySpec& spec)
{
    if constexpr (std::is_same_v<T, Setting<Range>> && std::is_same_v<Source, double>) {
        own.value = own.orElse({source, source});
    } else if constexpr (IsSetting<T> && !IsSetting<Source>) {
        own.value = own.orElse(source);
    } else if constexpr (IsSetting<T>) {
        own.value = own.orElse(source.value);
    } else if constexpr (std::is_same_v<T, QString>) {
        own = own.isEmpty() ? source : own;
    } else if constexpr (std::is_same_v<T, Formula>) {
        own = own.isSet ? own : source;
    } else if constexpr (IsTuple<T>) {
        for (size_t place = 0; place < own.size(); ++place)
            fill(own[place], source[place], spec.item());
    } else {
        for (const KeySpec& member : spec.children)
            member.fillFrom(&own, &source, member);
    }
}

template <class T>
void inheritWithin(T& value, const KeySpec& spec, const Level& level)
{
    if constexpr (IsSetting<T>) {
        inheritWithin(value.value, spec, level);
    } else if constexpr (IsList<T>) {
        for (auto& item : value)
            inheritWithin(item, spec.item(), level);
    } else if constexpr (!IsMap<T>) {
        for (const KeySpec& member : spec.children) {
            if (member.inherit)
                member.inherit(&value, member, level);
        }
    }
}

} // namespace throughline::binding
