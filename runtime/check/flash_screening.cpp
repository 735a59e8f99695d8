#include "check/flash_screening.h"

#include "check/clap_track.h"
#include "core/spelling.h"

#include <QJsonArray>

namespace throughline {
namespace {

Result<std::vector<FlashRange>> screenOnce(Simulation& simulation, double from, double to, SoundSource source,
                                           const FrameCapture& capture, const ProgressCallback& progress)
{
    constexpr QSize size(320, 180);
    constexpr float aspect = 16.0F / 9;
    constexpr double samplesASecond = 30;
    FlashScreen screen(size, size / 3);
    ClapTrack claps;
    simulation.setSource(source);
    simulation.seek(from);
    for (auto slot = static_cast<qint64>(from * samplesASecond);; ++slot) {
        // At even times, a strobe at a multiple of their rate would be seen in one phase only.
        const double within = unitOf(mixBits(simulation.game().setup().seed, slot));
        const double now = std::max(from, (static_cast<double>(slot) + within) / samplesASecond);
        if (now > to)
            break;
        if (!progress((now - from) / std::max(to - from, 1.0)))
            return failure(tr("Screening was cancelled."));
        if (source == SoundSource::Microphone)
            simulation.setLiveHearing(claps.hearingAt(now - from));
        simulation.advance(now);
        const Frame frame = simulation.frame(aspect);
        const CapturedFrame captured = capture(frame, size);
        if (captured.picture.size() != size)
            return failure(tr("The graphics driver gave no picture."));
        screen.addSample(captured.picture, now, {frame, aspect, captured.changedOverlays});
    }
    std::vector<FlashRange> ranges = screen.ranges();
    for (FlashRange& range : ranges) {
        range.blamed = materialBehind(simulation.level(), range.blamed);
        range.microphone = source == SoundSource::Microphone;
    }
    return ranges;
}

} // namespace

QString FlashRange::what() const
{
    const QString kind =
        general && red ? tr("general and red flashes") : (red ? tr("red flashes") : tr("general flashes"));
    return tr("%1 over %2% of the field of view").arg(kind).arg(qRound(100 * area)) +
           (microphone ? tr(", with claps in the microphone") : QString());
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
    return {{"from", from}, {"to", to},        {"general", general},      {"red", red},
            {"area", area}, {"blamed", steps}, {"microphone", microphone}};
}

FlashRange FlashRange::fromJson(const QJsonObject& json)
{
    FlashRange range{json["from"].toDouble(), json["to"].toDouble(), json["general"].toBool(), json["red"].toBool(),
                     json["area"].toDouble()};
    for (const QJsonValue step : json["blamed"].toArray())
        range.blamed.push(step.isString() ? JsonPath::Step(step.toString()) : JsonPath::Step(step.toInt()));
    range.microphone = json["microphone"].toBool();
    return range;
}

void FlashScreen::addFrame(const QImage& picture, double seconds)
{
    m_meter.add(picture, seconds);
    judge(seconds);
}

void FlashScreen::addSample(const QImage& picture, double seconds, const PictureSources& sources)
{
    m_meter.add(picture, m_lastSample.value_or(seconds));
    m_lastSample = seconds;
    if (const FlashVerdict verdict = judge(seconds); verdict.fails()) {
        m_blame.add(verdict, sources);
        m_ranges.back().blamed = m_blame.cause();
    }
}

FlashVerdict FlashScreen::judge(double now)
{
    FlashVerdict verdict = m_meter.verdict(now);
    if (!verdict.fails())
        return verdict;
    if (m_ranges.empty() || verdict.since > m_ranges.back().to) {
        m_ranges.push_back({verdict.since});
        m_blame = {};
    }
    FlashRange& range = m_ranges.back();
    range.to = now;
    range.general |= verdict.general;
    range.red |= verdict.red;
    range.area = std::max(range.area, verdict.area);
    return verdict;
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
    std::vector<SoundSource> sources{SoundSource::Song};
    if (simulation.level().music.microphone)
        sources.push_back(SoundSource::Microphone);
    std::vector<FlashRange> all;
    double done = 0;
    for (const SoundSource source : sources) {
        const auto ranges = screenOnce(simulation, from, to, source, capture, [&](double share) {
            return !progress || progress((done + share) / static_cast<double>(sources.size()));
        });
        if (!ranges)
            return ranges;
        // What fails with the song as well needs no second mention.
        for (const FlashRange& range : *ranges) {
            if (std::ranges::none_of(all, [&](const FlashRange& known) {
                    return known.blamed == range.blamed && known.from <= range.from + 1 && known.to >= range.to - 1 &&
                           known.microphone != range.microphone;
                }))
                all.push_back(range);
        }
        ++done;
    }
    std::ranges::stable_sort(all, {}, &FlashRange::from);
    return all;
}

} // namespace throughline
