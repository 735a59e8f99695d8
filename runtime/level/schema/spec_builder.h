// The words in which the schema table is written.
#pragma once

#include "level/binding.h"

namespace throughline::specs {

/// A key of the struct Owner.
template <class Owner>
struct MemberSpec : KeySpec {};

template <class Owner, class Member>
struct Of : MemberSpec<Owner> {
    Member Owner::* pointer = nullptr;

    Of& range(double from, double to) { return setWithItems(&KeySpec::low, from).setWithItems(&KeySpec::high, to); }
    Of& slider(double from, double to) { return setWithItems(&KeySpec::usual, Range{from, to}); }
    Of& in(const char* name) { return setWithItems(&KeySpec::unit, tr(name)); }
    Of& byDefault(const QJsonValue& value) { return set(&KeySpec::fallback, value); }
    Of& atMost(int items) { return set(&KeySpec::mostItems, items); }
    Of& named(const char* text) { return set(&KeySpec::label, tr(text)); }
    Of& says(const char* text) { return set(&KeySpec::help, tr(text)); }
    Of& only(Mode mode) { return set(&KeySpec::onlyIn, mode); }
    Of& only(Pace pace) { return set(&KeySpec::onlyAt, pace); }
    Of& picture() { return set(&KeySpec::isPicture, true); }
    Of& needed() { return set(&KeySpec::required, true); }
    Of& rule() { return set(&KeySpec::isRule, true); }
    Of& uniform() { return set(&KeySpec::isUniform, true); }
    Of& orBare(const char* member) { return set(&KeySpec::bareKey, member); }
    Of& builtIn(const QStringList& names) { return set(&KeySpec::choices, names); }
    Of& varying(const KeySpec* (*choose)(const QJsonValue&)) { return set(&KeySpec::variant, choose); }
    Of& unlessGiven(const std::vector<MemberId>& others) { return set(&KeySpec::yieldsTo, others); }
    Of& inFormat(int version) { return set(&KeySpec::since, version); }
    Of& mattersIf(bool (*test)(const KeySpec::Beside&), const char* otherwise)
    {
        return set(&KeySpec::hasEffect, test).set(&KeySpec::whyNoEffect, tr(otherwise));
    }

    /// From a key of the level, or from one beside it.
    template <class Holder, class Source>
    Of& inherits(Source Holder::* source)
    {
        return inheritsFrom(
            {source},
            [source]([[maybe_unused]] const Owner& owner, [[maybe_unused]] const Level& level) -> const Source& {
                if constexpr (std::is_same_v<Holder, Level>)
                    return level.*source;
                else
                    return owner.*source;
            });
    }

    template <class Section, class Source>
    Of& inherits(Section Level::* section, Source Section::* source)
    {
        return inheritsFrom({section, source},
                            [section, source](const Owner&, const Level& level) { return level.*section.*source; });
    }

    Of& trueWith(auto section)
    {
        this->inheritsPresence = true;
        return inheritsFrom({section}, [section](const Owner&, const Level& level) { return (level.*section).given; });
    }

    /// A form shows the source's values, but the game lays this over whichever are in force at the moment.
    Of& laidOver(const MemberId& source) { return set(&KeySpec::sources, decltype(KeySpec::sources){{source}}); }

private:
    Of& inheritsFrom(const std::vector<MemberId>& path, auto read)
    {
        static_assert(!std::is_arithmetic_v<std::remove_cvref_t<decltype(std::declval<Owner>().*pointer)>>,
                      "A number that inherits must be a Setting, which knows whether it is given");
        this->sources.push_back(path);
        this->inherit = [first = path.front(), read, member = pointer,
                         others = this->inherit](void* owner, const KeySpec& self, const Level& level) {
            if (others)
                others(owner, self, level);
            if (auto* typed = static_cast<Owner*>(owner); specOf(first).appliesTo(level.mode))
                binding::fill(typed->*member, read(*typed, level), self);
        };
        return *this;
    }

    Of& set(auto KeySpec::* member, const auto& value)
    {
        this->*member = value;
        return *this;
    }

    Of& setWithItems(auto KeySpec::* member, const auto& value)
    {
        if (this->type == KeySpec::Type::Tuple || this->type == KeySpec::Type::List)
            this->children.front().*member = value;
        return set(member, value);
    }
};

template <class Owner>
using Members = std::vector<MemberSpec<Owner>>;

/// "segmentLength" is "Segment length", and "_TintColor" is "Tint color".
QString labelOf(const QString& key);

/// For an override: whatever is left out stays as it was.
void dropDefaults(KeySpec& spec);

/// Whether a key within it inherits.
bool hasHeirs(const KeySpec& spec);

inline KeySpec itemOf(KeySpec::Type type, const QString& section = {})
{
    return {.type = type, .section = section};
}

template <class Struct>
KeySpec objectOf(const Members<Struct>& members, const QString& bareKey = {})
{
    return {.children = {members.begin(), members.end()}, .bareKey = bareKey};
}

template <class Owner, class Member>
Of<Owner, Member> make(const char* key, Member Owner::* member, KeySpec spec)
{
    spec.key = key;
    spec.member = member;
    spec.label = labelOf(key);
    spec.store = [member](void* owner, const QJsonValue& value, const KeySpec& self, FormulaCache& formulas) {
        binding::load(static_cast<Owner*>(owner)->*member, value, self, formulas);
    };
    if constexpr (std::is_same_v<Owner, Look> || std::is_same_v<Owner, Sounds> || std::is_same_v<Owner, Sound>) {
        spec.fillFrom = [member](void* owner, const void* other, const KeySpec& self) {
            binding::fill(static_cast<Owner*>(owner)->*member, static_cast<const Owner*>(other)->*member, self);
        };
    }
    if constexpr (std::is_same_v<Owner, Level>) {
        if (hasHeirs(spec)) {
            spec.inherit = [member](void* owner, const KeySpec& self, const Level& level) {
                binding::inheritWithin(static_cast<Owner*>(owner)->*member, self, level);
            };
        }
    }
    return {{std::move(spec)}, member};
}

auto boolean(const char* key, auto member)
{
    return make(key, member, {.type = KeySpec::Type::Boolean, .fallback = false});
}
auto whole(const char* key, auto member)
{
    return make(key, member, itemOf(KeySpec::Type::Whole));
}
auto number(const char* key, auto member)
{
    return make(key, member, itemOf(KeySpec::Type::Number));
}
auto share(const char* key, auto member)
{
    return number(key, member).range(0, 1);
}
auto expression(const char* key, auto member)
{
    return make(key, member, itemOf(KeySpec::Type::Expression));
}
auto text(const char* key, auto member)
{
    return make(key, member, itemOf(KeySpec::Type::Text));
}

auto choice(const char* key, auto member, const QStringList& choices)
{
    return make(key, member, {.type = KeySpec::Type::Choice, .choices = choices});
}

auto reference(const char* key, auto member, const char* section)
{
    return make(key, member, itemOf(KeySpec::Type::Reference, section));
}

auto asset(const char* key, auto member, Asset kind)
{
    return make(key, member, {.type = KeySpec::Type::Reference, .asset = kind});
}

auto tuple(const char* key, auto member, const QStringList& parts, KeySpec::Type type = KeySpec::Type::Expression)
{
    return make(key, member, {.type = KeySpec::Type::Tuple, .parts = parts, .children = {itemOf(type)}});
}

auto colour(const char* key, auto member)
{
    auto spec = tuple(key, member, {"R", "G", "B", "A"}).range(0, 1);
    spec.isColour = true;
    return spec;
}

auto span(const char* key, auto member, KeySpec::Type type = KeySpec::Type::Number)
{
    return tuple(key, member, {tr("From"), tr("To")}, type).uniform();
}

auto list(const char* key, auto member, const KeySpec& item)
{
    return make(key, member, {.type = KeySpec::Type::List, .children = {item}});
}

auto map(const char* key, auto member, const KeySpec& item)
{
    return make(key, member, {.type = KeySpec::Type::Map, .children = {item}});
}

auto object(const char* key, auto member, const auto& members)
{
    return make(key, member, objectOf(members));
}

auto overriding(const char* key, auto member, const auto& members)
{
    auto spec = object(key, member, members);
    dropDefaults(spec);
    // Most overrides are absent, and going through their empty members is much of what an edit costs.
    spec.store = [store = spec.store](void* owner, const QJsonValue& value, const KeySpec& self,
                                      FormulaCache& formulas) {
        if (!value.isUndefined())
            store(owner, value, self, formulas);
    };
    return spec;
}

} // namespace throughline::specs
