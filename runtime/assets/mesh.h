// The shapes that instances are copies of.
#pragma once

#include "core/result.h"

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace throughline {

struct Vertex {
    QVector3D position;
    QVector3D normal;
    QVector2D uv;
    QVector4D edges; ///< each reaches 0 along one edge of the face, so that a shader can draw outlines
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<quint32> indices;

    qint64 triangleCount() const { return std::ssize(indices) / 3; }
    /// A flat face with its corners counter-clockwise. Texture coordinates are optional.
    void addFace(std::span<const QVector3D> corners, std::span<const QVector2D> uvs = {});
};

/// By the names that `meshNamed` takes.
using LoadedMeshes = std::map<QString, std::shared_ptr<const Mesh>>;

/// The name of the mesh for one segment of a tunnel.
QString tubeName(int sides);

/// A built-in shape, a tube, "ribbon", the field's "block", "backdrop" or "tri", or the absolute path of an OBJ file.
Result<Mesh> meshNamed(const QString& name);

} // namespace throughline
