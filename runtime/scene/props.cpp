#include "scene/props.h"

#include "core/easing.h"
#include "game/streams.h"

#include <QSet>

namespace throughline {
namespace {

class PropDrawer {
public:
    PropDrawer(Canvas& canvas, const QString& name, const Prop& prop)
        : m_canvas(canvas),
          m_count(prop.count),
          m_key(mixBits(canvas.moment.game.setup().seed, hashText(name))),
          m_brush(canvas.brush({prop.material, "prop"}, prop.shape, prop.count, {&Level::props, name})),
          m_position(canvas.values(), prop.position, prop.count),
          m_rotation(canvas.values(), prop.rotation, prop.count),
          m_scale(canvas.values(), prop.scale, prop.count),
          m_tint(canvas.values(), prop.tint, prop.count),
          m_turnsAlike(std::ranges::none_of(prop.rotation,
                                            [](const Formula& angle) { return (angle.variation & ByObject) != 0; }))
    {
    }

    void expect(double repeats)
    {
        std::vector<Instance>& instances = m_canvas.frame.batches[m_brush.batch].instances;
        if (instances.empty())
            instances.reserve(static_cast<size_t>(repeats + 1) * m_count);
    }

    void drawRepeat(std::int64_t repeat, double ahead, const PropSpace& space, float grown)
    {
        // Z is ahead in a tunnel and behind in a field: away from the camera in both.
        const QVector3D right = space.rotation.rotatedVector({1, 0, 0});
        const QVector3D up = space.rotation.rotatedVector({0, 1, 0});
        const QVector3D away = space.rotation.rotatedVector({0, 0, -1});
        const std::uint64_t key = mixBits(m_key, repeat);
        std::vector<Instance>& instances = m_canvas.frame.batches[m_brush.batch].instances;
        m_canvas.frame.batches[m_brush.batch].repeats.emplace_back(instances.size(), space.rotation);
        const bool tintVaries = m_brush.tint.varies() || m_tint.varies();
        QVector4D tint;
        for (int copy = 0; copy < m_count; ++copy) {
            const double random = unitOf(mixBits(key, copy));
            m_canvas.setObject(copy, random, ahead);
            if (copy == std::ssize(m_turns))
                m_turns.push_back(rotationOf(m_rotation(copy)));
            else if (!m_turnsAlike)
                m_turns[copy] = rotationOf(m_rotation(copy));
            if (copy == 0 || tintVaries)
                tint = m_brush.tintOf(copy) * clampedColour(m_tint(copy));
            const QVector3D position = m_position(copy);
            instances.push_back(
                {.position = space.origin + right * position.x() + up * position.y() + away * position.z(),
                 .rotation = (space.rotation * m_turns[copy]).toVector4D(),
                 .size = m_scale(copy) * grown,
                 .tint = tint,
                 .random = static_cast<float>(random)});
        }
    }

private:
    Canvas& m_canvas;
    int m_count;
    std::uint64_t m_key;
    Brush m_brush;
    PerObjectTuple<3> m_position, m_rotation, m_scale;
    PerObjectTuple<4> m_tint;
    bool m_turnsAlike;
    std::vector<QQuaternion> m_turns;
};

} // namespace

void drawProps(Canvas& canvas, const std::vector<VisibleStretch>& stretches, double growth,
               const std::function<PropSpace(double)>& spaceAt)
{
    const Moment& moment = canvas.moment;
    const double here = moment.distance();
    const auto drawAt = [&](PropDrawer& drawer, std::int64_t repeat, double distance) {
        drawer.drawRepeat(repeat, distance - here, spaceAt(distance),
                          static_cast<float>(smooth((stretches.back().to - distance) / growth)));
    };
    for (const VisibleStretch& stretch : stretches) {
        canvas.board.showStage(stretch.signalValues);
        const QStringList& listed = moment.stage(stretch.stage).props;
        const QSet<QString> ofStage(listed.begin(), listed.end());
        for (const auto& [name, prop] : moment.level.props) {
            const bool travels = prop.every == 0;
            if (prop.count == 0 || (!prop.everywhere && !ofStage.contains(name)) ||
                (travels && stretch.stage != moment.game.runState().stage))
                continue;
            PropDrawer drawer(canvas, name, prop);
            if (travels) {
                drawAt(drawer, 0, here);
                continue;
            }
            drawer.expect((stretch.to - stretch.from) / prop.every);
            for (auto repeat = static_cast<std::int64_t>(std::ceil(stretch.from / prop.every));
                 static_cast<double>(repeat) * prop.every < stretch.to; ++repeat)
                drawAt(drawer, repeat, static_cast<double>(repeat) * prop.every);
        }
        const std::vector<CueSheet::Entry>& cues = canvas.board.cues().entries();
        for (auto cue = std::ranges::lower_bound(cues, stretch.from, {}, &CueSheet::Entry::distance);
             cue != cues.end() && cue->distance < stretch.to; ++cue) {
            if (const Prop* prop = findNamed(moment.level.props, cue->cue.prop); prop != nullptr && prop->count > 0) {
                PropDrawer drawer(canvas, cue->cue.prop, *prop);
                drawAt(drawer, cue - cues.begin(), cue->distance);
            }
        }
    }
    canvas.board.showStage(moment.currentStageSignals());
}

} // namespace throughline
