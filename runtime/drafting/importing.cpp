#include "drafting/importing.h"

#include "authoring/edit_maker.h"
#include "authoring/field_edits.h"
#include "authoring/linking.h"
#include "authoring/rearranging.h"
#include "authoring/stage_edits.h"
#include "core/spelling.h"
#include "drafting/import_enemies.h"
#include "drafting/import_field.h"
#include "drafting/import_stages.h"
#include "level/assets.h"
#include "level/editing.h"
#include "level/format_version.h"
#include "level/level_limits.h"
#include "level/measures.h"
#include "level/signal_order.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace throughline {
namespace {

TimedFile shifted(TimedFile file, double seconds)
{
    for (SungLine& line : file.lines) {
        for (SungWord& word : line.words) {
            word.at += seconds;
            word.end += seconds;
        }
    }
    for (SongSection& section : file.sections)
        section.at += seconds;
    for (NoteTrack& track : file.tracks) {
        for (NoteTrack::Stroke& stroke : track.strokes)
            stroke.at += seconds;
    }
    for (GridPoint& point : file.grid)
        point.at = std::round((point.at + seconds) * 10000) / 10000;
    file.end += seconds;
    return file;
}

/// Each stroke takes it to 1, from where it falls back within half a beat.
QJsonArray pulseKeys(const NoteTrack& track, const BeatGrid& grid)
{
    constexpr double closestBeats = 0.1;
    const auto key = [](double beat, double value) {
        QJsonObject made{{keyOf(&SignalKey::beat), roundedBeat(beat)}, {keyOf(&SignalKey::value), value}};
        if (value == 0)
            made.insert(keyOf(&SignalKey::ease), "step");
        return made;
    };
    std::vector<double> beats;
    for (const NoteTrack::Stroke& stroke : track.strokes) {
        if (const double beat = grid.beatAt(stroke.at); beats.empty() || beat > beats.back() + closestBeats)
            beats.push_back(beat);
    }
    QJsonArray keys{key(beats.front() - 1, 0)};
    for (auto beat = beats.begin(); beat != beats.end(); ++beat) {
        keys.append(key(*beat, 1));
        keys.append(key(*beat + (beat + 1 == beats.end() ? 0.5 : std::min(0.5, 0.9 * (*(beat + 1) - *beat))), 0));
    }
    return keys;
}

class Importer {
public:
    Importer(const Arrangement& now, const TimedFile& file, const ImportChoices& choices)
        : m_now(now), m_file(shifted(file, choices.shift)), m_choices(choices)
    {
        m_import.leftOut = file.remarks;
        if (!choices.takesMarkers)
            m_file.sections.clear();
        constexpr double secondsUnnoticed = 10;
        if (choices.songSeconds > 0 && m_file.end > choices.songSeconds + secondsUnnoticed)
            m_import.leftOut << tr("The file goes on for %L1 seconds after the song has ended. Is it for this song?")
                                    .arg(qRound(m_file.end - choices.songSeconds));
    }

    Result<Import> result()
    {
        const bool placesEnemies = !m_file.lines.empty() || !m_choices.tracksAsEnemies.empty();
        if (placesEnemies && !specOf(&Stage::enemies).appliesTo(m_now.level->mode))
            return failure(tr("Only a tunnel has enemies to type. Import this into a tunnel level."));
        const bool placesInCave = !m_choices.tracksAsPickups.empty() || !m_choices.tracksAsGates.empty();
        if (placesInCave && !m_now.level->course)
            return failure(tr("Only a block field has pickups and gates. Import this into one."));
        if (!m_now.hasItsStages())
            return failure(tr("The level's list of stages has an error. Mend that first."));
        takeSong();
        takeGrid();
        m_file = shifted(m_file, -m_now.level->music.start);
        takeSignals();
        if (placesInCave && !m_now.level->followsSong()) {
            m_now = Arrangement::of(withPace(m_now, Pace::Song, m_choices.songSeconds).value().document);
            m_import.taken << tr("The field goes at the song's pace, to keep time with the notes.");
        }
        if (m_now.axis->isTime()) {
            const Result<Changed> changed =
                keepingLinks(Arrangement(m_now), [&](const Arrangement& unlinked) -> Result<Changed> {
                    m_now = unlinked;
                    if (placesEnemies && !m_choices.onlyAdds)
                        clearEnemies();
                    if (!m_choices.onlyAdds)
                        takeStages();
                    if (placesInCave)
                        return withPickupsAndGates();
                    return placesEnemies ? withEnemies() : Changed{m_now.document};
                });
            if (!changed)
                return failure(changed.error());
            m_now.document = changed->document;
        }
        m_import.document = withFormatRaised(m_now.document);
        return m_import;
    }

private:
    void set(const JsonPath& path, const QJsonValue& value) { m_now.document = edited(m_now.document, path, value); }
    void compile() { m_now = Arrangement::of(m_now.document); }

    void takeSong()
    {
        const QString credit =
            m_file.artist.isEmpty() || m_file.title.isEmpty() ? m_file.artist : m_file.artist + " – " + m_file.title;
        if (!m_choices.song.isEmpty()) {
            for (const QString& key : keysOfOneSong())
                set({&Level::music, key}, QJsonValue::Undefined);
            set({&Level::music, &Music::file}, m_choices.song);
            m_import.taken << tr("The song %1.").arg(quote(QFileInfo(m_choices.song).fileName()));
            compile();
        } else if (!m_file.song.isEmpty() && m_now.level->music.file.isEmpty()) {
            m_import.leftOut << tr("The song %1, which is not beside the file.").arg(quote(m_file.song));
        }
        if (!credit.isEmpty() && !m_now.level->music.file.isEmpty() && m_now.level->music.credit.isEmpty())
            set({&Level::music, &Music::credit}, credit);
    }

    void takeGrid()
    {
        const Music& music = m_now.level->music;
        const bool hasOwn = !music.grid.empty() && !music.file.isEmpty();
        if (!m_file.grid.empty() && (m_choices.takesGrid ? m_file.isGridSure || !hasOwn : music.grid.empty())) {
            if (hasOwn && music.grid != m_file.grid)
                m_import.leftOut << tr(
                    "The level's beat grid, which the file's replaces. What is placed keeps its beats, and so moves.");
            set({&Level::music, &Music::grid}, gridJson(m_file.grid));
            m_import.taken << tr("A beat grid that starts at %1 BPM. Changes of tempo or metre: %2.")
                                  .arg(numberText(std::round(100 * m_file.grid.front().bpm) / 100))
                                  .arg(m_file.grid.size() - 1);
        } else if (music.grid.empty()) {
            // With a grid written down, correcting it later keeps the words at their times.
            set({&Level::music, &Music::grid}, gridJson({{music.start}}));
        }
        compile();
    }

    void takeSignals()
    {
        for (const int index : m_choices.tracksAsSignals) {
            const NoteTrack& track = m_file.tracks.at(index);
            static const QRegularExpression others("[^a-z0-9]+");
            const QString plain = track.name.toLower().split(others, Qt::SkipEmptyParts).join(u'-');
            const QString name = freeName(m_now.document, keyOf(&Level::ownSignals), plain.isEmpty() ? "notes" : plain);
            set({&Level::ownSignals, name},
                QJsonObject{{keyOf(&OwnSignal::keys), pulseKeys(track, gameGrid(*m_now.level))}});
            m_import.taken << tr("%1 as the signal {%2}.").arg(quote(track.name), ownSignalName(name));
        }
        compile();
    }

    /// The pace could not be kept with others among them. The lines of an earlier import go too.
    void clearEnemies()
    {
        if (const size_t count = enemiesOf(*m_now.level).size(); count > 0)
            m_import.leftOut << tr("The enemies that the level had, which these replace: %L1.").arg(count);
        m_now.document = m_now.withItsStages();
        int oldLines = 0;
        for (int stage = 0; stage < std::ssize(m_now.level->stages); ++stage) {
            const JsonPath path{&Level::stages, stage};
            set(path / &Stage::enemies, QJsonValue::Undefined);
            set(path / &Stage::spawnEvery, QJsonValue::Undefined);
            const std::vector<Cue>& cues = m_now.level->stages[stage].cues;
            for (int cue = static_cast<int>(cues.size()) - 1; cue >= 0 && !m_file.lines.empty(); --cue) {
                if (cues[cue].isLineOfLyrics()) {
                    set(path / &Stage::cues / cue, QJsonValue::Undefined);
                    ++oldLines;
                }
            }
        }
        if (oldLines > 0)
            m_import.leftOut << tr("The lines of lyrics that the level had: %L1.").arg(oldLines);
        compile();
    }

    /// Stages that the designer has laid out over the whole song stay, unless the file names its own.
    void takeStages()
    {
        const double end =
            std::max(m_file.end + (m_file.lines.empty() ? 0 : 2), m_choices.songSeconds - m_now.level->music.start - 2);
        if (m_file.sections.empty() && m_now.edges().back() >= m_file.end && m_choices.song.isEmpty())
            return;
        if (!m_file.sections.empty() || !m_file.lines.empty()) {
            const bool areNamed = !m_file.sections.empty();
            m_now.document =
                withStagesAt(m_now, areNamed ? m_file.sections : sectionsOfLyrics(m_file.lines), end, areNamed);
            compile();
            m_import.taken
                << (areNamed ? tr("A stage for each marker, %1 in all, in place of the level's stages.")
                             : tr("Stages for what is sung and for the breaks, %1 in all, in place of the level's."))
                       .arg(m_now.axis->stageCount());
            return;
        }
        m_now.document = withStageEndAt(m_now, m_now.axis->stageCount() - 1,
                                        m_now.axis->positionOfRuler(std::ceil(m_now.axis->rulerAt(end))), true);
        compile();
        m_import.taken << tr("The last stage goes on to the file's end.");
    }

    /// It looks like the level's first enemy. One that an earlier import made keeps its look.
    void addType(const QString& name, const QString& words)
    {
        const JsonPath path{&Level::enemies, name};
        if (!m_now.level->enemies.contains(name)) {
            set(path, QJsonObject());
            const Named<Enemy>& types = m_now.level->enemies;
            for (const MemberId& key : std::initializer_list<MemberId>{&Enemy::shape, &Enemy::size, &Enemy::material})
                set(path / keyOf(key),
                    types.empty() ? QJsonValue::Undefined
                                  : valueAt(m_now.document, {&Level::enemies, types.begin()->first, keyOf(key)}));
        }
        for (const MemberId& key :
             std::initializer_list<MemberId>{&Enemy::approachBeats, &Enemy::wordCount, &Enemy::hold, &Enemy::phases})
            set(path / keyOf(key), QJsonValue::Undefined);
        set(path / &Enemy::approach, m_choices.pace.approachSeconds());
        set(path / &Enemy::words, words);
    }

    /// Only a list can have a language, so the sung words get one where that changes how they are typed.
    QString listForLanguage()
    {
        const QString language = m_file.language.left(2);
        if (!QStringList{"tr", "az", "vi"}.contains(language))
            return "easy";
        set({&Level::words, QString("sung")},
            QJsonObject{{keyOf(&WordList::builtIn), "easy"}, {keyOf(&WordList::language), language}});
        return "sung";
    }

    Result<Changed> withEnemies()
    {
        const QString sungType = "sung";
        const QString ordinaryType = m_file.lines.empty() ? "note" : "between";
        const LevelAxis& axis = *m_now.axis;
        const ChosenEnemies chosen = chooseEnemies(m_now, m_file, m_choices);
        std::vector<Placed> placed;
        for (const auto& [arrives, word, only] : chosen.enemies) {
            QJsonObject wave{{keyOf(&Wave::type), word.isEmpty() ? ordinaryType : sungType}};
            if (!word.isEmpty())
                wave.insert(keyOf(&Wave::word), word);
            if (!only.isEmpty())
                wave.insert(keyOf(&Wave::only), QJsonArray::fromStringList(only));
            placed.push_back({Item::Kind::Enemy, axis.stepAt(arrives), axis.stepAt(arrives), wave, true});
        }
        for (const SungLine& line : m_file.lines) {
            constexpr double early = 0.3;
            constexpr double fading = 0.7;
            const double step = std::max(axis.firstStepOf(0), axis.stepAt(line.at() - early));
            const double seconds =
                std::clamp(line.end() + fading - axis.positionOfStep(step), 1.0, limits::captionSeconds);
            if (line.end() > 0)
                placed.push_back(
                    {Item::Kind::Cue,
                     step,
                     step,
                     {{keyOf(&Cue::text), line.text()}, {keyOf(&Cue::seconds), std::round(seconds * 10) / 10}}});
        }
        const auto ordinary = std::ranges::count(chosen.enemies, QString(), &ChosenEnemy::word);
        const auto sung = std::ssize(chosen.enemies) - ordinary;
        if (sung > 0)
            addType(sungType, listForLanguage());
        if (ordinary > 0)
            addType(ordinaryType, "easy");
        describe(chosen);
        compile();
        return rearranged(m_now, {{}, placed});
    }

    /// They are added to the level's own, but for those on the same beats as before, so importing twice does no harm.
    Result<Changed> withPickupsAndGates()
    {
        std::vector<Placed> placed;
        for (const Item::Kind kind : {Item::Kind::Pickup, Item::Kind::Gate}) {
            const bool areGates = kind == Item::Kind::Gate;
            const std::set<int>& tracks = areGates ? m_choices.tracksAsGates : m_choices.tracksAsPickups;
            if (tracks.empty())
                continue;
            std::vector<Placed> chosen = chooseNotes(m_now, m_file, tracks, kind);
            m_import.taken << (areGates ? tr("Gates on the strongest notes, at least two beats apart: %L1.")
                                        : tr("Pickups on the notes, at least half a beat apart: %L1."))
                                  .arg(chosen.size());
            std::ranges::copy_if(chosen, std::back_inserter(placed),
                                 [&](const Placed& item) { return !isPlaced(item); });
        }
        return rearranged(m_now, {{}, placed});
    }

    bool isPlaced(const Placed& item) const
    {
        const int stage = m_now.axis->stageAt(m_now.axis->positionOfStep(item.step));
        return std::ranges::any_of(stageListOf(item.kind).places(m_now.level->stages[stage]), [&](double at) {
            return std::abs(m_now.axis->firstStepOf(stage) + at - item.step) < 1e-3;
        });
    }

    void describe(const ChosenEnemies& chosen)
    {
        const auto countIn = [&](const QString& difficulty, bool areSung) {
            return std::ranges::count_if(chosen.enemies, [&](const ChosenEnemy& enemy) {
                return enemy.word.isEmpty() != areSung && (enemy.only.isEmpty() || enemy.only.contains(difficulty));
            });
        };
        const auto sung = countIn(normalName, true);
        const auto ordinary = countIn(normalName, false);
        const QString pace = numberText(m_choices.pace.wordsPerMinute);
        if (m_file.lines.empty()) {
            m_import.taken << tr("Enemies on the notes, thinned to %1 words a minute: %L2.").arg(pace).arg(ordinary);
            return;
        }
        m_import.taken << tr("%L1 of %L2 sung words as enemies, which demand up to %3 words a minute.")
                              .arg(sung)
                              .arg(chosen.sungWords)
                              .arg(pace)
                       << tr("Lines to show as they are sung: %L1.").arg(m_file.lines.size());
        for (const Difficulty& difficulty : m_now.level->difficulties) {
            if (!difficulty.isNormal())
                m_import.taken
                    << tr("Sung words on %1: %L2.").arg(quote(difficulty.name)).arg(countIn(difficulty.name, true));
        }
        if (ordinary > 0)
            m_import.taken << tr("Ordinary enemies where nobody sings: %L1.").arg(ordinary);
        if (!chosen.tooEarly.isEmpty())
            m_import.leftOut << tr("Sung too early to be typed: %1.").arg(chosen.tooEarly.join(", "));
    }

    Arrangement m_now;
    TimedFile m_file;
    const ImportChoices& m_choices;
    Import m_import;
};

} // namespace

bool isSameSong(const QString& path, const Level& level)
{
    const QFileInfo own(resolveAsset(level.folder, level.music.file));
    return !level.music.file.isEmpty() && own.isFile() && own.size() == QFileInfo(path).size();
}

Result<Import> importedInto(const Arrangement& now, const TimedFile& file, const ImportChoices& choices)
{
    return Importer(now, file, choices).result();
}

Edit edits::importTimedFile(const TimedFile& file, const ImportChoices& choices)
{
    return ofArrangement([file, choices](const Arrangement& now) {
        return importedInto(now, file, choices).map([](const Import& made) { return Changed{made.document}; });
    });
}

} // namespace throughline
