#include "session/preferences.h"

#include "session/settings.h"

#include <cmath>

namespace throughline {
namespace {

/// The keys are a stored format.
template <class Holder, class Visit>
void forEachPreference(Holder& preferences, const Visit& visit)
{
    visit("sound/music", preferences.musicVolume, 0, 1);
    visit("sound/effects", preferences.effectsVolume, 0, 1);
    visit("sound/muted", preferences.muted);
    visit("sound/speakers", preferences.speakers);
    visit("sound/offset", preferences.audioOffset, -0.2, 0.5);
    visit("microphone/device", preferences.microphone);
    visit("microphone/sensitivity", preferences.sensitivity, -20, 20);
    visit("picture/reduceFlashing", preferences.reduceFlashing);
    visit("picture/quality", preferences.quality);
    visit("playtest/tester", preferences.tester);
}

} // namespace

Preferences Preferences::load()
{
    const Settings settings;
    Preferences preferences;
    forEachPreference(preferences, [&]<class T>(const char* key, T& value, double low = 0, double high = 0) {
        QVariant stored = settings.value(key);
        if (!stored.convert(QMetaType::fromType<T>()))
            return;
        if constexpr (std::is_floating_point_v<T>)
            value = std::isnan(stored.toDouble()) ? value : std::clamp(stored.toDouble(), low, high);
        else
            value = stored.value<T>();
    });
    return preferences;
}

void Preferences::save() const
{
    Settings settings;
    forEachPreference(
        *this, [&](const char* key, const auto& value, double = 0, double = 0) { settings.setValue(key, value); });
}

} // namespace throughline
