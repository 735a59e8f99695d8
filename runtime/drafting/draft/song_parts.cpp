#include "drafting/draft/song_parts.h"

#include "drafting/song_places.h"
#include "level/level_limits.h"
#include "level/measures.h"

#include <QRegularExpression>

#include <numeric>

namespace throughline {
namespace {

using Parts = std::vector<SongPart>;
using Role = SongPart::Role;

struct PartStart {
    double bar = 0;
    int kind = 0;
    double energy = 0;
    QString name;
};

/// A song that ends in a short silence ends with it.
double endOfLevel(const Song& song)
{
    constexpr double longestSilence = 8;
    constexpr double ringing = 2;
    const double lastSound = soundingSeconds(song)[1];
    return song.seconds() - lastSound > longestSilence ? lastSound + ringing : song.seconds();
}

/// For parts that the analysis has not found: each gets its energy from its loudness.
void measureEnergies(Parts& parts, const Song& song, const Level& level)
{
    const BeatGrid grid = gameGrid(level);
    for (SongPart& part : parts) {
        const double from = grid.timeOfBeat(part.firstBeat) + level.music.start;
        const ThreeBands bands = song.bandLoudness().between(from, from + part.seconds);
        part.energy = std::accumulate(bands.begin(), bands.end(), 1e-6);
    }
    const double most = std::ranges::max(parts, {}, &SongPart::energy).energy;
    for (SongPart& part : parts)
        part.energy /= most;
}

/// "Chorus 2" is like "Chorus".
std::vector<PartStart> startsOfMarkers(const std::vector<SongSection>& markers, const Level& level)
{
    static const QRegularExpression number(R"([\s\d]+$)");
    const BeatGrid grid = gameGrid(level);
    QStringList kinds;
    std::vector<PartStart> starts;
    for (const SongSection& marker : markers) {
        const QString name = QString(marker.name).remove(number);
        if (!kinds.contains(name))
            kinds << name;
        starts.push_back(
            {std::round(grid.barAt(marker.at - level.music.start)), static_cast<int>(kinds.indexOf(name)), 0, name});
    }
    return starts;
}

std::vector<PartStart> startsOfSections(const Song& song, const Level& level)
{
    constexpr int barsIfUnheard = 8;
    const BeatGrid grid = gameGrid(level);
    std::vector<PartStart> starts;
    for (const Section& section : sectionsIn(level, song.shape()))
        starts.push_back({std::round(grid.barAt(section.at)), section.kind, section.energy});
    for (int part = 0; song.shape().sections.empty() && grid.timeOfBar(part * barsIfUnheard) < song.seconds(); ++part)
        starts.push_back({1.0 * part * barsIfUnheard, part});
    return starts;
}

/// Each has a bar at least. The last ends on the last whole beat.
Parts partsBetween(const std::vector<PartStart>& starts, const Level& level, double end)
{
    const BeatGrid grid = gameGrid(level);
    const double firstBar = std::round(grid.barOfBeat(stageSpans(level).front().firstBeat));
    const double lastBar = std::max(firstBar + 1, grid.barOfBeat(std::floor(grid.beatAt(end) + 0.01)));
    std::vector<PartStart> kept{starts.front()};
    kept.front().bar = firstBar;
    for (const PartStart& start : starts) {
        if (start.bar <= firstBar)
            kept.front() = {firstBar, start.kind, start.energy, start.name};
        else if (&start != &starts.front() && start.bar > kept.back().bar && start.bar + 1 <= lastBar &&
                 kept.size() < limits::stages)
            kept.push_back(start);
    }
    Parts parts;
    for (size_t index = 0; index < kept.size(); ++index) {
        const auto& [from, kind, energy, name] = kept[index];
        const double to = index + 1 < kept.size() ? kept[index + 1].bar : lastBar;
        parts.push_back({.name = name,
                         .kind = kind,
                         .firstBeat = grid.beatOfBar(from),
                         .beats = std::round(grid.beatOfBar(to) - grid.beatOfBar(from)),
                         .bars = roundedBeat(to - from),
                         .seconds = grid.timeOfBar(to) - grid.timeOfBar(from),
                         .energy = energy});
    }
    return parts;
}

void spreadIntensities(Parts& parts)
{
    for (SongPart& part : parts) {
        const auto weaker =
            std::ranges::count_if(parts, [&](const SongPart& each) { return each.energy < part.energy; });
        const double rank = parts.size() > 1 ? static_cast<double>(weaker) / static_cast<double>(parts.size() - 1) : 1;
        part.intensity = (rank + part.energy) / 2;
    }
}

/// The strongest that is long enough for a fight, and of equals the later.
void choosePeak(Parts& parts)
{
    constexpr double shortestPeak = 11;
    const auto worthOf = [&](const SongPart& part) {
        return part.seconds < shortestPeak ? -1 : part.energy + 0.2 * part.firstBeat / (parts.back().firstBeat + 1);
    };
    const auto peak = std::ranges::max_element(parts, {}, worthOf);
    peak->isPeak = worthOf(*peak) > 0;
}

/// The strongest kind that comes again; -1 if none is strong.
int chorusKindOf(const Parts& parts)
{
    constexpr double weakestChorus = 0.7;
    std::map<int, std::vector<double>> energies;
    for (const SongPart& part : parts)
        energies[part.kind].push_back(part.energy);
    std::pair best(weakestChorus, -1);
    for (const auto& [kind, all] : energies) {
        if (all.size() > 1)
            best = std::max(best, {std::reduce(all.begin(), all.end()) / static_cast<double>(all.size()), kind});
    }
    return best.second;
}

Role roleOf(const Parts& parts, size_t index, int chorusKind)
{
    constexpr double longestIntro = 40;
    constexpr double longestBuild = 20;
    const SongPart& part = parts[index];
    const bool isLast = index + 1 == parts.size();
    const bool comesAgain = std::ranges::count(parts, part.kind, &SongPart::kind) > 1;
    const bool isChorus = part.kind == chorusKind && part.energy > 0.6;
    if (isChorus || (part.isPeak && chorusKind < 0))
        return Role::Chorus;
    if (index == 0)
        return !isLast && !part.isPeak && part.seconds < longestIntro ? Role::Intro : Role::Verse;
    const double before = parts[index - 1].energy;
    if (isLast && !part.isPeak && (part.energy < 0.8 * before || !comesAgain))
        return Role::Outro;
    const auto isLikeVerse = [&](const SongPart& earlier) {
        return earlier.kind == part.kind && earlier.role == Role::Verse && part.energy > 0.7 * earlier.energy;
    };
    if (std::ranges::any_of(std::span(parts).first(index), isLikeVerse))
        return Role::Verse;
    if (part.energy < 0.6 * before && part.energy < 0.5 && part.seconds < longestIntro)
        return Role::Break;
    const bool isFirstVerse = parts[index - 1].role == Role::Intro && comesAgain;
    if (!isLast && !isFirstVerse && parts[index + 1].isDrop && parts[index + 1].energy > 0.7 &&
        part.seconds < longestBuild && part.energy > 0.9 * before)
        return Role::Build;
    const bool isEarly = 3 * part.firstBeat < parts.back().firstBeat + parts.back().beats;
    return comesAgain || isEarly ? Role::Verse : Role::Bridge;
}

void castAndName(Parts& parts)
{
    const QStringList titles{tr("Intro"),  tr("Verse"), tr("Build"), tr("Chorus"),
                             tr("Bridge"), tr("Break"), tr("Outro")};
    for (size_t index = 1; index < parts.size(); ++index)
        parts[index].isDrop = parts[index].energy > 1.2 * parts[index - 1].energy + 0.03;
    const int chorusKind = chorusKindOf(parts);
    std::map<QString, int> counts;
    for (size_t index = 0; index < parts.size(); ++index) {
        SongPart& part = parts[index];
        part.role = roleOf(parts, index, chorusKind);
        if (part.name.isEmpty())
            part.name = part.isPeak && part.kind != chorusKind ? tr("Peak") : titles[static_cast<int>(part.role)];
        if (const int count = ++counts[part.name]; count > 1)
            part.name += u' ' + QString::number(count);
    }
}

/// Like parts share a rhythm, or a shorter one its beginning. The level's two ends are partly left empty, and its peak
/// has more.
void link(Parts& parts)
{
    constexpr double secondsLeftEmpty = 10;
    const auto canShare = [&](int index) {
        const double secondsAfter = std::transform_reduce(parts.begin() + index + 1, parts.end(), 0.0, std::plus(),
                                                          std::mem_fn(&SongPart::seconds));
        return index > 0 && !parts[index].isPeak && secondsAfter > secondsLeftEmpty;
    };
    for (int index = 0; index < std::ssize(parts); ++index) {
        SongPart& part = parts[index];
        part.rhythmFrom = index;
        for (int earlier = index - 1; earlier >= 0; --earlier) {
            const SongPart& other = parts[earlier];
            if (other.kind != part.kind || other.rhythmFrom != earlier || part.rhythmFrom != index)
                continue;
            part.like = earlier;
            if (other.beats >= part.beats && other.role == part.role && std::abs(other.energy - part.energy) < 0.15 &&
                canShare(earlier) && canShare(index))
                part.rhythmFrom = earlier;
        }
        part.repeat = static_cast<int>(
            std::ranges::count(parts.begin(), parts.begin() + index, part.rhythmFrom, &SongPart::rhythmFrom));
    }
}

/// Those that share a rhythm are about as strong as their mean, and each a little stronger than the last.
void growRepeats(Parts& parts)
{
    constexpr double growth = 0.05;
    constexpr int mostSteps = 3;
    const Parts heard = parts;
    for (SongPart& part : parts) {
        double sum = 0;
        int count = 0;
        for (const SongPart& other : heard) {
            sum += other.rhythmFrom == part.rhythmFrom ? other.intensity : 0;
            count += other.rhythmFrom == part.rhythmFrom ? 1 : 0;
        }
        part.repeat = std::min(part.repeat, mostSteps);
        part.intensity =
            std::clamp(sum / count + growth * (part.repeat - std::min(count - 1, mostSteps) / 2.0), 0.0, 1.0);
    }
}

} // namespace

Range soundingSeconds(const Song& song)
{
    constexpr double step = 0.25;
    Range sounding{0, 0};
    for (int index = 0; index * step < song.seconds(); ++index) {
        if (song.featuresAt(index * step).level > 0)
            sounding = {sounding[1] > 0 ? sounding[0] : index * step, (index + 1) * step};
    }
    return sounding;
}

std::vector<SongPart> partsOf(const Song& song, const Level& level, const std::vector<SongSection>& markers)
{
    Parts parts = partsBetween(markers.empty() ? startsOfSections(song, level) : startsOfMarkers(markers, level), level,
                               endOfLevel(song) - level.music.start);
    if (!markers.empty() || song.shape().sections.empty())
        measureEnergies(parts, song, level);
    spreadIntensities(parts);
    choosePeak(parts);
    castAndName(parts);
    link(parts);
    growRepeats(parts);
    return parts;
}

} // namespace throughline
