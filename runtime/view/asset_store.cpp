#include "view/asset_store.h"

#include "assets/textures.h"
#include "level/level_limits.h"

#include <QDir>
#include <QtConcurrentRun>

namespace throughline {
namespace {

template <class Data>
struct AssetKind;

template <>
struct AssetKind<Mesh> {
    static constexpr qint64 budget = limits::shapeTriangles;
    static constexpr const char* whileLoading = "cube";
    static constexpr const char* whenBad = "cube";

    static qint64 costOf(const Mesh& mesh) { return mesh.triangleCount(); }
    static Mesh load(const QString& name)
    {
        return meshNamed(name).or_else([](const QString&) { return meshNamed(whenBad); }).value();
    }
};

template <>
struct AssetKind<QImage> {
    static constexpr qint64 budget = limits::texturePixels;
    static constexpr const char* whileLoading = "none";
    static constexpr const char* whenBad = "checker";

    static qint64 costOf(const QImage& image) { return qint64{image.width()} * image.height(); }
    static QImage load(const QString& name)
    {
        QImage image = textureNamed(name).or_else([](const QString&) { return textureNamed(whenBad); }).value();
        const bool mayHaveAlpha = image.hasAlphaChannel();
        image.convertTo(QImage::Format_RGBA8888_Premultiplied);
        image.mirror(); // OpenGL's first row is the bottom one
        const uchar* bytes = image.constBits();
        bool hasAlpha = false;
        for (qsizetype alpha = 3, end = image.sizeInBytes(); mayHaveAlpha && !hasAlpha && alpha < end; alpha += 4)
            hasAlpha = bytes[alpha] < 255;
        // Told that it is premultiplied, Qt3D would undo that.
        image.reinterpretAsFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
        return image;
    }
};

} // namespace

AssetStore::AssetStore(Qt3DCore::QNode* root, bool waits) : m_root(root), m_waits(waits)
{
    // Decoding a large picture takes far more memory than keeping it.
    m_loader.setMaxThreadCount(1);
}

template <class Nodes, class Data>
std::optional<Data> AssetStore::poll(Entry<Nodes, Data>& entry, const QString& name)
{
    constexpr qint64 smallShare = 100;
    if (!entry.stale && !entry.loading)
        return {};
    m_unsettled = true;
    if (std::exchange(entry.stale, false)) {
        if (QDir::isAbsolutePath(name))
            entry.modified = QFileInfo(name).lastModified();
        if (m_waits || !QDir::isAbsolutePath(name))
            return AssetKind<Data>::load(name);
        entry.loading = QtConcurrent::run(&m_loader, AssetKind<Data>::load, name);
    }
    if (m_hasTakenLargeFile || !entry.loading->isFinished())
        return {};
    Data data = std::exchange(entry.loading, {})->takeResult();
    m_hasTakenLargeFile = AssetKind<Data>::costOf(data) > AssetKind<Data>::budget / smallShare;
    return data;
}

template <class Nodes, class Data>
bool AssetStore::makeRoom(Entries<Nodes, Data>& entries, qint64 cost)
{
    qint64 total = cost;
    for (const auto& [name, entry] : entries)
        total += entry.cost;
    for (auto& [name, entry] : entries) {
        if (total > AssetKind<Data>::budget && entry.cost > 0 && entry.usedIn < m_frame - 1) {
            total -= std::exchange(entry.cost, 0);
            fill(entry.nodes, name, AssetKind<Data>::load(AssetKind<Data>::whileLoading));
            entry.stale = true;
        }
    }
    return total <= AssetKind<Data>::budget;
}

template <class Nodes, class Data>
const Nodes& AssetStore::find(Entries<Nodes, Data>& entries, const QString& name)
{
    using Kind = AssetKind<Data>;
    const auto [found, isNew] = entries.try_emplace(name);
    Entry<Nodes, Data>& entry = found->second;
    if (std::exchange(entry.usedIn, m_frame) == m_frame)
        return entry.nodes;
    std::optional<Data> loaded = poll(entry, name);
    if (loaded && QDir::isAbsolutePath(name)) {
        entry.cost = 0;
        entry.isRefused = !makeRoom(entries, Kind::costOf(*loaded));
        if (entry.isRefused)
            loaded = Kind::load(Kind::whenBad);
        else
            entry.cost = Kind::costOf(*loaded);
    }
    if (loaded || isNew)
        fill(entry.nodes, name, loaded ? std::move(*loaded) : Kind::load(Kind::whileLoading));
    return entry.nodes;
}

void AssetStore::fill(MeshBuffers& buffers, const QString& name, Mesh mesh)
{
    if (buffers.vertices == nullptr)
        buffers = {new Qt3DCore::QBuffer(m_root), new Qt3DCore::QBuffer(m_root)};
    buffers.vertices->setData(bytesOf(mesh.vertices));
    buffers.indices->setData(bytesOf(mesh.indices));
    buffers.indexCount = static_cast<int>(mesh.indices.size());
    m_loadedMeshes[name] = std::make_shared<const Mesh>(std::move(mesh));
}

void AssetStore::fill(Picture& picture, const QString& /*name*/, const QImage& image)
{
    using Qt3DRender::QTextureWrapMode;
    if (picture.texture == nullptr) {
        picture.texture = new ImageTexture(m_root);
        picture.texture->setGenerateMipMaps(true);
        picture.texture->setMinificationFilter(ImageTexture::LinearMipMapLinear);
        picture.texture->setMagnificationFilter(ImageTexture::Linear);
        picture.texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    }
    picture.texture->show(image);
    picture.hasAlpha = image.hasAlphaChannel();
}

const AssetStore::MeshBuffers& AssetStore::mesh(const QString& name)
{
    return find(m_meshes, name);
}

const AssetStore::Picture& AssetStore::picture(const QString& name)
{
    return find(m_pictures, name);
}

ImageTexture* AssetStore::spectrum(const Frame& frame)
{
    if (m_spectrum == nullptr) {
        m_spectrum = new ImageTexture(m_root);
        m_spectrum->setMinificationFilter(ImageTexture::Linear);
        m_spectrum->setMagnificationFilter(ImageTexture::Linear);
        m_unsettled = true;
    }
    QImage bands(Features::bandCount, 1, QImage::Format_RGB32);
    for (int band = 0; band < bands.width(); ++band) {
        const int grey = qRound(255 * std::clamp(frame.bands.at(band), 0.0F, 1.0F));
        bands.setPixel(band, 0, qRgb(grey, grey, grey));
    }
    if (bands != m_bands)
        m_spectrum->show(m_bands = bands);
    return m_spectrum;
}

void AssetStore::refresh()
{
    const auto markChanged = [](auto& entries) {
        for (auto& [name, entry] : entries)
            entry.stale |=
                entry.isRefused || (QDir::isAbsolutePath(name) && QFileInfo(name).lastModified() != entry.modified);
    };
    markChanged(m_meshes);
    markChanged(m_pictures);
}

bool AssetStore::endFrame()
{
    ++m_frame;
    m_hasTakenLargeFile = false;
    return std::exchange(m_unsettled, false);
}

} // namespace throughline
