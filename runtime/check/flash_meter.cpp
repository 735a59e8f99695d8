#include "check/flash_meter.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace throughline {
namespace {

float linearOf(int level)
{
    static const std::array<float, 256> table = [] {
        std::array<float, 256> levels{};
        for (size_t at = 0; at < levels.size(); ++at) {
            const double coded = static_cast<double>(at) / 255;
            levels.at(at) =
                static_cast<float>(coded <= 0.04045 ? coded / 12.92 : std::pow((coded + 0.055) / 1.055, 2.4));
        }
        return levels;
    }();
    return table[level];
}

} // namespace

void FlashMeter::Transitions::add(int frame, std::int8_t way)
{
    frames.at(oldest) = frame;
    oldest = (oldest + 1) % failingTransitions;
    direction = way;
}

FlashMeter::FlashMeter(const QSize& size, const QSize& field, double framesASecond)
    : m_size(size),
      m_field(field.expandedTo({1, 1}).boundedTo(size)),
      m_framesASecond(framesASecond),
      m_pixels(static_cast<size_t>(size.width()) * size.height()),
      m_sums(static_cast<size_t>(size.width() + 1) * (size.height() + 1))
{
}

void FlashMeter::follow(Pixel& pixel, QRgb colour) const
{
    constexpr float leastSwing = 0.1F;
    constexpr float darkEnough = 0.8F;
    constexpr float saturated = 0.8F;
    const float red = linearOf(qRed(colour));
    const float green = linearOf(qGreen(colour));
    const float blue = linearOf(qBlue(colour));
    const float y = 0.2126F * red + 0.7152F * green + 0.0722F * blue;
    pixel.colour = colour;

    const bool rises = pixel.luminance.direction <= 0 && y - pixel.darkest >= leastSwing && pixel.darkest < darkEnough;
    const bool falls = pixel.luminance.direction >= 0 && pixel.brightest - y >= leastSwing && y < darkEnough;
    if (rises || falls) {
        pixel.luminance.add(m_frame, rises ? 1 : -1);
        pixel.darkest = pixel.brightest = y;
    }
    pixel.darkest = std::min(pixel.darkest, y);
    pixel.brightest = std::max(pixel.brightest, y);

    // CIE 1976 u'v'. Black has none of its own, and takes that of the greys.
    const float x = 0.4124F * red + 0.3576F * green + 0.1805F * blue;
    const float z = 0.0193F * red + 0.1192F * green + 0.9505F * blue;
    const float whole = x + 15 * y + 3 * z;
    followRed(pixel, whole > 0 ? Chroma{4 * x / whole, 9 * y / whole} : Chroma{0.1978F, 0.4683F},
              red > 0 && red >= saturated * (red + green + blue));
}

void FlashMeter::followRed(Pixel& pixel, const Chroma& chroma, bool isSaturated) const
{
    constexpr float leastMove = 0.2F;
    constexpr Chroma pureRed{0.4507F, 0.5229F};
    const auto apart = [](const Chroma& a, const Chroma& b) {
        return (a.u - b.u) * (a.u - b.u) + (a.v - b.v) * (a.v - b.v);
    };
    const bool arrives = pixel.red.direction <= 0 && isSaturated && pixel.hasOther &&
                         apart(chroma, pixel.farthest) > leastMove * leastMove;
    const bool leaves =
        pixel.red.direction >= 0 && pixel.hasRed && apart(chroma, pixel.reddest) > leastMove * leastMove;
    if (arrives || leaves) {
        pixel.red.add(m_frame, arrives ? 1 : -1);
        pixel.hasRed = pixel.hasOther = false;
    }
    if (isSaturated && (!std::exchange(pixel.hasRed, true) || apart(chroma, pureRed) < apart(pixel.reddest, pureRed)))
        pixel.reddest = chroma;
    if (!std::exchange(pixel.hasOther, true) || apart(chroma, pureRed) > apart(pixel.farthest, pureRed))
        pixel.farthest = chroma;
}

bool FlashMeter::flashes(const Transitions& transitions) const
{
    const int first = transitions.frames[transitions.oldest];
    return first > 0 && m_frame - first < m_framesASecond;
}

bool FlashMeter::judge(Transitions Pixel::* kind, Verdict& verdict)
{
    const qsizetype width = m_size.width();
    const double allowed = 0.25 * m_field.width() * m_field.height();
    if (static_cast<double>(
            std::ranges::count_if(m_pixels, [&](const Pixel& pixel) { return flashes(pixel.*kind); })) <= allowed)
        return false;

    // Each sum is of the flashing pixels above and to the left, so that any rectangle's count takes four of them.
    const auto sum = [&](int x, int y) -> int& { return m_sums[y * (width + 1) + x]; };
    QRect worst;
    int most = 0;
    for (int y = 1; y <= m_size.height(); ++y) {
        for (int x = 1, inRow = 0; x <= width; ++x) {
            inRow += flashes(m_pixels[(y - 1) * width + x - 1].*kind) ? 1 : 0;
            sum(x, y) = sum(x, y - 1) + inRow;
            const QPoint corner(x - m_field.width(), y - m_field.height());
            if (corner.x() < 0 || corner.y() < 0)
                continue;
            if (const int count = sum(x, y) - sum(corner.x(), y) - sum(x, corner.y()) + sum(corner.x(), corner.y());
                count > most) {
                most = count;
                worst = {corner, m_field};
            }
        }
    }
    if (most <= allowed)
        return false;

    verdict.area = std::max(verdict.area, most / (4 * allowed));
    const int stride = std::max(1, m_field.height() / 8);
    for (int y = worst.top(); y <= worst.bottom(); ++y) {
        for (int x = worst.left(); x <= worst.right(); ++x) {
            const Transitions& transitions = m_pixels[y * width + x].*kind;
            if (!flashes(transitions))
                continue;
            verdict.anyPixel = {x, y};
            verdict.firstFrame = std::min(verdict.firstFrame, transitions.frames[transitions.oldest] - 1);
            if (x % stride == 0 && y % stride == 0 && transitions.direction > 0 &&
                std::ranges::max(transitions.frames) == m_frame)
                verdict.lighting.emplace_back(x, y);
        }
    }
    return true;
}

FlashMeter::Verdict FlashMeter::add(const QImage& picture)
{
    const QImage opaque = picture.convertToFormat(QImage::Format_RGB32);
    Verdict verdict{.firstFrame = m_frame++};
    auto pixel = m_pixels.begin();
    for (int y = 0; y < m_size.height(); ++y) {
        for (const QRgb colour : std::span(reinterpret_cast<const QRgb*>(opaque.constScanLine(y)), m_size.width())) {
            if (colour != pixel->colour)
                follow(*pixel, colour);
            ++pixel;
        }
    }
    verdict.general = judge(&Pixel::luminance, verdict);
    verdict.red = judge(&Pixel::red, verdict);
    return verdict;
}

} // namespace throughline
