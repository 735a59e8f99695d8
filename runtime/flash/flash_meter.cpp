#include "flash/flash_meter.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>
#include <utility>

namespace throughline {
namespace {

const std::array<float, 256> linearLight = [] {
    std::array<float, 256> levels{};
    for (size_t at = 0; at < levels.size(); ++at) {
        const double coded = static_cast<double>(at) / 255;
        levels.at(at) = static_cast<float>(coded <= 0.04045 ? coded / 12.92 : std::pow((coded + 0.055) / 1.055, 2.4));
    }
    return levels;
}();

/// The rectangle of that size which holds the most pixels that `isMarked`, and how many it holds.
template <class IsMarked>
std::pair<QRect, int> fullestFocus(const QSize& size, const QSize& focus, const IsMarked& isMarked)
{
    // Each sum is of the marked pixels above and to the left, so that any rectangle's count takes four of them.
    std::vector<int> sums(static_cast<size_t>(size.width() + 1) * (size.height() + 1));
    const auto sum = [&](int x, int y) -> int& { return sums[y * (size.width() + 1) + x]; };
    std::pair<QRect, int> fullest;
    for (int y = 1; y <= size.height(); ++y) {
        for (int x = 1, inRow = 0; x <= size.width(); ++x) {
            inRow += isMarked(x - 1, y - 1) ? 1 : 0;
            sum(x, y) = sum(x, y - 1) + inRow;
            const QPoint corner(x - focus.width(), y - focus.height());
            if (corner.x() < 0 || corner.y() < 0)
                continue;
            if (const int count = sum(x, y) - sum(corner.x(), y) - sum(x, corner.y()) + sum(corner.x(), corner.y());
                count > fullest.second)
                fullest = {{corner, focus}, count};
        }
    }
    return fullest;
}

} // namespace

void FlashMeter::Transitions::add(int frame, bool rises)
{
    std::shift_right(frames.begin(), frames.end(), 1);
    frames.front() = frame;
    direction = rises ? 1 : -1;
}

void FlashMeter::Swing::include(float value)
{
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
}

FlashMeter::FlashMeter(const QSize& size, const QSize& focus)
    : m_size(size),
      m_focus(focus.expandedTo({1, 1}).boundedTo(size)),
      m_pixels(static_cast<size_t>(size.width()) * size.height())
{
    for (std::vector<Transitions>& ofKind : m_transitions)
        ofKind.resize(m_pixels.size());
}

void FlashMeter::add(const QImage& picture, double seconds)
{
    constexpr double secondsKept = 2;
    ++m_frame;
    m_times.push_back(seconds);
    m_counts.emplace_back();
    while (m_times.front() < seconds - secondsKept) {
        m_times.pop_front();
        m_counts.pop_front();
    }

    const QImage opaque = picture.convertToFormat(QImage::Format_RGB32);
    size_t index = 0;
    for (int y = 0; y < m_size.height(); ++y) {
        for (const QRgb colour : std::span(reinterpret_cast<const QRgb*>(opaque.constScanLine(y)), m_size.width())) {
            if (colour != m_pixels[index].colour)
                follow(index, colour);
            ++index;
        }
    }
}

void FlashMeter::follow(size_t index, QRgb colour)
{
    constexpr float saturatedShare = 0.8F;
    // Level 24 of 255. A dimmer red can't be told from black, however pure it is.
    constexpr float dimmestRed = 0.009F;
    const float red = linearLight[qRed(colour)];
    const float green = linearLight[qGreen(colour)];
    const float blue = linearLight[qBlue(colour)];
    const bool isSaturated = red >= dimmestRed && red >= saturatedShare * (red + green + blue);
    const float x = 0.4124F * red + 0.3576F * green + 0.1805F * blue;
    const float y = 0.2126F * red + 0.7152F * green + 0.0722F * blue;
    const float z = 0.0193F * red + 0.1192F * green + 0.9505F * blue;
    // CIE 1976 u'v'. What is too dark to have a colour takes that of the greys.
    const float whole = x + 15 * y + 3 * z;
    const bool hasColour = std::max({red, green, blue}) >= dimmestRed;
    const Chroma chroma = hasColour ? Chroma{4 * x / whole, 9 * y / whole} : Chroma{0.1978F, 0.4683F};

    Pixel& pixel = m_pixels[index];
    pixel.colour = colour;
    followLuminance(pixel, m_transitions[Luminance][index], y);
    followRedness(pixel, m_transitions[Redness][index], std::max(0.0F, red - green - blue), isSaturated);
    followChromaticity(pixel, m_transitions[Chromaticity][index], chroma, isSaturated);
    for (const Kind kind : {Luminance, Redness, Chromaticity})
        m_counts.back()[kind] += m_transitions[kind][index].frames.front() == m_frame ? 1 : 0;
}

void FlashMeter::followLuminance(Pixel& pixel, Transitions& transitions, float luminance) const
{
    constexpr float leastSwing = 0.1F;
    constexpr float darkEnough = 0.8F;
    Swing& swing = pixel.luminance;
    const bool rises =
        luminance - swing.lowest >= leastSwing && swing.lowest < darkEnough && transitions.direction <= 0;
    const bool falls = swing.highest - luminance >= leastSwing && luminance < darkEnough && transitions.direction >= 0;
    if (rises || falls) {
        transitions.add(m_frame, rises);
        swing = {};
    }
    swing.include(luminance);
}

void FlashMeter::followRedness(Pixel& pixel, Transitions& transitions, float redness, bool isSaturated) const
{
    constexpr float leastSwing = 20.0F / 320;
    Swing& swing = pixel.redness;
    const bool rises =
        redness - swing.lowest > leastSwing && (isSaturated || pixel.lowestIsSaturated) && transitions.direction <= 0;
    const bool falls =
        swing.highest - redness > leastSwing && (isSaturated || pixel.highestIsSaturated) && transitions.direction >= 0;
    if (rises || falls) {
        transitions.add(m_frame, rises);
        swing = {};
    }
    if (redness < swing.lowest)
        pixel.lowestIsSaturated = isSaturated;
    if (redness > swing.highest)
        pixel.highestIsSaturated = isSaturated;
    swing.include(redness);
}

void FlashMeter::followChromaticity(Pixel& pixel, Transitions& transitions, const Chroma& chroma,
                                    bool isSaturated) const
{
    constexpr float leastMove = 0.2F;
    constexpr Chroma pureRed{0.4507F, 0.5229F};
    const auto apart = [](const Chroma& a, const Chroma& b) {
        return (a.u - b.u) * (a.u - b.u) + (a.v - b.v) * (a.v - b.v);
    };
    const bool arrives = isSaturated && pixel.hasOther && apart(chroma, pixel.farthest) > leastMove * leastMove &&
                         transitions.direction <= 0;
    const bool leaves =
        pixel.hasRed && apart(chroma, pixel.reddest) > leastMove * leastMove && transitions.direction >= 0;
    if (arrives || leaves) {
        transitions.add(m_frame, arrives);
        pixel.hasRed = pixel.hasOther = false;
    }
    if (isSaturated && (!pixel.hasRed || apart(chroma, pureRed) < apart(pixel.reddest, pureRed)))
        pixel.reddest = chroma;
    if (!pixel.hasOther || apart(chroma, pureRed) > apart(pixel.farthest, pureRed))
        pixel.farthest = chroma;
    pixel.hasRed |= isSaturated;
    pixel.hasOther = true;
}

FlashVerdict FlashMeter::verdict(double now, const FlashThresholds& thresholds) const
{
    constexpr double roundingError = 1e-6;
    const auto recent = std::ranges::upper_bound(m_times, now - thresholds.seconds + roundingError);
    const int firstFrame = m_frame + 1 - static_cast<int>(m_times.end() - recent);
    FlashVerdict verdict{.since = now};
    verdict.general = judge(Luminance, firstFrame, thresholds, verdict);
    verdict.red = judge(Redness, firstFrame, thresholds, verdict);
    verdict.red |= judge(Chromaticity, firstFrame, thresholds, verdict);
    return verdict;
}

bool FlashMeter::judge(Kind kind, int firstFrame, const FlashThresholds& thresholds, FlashVerdict& verdict) const
{
    const std::vector<Transitions>& all = m_transitions.at(kind);
    const auto at = [&](int x, int y) -> const Transitions& { return all[y * m_size.width() + x]; };
    const auto beganAt = [&](const Transitions& each) { return each.frames[thresholds.transitions - 1]; };
    const auto flashes = [&](const Transitions& each) { return beganAt(each) >= firstFrame; };
    const double focusArea = m_focus.width() * m_focus.height();
    // Two quick tests first: whether there have been enough transitions at all, and enough pixels that flash anywhere.
    double made = 0;
    for (const auto& counts : m_counts | std::views::reverse | std::views::take(m_frame + 1 - firstFrame))
        made += counts[kind];
    if (made <= thresholds.transitions * thresholds.area * focusArea)
        return false;
    if (static_cast<double>(std::ranges::count_if(all, flashes)) <= thresholds.area * focusArea)
        return false;
    const auto [worst, count] = fullestFocus(m_size, m_focus, [&](int x, int y) { return flashes(at(x, y)); });
    if (count <= thresholds.area * focusArea)
        return false;

    verdict.area = std::max(verdict.area, count / focusArea);
    const int stride = std::max(1, m_focus.height() / 8);
    int began = m_frame;
    for (int y = worst.top(); y <= worst.bottom(); ++y) {
        for (int x = worst.left(); x <= worst.right(); ++x) {
            const Transitions& transitions = at(x, y);
            if (!flashes(transitions))
                continue;
            began = std::min(began, beganAt(transitions));
            verdict.anyPlace = {(x + 0.5) / m_size.width(), (y + 0.5) / m_size.height()};
            if (x % stride == 0 && y % stride == 0 && transitions.direction > 0 && transitions.frames[0] == m_frame)
                verdict.lighting.push_back(verdict.anyPlace);
        }
    }
    verdict.since = std::min(verdict.since, timeOfFrame(began));
    return true;
}

} // namespace throughline
