// Qt3D's engine and all that it draws with. It turns a Frame into passes, and runs whichever of them are asked for.
#pragma once

#include "flash/flash_blame.h"
#include "view/batch_pool.h"
#include "view/caption_limiter.h"
#include "view/frame_graph.h"
#include "view/shader_gate.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>

class QWindow;

namespace throughline {

class FrameDrawer {
public:
    /// It draws into the window only if that is an OpenGL one. With none at all, it waits for files and trials.
    explicit FrameDrawer(QWindow* window);

    /// Sets a frame up without drawing it. Returns whether anything is new, which Qt3D draws only from its second try.
    bool stage(const Frame& frame, const QSize& size, const Quality& quality, const std::optional<Calming>& calming);
    /// A window takes on only a few new shaders in each frame, since it stands still while the driver compiles them.
    bool isStagedWhole() const { return !m_batches.hasLeftSomeOut(); }
    /// Has the driver compile those that the staged frame took on.
    void compileStaged();
    /// Draws those parts until what is new in them shows.
    void settle(FrameGraph::Parts parts);
    /// Only `Picture` reaches the window.
    void draw(FrameGraph::Parts parts);
    /// Draws until those of the replies that are not null are complete, and returns whether they are.
    bool drawUntilAnswered(FrameGraph::Parts parts, std::initializer_list<const CaptureReply*> replies);

    CaptureReply requestScene() { return CaptureReply(m_graph.capture()->requestCapture()); }
    CaptureReply requestSamples() { return m_graph.probe().request(); }

    /// Of the staged frame.
    const std::vector<Sprite>& spritesAsWritten() const { return m_written; }
    const std::vector<Sprite>& spritesAsShown() const { return m_shown; }
    /// Between the last frame and the staged one, as written.
    const std::vector<Overlay>& changedOverlays() const { return m_changed; }

    const LoadedMeshes& loadedMeshes() const { return m_assets.loadedMeshes(); }
    ShaderGate& shaderGate() { return m_gate; }
    void refreshAssets() { m_assets.refresh(); }

private:
    std::vector<Sprite> layOut(const std::optional<Hud>& hud, const std::vector<Label>& labels, const QSize& size);
    void stageSprites(const Frame& frame, const QSize& size, const std::optional<Calming>& calming);

    QWindow* m_window;
    bool m_drawsSprites;
    qint64 m_framesStaged = 0;
    QOffscreenSurface m_offscreen;
    Qt3DCore::QAspectEngine m_aspects;
    Qt3DCore::QEntity* m_root = new Qt3DCore::QEntity;
    FrameGraph m_graph;
    AssetStore m_assets;
    ShaderGate m_gate;
    BatchPool m_batches;
    SpriteCache m_spriteCache;
    CaptionLimiter m_banner;
    CaptionLimiter m_cue;
    std::vector<Sprite> m_written;
    std::vector<Sprite> m_shown;
    std::vector<Overlay> m_changed;
};

} // namespace throughline
