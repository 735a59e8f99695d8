// The words in which the field table is written.
#pragma once

#include "level/binding.h"

namespace throughline::fields {

/// A field that stores into a member of Owner.
template <class Owner>
struct Of : Field {
    Of& range(double from, double to) { return setWithItems(&Field::low, from).setWithItems(&Field::high, to); }
    Of& slider(double from, double to) { return setWithItems(&Field::usual, Range{from, to}); }
    Of& in(const char* name) { return setWithItems(&Field::unit, tr(name)); }
    Of& byDefault(const QJsonValue& value) { return set(&Field::fallback, value); }
    Of& atMost(int items) { return set(&Field::mostItems, items); }
    Of& named(const char* text) { return set(&Field::label, tr(text)); }
    Of& says(const char* text) { return set(&Field::help, tr(text)); }
    Of& only(Mode mode) { return set(&Field::onlyIn, mode); }
    Of& needed() { return set(&Field::required, true); }
    Of& rule() { return set(&Field::isRule, true); }
    Of& uniform() { return set(&Field::isUniform, true); }
    Of& orBare(const char* member) { return set(&Field::bareKey, member); }
    Of& builtIn(const QStringList& names) { return set(&Field::choices, names); }
    Of& varying(const Field* (*choose)(const QJsonValue&)) { return set(&Field::variant, choose); }

private:
    Of& set(auto Field::* member, const auto& value)
    {
        this->*member = value;
        return *this;
    }

    Of& setWithItems(auto Field::* member, const auto& value)
    {
        if (type == Type::Tuple || type == Type::List)
            children.front().*member = value;
        return set(member, value);
    }
};

template <class Owner>
using Members = std::vector<Of<Owner>>;

/// "segmentLength" is "Segment length", and "_TintColor" is "Tint color".
QString labelOf(const QString& key);

/// For an override: whatever is left out stays as it was.
void dropDefaults(Field& field);

inline Field itemOf(Field::Type type, const QString& section = {})
{
    return {.type = type, .section = section};
}

template <class Struct>
Field objectOf(const Members<Struct>& members, const QString& bareKey = {})
{
    return {.children = {members.begin(), members.end()}, .bareKey = bareKey};
}

template <class Owner, class Member>
Of<Owner> make(const char* key, Member Owner::* member, Field field)
{
    field.key = key;
    field.label = labelOf(key);
    field.store = [member](void* owner, const QJsonValue& value, const Field& self, FormulaCache& formulas) {
        binding::load(static_cast<Owner*>(owner)->*member, value, self, formulas);
    };
    return {std::move(field)};
}

auto boolean(const char* key, auto member)
{
    return make(key, member, {.type = Field::Type::Boolean, .fallback = false});
}
auto whole(const char* key, auto member)
{
    return make(key, member, itemOf(Field::Type::Whole));
}
auto number(const char* key, auto member)
{
    return make(key, member, itemOf(Field::Type::Number));
}
auto share(const char* key, auto member)
{
    return number(key, member).range(0, 1);
}
auto expression(const char* key, auto member)
{
    return make(key, member, itemOf(Field::Type::Expression));
}
auto text(const char* key, auto member)
{
    return make(key, member, itemOf(Field::Type::Text));
}

auto choice(const char* key, auto member, const QStringList& choices)
{
    return make(key, member, {.type = Field::Type::Choice, .choices = choices});
}

auto reference(const char* key, auto member, const char* section)
{
    return make(key, member, itemOf(Field::Type::Reference, section));
}

auto asset(const char* key, auto member, Asset kind)
{
    return make(key, member, {.type = Field::Type::Reference, .asset = kind});
}

auto tuple(const char* key, auto member, const QStringList& parts, Field::Type type = Field::Type::Expression)
{
    return make(key, member, {.type = Field::Type::Tuple, .parts = parts, .children = {itemOf(type)}});
}

auto colour(const char* key, auto member)
{
    auto field = tuple(key, member, {"R", "G", "B", "A"}).range(0, 1);
    field.isColour = true;
    return field;
}

auto span(const char* key, auto member, Field::Type type = Field::Type::Number)
{
    return tuple(key, member, {tr("From"), tr("To")}, type).uniform();
}

auto list(const char* key, auto member, const Field& item)
{
    return make(key, member, {.type = Field::Type::List, .children = {item}});
}

auto map(const char* key, auto member, const Field& item)
{
    return make(key, member, {.type = Field::Type::Map, .children = {item}});
}

auto object(const char* key, auto member, const auto& members)
{
    return make(key, member, objectOf(members));
}

auto overriding(const char* key, auto member, const auto& members)
{
    auto field = object(key, member, members);
    dropDefaults(field);
    // Most overrides are absent, and going through their empty members is much of what an edit costs.
    field.store = [store = field.store](void* owner, const QJsonValue& value, const Field& self,
                                        FormulaCache& formulas) {
        if (!value.isUndefined())
            store(owner, value, self, formulas);
    };
    return field;
}

} // namespace throughline::fields
