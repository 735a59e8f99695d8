#include "drafting/draft/draft_look.h"

#include "authoring/built_in_content.h"
#include "core/easing.h"
#include "level/editing.h"

#include <QColor>
#include <QJsonArray>

namespace throughline {
namespace {

struct Tint {
    double hueTurns = 0;
    double light = 1;
};

double luminanceOf(const QColor& colour)
{
    const auto linear = [](double part) { return std::pow(part, 2.2); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

/// It turns the other way to keep clear of red, in which much smaller changes count as flashes.
float turnedHue(double hue, double turns)
{
    constexpr double nearRed = 0.075;
    const auto fromRed = [hue](double by) { return std::abs(std::remainder(hue + by, 1)); };
    const double by = fromRed(turns) < std::min(nearRed, fromRed(-turns)) ? -0.75 * turns : turns;
    return static_cast<float>(std::fmod(hue + 1 + (fromRed(by) < std::min(nearRed, fromRed(0)) ? 0 : by), 1));
}

/// It is never brighter than it was, since the looks are as bright as they can be without flashing. A colour that has
/// expressions stays as it is.
QJsonValue tinted(const QJsonValue& value, const Tint& tint)
{
    QJsonArray parts = value.toArray();
    if (parts.size() < 3 ||
        !std::all_of(parts.cbegin(), parts.cbegin() + 3, [](const QJsonValue& part) { return part.isDouble(); }))
        return value;
    const auto part = [&](int index) { return static_cast<float>(parts[index].toDouble()); };
    const QColor was = QColor::fromRgbF(part(0), part(1), part(2));
    const float hue = turnedHue(std::max(0.0F, was.hsvHueF()), tint.hueTurns);
    const QColor turned = QColor::fromHsvF(hue, was.hsvSaturationF(), was.valueF());
    const double light = tint.light * std::min(1.0, std::pow(luminanceOf(was) / (luminanceOf(turned) + 1e-9), 1 / 2.2));
    int index = 0;
    for (const double each : {turned.redF(), turned.greenF(), turned.blueF()})
        parts[index++] = toHundredths(light * each);
    return parts;
}

QJsonValue tintedMaterial(QJsonValue material, const Tint& tint)
{
    for (const QString& name : material[keyOf(&Material::properties)].toObject().keys()) {
        const JsonPath colour{&Material::properties, name, &Property::color};
        if (valueAt(material, colour).isArray())
            material = withValue(material, colour, tinted(valueAt(material, colour), tint));
    }
    return material;
}

/// For each of a stage's materials that changes, the look's name for it.
std::vector<std::pair<QString, QString>> tintedRoles(Mode mode)
{
    using Roles = std::vector<std::pair<QString, QString>>;
    const QString& walls = keyOf(&StageMaterials::walls);
    return byMode(mode, Roles{{walls, "walls"}},
                  Roles{{walls, "blocks"}, {keyOf(&StageMaterials::background), "background"}});
}

double meanIntensityOf(const std::vector<SongPart>& parts, int kind)
{
    double sum = 0;
    for (const SongPart& part : parts)
        sum += part.kind == kind ? part.intensity : 0;
    return sum / static_cast<double>(std::ranges::count(parts, kind, &SongPart::kind));
}

QJsonObject lightOf(const QJsonObject& document, double intensity, const Tint& tint)
{
    const auto ofLevel = [&](auto member) { return valueInEffect(document, {&Level::look, member}); };
    QJsonObject look{
        {keyOf(&Look::background), tinted(ofLevel(&Look::background), tint)},
        {keyOf(&Look::fog), std::round(1000 * mix(1.5, 1, intensity) * ofLevel(&Look::fog).toDouble()) / 1000}};
    if (modeOf(document) == Mode::Tunnel)
        look.insert(keyOf(&Look::fov), std::round(mix(64, 76, intensity)));
    return look;
}

} // namespace

QJsonObject lookSuiting(const Song& song, const DraftBrief& brief, const Level& level)
{
    constexpr int choices = 3;
    const double attacksPerSecond = static_cast<double>(song.shape().attacks.size()) / song.seconds();
    const double liveliness = clamp01((brief.beatsPerSecond - 1.2) / 3 + attacksPerSecond / 12);
    // People drift, and so their grids have many points.
    const double steadiness = std::ssize(level.music.grid) < 2 + song.seconds() / 120 ? 1 : 0;
    std::vector<QJsonObject> looks = builtInLooks();
    std::ranges::stable_sort(looks, {}, [&](const QJsonObject& look) {
        const QJsonValue suits = look["suits"];
        return std::abs(suits["liveliness"].toDouble() - liveliness) +
               0.3 * std::abs(suits["steadiness"].toDouble() - steadiness);
    });
    return looks[mixBits(brief.key, song.frames()) % choices];
}

QJsonObject withLooksOfParts(QJsonObject document, const std::vector<SongPart>& parts, const DraftBrief& brief)
{
    constexpr std::array hueTurns{0.07, -0.07, 0.14, -0.14, 0.035, -0.11};
    const int strongestKind = std::ranges::max(parts, {}, &SongPart::intensity).kind;
    std::map<int, QJsonObject> byKind{{strongestKind, {}}};
    for (int stage = 0; stage < std::ssize(parts); ++stage) {
        const SongPart& part = parts[stage];
        const double intensity = meanIntensityOf(parts, part.kind);
        const size_t colour = (brief.key % 2 + byKind.size() - 1) % hueTurns.size();
        const Tint tint{hueTurns.at(colour), mix(0.7, 1, intensity)};
        const auto [keys, isNew] = byKind.try_emplace(part.kind);
        if (isNew) {
            QJsonObject materials;
            for (const auto& [role, original] : tintedRoles(modeOf(document))) {
                const QString name = part.name.toLower() + u' ' + original;
                const QJsonValue material = tintedMaterial(valueAt(document, {&Level::materials, original}), tint);
                document = withValue(document, {&Level::materials, name}, material).toObject();
                materials.insert(role, name);
            }
            keys->second = {{keyOf(&Stage::materials), materials},
                            {keyOf(&Stage::look), lightOf(document, intensity, tint)}};
        } else if (part.kind == strongestKind) {
            keys->second = {{keyOf(&Stage::look), lightOf(document, intensity, {})}};
        }
        for (const QString& key : keys->second.keys())
            document = withValue(document, {&Level::stages, stage, key}, keys->second.value(key)).toObject();
    }
    return document;
}

} // namespace throughline
