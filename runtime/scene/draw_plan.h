// Turns a frame's batches into as few draw calls as show it rightly: what is solid first, and then what is seen
// through, from far to near.
#pragma once

#include "scene/frame.h"

#include <functional>

namespace throughline {

enum class Blending { None, Alpha, Additive };

struct DrawCall {
    const Batch* like = nullptr; ///< one of those with its surface and mesh
    Blending blending = Blending::None;
    std::vector<Instance> instances;
};

/// What only the one who has loaded a batch's files knows.
struct BatchFacts {
    bool hasSeeThroughTexture = false;
    qint64 triangles = 0; ///< of one instance
};

/// Whether it may be see-through in places, whatever its tint. Since most such shaders are solid, it is blended, but
/// also hides what is behind it.
bool hasAlphaOfItsOwn(const BaseMaterial& base);

/// In the order of drawing. So that no frame holds the window, it has a budget of triangles, and of how often shapes
/// may cover the picture. Past that, the farthest shapes are left out.
std::vector<DrawCall> planDrawCalls(const Frame& frame, const std::function<BatchFacts(const Batch&)>& factsOf);

} // namespace throughline
