// Makes the Frame for a moment of either game.
#pragma once

#include "scene/canvas.h"
#include "scene/tunnel/tunnel_path.h"

namespace throughline {

class Scene {
public:
    /// Call it whenever the level, its rules or the seed have changed.
    void reset(const Level& level, const Game& game);

    /// The board's signals must have been set for this moment. `showcase` names a material to hold up to the camera.
    Frame frameAt(const Moment& moment, SignalBoard& board, float aspect, const QString& showcase = {});

private:
    std::optional<TunnelPath> m_path;
    AssetPaths m_assets;
};

} // namespace throughline
