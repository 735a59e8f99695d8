// Names a key of the level format by its member of a typed struct, so that a misspelt key does not compile.
#pragma once

#include <QString>

#include <cstring>
#include <typeindex>

namespace throughline {

/// A pointer to a data member, of whatever type.
class MemberId {
public:
    MemberId() = default;

    template <class Owner, class Member>
    MemberId(Member Owner::* member) : m_owner(typeid(Owner))
    {
        static_assert(sizeof member <= sizeof m_bits);
        std::memcpy(&m_bits, &member, sizeof member);
    }

    template <class Owner>
    bool isOf() const
    {
        return m_owner == typeid(Owner);
    }

    auto operator<=>(const MemberId&) const = default;

private:
    std::int64_t m_bits = 0;
    std::type_index m_owner = typeid(void);
};

/// The key that the schema table gives the member. A derived member has none, and ends the program.
const QString& keyOf(const MemberId& member);

} // namespace throughline
