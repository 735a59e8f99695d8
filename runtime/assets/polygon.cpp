#include "assets/polygon.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

/// Twice the triangle's area, along its normal. In doubles, since a float's square of a tiny length is 0.
std::array<double, 3> areaVector(const QVector3D& a, const QVector3D& b, const QVector3D& c)
{
    const auto across = [&](int u, int v) {
        return (double{b[u]} - a[u]) * (double{c[v]} - a[v]) - (double{b[v]} - a[v]) * (double{c[u]} - a[u]);
    };
    return {across(1, 2), across(2, 0), across(0, 1)};
}

/// Above 0 if the three run counter-clockwise, as seen from the normal's side.
double turnOf(const QVector3D& a, const QVector3D& b, const QVector3D& c, const QVector3D& normal)
{
    const auto [x, y, z] = areaVector(a, b, c);
    return x * normal.x() + y * normal.y() + z * normal.z();
}

} // namespace

QVector3D normalOf(std::span<const QVector3D> corners)
{
    std::array<double, 3> sum{};
    for (size_t second = 1; second + 1 < corners.size(); ++second)
        std::ranges::transform(sum, areaVector(corners[0], corners[second], corners[second + 1]), sum.begin(),
                               std::plus());
    const double length = std::hypot(sum[0], sum[1], sum[2]);
    return length > 0 ? QVector3D(sum[0] / length, sum[1] / length, sum[2] / length) : QVector3D();
}

bool isConvex(std::span<const QVector3D> corners, const QVector3D& normal)
{
    const size_t count = corners.size();
    for (size_t first = 0; first < count; ++first) {
        if (turnOf(corners[first], corners[(first + 1) % count], corners[(first + 2) % count], normal) < 0)
            return false;
    }
    return true;
}

/// It cuts off one ear after another: a corner whose triangle holds no other corner.
std::vector<Triangle> triangulated(std::span<const QVector3D> corners, const QVector3D& normal)
{
    const bool allAreEars = corners.size() == 3 || isConvex(corners, normal);
    std::vector<size_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    const auto isEar = [&](const Triangle& triangle) {
        const QVector3D& a = corners[triangle[0]];
        const QVector3D& b = corners[triangle[1]];
        const QVector3D& c = corners[triangle[2]];
        const auto isInside = [&](size_t other) {
            const QVector3D& point = corners[other];
            return turnOf(c, a, point, normal) >= 0 && turnOf(a, b, point, normal) >= 0 &&
                   turnOf(b, c, point, normal) >= 0 && point != a && point != b && point != c;
        };
        const double turn = turnOf(a, b, c, normal);
        return turn == 0 || (turn > 0 && std::ranges::none_of(left, isInside));
    };
    // An outline that crosses itself may have no ear, and would be tried for ever.
    size_t triesLeft = 64 * corners.size();
    std::vector<Triangle> triangles;
    for (size_t tip = 1; left.size() >= 3; tip %= left.size()) {
        const Triangle triangle{left[(tip + left.size() - 1) % left.size()], left[tip], left[(tip + 1) % left.size()]};
        if (allAreEars || triesLeft == 0 || left.size() == 3 || isEar(triangle)) {
            triangles.push_back(triangle);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
            // The corner before may have become an ear, as it does all the way along a spiral.
            tip += allAreEars ? 0 : left.size() - 1;
        } else {
            --triesLeft;
            ++tip;
        }
    }
    return triangles;
}

} // namespace throughline
