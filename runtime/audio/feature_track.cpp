#include "audio/feature_track.h"

#include "audio/band_meter.h"
#include "core/easing.h"

namespace throughline {
namespace {

template <class FeaturesType, class Visit>
void forEachFeature(FeaturesType& features, Visit visit)
{
    size_t column = 0;
    for (auto& band : features.bands)
        visit(band, column++);
    for (auto* value : {&features.bass, &features.mid, &features.high, &features.level, &features.onset})
        visit(*value, column++);
}

} // namespace

void FeatureTrack::append(const Features& features)
{
    Row& row = rows.emplace_back();
    forEachFeature(features, [&](float value, size_t column) { row[column] = static_cast<std::uint8_t>(value * 255); });
}

Features FeatureTrack::at(double seconds) const
{
    Features features;
    const double place = seconds * hopsPerSecond;
    if (!(place >= 0 && place < static_cast<double>(rows.size())))
        return features;
    const auto index = static_cast<size_t>(place);
    const Row& before = rows[index];
    const Row& after = rows[std::min(index + 1, rows.size() - 1)];
    forEachFeature(features, [&](float& value, size_t column) {
        value = mix(before[column], after[column], place - index) / 255;
    });
    return features;
}

} // namespace throughline
