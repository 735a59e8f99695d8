#include "assets/textures.h"

#include "assets/picture_file.h"
#include "core/easing.h"
#include "core/random.h"

#include <cmath>
#include <functional>
#include <map>

namespace throughline {
namespace {

constexpr int textureSide = 256;

/// Brightness at a point of the unit square.
using Pattern = std::function<double(double, double)>;

/// 1 within `half` of 0, with a soft edge one texel wide.
double within(double distance, double half)
{
    return clamp01((half - std::abs(distance)) * textureSide + 0.5);
}

double fromWhole(double value)
{
    return value - std::round(value);
}

double latticeRandom(int x, int y, int cells)
{
    return unitOf(mixBits(mixBits(cells, x % cells), y % cells));
}

double clouds(double u, double v)
{
    double sum = 0;
    for (int cells = 4; cells <= 64; cells *= 2) {
        const int x = static_cast<int>(u * cells);
        const int y = static_cast<int>(v * cells);
        const auto along = [&](int row) {
            return mix(latticeRandom(x, row, cells), latticeRandom(x + 1, row, cells), smooth(u * cells - x));
        };
        sum += mix(along(y), along(y + 1), smooth(v * cells - y)) * 2 / cells;
    }
    return smooth(1.5 * sum - 0.2);
}

double stars(double u, double v)
{
    constexpr int cells = 12;
    Random random(mixBits(static_cast<int>(u * cells), static_cast<int>(v * cells) + cells));
    const double x = std::fmod(u * cells, 1) - random.between(0.15, 0.85);
    const double y = std::fmod(v * cells, 1) - random.between(0.15, 0.85);
    const double brightness = random.unit();
    return 0.3 * clouds(u, v) + brightness * brightness * std::exp(-(x * x + y * y) * 700);
}

double hexagons(double u, double v)
{
    // Two offset lattices; the nearer centre owns the point.
    const auto reach = [](double x, double y) {
        const double across = std::abs(fromWhole(x));
        return std::max(across, across / 2 + 1.5 * std::abs(fromWhole(y)));
    };
    const double nearest = std::min(reach(2 * u, v), reach(2 * u + 0.5, v + 0.5));
    return 0.12 + 0.88 * within((0.5 - nearest) / 2, 0.012);
}

const std::map<QString, Pattern>& patterns()
{
    static const std::map<QString, Pattern> all{
        {"none", [](double, double) { return 1.0; }},
        {"grid",
         [](double u, double v) {
             const double edge = std::min(std::abs(fromWhole(u)), std::abs(fromWhole(v)));
             return std::max(within(edge, 0.028), 0.1 + 0.3 * pulse(edge, 0.25));
         }},
        {"rails",
         [](double u, double v) {
             const double side = std::abs(fromWhole(u));
             const double inner = 0.5 * within(side - 0.2, 0.005) * smooth(8 * std::abs(fromWhole(v)) - 0.6);
             return std::max({within(side, 0.012), within(fromWhole(v), 0.006), inner + 0.1 + 0.28 * pulse(side, 0.3)});
         }},
        {"panels",
         [](double u, double v) {
             const double edge = std::min(std::abs(fromWhole(u)), std::abs(fromWhole(v)));
             const double rivet = within(std::hypot(std::abs(u - 0.5) - 0.39, std::abs(v - 0.5) - 0.39), 0.018);
             return (0.6 + 0.15 * clouds(u, v) + 0.3 * within(edge - 0.04, 0.012)) * (1 - 0.85 * within(edge, 0.025)) *
                    (1 - 0.6 * rivet);
         }},
        {"stripes", [](double, double v) { return 0.1 + 0.9 * within(v - 0.5, 0.12); }},
        {"chevrons",
         [](double u, double v) { return 0.1 + 0.9 * within(fromWhole(v + 0.8 * std::abs(u - 0.5)), 0.1); }},
        {"dots", [](double u, double v) { return 0.08 + 0.92 * within(std::hypot(u - 0.5, v - 0.5), 0.16); }},
        {"hexagons", hexagons},
        {"checker", [](double u, double v) { return (u < 0.5) == (v < 0.5) ? 1 : 0.25; }},
        {"clouds", clouds},
        {"stars", stars},
        {"glow",
         [](double u, double v) {
             return pulse(std::hypot(u - 0.5, v - 0.5), 0.5) * (0.5 + pulse(std::hypot(u - 0.5, v - 0.5), 0.3));
         }},
        {"halo",
         [](double u, double v) {
             const double out = std::hypot(u - 0.5, v - 0.5) - 0.45;
             return 0.85 * pulse(std::abs(out), 0.04) + 0.2 * pulse(std::abs(out), out < 0 ? 0.18 : 0.045);
         }},
        {"beam", [](double u, double) { return 0.5 * pulse(std::abs(u - 0.5), 0.5) + pulse(std::abs(u - 0.5), 0.25); }},
        {"sparkle",
         [](double u, double v) {
             const double x = std::abs(u - 0.5);
             const double y = std::abs(v - 0.5);
             return 1.6 * pulse(std::max(x, y), 0.5) * pulse(std::min(x, y), 0.05) + pulse(std::hypot(x, y), 0.26);
         }},
    };
    return all;
}

QImage painted(const Pattern& pattern)
{
    QImage image(textureSide, textureSide, QImage::Format_Grayscale8);
    for (int y = 0; y < textureSide; ++y) {
        uchar* row = image.scanLine(textureSide - 1 - y);
        for (int x = 0; x < textureSide; ++x)
            row[x] = static_cast<uchar>(
                std::lround(255 * clamp01(pattern((x + 0.5) / textureSide, (y + 0.5) / textureSide))));
    }
    return image;
}

} // namespace

Result<QImage> textureNamed(const QString& name)
{
    if (const auto found = patterns().find(name); found != patterns().end())
        return painted(found->second);
    return readPicture(name);
}

} // namespace throughline
