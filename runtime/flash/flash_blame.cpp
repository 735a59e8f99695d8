#include "flash/flash_blame.h"

#include "scene/picking.h"

namespace throughline {
namespace {

JsonPath sourceAt(const QPointF& place, const PictureSources& sources)
{
    for (const Overlay& overlay : sources.changedOverlays) {
        if (overlay.place.contains(place))
            return overlay.source;
    }
    return pick(sources.frame, place, sources.aspect).value_or(Picked{{&Level::look}}).source;
}

} // namespace

void FlashBlame::add(const FlashVerdict& verdict, const PictureSources& sources)
{
    constexpr size_t mostAsked = 6;
    // What has just lit up is to blame. A stretch that is over before anything does is judged by any flashing pixel.
    const std::vector<QPointF> asked =
        verdict.lighting.empty() && m_suspects.empty() ? std::vector{verdict.anyPlace} : verdict.lighting;
    for (size_t index = 0; index < asked.size(); index += 1 + asked.size() / mostAsked) {
        const JsonPath source = sourceAt(asked[index], sources);
        auto suspect = std::ranges::find(m_suspects, source, &std::pair<JsonPath, int>::first);
        if (suspect == m_suspects.end())
            suspect = m_suspects.insert(suspect, {source, 0});
        suspect->second += static_cast<int>(verdict.lighting.size());
    }
    m_pictures += verdict.lighting.empty() ? 0 : 1;
}

JsonPath FlashBlame::cause() const
{
    return m_suspects.empty() ? JsonPath() : std::ranges::max(m_suspects, {}, &std::pair<JsonPath, int>::second).first;
}

JsonPath materialBehind(const Level& level, const JsonPath& cause)
{
    const QString name = valueAt(level.document, cause / &Prop::material).toString();
    return level.materials.contains(name) ? JsonPath{&Level::materials, name} : cause;
}

} // namespace throughline
