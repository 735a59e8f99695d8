#include "level/level_axis.h"

#include "core/result.h"
#include "level/measures.h"
#include "level/member_id.h"

#include <cmath>

namespace throughline {
namespace {

class BeatAxis : public LevelAxis {
public:
    explicit BeatAxis(const Level& level) : m_grid(gameGrid(level))
    {
        const std::vector<StageSpan> spans = stageSpans(level);
        std::ranges::transform(spans, std::back_inserter(m_edges), &StageSpan::end);
        m_firstStep = spans.front().firstBeat;
    }

    bool isTime() const override { return true; }
    double stepAt(double position) const override { return m_grid.beatAt(position); }
    double positionOfStep(double step) const override { return m_grid.timeOfBeat(step); }
    double rounded(double step) const override { return roundedBeat(step); }

    QString rulerName() const override { return tr("Bar"); }
    double rulerAt(double position) const override { return m_grid.barAt(position) + 1; }
    double positionOfRuler(double count) const override { return m_grid.timeOfBar(count - 1); }

    std::pair<QString, double> lengthFor(const Stage& like, double from, double to) const override
    {
        // Errors in a length add up from stage to stage, so it keeps more digits than a beat does.
        const auto precise = [](double length) { return std::round(length * 1e6) / 1e6; };
        if (like.lastsSeconds())
            return {keyOf(&Stage::seconds), std::max(0.1, precise(to - from))};
        return {keyOf(&Stage::bars), std::max(0.01, precise(m_grid.barAt(to) - m_grid.barOfBeat(firstStepAt(from))))};
    }

    double wholeEnd(double from, double to, bool isLast) const override
    {
        const double bar = isLast ? std::floor(m_grid.barAt(to) + 0.05) : std::round(m_grid.barAt(to));
        return m_grid.timeOfBar(std::max(bar, std::round(m_grid.barAt(from)) + 1));
    }

private:
    BeatGrid m_grid;
};

class ColumnAxis : public LevelAxis {
public:
    explicit ColumnAxis(const Level& level)
    {
        for (const Stage& stage : level.stages)
            m_edges.push_back(m_edges.back() + stage.length);
    }

    bool isTime() const override { return false; }
    double stepAt(double position) const override { return position; }
    double positionOfStep(double step) const override { return step; }
    double rounded(double step) const override { return std::round(step); }

    QString rulerName() const override { return tr("Column"); }
    double rulerAt(double position) const override { return position; }
    double positionOfRuler(double count) const override { return count; }

    std::pair<QString, double> lengthFor(const Stage& /*like*/, double from, double to) const override
    {
        return {keyOf(&Stage::length), std::max(1.0, std::round(to) - std::round(from))};
    }

    double wholeEnd(double from, double to, bool /*isLast*/) const override
    {
        return std::max(from + 1, std::round(to));
    }
};

} // namespace

int LevelAxis::stageAt(double position) const
{
    // A stage's length is rounded, so its edge may be a little off the beat that it stands on.
    constexpr double slack = 1e-4;
    return static_cast<int>(std::upper_bound(m_edges.begin() + 1, m_edges.end() - 1, position + slack) -
                            m_edges.begin()) -
           1;
}

double LevelAxis::placeInStage(int stage, double position) const
{
    return std::max(0.0, rounded(stepAt(position) - firstStepOf(stage)));
}

bool doesHappen(const LevelAxis& axis, int stage, int owner, double at)
{
    return owner == stage || at < axis.lengthOf(stage) - 1e-4;
}

std::shared_ptr<const LevelAxis> axisOf(const Level& level)
{
    if (level.followsSong())
        return std::make_shared<BeatAxis>(level);
    return std::make_shared<ColumnAxis>(level);
}

} // namespace throughline
