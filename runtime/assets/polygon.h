// Flat faces of any size and outline. tinyobjloader's own triangulation fills in the gaps of concave ones.
#pragma once

#include <QVector3D>

#include <array>
#include <span>
#include <vector>

namespace throughline {

/// Indices of a face's corners.
using Triangle = std::array<size_t, 3>;

/// Of length 1, toward the side from which the corners run counter-clockwise. Null for a face with no area.
QVector3D normalOf(std::span<const QVector3D> corners);
bool isConvex(std::span<const QVector3D> corners, const QVector3D& normal);
/// A convex face becomes a fan around its first corner.
std::vector<Triangle> triangulated(std::span<const QVector3D> corners, const QVector3D& normal);

} // namespace throughline
