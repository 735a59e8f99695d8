// Painted pictures that go over the scene at full resolution, and the cache that saves painting them again.
#pragma once

#include "level/json_path.h"

#include <QImage>

#include <functional>
#include <unordered_map>

class QPainter;

namespace throughline {

struct Sprite {
    QImage image;
    QRect place; ///< in pixels from the top left
    float opacity = 1;
    JsonPath source; ///< where the level has its text, if it does
};

class SpriteCache {
public:
    /// The key must say all that the picture depends on.
    const QImage& get(const QString& key, const std::function<QImage()>& paint);
    const QImage& solid(const QColor& colour);

    /// Drops whatever has not been asked for since the last call.
    void sweep();

private:
    struct Entry {
        QImage image;
        bool used = false;
    };
    std::unordered_map<QString, Entry> m_entries;
};

/// A transparent picture, painted with anti-aliasing.
QImage paintedImage(const QSizeF& size, const std::function<void(QPainter&)>& paint);

} // namespace throughline
