#include "drafting/import_enemies.h"

#include "game/tunnel/romaji.h"
#include "game/tunnel/word_matcher.h"
#include "level/measures.h"
#include "level/word_lists.h"

namespace throughline {
namespace {

/// Without punctuation at its ends. Empty if it can't be typed.
QString typedPart(const QString& sung)
{
    std::u32string characters = sung.toStdU32String();
    const auto isWriting = [](char32_t character) {
        return QChar::isLetterOrNumber(character) || QChar::isMark(character);
    };
    while (!characters.empty() && !isWriting(characters.back()))
        characters.pop_back();
    characters.erase(characters.begin(), std::ranges::find_if(characters, isWriting));
    const QString word = QString::fromStdU32String(characters);
    return std::ranges::all_of(withoutJoiners(word).toStdU32String(), canBeTyped) ? word : QString();
}

/// A word of one letter must still be read, and a kana takes two keys.
double keysFor(const Word& word)
{
    return std::max(2.0, static_cast<double>(std::ssize(word.keys) + std::ranges::count_if(word.keys, isKana)));
}

double worthOf(const SungWord& sung, const Word& word, bool endsLine)
{
    constexpr double longestCounted = 1.2;
    return 2 * std::clamp(sung.end - sung.at, 0.0, longestCounted) +
           0.15 * static_cast<double>(std::min<size_t>(8, word.keys.size())) + (endsLine ? 1 : 0) +
           (sung.isStressed ? 0.7 : 0);
}

class EnemyChooser {
public:
    EnemyChooser(const Arrangement& now, const ImportChoices& choices)
        : m_choices(choices),
          m_difficulties(now.level->difficulties),
          m_grid(gameGrid(*now.level)),
          m_earliest(std::max(choices.pace.approachSeconds(), m_grid.timeOfBeat(now.axis->firstStepOf(0)))),
          m_ordinaryKeys(static_cast<double>(std::ranges::max(builtInWords("easy"), {}, &QString::size).size()))
    {
    }

    void addLine(const SungLine& line, const QString& language)
    {
        for (const SungWord& sung : line.words) {
            const QString text = typedPart(sung.text);
            m_chosen.sungWords += text.isEmpty() ? 0 : 1;
            if (text.isEmpty())
                continue;
            const Word word = Word::of(text, {.language = language}, false);
            if (sung.at < m_earliest)
                m_chosen.tooEarly << text;
            else
                add({sung.at, keysFor(word), worthOf(sung, word, &sung == &line.words.back()), word.keys.front()},
                    text);
        }
    }

    void addTrack(const NoteTrack& track)
    {
        for (const auto& [at, strength] : track.strokes) {
            const auto isWhole = [](double count) { return std::abs(std::remainder(count, 1)) < 0.02; };
            if (at >= m_earliest)
                add({at, m_ordinaryKeys,
                     strength + (isWhole(m_grid.beatAt(at)) ? 1 : 0) + (isWhole(m_grid.barAt(at)) ? 1 : 0)},
                    {});
        }
    }

    /// On the beat, at about two thirds of the pace, and clear of the words on either side.
    void fillGap(double from, double to)
    {
        const double approach = m_choices.pace.approachSeconds();
        const double gap = 1.5 * m_ordinaryKeys / m_choices.pace.keysPerSecond();
        double free = std::max(m_earliest, from + approach);
        for (const double beat : m_grid.beatTimes(free, std::max(free, to - approach))) {
            if (beat < free ||
                std::fmod(std::round(m_grid.beatAt(beat) - m_grid.beatOfBar(std::floor(m_grid.barAt(beat) + 1e-6))),
                          2) != 0)
                continue;
            add({beat, m_ordinaryKeys, -1}, {});
            free = beat + gap;
        }
    }

    ChosenEnemies result()
    {
        const std::vector<bool> isInNormal = thinned(m_candidates, m_choices.pace, m_choices.pace.approachSeconds());
        std::vector<QStringList> names(m_candidates.size());
        for (const Difficulty& difficulty : m_difficulties) {
            for (const size_t index : keptIn(difficulty, isInNormal))
                names[index] << difficulty.name;
        }
        for (size_t index = 0; index < names.size(); ++index) {
            if (!names[index].isEmpty())
                m_chosen.enemies.push_back(
                    {m_candidates[index].arrives, m_words[static_cast<qsizetype>(index)],
                     names[index].size() < std::ssize(m_difficulties) ? names[index] : QStringList()});
        }
        std::ranges::sort(m_chosen.enemies, {}, &ChosenEnemy::arrives);
        return m_chosen;
    }

private:
    /// An easier one chooses among Normal's words, and a harder one takes those first.
    std::vector<size_t> keptIn(const Difficulty& difficulty, const std::vector<bool>& isInNormal) const
    {
        constexpr double worthOfBeingInNormal = 1000;
        std::vector<size_t> offered;
        std::vector<Candidate> candidates;
        for (size_t index = 0; index < m_candidates.size(); ++index) {
            if (!isInNormal[index] && difficulty.density <= 1)
                continue;
            offered.push_back(index);
            candidates.push_back(m_candidates[index]);
            candidates.back().worth += isInNormal[index] ? worthOfBeingInNormal : 0;
        }
        if (difficulty.density == 1)
            return offered;
        const std::vector<bool> isKept =
            thinned(candidates, {m_choices.pace.wordsPerMinute * std::max(difficulty.density, 0.01)},
                    m_choices.pace.approachSeconds() * difficulty.approach);
        std::vector<size_t> kept;
        for (size_t index = 0; index < offered.size(); ++index) {
            if (isKept[index] || (difficulty.density > 1 && isInNormal[offered[index]]))
                kept.push_back(offered[index]);
        }
        return kept;
    }

    void add(const Candidate& candidate, const QString& word)
    {
        m_candidates.push_back(candidate);
        m_words << word;
    }

    const ImportChoices& m_choices;
    const std::vector<Difficulty>& m_difficulties;
    BeatGrid m_grid;
    double m_earliest;
    double m_ordinaryKeys;
    std::vector<Candidate> m_candidates;
    QStringList m_words;
    ChosenEnemies m_chosen;
};

} // namespace

ChosenEnemies chooseEnemies(const Arrangement& now, const TimedFile& file, const ImportChoices& choices)
{
    EnemyChooser chooser(now, choices);
    double sungUntil = 0;
    for (const SungLine& line : file.lines) {
        if (!choices.onlyAdds)
            chooser.fillGap(sungUntil, line.at());
        chooser.addLine(line, file.language);
        sungUntil = std::max(sungUntil, line.end());
    }
    if (!file.lines.empty() && !choices.onlyAdds)
        chooser.fillGap(sungUntil, now.edges().back());
    for (const int track : choices.tracksAsEnemies)
        chooser.addTrack(file.tracks.at(track));
    return chooser.result();
}

} // namespace throughline
