#include "assets/mesh.h"

#include "assets/obj_reader.h"
#include "assets/polygon.h"
#include "level/text_file.h"

#include <cmath>
#include <functional>
#include <numbers>

namespace throughline {
namespace {

using Corners = std::vector<QVector3D>;
constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// Every triple of corners that are all `edge` apart is a face.
Mesh solidOfTriangles(Corners corners)
{
    for (QVector3D& corner : corners)
        corner = corner.normalized() / 2;
    float edge = 1;
    for (size_t other = 1; other < corners.size(); ++other)
        edge = std::min(edge, corners[0].distanceToPoint(corners[other]));
    const auto joined = [&](size_t a, size_t b) { return corners[a].distanceToPoint(corners[b]) < edge * 1.01F; };
    Mesh mesh;
    for (size_t a = 0; a < corners.size(); ++a) {
        for (size_t b = a + 1; b < corners.size(); ++b) {
            for (size_t c = b + 1; c < corners.size(); ++c) {
                if (!joined(a, b) || !joined(b, c) || !joined(a, c))
                    continue;
                const bool outward =
                    QVector3D::dotProduct(QVector3D::normal(corners[a], corners[b], corners[c]), corners[a]) > 0;
                mesh.addFace(Corners{corners[a], corners[outward ? b : c], corners[outward ? c : b]});
            }
        }
    }
    return mesh;
}

Mesh icosahedron()
{
    Corners corners;
    for (const float one : {-1.0F, 1.0F}) {
        for (const float golden : {-std::numbers::phi_v<float>, std::numbers::phi_v<float>})
            corners.insert(corners.end(), {{0, one, golden}, {one, golden, 0}, {golden, 0, one}});
    }
    return solidOfTriangles(corners);
}

/// A spike on each face of an icosahedron.
Mesh star()
{
    const Mesh core = icosahedron();
    Mesh mesh;
    for (size_t first = 0; first < core.vertices.size(); first += 3) {
        const auto foot = [&](size_t corner) { return core.vertices[first + corner % 3].position / 2; };
        for (size_t corner = 0; corner < 3; ++corner)
            mesh.addFace(Corners{foot(corner), foot(corner + 1), core.vertices[first].normal / 2});
    }
    return mesh;
}

/// A paper aeroplane that points along X.
Mesh dart()
{
    const QVector3D nose(0.5F, 0, 0);
    Mesh mesh;
    for (const float side : {-1.0F, 1.0F}) {
        const QVector3D fold(-0.5F, 0, 0.06F * side);
        for (const QVector3D& tip : {QVector3D(-0.5F, 0.08F, 0.4F * side), QVector3D(-0.45F, -0.2F, 0)}) {
            mesh.addFace(Corners{nose, fold, tip});
            mesh.addFace(Corners{nose, tip, fold});
        }
    }
    return mesh;
}

Corners square(float z)
{
    return {{-0.5F, -0.5F, z}, {0.5F, -0.5F, z}, {0.5F, 0.5F, z}, {-0.5F, 0.5F, z}};
}

Mesh cube()
{
    Mesh mesh;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {1.0F, -1.0F}) {
            Corners face;
            for (const QVector3D& corner : square(0.5F)) {
                QVector3D& turned = face.emplace_back();
                turned[axis] = corner.x() * side;
                turned[(axis + 1) % 3] = corner.y();
                turned[(axis + 2) % 3] = corner.z() * side;
            }
            mesh.addFace(face);
        }
    }
    return mesh;
}

/// Spins a profile of (radius, z) points about the Z axis, which runs along the way.
Mesh lathe(const std::vector<QVector2D>& profile, int sides)
{
    Mesh mesh;
    for (size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            const auto at = [&](size_t point, int step) {
                const float angle = fullTurn * step / sides;
                return QVector3D(profile[point].x() * std::cos(angle), profile[point].x() * std::sin(angle),
                                 profile[point].y());
            };
            Corners face{at(ring, side)};
            if (profile[ring].x() > 0)
                face.push_back(at(ring, side + 1));
            face.push_back(at(ring + 1, side + 1));
            if (profile[ring + 1].x() > 0)
                face.push_back(at(ring + 1, side));
            mesh.addFace(face);
        }
    }
    return mesh;
}

/// A flat band with U across it, so that the beam texture makes it a ring of soft light.
Mesh hoop()
{
    constexpr int sides = 48;
    Mesh mesh;
    for (int side = 0; side < sides; ++side) {
        const auto at = [side](float radius, int step) {
            const float angle = fullTurn * (side + step) / sides;
            return QVector3D(radius * std::cos(angle), radius * std::sin(angle), 0);
        };
        mesh.addFace(Corners{at(0.455F, 0), at(0.5F, 0), at(0.5F, 1), at(0.455F, 1)});
        mesh.addFace(Corners{at(0.5F, 0), at(0.455F, 0), at(0.455F, 1), at(0.5F, 1)});
    }
    return mesh;
}

Mesh sphere()
{
    constexpr int rings = 8;
    std::vector<QVector2D> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const float angle = fullTurn / 2 * ring / rings;
        profile.emplace_back(ring % rings == 0 ? 0 : std::sin(angle) / 2, -std::cos(angle) / 2);
    }
    return lathe(profile, 2 * rings);
}

/// Z is 0 at the near ring and 1 at the far one; the vertex shader places each ring by itself. A flat side is the
/// floor.
Mesh tube(int sides)
{
    Mesh mesh;
    const auto at = [&](float step, float z) {
        const float angle = fullTurn * (step - 0.5F) / sides - fullTurn / 4;
        return QVector3D(std::cos(angle), std::sin(angle), z);
    };
    for (int side = 0; side < sides; ++side) {
        const float next = (side + 1) % sides;
        mesh.addFace(Corners{at(side, 0), at(next, 0), at(next, 1), at(side, 1)});
        for (size_t corner = mesh.vertices.size() - 4; corner < mesh.vertices.size(); ++corner)
            mesh.vertices[corner].normal = -at(side + 0.5F, 0);
    }
    return mesh;
}

/// A flat strip between two rings, placed as a tube's segment is.
Mesh ribbon()
{
    Mesh mesh;
    mesh.addFace(Corners{{-1, 0, 0}, {1, 0, 0}, {1, 0, 1}, {-1, 0, 1}});
    return mesh;
}

Mesh singleFace(const Corners& corners)
{
    Mesh mesh;
    mesh.addFace(corners);
    mesh.addFace(Corners(corners.rbegin(), corners.rend()));
    return mesh;
}

} // namespace

void Mesh::addFace(std::span<const QVector3D> corners, std::span<const QVector2D> uvs)
{
    static const std::array<QVector2D, 4> quadUvs{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    static const std::array<QVector2D, 3> triangleUvs{{{0, 0}, {1, 0}, {0.5F, 1}}};
    const QVector3D normal = normalOf(corners);
    if (normal.isNull())
        return;
    const auto first = static_cast<quint32>(vertices.size());
    if (corners.size() == 4 && isConvex(corners, normal)) {
        for (size_t corner = 0; corner < 4; ++corner) {
            const QVector2D at = quadUvs.at(corner);
            vertices.push_back(
                {corners[corner], normal, uvs.empty() ? at : uvs[corner], {at.x(), at.y(), 1 - at.x(), 1 - at.y()}});
        }
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        return;
    }
    for (const Triangle& triangle : triangulated(corners, normal)) {
        // Each number reaches 0 along the edge opposite its corner, unless that edge lies inside the face.
        QVector4D inner(0, 0, 0, 1);
        for (int corner = 0; corner < 3; ++corner) {
            const size_t from = triangle.at((corner + 1) % 3);
            inner[corner] = (from + 1) % corners.size() == triangle.at((corner + 2) % 3) ? 0 : 1;
        }
        for (int corner = 0; corner < 3; ++corner) {
            QVector4D edges = inner;
            edges[corner] = 1;
            const size_t index = triangle.at(corner);
            indices.push_back(static_cast<quint32>(vertices.size()));
            vertices.push_back({corners[index], normal, uvs.empty() ? triangleUvs.at(corner) : uvs[index], edges});
        }
    }
}

QString tubeName(int sides)
{
    return "tube " + QString::number(sides);
}

Result<Mesh> meshNamed(const QString& name)
{
    static const std::map<QString, std::function<Mesh()>> shapes{
        {"cube", cube},
        {"tetrahedron", [] { return solidOfTriangles({{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}); }},
        {"octahedron",
         [] { return solidOfTriangles({{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}); }},
        {"icosahedron", icosahedron},
        {"sphere", sphere},
        {"cylinder", [] { return lathe({{0, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {0, 0.5F}}, 16); }},
        {"cone", [] { return lathe({{0, -0.5F}, {0.5F, -0.5F}, {0, 0.5F}}, 16); }},
        {"ring",
         [] { return lathe({{0.47F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {0.47F, 0.5F}, {0.47F, -0.5F}}, 32); }},
        {"plane", [] { return singleFace(square(0)); }},
        {"hoop", hoop},
        {"star", star},
        {"dart", dart},
        {"block", cube},
        {"backdrop", [] { return singleFace(square(0)); }},
        {"ribbon", ribbon},
        {"tri", [] { return singleFace({{-0.5F, -0.5F, 0}, {0.5F, 0, 0}, {-0.5F, 0.5F, 0}}); }},
    };
    if (const auto found = shapes.find(name); found != shapes.end())
        return found->second();
    if (name.startsWith(u"tube "))
        return tube(name.mid(5).toInt());
    const auto bytes = readLimited(name);
    if (!bytes)
        return failure(bytes.error());
    // Only its comments and names could be in another encoding, and neither is read.
    return readObj(decodeText(*bytes).value_or(QString::fromLatin1(*bytes)));
}

} // namespace throughline
