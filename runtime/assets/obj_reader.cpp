#include "assets/obj_reader.h"

#include "core/spelling.h"

#include <cmath>

namespace throughline {
namespace {

struct ObjPoints {
    std::vector<QVector3D> positions;
    std::vector<QVector3D> uvs;
};

Result<QVector3D> objPoint(const QStringList& words, int fewest)
{
    if (words.size() <= fewest)
        return failure(tr("%1 needs %2 numbers.").arg(quote(words[0]), QString::number(fewest)));
    QVector3D point;
    for (int axis = 0; axis < 3 && axis + 1 < words.size(); ++axis) {
        bool isNumber = false;
        point[axis] = static_cast<float>(QString(words[axis + 1]).replace(u',', u'.').toDouble(&isNumber));
        if (!isNumber || !(std::abs(point[axis]) < 1e15F))
            return failure(tr("%1 is not a usable number.").arg(quote(words[axis + 1])));
    }
    return point;
}

/// Numbers count from 1, or back from the newest.
Result<QVector3D> objLookUp(const QString& number, const std::vector<QVector3D>& points)
{
    const qint64 given = number.toInt();
    const qint64 index = given < 0 ? std::ssize(points) + given : given - 1;
    if (index < 0 || index >= std::ssize(points))
        return failure(
            tr("The face uses point %1, but there are %2.").arg(quote(number), QString::number(points.size())));
    return points[index];
}

Result<void> addObjFace(const QStringList& words, const ObjPoints& points, Mesh& mesh)
{
    std::vector<QVector3D> corners;
    std::vector<QVector2D> uvs;
    for (const QString& word : words.mid(1)) {
        const auto corner = objLookUp(word.section(u'/', 0, 0), points.positions);
        if (!corner)
            return failure(corner.error());
        corners.push_back(*corner);
        if (const auto uv = objLookUp(word.section(u'/', 1, 1), points.uvs))
            uvs.push_back(uv->toVector2D());
    }
    if (corners.size() < 3)
        return failure(tr("A face needs three corners."));
    if (uvs.size() != corners.size())
        uvs.clear();
    mesh.addFace(corners, uvs);
    return {};
}

void fitToUnit(Mesh& mesh)
{
    QVector3D low = mesh.vertices.front().position;
    QVector3D high = low;
    for (const Vertex& vertex : mesh.vertices) {
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], vertex.position[axis]);
            high[axis] = std::max(high[axis], vertex.position[axis]);
        }
    }
    const QVector3D size = high - low;
    const float across = std::max({size.x(), size.y(), size.z(), 1e-20F});
    for (Vertex& vertex : mesh.vertices)
        vertex.position = (vertex.position - (low + high) / 2) / across;
}

} // namespace

Result<Mesh> readObj(const QString& text)
{
    ObjPoints points;
    Mesh mesh;
    QString statement;
    int number = 0;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        ++number;
        statement = (statement + u' ' + line.toString().section(u'#', 0, 0)).simplified();
        if (statement.endsWith(u'\\')) {
            statement.chop(1);
            continue;
        }
        const QStringList words = std::exchange(statement, {}).split(u' ');
        Result<void> read;
        if (words[0] == u"v")
            read = objPoint(words, 3).map([&](const QVector3D& point) { points.positions.push_back(point); });
        else if (words[0] == u"vt")
            read = objPoint(words, 1).map([&](const QVector3D& point) { points.uvs.push_back(point); });
        else if (words[0] == u"f")
            read = addObjFace(words, points, mesh);
        if (!read)
            return failure(tr("Line %1: %2").arg(QString::number(number), read.error()));
    }
    if (mesh.vertices.empty())
        return failure(tr("It has no faces. Export the shape as a Wavefront OBJ file."));
    fitToUnit(mesh);
    return mesh;
}

} // namespace throughline
