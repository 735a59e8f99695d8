#include "view/asset_store.h"

#include "assets/textures.h"

#include <QDir>
#include <QtConcurrentRun>

namespace throughline {
namespace {

Mesh loadMesh(const QString& name)
{
    return meshNamed(name).or_else([](const QString&) { return meshNamed("cube"); }).value();
}

/// OpenGL's first row is the bottom one.
QImage loadPicture(const QString& name)
{
    const QImage image = textureNamed(name).or_else([](const QString&) { return textureNamed("checker"); }).value();
    QImage converted = image.convertToFormat(QImage::Format_RGBA8888).mirrored();
    for (qsizetype alpha = 3; image.hasAlphaChannel() && alpha < converted.sizeInBytes(); alpha += 4) {
        if (converted.constBits()[alpha] < 255)
            return converted;
    }
    converted.reinterpretAsFormat(QImage::Format_RGBX8888);
    return converted;
}

} // namespace

template <class Nodes, class Data>
std::optional<Data> AssetStore::poll(Entry<Nodes, Data>& entry, const QString& name, Data (*load)(const QString&))
{
    if (!entry.stale && !entry.loading)
        return {};
    m_unsettled = true;
    if (std::exchange(entry.stale, false)) {
        if (QDir::isAbsolutePath(name))
            entry.modified = QFileInfo(name).lastModified();
        if (m_waits || !QDir::isAbsolutePath(name))
            return load(name);
        entry.loading = QtConcurrent::run(load, name);
    }
    return entry.loading->isFinished() ? std::optional(std::exchange(entry.loading, {})->result()) : std::nullopt;
}

const AssetStore::MeshBuffers& AssetStore::mesh(const QString& name)
{
    auto& entry = m_meshes[name];
    std::optional<Mesh> loaded = poll(entry, name, loadMesh);
    if (entry.nodes.vertices == nullptr) {
        entry.nodes = {new Qt3DCore::QBuffer(m_root), new Qt3DCore::QBuffer(m_root)};
        if (!loaded)
            loaded = loadMesh("cube");
    }
    if (loaded) {
        entry.nodes.vertices->setData(bytesOf(loaded->vertices));
        entry.nodes.indices->setData(bytesOf(loaded->indices));
        entry.nodes.indexCount = static_cast<int>(loaded->indices.size());
    }
    return entry.nodes;
}

const AssetStore::Picture& AssetStore::picture(const QString& name)
{
    using Qt3DRender::QTextureWrapMode;
    auto& entry = m_pictures[name];
    std::optional<QImage> loaded = poll(entry, name, loadPicture);
    if (entry.nodes.texture == nullptr) {
        auto* texture = entry.nodes.texture = new ImageTexture(m_root);
        texture->setGenerateMipMaps(true);
        texture->setMinificationFilter(ImageTexture::LinearMipMapLinear);
        texture->setMagnificationFilter(ImageTexture::Linear);
        texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
        if (!loaded)
            loaded = loadPicture("none");
    }
    if (loaded) {
        entry.nodes.texture->show(*loaded);
        entry.nodes.hasAlpha = loaded->hasAlphaChannel();
    }
    return entry.nodes;
}

void AssetStore::refresh()
{
    const auto markChanged = [](auto& entries) {
        for (auto& [name, entry] : entries)
            entry.stale |= QDir::isAbsolutePath(name) && QFileInfo(name).lastModified() != entry.modified;
    };
    markChanged(m_meshes);
    markChanged(m_pictures);
}

} // namespace throughline
