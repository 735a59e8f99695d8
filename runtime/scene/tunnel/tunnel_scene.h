// Draws the tunnel and aims the camera down it.
#pragma once

#include "scene/look.h"
#include "scene/tunnel/tunnel_path.h"

namespace throughline {

/// Turns distances along the tunnel into places relative to the player.
struct TunnelSpace {
    TunnelPath& path;
    double here = 0;
    PathPose player;
    double radius = 0; ///< where the player is

    /// X is right of the centre line, Y is above it, and Z is the distance ahead.
    QVector3D place(const QVector3D& local) const;
};

void drawTunnel(Canvas& canvas, TunnelPath& path, const Lens& lens, float aspect);

} // namespace throughline
