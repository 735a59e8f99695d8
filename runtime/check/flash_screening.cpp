#include "check/flash_screening.h"

#include "core/spelling.h"
#include "scene/picking.h"

#include <QJsonArray>

namespace throughline {
namespace {

/// A click on a prop or an enemy selects that, but it is the material that flashes.
JsonPath materialOf(const Level& level, const JsonPath& picked)
{
    const QString name = valueAt(level.document, picked / "material").toString();
    return level.materials.contains(name) ? JsonPath{"materials", name} : picked;
}

} // namespace

QString FlashRange::what() const
{
    const QString kind =
        general && red ? tr("general and red flashes") : (red ? tr("red flashes") : tr("general flashes"));
    return tr("%1 over %2% of the field of view").arg(kind).arg(qRound(100 * area));
}

Diagnostic FlashRange::problem() const
{
    Diagnostic found =
        errorAt(blamed, tr("Fails flash screening from %L1 s to %L2 s: %3, more than three times a "
                           "second. Most of it comes from here: slow the changes, or lower their contrast.")
                            .arg(from, 0, 'f', 1)
                            .arg(to, 0, 'f', 1)
                            .arg(what()));
    found.check = "flashes";
    found.seconds = from;
    found.lasts = to - from;
    return found;
}

QJsonObject FlashRange::json() const
{
    QJsonArray steps;
    for (int at = 0; at < blamed.size(); ++at)
        steps.append(blamed.index(at) >= 0 ? QJsonValue(blamed.index(at)) : QJsonValue(blamed.key(at)));
    return {{"from", from}, {"to", to}, {"general", general}, {"red", red}, {"area", area}, {"blamed", steps}};
}

FlashRange FlashRange::fromJson(const QJsonObject& json)
{
    FlashRange range{json["from"].toDouble(), json["to"].toDouble(), json["general"].toBool(), json["red"].toBool(),
                     json["area"].toDouble()};
    for (const QJsonValue step : json["blamed"].toArray())
        range.blamed.push(step.isString() ? JsonPath::Step(step.toString()) : JsonPath::Step(step.toInt()));
    return range;
}

FlashScreen::FlashScreen(const QSize& size, const QSize& field, double framesASecond, double firstSecond)
    : m_meter(size, field, framesASecond), m_framesASecond(framesASecond), m_firstSecond(firstSecond)
{
}

void FlashScreen::add(const QImage& picture, const std::function<JsonPath(const QPoint&)>& blame)
{
    const FlashMeter::Verdict verdict = m_meter.add(picture);
    const double now = m_firstSecond + m_frames++ / m_framesASecond;
    if (!verdict.fails())
        return;
    const double from = m_firstSecond + verdict.firstFrame / m_framesASecond;
    if (m_ranges.empty() || from > m_ranges.back().to) {
        m_ranges.push_back({from});
        m_suspects.clear();
    }
    FlashRange& range = m_ranges.back();
    range.to = now;
    range.general |= verdict.general;
    range.red |= verdict.red;
    range.area = std::max(range.area, verdict.area);
    if (!blame)
        return;

    // What has just lit up is to blame. A range that is over before anything does is judged by any flashing pixel.
    constexpr size_t mostAsked = 6;
    const std::vector<QPoint> asked =
        verdict.lighting.empty() && m_suspects.empty() ? std::vector{verdict.anyPixel} : verdict.lighting;
    for (size_t index = 0; index < asked.size(); index += 1 + asked.size() / mostAsked) {
        const JsonPath source = blame(asked[index]);
        auto suspect = std::ranges::find(m_suspects, source, &std::pair<JsonPath, int>::first);
        if (suspect == m_suspects.end())
            suspect = m_suspects.insert(suspect, {source, 0});
        suspect->second += static_cast<int>(verdict.lighting.size());
    }
    range.blamed = std::ranges::max(m_suspects, {}, &std::pair<JsonPath, int>::second).first;
}

double screenedLength(Simulation& simulation)
{
    constexpr double secondsOnResult = 1.5;
    simulation.playthrough().survey();
    const double played = secondsOf(*simulation.playthrough().length());
    if (!simulation.level().isEndless())
        return played + secondsOnResult;
    const double song = simulation.song() ? simulation.song()->seconds() - simulation.level().music.start : 0;
    return std::min(std::max(played, song), secondsOf(longestRun(simulation.game().rules())));
}

Result<std::vector<FlashRange>> screenLevel(Simulation& simulation, double from, double to, const FrameCapture& capture,
                                            const ProgressCallback& progress)
{
    constexpr QSize size(320, 180);
    constexpr float aspect = 16.0F / 9;
    constexpr double framesASecond = 30;
    FlashScreen screen(size, size / 3, framesASecond, from);
    simulation.seek(from);
    for (int index = 0; from + index / framesASecond <= to; ++index) {
        if (progress && !progress(index / framesASecond / std::max(to - from, 1.0)))
            return failure(tr("Screening was cancelled."));
        simulation.advance(from + index / framesASecond);
        const Frame frame = simulation.frame(aspect);
        const QImage picture = capture(frame, size);
        if (picture.size() != size)
            return failure(tr("The graphics driver gave no picture."));
        screen.add(picture, [&](const QPoint& pixel) {
            const auto picked =
                pick(frame, {(pixel.x() + 0.5) / size.width(), (pixel.y() + 0.5) / size.height()}, aspect);
            return picked ? materialOf(simulation.level(), *picked) : JsonPath{"look"};
        });
    }
    return screen.ranges();
}

} // namespace throughline
