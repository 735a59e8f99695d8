#include "drafting/song_places.h"

#include "audio/grid_proposal.h"
#include "level/measures.h"

#include <QLocale>

namespace throughline {

std::vector<Section> sectionsIn(const Level& level, const SongShape& shape)
{
    const BeatGrid grid = gameGrid(level);
    std::vector<Section> sections;
    for (Section section : shape.sections) {
        // Half a bar off is common, and must go the same way each time.
        const double bar = std::round(grid.barAt(section.at - level.music.start) - 0.05);
        section.at = std::max(0.0, grid.timeOfBar(bar));
        if (!sections.empty() && sections.back().at >= section.at)
            sections.pop_back();
        sections.push_back(section);
    }
    return sections;
}

std::vector<Attack> salientAttacksIn(const Level& level, const SongShape& shape)
{
    constexpr double unnoticed = 0.015;
    const BeatGrid grid = gameGrid(level);
    std::vector<Attack> attacks;
    for (Attack attack : shape.attacks) {
        attack.at -= level.music.start;
        if (!attack.isSalient || attack.at < -unnoticed)
            continue;
        for (const int parts : {4, 3}) {
            const double step = grid.timeOfBeat(std::round(grid.beatAt(attack.at) * parts) / parts);
            attack.at = std::abs(step - attack.at) < unnoticed ? step : attack.at;
        }
        attacks.push_back(attack);
    }
    return attacks;
}

std::vector<double> landmarksIn(const Level& level, const SongShape& shape)
{
    std::vector<double> times;
    std::ranges::transform(sectionsIn(level, shape), std::back_inserter(times), &Section::at);
    std::ranges::transform(salientAttacksIn(level, shape), std::back_inserter(times), &Attack::at);
    std::ranges::sort(times);
    return times;
}

QString tempoText(const std::vector<GridPoint>& points, double songSeconds)
{
    const double bpm = mainTempo(points, songSeconds);
    return QLocale().toString(points.size() == 1 ? bpm : std::round(bpm));
}

} // namespace throughline
