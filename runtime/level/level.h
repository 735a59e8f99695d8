// A level as typed values. What each member means is in the schema table, under schema/.
#pragma once

#include "core/beat_grid.h"
#include "expression/formula.h"

#include <QJsonObject>
#include <QMap>
#include <map>
#include <memory>
#include <optional>

namespace throughline {

struct Course;
struct KeySpec;

enum class Mode { Tunnel, Blocks };

/// Who sets a block field's speed.
enum class Pace { Player, Song };

/// A choice between the games. A further game adds an argument, and the compiler then finds every such choice.
template <class ForTunnel, class ForBlocks>
std::common_type_t<ForTunnel, ForBlocks> byMode(Mode mode, ForTunnel forTunnel, ForBlocks forBlocks)
{
    switch (mode) {
    case Mode::Tunnel: return forTunnel;
    case Mode::Blocks: break;
    }
    return forBlocks;
}

template <class Entity>
using Named = std::map<QString, Entity>;

template <class Entity>
const Entity* findNamed(const Named<Entity>& entities, const QString& name)
{
    const auto found = entities.find(name);
    return found == entities.end() ? nullptr : &found->second;
}

template <class Entity>
const Entity* findNamed(const QMap<QString, Entity>& entities, const QString& name)
{
    const auto found = entities.find(name);
    return found == entities.end() ? nullptr : &*found;
}

/// A value for which it matters whether the level gives it. If not, it is the default or the inherited one.
template <class T>
struct Setting {
    T value{};
    bool given = false;

    T orElse(const T& other) const { return given ? value : other; }
};

struct Bookmark {
    double at = 0; ///< in seconds of the song
    QString name;
};

struct Music {
    QString file;
    QString credit;
    bool microphone = false;
    std::vector<GridPoint> grid;
    double start = 0;
    Formula volume;
    double fadeOut = 0;
    Setting<bool> loop;
    Setting<double> loopFrom;
    Setting<double> loopTo;
    std::vector<Bookmark> bookmarks;
};

struct Sound {
    QString sound;
    Formula volume;
    Formula pitch;
};

struct Sounds {
    Sound hit, miss, kill, damage, stage, win, loss;
    Sound note, shield, shieldLost, heal, gate, warning;
    Sound perfect, great, good, split, slow, clear, phase;
};

struct SignalKey {
    enum class Ease { Step, Linear, Smooth };

    double beat = 0;
    double value = 0;
    Ease ease = Ease::Linear;

    bool operator==(const SignalKey&) const = default;
};

struct OwnSignal {
    Formula value;
    std::vector<SignalKey> keys;
    double attack = 0;
    double release = 0;

    bool operator==(const OwnSignal&) const = default;
};

struct Property {
    Formula4 color;
    Formula value;
    Formula2 point;
    QString texture;
    Formula2 tiling;
    Formula2 offset;
};

/// A QMap, which a copy of the level shares.
using Properties = QMap<QString, Property>;

struct Filter {
    QString shader;
    Properties properties; ///< all that the shader has, given or not
};

struct Look {
    Formula4 background;
    Formula fog, bloom, vignette, fringing, fov, roll, shake;
    Setting<std::vector<Filter>> filters;
};

struct BaseMaterial;

struct ShaderFile {
    QString file;
    std::shared_ptr<const BaseMaterial> base; ///< derived: null if the file has never been read

    /// Whether it has been read, and is not one that comes with Throughline.
    bool isFromFile() const;
};

struct Material {
    QString base;
    Properties properties; ///< all that the base material has, given or not
};

struct Prop {
    QString shape;
    QString material;
    double every = 0;
    int count = 1;
    bool everywhere = false;
    Formula3 position, rotation, scale;
    Formula4 tint;
};

struct WordList {
    QStringList list;
    QString file;
    QString builtIn;
    int column = 0;
    QString language;
    bool readings = false;
    bool ordered = false;
    bool continues = false;
    int minLength = 1;
    int maxLength = 0;
    QStringList words;       ///< derived: from all three sources, filtered, in NFC
    QString lineWithColumns; ///< derived: the first of its file's, if the file seems to be a table
};

/// A part of a fight. What it leaves unset is as its enemy has it.
struct Phase {
    QString words;
    int wordCount = 1;
    QString escort;
    int escortCount = 0;
    QString shape;
    Setting<double> size;
    QString material;
};

struct Enemy {
    enum class Movement { Straight, Weave, Orbit, Wall };

    QString shape;
    double size = 1;
    QString material;
    QString words;
    int wordCount = 1;
    double approach = 0;
    Setting<double> approachBeats;
    int damage = 1;
    int score = 0;
    Movement movement = Movement::Straight;
    bool boss = false;
    bool hold = false;
    double releaseEvery = 0;
    int splits = 0;
    QString splitsInto;
    int shields = 0;
    double hides = 0;
    int heals = 0;
    double slows = 0;
    bool clears = false;
    std::vector<Phase> phases;
    Formula3 rotation, scale;
    Sounds sounds;
};

struct Player {
    int health = 0;
    bool caseSensitive = false;
    bool rhythm = false;
    double timingWindow = 0;
    double size = 0;
    double agility = 0;
    double pulledSpeed = 0;
    double squishedSpeed = 0;
    double safety = 0;
    QString material;
};

struct Tunnel {
    int sides = 0;
    double radius = 0;
    double segmentLength = 0;
    double speed = 0;
    double spread = 0;
    double wordLength = 1;
    QString material;
    Formula scale, rotation;
};

struct BlockField {
    int rows = 0;
    int columns = 0;
    double blockSize = 0;
    double spacing = 0;
    int minOverlap = 0;
    int islandClearance = 0;
    Pace pace = Pace::Player;
    double speed = 0;
    double columnsPerBeat = 0;
    QString material, islandMaterial, pickupMaterial, backgroundMaterial;
    QString gateMaterial, shieldMaterial, healMaterial;
    Formula3 rotation, scale;
};

struct Turns {
    double straight = 0, left = 0, right = 0, up = 0, down = 0;

    bool operator==(const Turns&) const = default;
};

/// One line of a stage's enemy list.
struct Wave {
    QString type;
    Setting<int> count;
    double every = 0;
    double start = 0;
    std::vector<double> at;
    std::vector<double> arrivesAt;
    Setting<double> weight;
    QString word;
    Setting<double> angle;
    QStringList only;

    bool comesIn(const QString& difficulty) const { return only.isEmpty() || only.contains(difficulty); }

    /// How many come by `count`, `every` and `start`. A line that says nothing else is one enemy.
    int seriesCount() const
    {
        return count.given || (at.empty() && arrivesAt.empty() && !weight.given) ? count.value : 0;
    }
    /// At which enemies appear: the series, and then the single beats.
    std::vector<double> beats() const
    {
        std::vector<double> all;
        for (int index = 0; index < seriesCount(); ++index)
            all.push_back(start + index * every);
        all.insert(all.end(), at.begin(), at.end());
        return all;
    }
};

struct Cue {
    double at = 0;
    QString text, sound, pulse, prop;
    Setting<double> seconds;

    bool isLineOfLyrics() const { return seconds.given && sound.isEmpty() && pulse.isEmpty() && prop.isEmpty(); }
};

struct PathPoint {
    double at = 0;
    double centre = 0;
    Setting<int> width;
};

/// A drawn stretch of cave.
struct Piece {
    QStringList rows; ///< the top one first
};

/// Where a piece goes.
struct Placement {
    QString piece;
    double at = 0;
    int row = 0;
    bool upsideDown = false;
    bool mirrored = false;
};

struct Gate {
    double at = 0;
    int width = 0;
    Setting<double> centre;
    double every = 0;
    double openFor = 0;
    double opensBefore = 0;
};

struct Pickup {
    enum class Gives { Points, Shield, Health };

    double at = 0;
    Gives gives = Gives::Points;
    double above = 0;
};

struct StageMaterials {
    QString walls, enemies, islands, pickups, gates, tri, background;
};

struct Stage {
    QString name;
    QString repeats;
    Setting<QString> variation;
    Setting<QString> banner;
    Setting<double> bars;
    Setting<double> seconds;
    int length = 0;
    Setting<double> speed;
    Setting<double> columnsPerBeat;
    Setting<double> radius;
    double transition = 0;
    Turns turns;
    Setting<int> width;
    Setting<double> steepness, roughness, wander, islands, centre, pickups, difficulty;
    Look look;
    StageMaterials materials;
    Sounds sounds;
    QStringList props;
    double density = 1;
    Setting<double> wordLength;
    double spawnEvery = 0;
    std::vector<Wave> enemies;
    std::vector<Cue> cues;
    std::vector<PathPoint> path;
    std::vector<Placement> pieces;
    std::vector<Gate> gates;
    std::vector<Pickup> pickupsAt;

    // Derived while compiling: the indexes of stages.
    int repeated = -1;   ///< the one that `repeats` names
    int enemiesFrom = 0; ///< the one whose list of enemies it has: itself, unless it is linked
    int cuesFrom = 0;
    int pathFrom = 0;
    int piecesFrom = 0;
    int gatesFrom = 0;
    int pickupsFrom = 0;

    bool lastsSeconds() const { return seconds.given && !bars.given; }
};

using Range = std::array<double, 2>;

struct EndlessPiece {
    QString piece;
    double weight = 0;
};

struct Endless {
    Range length{};
    Setting<Range> width;
    Range steepness{}, roughness{}, wander{}, islands{}, pickups{};
    Setting<Range> speed;
    int rampStages = 0;
    int breatherEvery = 0;
    double pieceShare = 0;
    std::vector<EndlessPiece> pieces;
};

/// The name of the level as it is written.
inline constexpr QLatin1String normalName("Normal");

/// But for `health`, its numbers are factors on the level as it is written.
struct Difficulty {
    QString name = normalName;
    Setting<int> health;
    double density = 1;
    double wordLength = 1;
    double approach = 1;
    double width = 1;
    double roughness = 1;
    double wander = 1;
    double islands = 1;

    bool isNormal() const { return name == normalName; }
};

struct Level {
    QString schema;
    int format = 0;
    QString id;
    Mode mode = Mode::Tunnel;
    QString name, author, description;
    Setting<double> cover;
    qint64 seed = 0;
    Setting<bool> shuffle;
    Music music;
    Sounds sounds;
    Named<OwnSignal> ownSignals;
    Look look;
    Named<ShaderFile> shaders;
    Named<Material> materials;
    Named<Prop> props;
    Named<WordList> words;
    Named<Enemy> enemies;
    Named<Piece> pieces;
    Player player;
    std::vector<Difficulty> difficulties; ///< once compiled, Normal is always among them
    Tunnel tunnel;
    BlockField field;
    QList<Stage> stages; ///< never empty; a QList, which a copy of the level shares
    Setting<Endless> endless;

    // Derived while compiling.
    QJsonObject document;                 ///< that it came from, with what is being used in place of each bad value
    const KeySpec* spec = nullptr;        ///< the schema table, with what the level adds to it
    Stage endlessStage;                   ///< what each generated stage has: only defaults and inherited values
    QString folder;                       ///< that paths are relative to
    SignalTable table;                    ///< with the my- signals
    QStringList signalOrder;              ///< the names in ownSignals, each after those that it reads
    std::shared_ptr<const Course> course; ///< of a block field
    std::shared_ptr<const void> lineage;  ///< new for each whole compilation
    Difficulty playedAt;                  ///< Normal, unless it has come from `atDifficulty`

    /// True if it has come from the other by edits to the settings of materials alone. False says nothing.
    bool differsOnlyInMaterialsFrom(const Level& other) const
    {
        return lineage != nullptr && lineage == other.lineage && playedAt.name == other.playedAt.name &&
               seed == other.seed;
    }
    /// Whether its stages last bars, and what is in them goes by beats.
    bool followsSong() const { return byMode(mode, true, field.pace == Pace::Song); }
    bool isEndless() const { return mode == Mode::Blocks && endless.given; }
};

} // namespace throughline
