// What the parts of a scene draw with: it evaluates materials and gathers instances into batches.
#pragma once

#include "scene/frame.h"
#include "signals/signal_board.h"

namespace throughline {

/// Some formulas made ready for a loop over objects.
template <size_t Count>
struct PerObjectTuple {
    std::array<Evaluator::PerObject, Count> parts;

    PerObjectTuple() = default;
    PerObjectTuple(Evaluator& evaluator, const std::array<Formula, Count>& formulas, int copies)
    {
        for (size_t part = 0; part < Count; ++part)
            parts[part] = evaluator.perObject(formulas[part], copies);
    }

    bool varies() const { return std::ranges::any_of(parts, &Evaluator::PerObject::varies); }

    auto operator()(int copy) const
    {
        constexpr double largest = 1e6;
        std::conditional_t<Count == 3, QVector3D, QVector4D> values;
        for (size_t part = 0; part < Count; ++part)
            values[static_cast<int>(part)] = static_cast<float>(std::clamp(parts[part](copy), -largest, largest));
        return values;
    }
};

QVector4D clampedColour(const QVector4D& colour);

/// About X, then Y, then Z, in degrees.
QQuaternion rotationOf(const QVector3D& angles);

/// A material, evaluated for one stage, and the batch that takes what is drawn with it.
struct Brush {
    size_t batch = 0;
    PerObjectTuple<4> tint;
    PerObjectTuple<4> fadingTint; ///< the last stage's, during a transition
    float fading = 0;

    QVector4D tintOf(int copy) const
    {
        const QVector4D own = clampedColour(tint(copy));
        return fading > 0 ? own + (clampedColour(fadingTint(copy)) - own) * fading : own;
    }
};

/// Finds the files that a level names, once each.
class AssetPaths {
public:
    QString resolve(const Level& level, const QString& name);
    void clear() { m_paths.clear(); }

private:
    QHash<QString, QString> m_paths;
};

class Canvas {
public:
    /// A material of the level's, or where that name is empty, the default for the role.
    struct Paint {
        QString name;
        const char* role;
    };

    Canvas(const Moment& moment, SignalBoard& board, AssetPaths& paths, Frame& frame);

    const Moment& moment;
    SignalBoard& board;
    Frame& frame;
    std::vector<Callout> callouts; ///< for the frame's HUD

    Evaluator& values() { return board.evaluator(); }

    /// `source` is what a click selects; unless given, the material. `copies` is as Evaluator::perObject takes it.
    Brush brush(const Paint& paint, const QString& mesh, int copies = 0, const JsonPath& source = {});

    /// Blends two materials if they have the same base and texture; otherwise it is whichever has the larger share.
    Brush blendedBrush(const Paint& from, const Paint& to, double share, const QString& mesh,
                       const JsonPath& source = {});

    Shading shadingOf(const QString& name, const Properties& properties);

    /// For light that the game adds of itself.
    size_t glowBatch(const QString& mesh, const QString& texture);

    void add(size_t batch, const Instance& instance) { frame.batches[batch].instances.push_back(instance); }
    void setObject(double index, double random, double distance);

private:
    const Material& materialOf(const Paint& paint) const;
    float valueOf(const Formula& formula);
    Surface surfaceOf(const Paint& paint);
    size_t batchFor(const Surface& surface, const QString& mesh, const JsonPath& source);

    AssetPaths& m_paths;
    std::unordered_multimap<size_t, size_t> m_batchesByHash;
};

/// The first that is not empty.
inline const QString& eitherName(const QString& first, const QString& second)
{
    return first.isEmpty() ? second : first;
}

} // namespace throughline
