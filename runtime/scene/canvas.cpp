#include "scene/canvas.h"

#include "core/easing.h"
#include "level/assets.h"
#include "level/compiler.h"
#include "level/shader_file.h"

#include <numbers>

namespace throughline {
namespace {

const Formula4& tintFormulas(const Material& material)
{
    return findNamed(material.properties, tintProperty)->color;
}

JsonPath sourceOf(const Canvas::Paint& paint, const JsonPath& given)
{
    if (!given.isEmpty())
        return given;
    if (!paint.name.isEmpty())
        return {&Level::materials, paint.name};
    static const QHash<QString, JsonPath> ofRoles{{"tunnel", {&Level::tunnel, &Tunnel::material}},
                                                  {"tri", {&Level::player, &Player::material}},
                                                  {"gate", {&Level::field, &BlockField::gateMaterial}},
                                                  {"shield", {&Level::field, &BlockField::shieldMaterial}},
                                                  {"heal", {&Level::field, &BlockField::healMaterial}}};
    return ofRoles.value(paint.role, {&Level::field, &BlockField::material});
}

/// Keeps the base materials from flashing as the walls rush past.
void calmWalls(Surface& surface, const Material& material, const Moment& moment)
{
    constexpr double segmentsInPattern = 1.5; // as surface.vert has it
    constexpr double shareCarried = 0.985;    // the rest lets the pattern creep toward the player
    const double length = moment.level.tunnel.segmentLength;
    surface.rush = static_cast<float>(smooth((moment.speed() / length - 2.5) / 0.5));
    const Formula& offset = findNamed(material.properties, textureProperty)->offset[1];
    if (surface.shading.base().isCarriedAlong && !offset.tree && offset.constant == 0) {
        const double patterns = moment.distance() / length / segmentsInPattern * surface.tilingAndOffset.y();
        surface.tilingAndOffset.setW(static_cast<float>(std::fmod(-shareCarried * patterns, 1024)));
    }
}

} // namespace

QVector4D clampedColour(const QVector4D& colour)
{
    const auto clamped = [](float part) { return std::clamp(part, 0.0F, 1.0F); };
    return {clamped(colour.x()), clamped(colour.y()), clamped(colour.z()), clamped(colour.w())};
}

QQuaternion rotationOf(const QVector3D& angles)
{
    QQuaternion rotation;
    for (int axis = 0; axis < 3; ++axis) {
        if (angles[axis] == 0)
            continue;
        const float half = angles[axis] * std::numbers::pi_v<float> / 360;
        QVector3D about;
        about[axis] = std::sin(half);
        rotation = QQuaternion(std::cos(half), about) * rotation;
    }
    return rotation;
}

QString AssetPaths::resolve(const Level& level, const QString& name)
{
    if (!name.contains(u'.') && !name.contains(u'/'))
        return name;
    QString& path = m_paths[name];
    if (path.isEmpty())
        path = resolveAsset(level.folder, name);
    return path;
}

Canvas::Canvas(const Moment& moment, SignalBoard& board, AssetPaths& paths, Frame& frame)
    : moment(moment), board(board), frame(frame), m_paths(paths)
{
}

const Material& Canvas::materialOf(const Paint& paint) const
{
    const Material* named = findNamed(moment.level.materials, paint.name);
    return named != nullptr ? *named : defaultMaterial(paint.role);
}

float Canvas::valueOf(const Formula& formula)
{
    return static_cast<float>(std::clamp(values().value(formula), -1e6, 1e6));
}

Shading Canvas::shadingOf(const QString& name, const Properties& properties)
{
    using Kind = ShaderInput::Kind;
    static const Property unset;
    Shading shading{name, ownBase(moment.level, name)};
    const BaseMaterial& base = shading.base();
    shading.values.reserve(base.inputs.size());
    for (const ShaderInput& input : base.inputs) {
        const Property* given = findNamed(properties, input.name);
        const Property& property = given != nullptr ? *given : unset;
        QVector4D value;
        if (input.kind == Kind::Colour) {
            const Formula4& colour = property.color;
            value = clampedColour({valueOf(colour[0]), valueOf(colour[1]), valueOf(colour[2]), valueOf(colour[3])});
        } else if (input.kind == Kind::Point) {
            value = {valueOf(property.point[0]), valueOf(property.point[1]), 0, 0};
        } else if (input.kind == Kind::Picture) {
            shading.pictures << (property.texture.isEmpty() ? "none" : m_paths.resolve(moment.level, property.texture));
        } else if (input.kind == Kind::Imported) {
            shading.pictures << base.code->pathOf(input.fallback.toString());
        } else if (input.kind != Kind::Spectrum) {
            const double number = valueOf(property.value);
            value.setX(
                static_cast<float>(input.isClamped ? std::clamp(number, input.usual[0], input.usual[1]) : number));
        }
        shading.values.push_back(value);
    }
    return shading;
}

Surface Canvas::surfaceOf(const Paint& paint)
{
    const Material& material = materialOf(paint);
    // Only the fraction of an offset shows, and a float has few digits to spare for the rest.
    const auto fractionOf = [this](const Formula& formula) {
        return static_cast<float>(std::fmod(values().value(formula), 1024));
    };
    const Property& picture = *findNamed(material.properties, textureProperty);
    Surface surface{shadingOf(material.base, material.properties),
                    m_paths.resolve(moment.level, picture.texture),
                    {valueOf(picture.tiling[0]), valueOf(picture.tiling[1]), fractionOf(picture.offset[0]),
                     fractionOf(picture.offset[1])}};
    if (QLatin1String(paint.role) == u"tunnel")
        calmWalls(surface, material, moment);
    return surface;
}

size_t Canvas::batchFor(const Surface& surface, const QString& mesh, const JsonPath& source)
{
    const size_t hash = qHashMulti(0, surface, mesh, source.text());
    const auto [first, last] = m_batchesByHash.equal_range(hash);
    const auto found = std::find_if(first, last, [&](const auto& entry) {
        const Batch& batch = frame.batches[entry.second];
        return batch.mesh == mesh && batch.source == source && batch.surface == surface;
    });
    if (found != last)
        return found->second;
    m_batchesByHash.emplace(hash, frame.batches.size());
    frame.batches.push_back({surface, mesh, source});
    return frame.batches.size() - 1;
}

Brush Canvas::brush(const Paint& paint, const QString& mesh, int copies, const JsonPath& source)
{
    const Material& material = materialOf(paint);
    setObject(0, 0, 0);
    return {batchFor(surfaceOf(paint), m_paths.resolve(moment.level, mesh), sourceOf(paint, source)),
            {values(), tintFormulas(material), copies}};
}

Brush Canvas::blendedBrush(const Paint& from, const Paint& to, double share, const QString& mesh,
                           const JsonPath& source)
{
    if (share >= 1 || from.name == to.name)
        return brush(to, mesh, 0, source);
    setObject(0, 0, 0);
    const Surface old = surfaceOf(from);
    Surface surface = surfaceOf(to);
    if (old.shading.name != surface.shading.name || old.shading.pictures != surface.shading.pictures ||
        old.texture != surface.texture)
        return brush(share < 0.5 ? from : to, mesh, 0, source);
    const auto fading = static_cast<float>(1 - share);
    for (size_t index = 0; index < surface.shading.values.size(); ++index)
        surface.shading.values[index] += (old.shading.values[index] - surface.shading.values[index]) * fading;
    return {batchFor(surface, m_paths.resolve(moment.level, mesh), sourceOf(to, source)),
            {values(), tintFormulas(materialOf(to)), 0},
            {values(), tintFormulas(materialOf(from)), 0},
            fading};
}

size_t Canvas::glowBatch(const QString& mesh, const QString& texture)
{
    return batchFor({{QStringLiteral("Additive")}, texture}, mesh, {});
}

void Canvas::setObject(double index, double random, double distance)
{
    values()[ObjIndex] = index;
    values()[ObjRandom] = random;
    values()[ObjDistance] = distance;
}

} // namespace throughline
