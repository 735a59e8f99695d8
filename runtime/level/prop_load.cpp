#include "level/prop_load.h"

#include "core/spelling.h"
#include "level/field/course.h"
#include "level/level_axis.h"
#include "level/level_limits.h"
#include "level/measures.h"

#include <QSet>

#include <cmath>
#include <deque>

namespace throughline {
namespace {

struct PlacedProp {
    double distance = 0; ///< in units along the way
    int stage = 0;
    int cue = 0;
};

/// In order. A tunnel's change of speed is taken to be sudden.
std::vector<PlacedProp> propsPlacedByCues(const Level& level)
{
    const auto hasProp = [](const Cue& cue) { return !cue.prop.isEmpty(); };
    if (std::ranges::none_of(level.stages,
                             [&](const Stage& stage) { return std::ranges::any_of(stage.cues, hasProp); }))
        return {};
    const std::shared_ptr<const LevelAxis> axis = axisOf(level);
    std::vector<PlacedProp> placed;
    double stageStart = 0;
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const Stage& stage = level.stages[index];
        const auto distanceAt = [&](double position) {
            switch (level.mode) {
            case Mode::Tunnel: return stageStart + (position - axis->edges()[index]) * stage.speed.value;
            case Mode::Blocks: break;
            }
            return (axis->isTime() ? level.course->xAtBeat(axis->stepAt(position)) : position) *
                   (level.field.blockSize + level.field.spacing);
        };
        for (int cue = 0; cue < std::ssize(stage.cues); ++cue) {
            if (hasProp(stage.cues[cue]) && doesHappen(*axis, index, stage.cuesFrom, stage.cues[cue].at))
                placed.push_back({distanceAt(axis->positionOf(index, stage.cues[cue].at)), index, cue});
        }
        stageStart = distanceAt(axis->edges()[index + 1]);
    }
    std::ranges::stable_sort(placed, {}, &PlacedProp::distance);
    return placed;
}

} // namespace

std::vector<PropOverload> findPropOverloads(const Level& level, double most,
                                            const std::function<double(const Prop&)>& costOf)
{
    const double view = propViewDistance(level);
    std::vector<PropOverload> overloads;
    QSet<QString> refused;
    const auto addRepeats = [&](double& total, const QString& name, const Prop& prop) {
        const double cost = costOf(prop) * prop.count * (prop.every > 0 ? std::ceil(view / prop.every) : 1.0);
        if (total + cost <= most) {
            total += cost;
        } else {
            overloads.push_back({{&Level::props, name, &Prop::count}, name, total + cost});
            refused << name;
        }
    };
    double everywhere = 0;
    for (const auto& [name, prop] : level.props) {
        double alone = 0;
        addRepeats(prop.everywhere ? everywhere : alone, name, prop);
    }
    std::vector<double> inStage(level.stages.size(), everywhere);
    for (size_t index = 0; index < inStage.size(); ++index) {
        for (const QString& name : level.stages[index].props) {
            if (const Prop* prop = findNamed(level.props, name);
                prop != nullptr && !prop->everywhere && !refused.contains(name))
                addRepeats(inStage[index], name, *prop);
        }
    }

    std::deque<std::pair<double, double>> inView; // distances and costs
    double byCues = 0;
    for (const auto& [distance, stage, cue] : propsPlacedByCues(level)) {
        const QString& name = level.stages[stage].cues[cue].prop;
        const Prop* prop = findNamed(level.props, name);
        if (prop == nullptr || refused.contains(name))
            continue;
        for (; !inView.empty() && inView.front().first <= distance - view; inView.pop_front())
            byCues -= inView.front().second;
        const double cost = costOf(*prop) * prop->count;
        if (const double total = inStage[stage] + byCues + cost; total > most) {
            overloads.push_back(
                {{&Level::stages, level.stages[stage].cuesFrom, &Stage::cues, cue, &Cue::prop}, name, total});
            refused << name;
        } else {
            inView.emplace_back(distance, cost);
            byCues += cost;
        }
    }
    return overloads;
}

void checkPropCopies(Level& level, Diagnostics& diagnostics)
{
    for (Stage& stage : level.stages)
        stage.props.removeDuplicates();
    for (const auto& [path, prop, total] :
         findPropOverloads(level, limits::livePropCopies, [](const Prop&) { return 1; })) {
        const QString advice = path.has(0, &Level::props) ? tr("Lower count, or raise every.")
                                                          : tr("Lower the prop's count, or space the cues out.");
        diagnostics.push_back(
            errorAt(path, tr("This makes %1 live prop copies, and the limit is 100,000.").arg(numberText(total)) +
                              u' ' + advice));
        level.props[prop].count = 0;
    }
}

} // namespace throughline
