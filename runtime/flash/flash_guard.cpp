#include "flash/flash_guard.h"

#include <utility>

namespace throughline {
namespace {

/// A little under WCAG's area, since the samples only estimate it.
constexpr FlashThresholds guardedThresholds{.area = 0.24};
/// Once a level has been seen to flash, it is kept well clear of the limit.
constexpr FlashThresholds limitedThresholds{.seconds = 1.2, .area = 0.24};

} // namespace

QPoint FlashGuard::sampledPixel(const QPoint& cell, const QSize& size)
{
    const quint32 bits =
        (static_cast<quint32>(cell.x()) * 73856093U ^ static_cast<quint32>(cell.y()) * 19349663U) * 2654435761U;
    const QPoint within(static_cast<int>(bits >> 24U), static_cast<int>(bits >> 16U & 255U));
    const QPoint fine = cell * 256 + within;
    return {fine.x() * size.width() / (gridSize.width() * 256), fine.y() * size.height() / (gridSize.height() * 256)};
}

QImage FlashGuard::samplesOf(const QImage& picture)
{
    const QImage source = picture.convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(source.constBits());
    const QSize size = source.size();
    const qsizetype stride = source.bytesPerLine() / qsizetype{sizeof(QRgb)};
    QImage samples(gridSize, QImage::Format_RGB32);
    auto* sample = reinterpret_cast<QRgb*>(samples.bits());
    for (int y = 0; y < gridSize.height(); ++y) {
        for (int x = 0; x < gridSize.width(); ++x) {
            const QPoint pixel = sampledPixel({x, y}, size);
            *sample++ = pixels[pixel.y() * stride + pixel.x()];
        }
    }
    return samples;
}

FlashThresholds FlashGuard::thresholds() const
{
    return isLimiting() ? limitedThresholds : guardedThresholds;
}

bool FlashGuard::couldFail(double now, int pictures) const
{
    // A picture adds at most one transition of each kind to a pixel.
    FlashThresholds fewer = thresholds();
    fewer.transitions -= pictures;
    return fewer.transitions < 1 || m_shown.verdict(now, fewer).fails();
}

FlashVerdict FlashGuard::verdictWith(const QImage& samples, double now) const
{
    FlashMeter trial = m_shown;
    trial.add(samples, now);
    return trial.verdict(now, thresholds());
}

bool FlashGuard::allows(const QImage& samples, double now) const
{
    return !couldFail(now, 1) || !verdictWith(samples, now).fails();
}

void FlashGuard::addShown(const QImage& samples, double seconds)
{
    constexpr double forgivenEachSecond = 0.05;
    m_shown.add(samples, seconds);
    const double elapsed = seconds - std::exchange(m_shownAt, seconds);
    m_secondsSkipped = std::max(0.0, m_secondsSkipped - forgivenEachSecond * elapsed);
}

bool FlashGuard::isCloseToLimit(double now) const
{
    return !isLimiting() && m_shown.verdict(now, {.area = 0.2}).fails();
}

/// A busy scene can touch the limit for a moment, and a short pause is then far less in the way than seconds of
/// dimming.
bool FlashGuard::trySkipping(const QImage& samples, double now)
{
    constexpr double largestArea = 0.3;
    constexpr double mostSeconds = 0.25;
    m_secondsSkipped += now - std::max(m_shownAt, std::exchange(m_skippedAt, now));
    return m_secondsSkipped <= mostSeconds && verdictWith(samples, now).area <= largestArea;
}

void FlashGuard::startLimiting(double now)
{
    m_limiting = {m_shown, now};
}

void FlashGuard::addWritten(const QImage& samples, double now, const PictureSources& sources)
{
    constexpr double secondsOfCalm = 2;
    constexpr int picturesToBlameBy = 5;
    m_limiting->written.add(samples, now);
    if (const FlashVerdict verdict = m_limiting->written.verdict(now, guardedThresholds); verdict.fails()) {
        m_limiting->lastFailed = now;
        if (m_limiting->blame.pictures() < picturesToBlameBy)
            m_limiting->blame.add(verdict, sources);
    } else if (now - m_limiting->lastFailed > secondsOfCalm) {
        m_limiting.reset();
    }
}

} // namespace throughline
