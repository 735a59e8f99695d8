// Throughline's levels, expressions and rules, for use in another game. Text is UTF-8.
//
// This is the only installed header. What it declares keeps working in every later release.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#if defined(_WIN32) && defined(THROUGHLINE_BUILDING_LIBRARY)
#define THROUGHLINE_API __declspec(dllexport)
#elif defined(_WIN32)
#define THROUGHLINE_API __declspec(dllimport)
#else
#define THROUGHLINE_API __attribute__((visibility("default")))
#endif

namespace throughline::runtime {

struct Problem {
    bool isError = false;
    int line = 0;
    int column = 0;
    std::string path; ///< such as "stages[2].speed"
    std::string message;
};

/// Immutable, cheap to copy, and safe to share between threads.
class THROUGHLINE_API Level {
public:
    /// Reads a level or a pack. Its expressions may also name `ownSignals`, such as "car-speed" for {car-speed}.
    explicit Level(const std::string& path, const std::vector<std::string>& ownSignals = {});

    /// A level that is not still plays, with a default in place of each thing that is wrong.
    bool isPlayable() const;
    std::vector<Problem> problems() const;

    std::string name() const;
    /// Otherwise it is a block field.
    bool isTunnel() const;
    std::int64_t seed() const;
    std::vector<std::string> materials() const;
    /// The easiest first. "Normal", the level as it is written, is always among them.
    std::vector<std::string> difficulties() const;
    /// The level as it is played at one of them. Nothing if it has none of that name.
    std::optional<Level> atDifficulty(const std::string& name) const;
    /// The whole level, as the editor would save it.
    std::string json() const;
    /// Where a file that the level names is on disk.
    std::string file(const std::string& pathInLevel) const;

private:
    friend class Game;
    struct Data;
    std::shared_ptr<const Data> m_data;
};

/// The crowd is another simulated player for each seed.
enum class Bot { None, Perfect, Expert, Average, Novice, Crowd };
enum class Outcome { Alive, Won, Lost };

struct Enemy {
    int number = 0; ///< the same for as long as it lives
    std::string word;
    int typed = 0;       ///< code points of that word
    double approach = 0; ///< 0 far away, 1 as it arrives
    bool isTarget = false;
};

/// What an enemy does, and how it stands.
struct Traits {
    bool isWordOut = true; ///< until it is, the word should not be shown
    int shieldedBy = -1;   ///< the number of the enemy that keeps it from being typed
    int phase = 0;
    bool isBoss = false;
    bool splits = false;
    bool shields = false;
    bool heals = false;
    bool slows = false;
    bool clears = false;
};

/// How near the beat the player has been, in a level with rhythm.
struct Timing {
    int perfect = 0;
    int great = 0;
    int good = 0;
    int offBeat = 0;
    double meanOffset = 0; ///< in seconds; below 0 if early
    char grade = 0;        ///< 'S', 'A' to 'D', or 'F' for a loss; 0 until the run is over
    bool isFullCombo = false;
};

/// In cells: x is the column, and y the height above the floor.
struct Tri {
    double x = 0;
    double y = 0;
    double length = 0;
    double height = 0;
};

/// It fills its column, but for a doorway of the rows from `bottom` up to `top`, and while it is shut that too.
struct Gate {
    std::int64_t column = 0;
    int bottom = 0;
    int top = 0;
    bool isOpen = false;
    double warning = 0; ///< rises to 1 as it is about to shut
};

struct Pickup {
    enum class Gives { Points, Shield, Health };

    double x = 0;
    double y = 0;
    Gives gives = Gives::Points;
};

/// One run of a level, with its signals. It belongs to one thread at a time.
/// The same seed, with the same inputs at the same ticks, gives the same run on every machine.
class THROUGHLINE_API Game {
public:
    static constexpr int ticksPerSecond = 120;

    Game(const Level& level, std::int64_t seed, Bot bot = Bot::None);
    ~Game();
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;

    /// Plays every tick up to that time. Time never goes back.
    void advanceTo(double seconds);

    /// The player's input acts at once. It is ignored while a bot plays, and by the game that it is not for.
    void type(char32_t character);
    void letGo();
    void aim(double height);
    /// From -1, squished, to 1, pulled.
    void stretch(double amount);

    Outcome outcome() const;
    std::int64_t score() const;
    int health() const;
    int stage() const;
    /// As `throughline-cli simulate` prints it, in hexadecimal.
    std::uint64_t hash() const;
    /// In a tunnel.
    std::vector<Enemy> enemies() const;
    /// Of the enemy with that number. Nothing unless it is on screen.
    std::optional<Traits> traits(int number) const;
    Timing timing() const;
    /// In a field.
    Tri tri() const;
    /// A column of the field from the floor up: '#' wall, 'o' island, '.' open. Only those in view are known.
    std::string column(std::int64_t index) const;
    /// Those in view, from left to right. A pickup that has been taken is gone.
    std::vector<Gate> gates() const;
    std::vector<Pickup> pickups() const;
    bool isShielded() const;

    /// Holds any signal at a value, one of the game's own or a built-in one such as "eq-bass". False if there is none
    /// such.
    bool setSignal(const std::string& name, double value);
    /// Nothing if the text is not an expression.
    std::optional<double> evaluate(const std::string& expression);
    /// Red, green, blue and alpha, from 0 to 1. Nothing if the material has no such colour.
    std::optional<std::array<double, 4>> colour(const std::string& material,
                                                const std::string& property = "_TintColor");
    /// Nothing if the material has no such number.
    std::optional<double> number(const std::string& material, const std::string& property);

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

} // namespace throughline::runtime
