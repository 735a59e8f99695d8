// One picture as plain data: what the scene makes and the view draws.
#pragma once

#include "audio/features.h"
#include "game/run_state.h"
#include "level/material_bank.h"

#include <QMatrix4x4>
#include <QQuaternion>

namespace throughline {

/// One copy of a mesh, laid out as the vertex shader reads it. Positions are relative to the player.
/// A ribbon is stretched as a tunnel segment is. field_blocks.h says what a block keeps in a segment's members.
struct Instance {
    QVector3D position;
    float radius = 0; ///< of a tunnel segment's near ring; for a shape, the share of the fog that it is spared
    QVector4D rotation{0, 0, 0, 1};
    QVector3D size;      ///< for a tunnel segment, the centre of its far ring
    float farRadius = 0; ///< 0 for anything but a tunnel segment
    QVector4D farRotation;
    QVector4D tint{1, 1, 1, 1};
    float along = 0;  ///< added to the texture's V, so that it runs on from segment to segment
    float random = 0; ///< 0 to 1

    bool operator==(const Instance&) const = default;
};

/// A shader, and what its inputs are at this moment.
struct Shading {
    QString name;                            ///< of a built-in base material, or of one of the level's shaders
    std::shared_ptr<const BaseMaterial> own; ///< null for a built-in one
    std::vector<QVector4D> values;           ///< one for each input
    QStringList pictures;                    ///< for each input that is one, as `Surface::texture`

    const BaseMaterial& base() const { return own ? *own : baseMaterial(name); }
    bool operator==(const Shading&) const = default;
};

/// All of a material but its tint, which each instance has for itself.
struct Surface {
    Shading shading;
    QString texture; ///< a built-in name or an absolute path
    QVector4D tilingAndOffset{1, 1, 0, 0};
    float rush = 0; ///< on a tunnel's walls, 1 if their rings pass often enough to flash

    bool operator==(const Surface&) const = default;
};

inline size_t qHash(const Surface& surface, size_t seed = 0)
{
    const auto add = [&seed](const QVector4D& parts) {
        seed = qHashMulti(seed, parts.x(), parts.y(), parts.z(), parts.w());
    };
    add(surface.tilingAndOffset);
    std::ranges::for_each(surface.shading.values, add);
    return qHashMulti(seed, surface.shading.name, surface.texture);
}

/// Copies of one mesh, with one surface.
struct Batch {
    Surface surface;
    QString mesh;    ///< as `meshNamed` takes it
    JsonPath source; ///< what a click on it selects; empty for effects
    std::vector<Instance> instances;
    /// Of a prop: for each repeat, its first instance, and how the axes of its position are turned.
    std::vector<std::pair<size_t, QQuaternion>> repeats;

    bool operator==(const Batch&) const = default;
};

struct Camera {
    QMatrix4x4 view;
    float fov = 70; ///< degrees, top to bottom
    float nearest = 0.1F;
    float farthest = 1000;

    QMatrix4x4 projection(float aspect) const
    {
        QMatrix4x4 matrix;
        matrix.perspective(fov, aspect, nearest, farthest);
        return matrix;
    }

    /// Where a point is in the picture, as `Label::anchor`, and its depth.
    std::pair<QPointF, float> seen(const QVector3D& point, float aspect) const
    {
        const QVector4D clipped = projection(aspect) * view * QVector4D(point, 1);
        const float depth = std::max(clipped.w(), nearest);
        return {{0.5 + 0.5 * clipped.x() / depth, 0.5 - 0.5 * clipped.y() / depth}, depth};
    }

    bool operator==(const Camera&) const = default;
};

struct Atmosphere {
    QVector3D background;
    float fog = 0;
    float fogStart = 0; ///< depth at which fog begins
    float horizon = 0;  ///< depth by which everything has faded, so that nothing pops in; 0 for none
    float bloom = 0;
    float vignette = 0;
    float fringing = 0;

    bool operator==(const Atmosphere&) const = default;
};

/// What a badge on an enemy's word says.
enum class Badge { Shielded, Shields, Splits, Hides, Heals, Slows, Clears };

struct Label {
    QString text;      ///< empty while the word is not out
    int typed = 0;     ///< UTF-16 units
    int wordsLeft = 0; ///< after this one
    bool locked = false;
    float urgency = 0;   ///< 0 as it appears, 1 as it arrives
    QPointF anchor;      ///< 0 to 1 from the top left; may lie outside
    float clearance = 0; ///< the enemy's radius, as a share of the picture's height
    QString heading;     ///< above the text, which is then its reading
    std::vector<Badge> badges;
    bool isBoss = false;
    QString phrase;              ///< below the text: a boss's words so far
    std::optional<float> toBeat; ///< from 1 just after a beat to 0 on the next, if this word shows the beat

    bool operator==(const Label&) const = default;
};

struct Caption {
    QString text;
    float opacity = 0;
    JsonPath source; ///< where the level has the text, if it does

    bool operator==(const Caption&) const = default;
};

/// A word or two that rises from where something has happened.
struct Callout {
    enum class Tone { Best, Good, Plain, Poor };

    QString text;
    Tone tone = Tone::Plain;
    QPointF anchor; ///< as a label's
    float age = 0;  ///< from 0 to 1
};

struct Hud {
    struct Row {
        QString name;
        Tally tally;
    };

    bool typing = true;
    int health = 0;
    int fullHealth = 0;
    Tally total;
    int combo = 0;
    int bestCombo = 0;
    int multiplier = 1;
    std::optional<double> progress; ///< through the level; none if it is endless
    std::optional<double> boss;
    Caption banner;
    Caption cue;
    Outcome outcome = Outcome::Alive;
    float resultOpacity = 0;
    std::vector<Row> results; ///< a row for each stage reached, once the run is over
    QString notice;           ///< large, in the middle: a count-in, "Paused"
    QString hint;             ///< small, at the bottom: which keys do what
    std::vector<Callout> callouts;
    std::optional<double> slowed; ///< what is left of it
    QString difficulty;           ///< empty if the level has only one
    std::optional<char> grade;    ///< these three are for the results of a level with rhythm
    bool isFullCombo = false;
    Timing timing;
};

struct Frame {
    double time = 0;
    Camera camera;
    Atmosphere atmosphere;
    std::array<float, Features::bandCount> bands{};
    std::vector<Batch> batches;
    std::vector<Shading> filters;
    std::vector<Label> labels; ///< the most urgent first
    std::optional<Hud> hud;

    /// It starts again each hour, since a float has too few digits for more.
    float shaderTime() const { return static_cast<float>(std::fmod(time, 3600)); }
};

} // namespace throughline
