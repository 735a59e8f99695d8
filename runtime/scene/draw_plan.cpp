#include "scene/draw_plan.h"

#include "level/level_limits.h"

#include <QHash>

#include <numeric>
#include <unordered_map>

namespace throughline {
namespace {

class DepthGauge {
public:
    explicit DepthGauge(const Camera& camera)
        : m_row(-camera.view.row(2)),
          m_nearest(camera.nearest),
          m_pictureHeight(2 * std::tan(qDegreesToRadians(camera.fov) / 2))
    {
    }

    float depthOf(const Instance& instance) const
    {
        // A segment of a tunnel counts by its far end, so that it is drawn before what is inside it.
        const auto depthAt = [this](const QVector3D& point) {
            return QVector4D::dotProduct(m_row, QVector4D(point, 1));
        };
        return instance.farRadius == 0 ? depthAt(instance.position)
                                       : std::max(depthAt(instance.position), depthAt(instance.size));
    }

    /// Roughly, as a share of the picture. A tunnel's walls cover it only once, so they don't count.
    float coverOf(const Instance& instance) const
    {
        if (instance.farRadius != 0)
            return 0;
        const QVector3D& size = instance.size;
        const float depth = depthOf(instance);
        const float area =
            (std::abs(size.x() * size.y()) + std::abs(size.y() * size.z()) + std::abs(size.z() * size.x())) / 3;
        const float height = std::max(depth, m_nearest) * m_pictureHeight;
        return depth < 0 && size.lengthSquared() < 4 * depth * depth ? 0 : std::min(1.0F, area / (2 * height * height));
    }

private:
    QVector4D m_row;
    float m_nearest;
    float m_pictureHeight; ///< at a depth of 1
};

struct Merged {
    std::vector<DrawCall> calls;
    std::vector<qint64> triangles; ///< of one instance of each
};

Merged mergeLikeBatches(const Frame& frame, const std::function<BatchFacts(const Batch&)>& factsOf)
{
    Merged merged;
    std::unordered_multimap<size_t, size_t> callsByHash;
    for (const Batch& batch : frame.batches) {
        const BatchFacts facts = factsOf(batch);
        Blending blending = Blending::None;
        if (batch.surface.shading.base().isAdditive())
            blending = Blending::Additive;
        else if (facts.hasSeeThroughTexture || hasAlphaOfItsOwn(batch.surface.shading.base()) ||
                 std::ranges::any_of(batch.instances, [](const Instance& copy) { return copy.tint.w() < 1; }))
            blending = Blending::Alpha;

        const size_t hash = qHash(batch.mesh, qHash(batch.surface));
        const auto [first, last] = callsByHash.equal_range(hash);
        const auto found = std::find_if(first, last, [&](const auto& entry) {
            const DrawCall& call = merged.calls[entry.second];
            return call.blending == blending && call.like->mesh == batch.mesh && call.like->surface == batch.surface;
        });
        if (found == last) {
            callsByHash.emplace(hash, merged.calls.size());
            merged.calls.push_back({&batch, blending, batch.instances});
            merged.triangles.push_back(facts.triangles);
        } else {
            std::vector<Instance>& instances = merged.calls[found->second].instances;
            instances.insert(instances.end(), batch.instances.begin(), batch.instances.end());
        }
    }
    return merged;
}

struct AtDepth {
    float depth = 0;
    size_t call = 0;
    const Instance* instance = nullptr;
};

std::vector<AtDepth> farthestFirst(const std::vector<DrawCall>& calls, const DepthGauge& gauge)
{
    std::vector<AtDepth> all;
    for (size_t call = 0; call < calls.size(); ++call) {
        for (const Instance& instance : calls[call].instances)
            all.push_back({gauge.depthOf(instance), call, &instance});
    }
    std::ranges::stable_sort(all, std::greater(), &AtDepth::depth);
    return all;
}

void keepToBudget(Merged& merged, const DepthGauge& gauge)
{
    constexpr double mostCover = 100;
    constexpr double trianglesOfTheGame = 500'000; // beside those of the props, which `check` counts
    const auto costOf = [&](size_t call, const Instance& instance) {
        return static_cast<double>(merged.triangles[call]) / (limits::trianglesInView + trianglesOfTheGame) +
               gauge.coverOf(instance) / mostCover;
    };
    double cost = 0;
    for (size_t call = 0; call < merged.calls.size(); ++call) {
        for (const Instance& instance : merged.calls[call].instances)
            cost += costOf(call, instance);
    }
    // The two shares may both be full.
    constexpr double budget = 2;
    if (cost <= budget)
        return;
    std::vector<std::vector<Instance>> kept(merged.calls.size());
    for (const AtDepth& each : farthestFirst(merged.calls, gauge)) {
        const bool isWorld = each.instance->farRadius != 0 || merged.calls[each.call].like->mesh == u"block" ||
                             merged.calls[each.call].like->mesh == u"backdrop";
        if (cost > budget && !isWorld)
            cost -= costOf(each.call, *each.instance);
        else
            kept[each.call].push_back(*each.instance);
    }
    for (size_t call = 0; call < kept.size(); ++call)
        merged.calls[call].instances = std::move(kept[call]);
}

/// Gives each instance a draw call, with the call that it came from. Light that is added needs no order among itself.
/// Instances in the same slice of `sliceSize` count as being at one depth.
std::pair<std::vector<size_t>, std::vector<size_t>> dealCalls(const std::vector<AtDepth>& sorted,
                                                              const std::vector<DrawCall>& calls, size_t sliceSize)
{
    constexpr size_t none = std::numeric_limits<size_t>::max();
    std::vector<size_t> dealt;
    std::vector<size_t> sources;
    std::vector<size_t> newestOf(calls.size(), none);
    size_t firstOfSlice = 0;
    size_t firstAfterAlpha = 0;
    for (size_t index = 0; index < sorted.size(); ++index) {
        if (index % sliceSize == 0)
            firstOfSlice = sources.size();
        const size_t call = sorted[index].call;
        const bool isAdded = calls[call].blending == Blending::Additive;
        const size_t oldestUsable = std::min(firstOfSlice, isAdded ? firstAfterAlpha : sources.size() - 1);
        if (newestOf[call] == none || newestOf[call] < oldestUsable) {
            newestOf[call] = sources.size();
            sources.push_back(call);
            firstAfterAlpha = isAdded ? firstAfterAlpha : sources.size();
        }
        dealt.push_back(newestOf[call]);
    }
    return {dealt, sources};
}

/// Where surfaces take turns in depth, each turn is a draw call. Past a number of them, the order is only rough.
std::vector<DrawCall> orderedByDepth(const std::vector<DrawCall>& calls, const DepthGauge& gauge)
{
    constexpr size_t mostFurtherCalls = 64;
    const std::vector<AtDepth> sorted = farthestFirst(calls, gauge);
    for (size_t sliceSize = 1;; sliceSize *= 4) {
        const auto [dealt, sources] = dealCalls(sorted, calls, sliceSize);
        if (sources.size() > calls.size() + mostFurtherCalls)
            continue;
        std::vector<DrawCall> ordered;
        for (const size_t source : sources)
            ordered.push_back({calls[source].like, calls[source].blending});
        for (size_t index = 0; index < sorted.size(); ++index)
            ordered[dealt[index]].instances.push_back(*sorted[index].instance);
        // One with nothing to draw is there to have its shader compiled.
        std::ranges::copy_if(calls, std::back_inserter(ordered),
                             [](const DrawCall& call) { return call.instances.empty(); });
        return ordered;
    }
}

} // namespace

bool hasAlphaOfItsOwn(const BaseMaterial& base)
{
    return base.code && base.code->entry == ShaderCode::Entry::Isf && !base.code->isBuiltIn;
}

std::vector<DrawCall> planDrawCalls(const Frame& frame, const std::function<BatchFacts(const Batch&)>& factsOf)
{
    const DepthGauge gauge(frame.camera);
    Merged merged = mergeLikeBatches(frame, factsOf);
    keepToBudget(merged, gauge);
    std::vector<DrawCall> solid;
    std::vector<DrawCall> blended;
    for (DrawCall& call : merged.calls)
        (call.blending == Blending::None ? solid : blended).push_back(std::move(call));
    // A field's backdrop is then shaded only where no block hides it.
    std::ranges::stable_partition(solid, [](const DrawCall& call) { return call.like->mesh != u"backdrop"; });
    if (std::ranges::count(blended, Blending::Alpha, &DrawCall::blending) > 0)
        blended = orderedByDepth(blended, gauge);
    std::ranges::move(blended, std::back_inserter(solid));
    return solid;
}

} // namespace throughline
