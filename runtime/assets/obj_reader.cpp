#include "assets/obj_reader.h"

#include "core/spelling.h"
#include "level/level_limits.h"

#include <QRegularExpression>

#include <cmath>
#include <sstream>

#define TINYOBJLOADER_IMPLEMENTATION
#define TINYOBJLOADER_USE_DOUBLE
#include <tiny_obj_loader.h>

namespace throughline {
namespace {

using ObjPoint = std::array<double, 3>;

/// What tinyobjloader hands over, up to the first fault.
struct ObjContents {
    std::istringstream text;
    std::vector<ObjPoint> points;
    std::vector<QVector2D> uvs;
    std::vector<tinyobj::index_t> corners; ///< of all faces, with indices from 0
    std::vector<int> faceSizes;
    qint64 triangles = 0;
    QString fault;

    void refuse(const QString& why)
    {
        const std::string_view read = text.view().substr(0, static_cast<size_t>(text.tellg()) - 1);
        fault = tr("Line %1: %2").arg(QString::number(std::ranges::count(read, '\n') + 1), why);
        text.seekg(0, std::ios::end);
    }

    void addPoint(const ObjPoint& point)
    {
        if (!std::ranges::all_of(point, [](double part) { return std::abs(part) < 1e15; }))
            refuse(tr("A number is too large."));
        points.push_back(point);
    }

    void addFace(std::span<const tinyobj::index_t> face)
    {
        // Numbers count from 1, or back from the newest.
        const auto indexOf = [](int number, size_t count) {
            const qint64 index = number < 0 ? static_cast<qint64>(count) + number : qint64{number} - 1;
            return std::cmp_less(index, count) ? static_cast<int>(index) : -1;
        };
        triangles += std::ssize(face) - 2;
        if (face.size() < 3)
            refuse(tr("A face needs three corners."));
        else if (face.size() > limits::faceCorners)
            refuse(tr("A face has more than the limit of 2,000 corners. Export the shape as triangles."));
        else if (triangles > limits::shapeTriangles)
            refuse(tr("The shape has more than the limit of 1,000,000 triangles. Simplify it."));
        for (size_t corner = 0; corner < face.size() && fault.isEmpty(); ++corner) {
            const int number = face[corner].vertex_index;
            corners.push_back({indexOf(number, points.size()), -1, indexOf(face[corner].texcoord_index, uvs.size())});
            if (corners.back().vertex_index < 0)
                refuse(tr("The face uses point %1, but there are %2.").arg(number).arg(points.size()));
        }
        faceSizes.push_back(static_cast<int>(face.size()));
    }
};

/// tinyobjloader knows no comment after a statement, continued line or decimal comma. Each line keeps its number.
QString plainStatements(QString text)
{
    static const QRegularExpression comments("#.*");
    QString plain;
    int linesJoined = 0;
    for (const QStringView line : QStringView(text.remove(comments).replace(u',', u'.')).tokenize(u'\n')) {
        const QStringView statement = line.trimmed();
        ++linesJoined;
        if (statement.endsWith(u'\\'))
            plain.append(statement.chopped(1)).append(u' ');
        else
            plain.append(statement).append(QString(std::exchange(linesJoined, 0), u'\n'));
    }
    return plain + u'\n';
}

/// tinyobjloader would take them for 0.
Result<void> checkObjNumbers(const QString& text)
{
    static const QRegularExpression badPoint(
        R"(^v[ \t](?!(?:[ \t]*[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?=\s)){3}).*)",
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch found = badPoint.match(text);
    if (!found.hasMatch())
        return {};
    const qsizetype line = QStringView(text).first(found.capturedStart()).count(u'\n') + 1;
    return failure(
        tr("Line %1: %2 is not a point with three numbers.").arg(QString::number(line), quote(found.captured())));
}

/// Centred and scaled before they become floats, which a small shape far from the origin needs.
Mesh meshOf(const ObjContents& contents)
{
    ObjPoint low = contents.points[contents.corners.front().vertex_index];
    ObjPoint high = low;
    for (const tinyobj::index_t& corner : contents.corners) {
        for (size_t axis = 0; axis < 3; ++axis) {
            low.at(axis) = std::min(low.at(axis), contents.points[corner.vertex_index].at(axis));
            high.at(axis) = std::max(high.at(axis), contents.points[corner.vertex_index].at(axis));
        }
    }
    const double across = std::max({high[0] - low[0], high[1] - low[1], high[2] - low[2], 1e-300});
    Mesh mesh;
    auto corner = contents.corners.begin();
    for (const int size : contents.faceSizes) {
        std::vector<QVector3D> face;
        std::vector<QVector2D> uvs;
        for (const auto end = corner + size; corner != end; ++corner) {
            const auto fitted = [&](size_t axis) {
                const double middle = (low.at(axis) + high.at(axis)) / 2;
                return static_cast<float>((contents.points[corner->vertex_index].at(axis) - middle) / across);
            };
            face.emplace_back(fitted(0), fitted(1), fitted(2));
            if (corner->texcoord_index >= 0)
                uvs.push_back(contents.uvs[corner->texcoord_index]);
        }
        mesh.addFace(face, uvs.size() == face.size() ? uvs : std::span<const QVector2D>());
    }
    return mesh;
}

} // namespace

Result<Mesh> readObj(const QString& text)
{
    const QString plain = plainStatements(text);
    if (const auto checked = checkObjNumbers(plain); !checked)
        return failure(checked.error());
    ObjContents contents{std::istringstream(plain.toStdString())};
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* into, double x, double y, double z, double /*w*/) {
        static_cast<ObjContents*>(into)->addPoint({x, y, z});
    };
    callbacks.texcoord_cb = [](void* into, double u, double v, double /*w*/) {
        const auto usable = [](double part) { return static_cast<float>(std::abs(part) < 1e15 ? part : 0); };
        static_cast<ObjContents*>(into)->uvs.emplace_back(usable(u), usable(v));
    };
    callbacks.index_cb = [](void* into, tinyobj::index_t* corners, int count) {
        static_cast<ObjContents*>(into)->addFace({corners, static_cast<size_t>(count)});
    };
    tinyobj::LoadObjWithCallback(contents.text, callbacks, &contents);
    if (!contents.fault.isEmpty())
        return failure(contents.fault);
    Mesh mesh = contents.corners.empty() ? Mesh() : meshOf(contents);
    if (mesh.vertices.empty())
        return failure(tr("It has no faces. Export the shape as a Wavefront OBJ file."));
    return mesh;
}

} // namespace throughline
