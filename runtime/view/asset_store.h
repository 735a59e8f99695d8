// Meshes and textures on the graphics side, loaded when first drawn.
#pragma once

#include "assets/mesh.h"
#include "view/parts.h"

#include <QDateTime>
#include <QFuture>
#include <QThreadPool>

namespace throughline {

/// It holds no more than a level may have. To make room, it drops what is no longer drawn.
class AssetStore {
public:
    struct MeshBuffers {
        Qt3DCore::QBuffer* vertices = nullptr;
        Qt3DCore::QBuffer* indices = nullptr;
        int indexCount = 0;
    };

    struct Picture {
        ImageTexture* texture = nullptr;
        bool hasAlpha = false;
    };

    /// Unless it `waits`, files are read on another thread, and a cube or plain white stands in meanwhile.
    AssetStore(Qt3DCore::QNode* root, bool waits);
    ~AssetStore() { m_loader.clear(); }
    Q_DISABLE_COPY_MOVE(AssetStore)

    /// What can't be read, or has no room, is a cube or a chequerboard. The same name always gives the same nodes.
    const MeshBuffers& mesh(const QString& name);
    const Picture& picture(const QString& name);
    /// The frame's bands, as a grey picture one pixel high.
    ImageTexture* spectrum(const Frame& frame);
    const LoadedMeshes& loadedMeshes() const { return m_loadedMeshes; }

    /// Files that have changed on disk, or had no room, are read again when next drawn.
    void refresh();

    /// Returns whether something has changed in this frame, or is about to.
    bool endFrame();

private:
    template <class Nodes, class Data>
    struct Entry {
        Nodes nodes;
        QDateTime modified;
        bool stale = true;
        std::optional<QFuture<Data>> loading;
        qint64 cost = 0;        ///< in pixels or triangles
        bool isRefused = false; ///< there was no room for it
        qint64 usedIn = 0;      ///< the number of a frame
    };
    template <class Nodes, class Data>
    using Entries = std::map<QString, Entry<Nodes, Data>>;

    template <class Nodes, class Data>
    const Nodes& find(Entries<Nodes, Data>& entries, const QString& name);
    template <class Nodes, class Data>
    std::optional<Data> poll(Entry<Nodes, Data>& entry, const QString& name);
    template <class Nodes, class Data>
    bool makeRoom(Entries<Nodes, Data>& entries, qint64 cost);
    void fill(MeshBuffers& buffers, const QString& name, Mesh mesh);
    void fill(Picture& picture, const QString& name, const QImage& image);

    Qt3DCore::QNode* m_root;
    bool m_waits;
    bool m_unsettled = false;
    bool m_hasTakenLargeFile = false; ///< in this frame; one at a time keeps the window answering
    qint64 m_frame = 1;
    Entries<MeshBuffers, Mesh> m_meshes;
    Entries<Picture, QImage> m_pictures;
    ImageTexture* m_spectrum = nullptr;
    QImage m_bands;
    LoadedMeshes m_loadedMeshes;
    QThreadPool m_loader;
};

} // namespace throughline
