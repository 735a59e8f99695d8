// Meshes and textures on the graphics side, loaded when first drawn.
#pragma once

#include "assets/mesh.h"
#include "view/parts.h"

#include <QDateTime>
#include <QFuture>

namespace throughline {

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
    AssetStore(Qt3DCore::QNode* root, bool waits) : m_root(root), m_waits(waits) {}

    /// What can't be read is a cube, or a chequerboard. The same name always gives the same nodes.
    const MeshBuffers& mesh(const QString& name);
    const Picture& picture(const QString& name);

    /// Files that have changed on disk are read again when next drawn.
    void refresh();

    /// Whether something has changed, or is about to, since the last call.
    bool takeUnsettled() { return std::exchange(m_unsettled, false); }

private:
    template <class Nodes, class Data>
    struct Entry {
        Nodes nodes;
        QDateTime modified;
        bool stale = true;
        std::optional<QFuture<Data>> loading;
    };

    template <class Nodes, class Data>
    std::optional<Data> poll(Entry<Nodes, Data>& entry, const QString& name, Data (*load)(const QString&));

    Qt3DCore::QNode* m_root;
    bool m_waits;
    bool m_unsettled = false;
    std::map<QString, Entry<MeshBuffers, Mesh>> m_meshes;
    std::map<QString, Entry<Picture, QImage>> m_pictures;
};

} // namespace throughline
