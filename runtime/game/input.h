// What a person, a bot or a recorded run can do to a game.
#pragma once

#include <cstdint>

namespace throughline {

struct Input {
    enum class Kind : std::uint8_t {
        Character, ///< a code point of committed text
        LetGo,     ///< Backspace
        Aim,       ///< the height for the Tri to make for, in rows times `fineness`
        Climb,     ///< -1, 0 or 1, while a key is held
        Stretch,   ///< -fineness squished to fineness pulled
    };

    /// Inputs are whole numbers, so that a recorded run holds them exactly.
    static constexpr int fineness = 1024;

    Kind kind = Kind::Character;
    std::int32_t value = 0;

    static constexpr Input fine(Kind kind, double value)
    {
        return {kind, static_cast<std::int32_t>(value * fineness + (value < 0 ? -0.5 : 0.5))};
    }

    bool operator==(const Input&) const = default;
};

} // namespace throughline
