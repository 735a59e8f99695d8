#include "drafting/draft/draft_lyrics.h"

#include "drafting/importing.h"
#include "game/skill.h"
#include "level/editing.h"
#include "level/measures.h"

namespace throughline {

void keepClearOf(const std::vector<Range>& busyBeats, PartBrief& given, double firstBeat)
{
    const auto before = static_cast<double>(given.spots.size());
    std::erase_if(given.spots, [&](const Spot& spot) {
        const double beat = firstBeat + spot.beat;
        return std::ranges::any_of(busyBeats, [beat](const Range& busy) { return beat > busy[0] && beat < busy[1]; });
    });
    given.freeShare *= static_cast<double>(given.spots.size()) / std::max(1.0, before);
}

DraftLyrics::DraftLyrics(const std::vector<TimedFile>& files, const Level& level, const DraftBrief& brief)
{
    // A pace counts keys alone, and a typist must read as well.
    constexpr double typingShare = 0.7;
    const auto sung = std::ranges::find_if(files, [](const TimedFile& file) { return !file.lines.empty(); });
    if (sung == files.end())
        return;
    const double speed = crowdAbility(std::clamp(1 - brief.wins, 0.01, 0.99)).typing.wordsPerMinute();
    m_pace = {std::max(5.0, std::round(typingShare * brief.effort * speed))};
    const BeatGrid grid = gameGrid(level);
    const auto beatAt = [&](double songTime) { return grid.beatAt(songTime - level.music.start); };
    m_file = {.language = sung->language, .lines = sung->lines};
    std::erase_if(m_file.lines, [&](const SungLine& line) { return beatAt(line.words.back().at) >= brief.lastBeat; });
    for (const SungLine& line : specOf(&Stage::enemies).appliesTo(level.mode) ? m_file.lines : std::vector<SungLine>())
        m_busyBeats.push_back({beatAt(line.at() - m_pace.approachSeconds() - 1), beatAt(line.words.back().at)});
}

void DraftLyrics::addTo(Draft& draft) const
{
    if (m_file.lines.empty())
        return;
    if (isEmpty()) {
        draft.warnings << tr("The lyrics are left out: a block field has nothing to type.");
        return;
    }
    const QJsonObject look{{keyOf(&Enemy::size), 1.6}, {keyOf(&Enemy::material), "enemies"}};
    const QJsonObject withType = edited(draft.document, {&Level::enemies, QString("sung")}, look);
    const Result<Import> import = importedInto(Arrangement::of(withType), m_file, {.pace = m_pace, .onlyAdds = true});
    if (!import) {
        draft.warnings << import.error();
        return;
    }
    draft.document = import->document;
    draft.summary << import->taken.front();
}

} // namespace throughline
