#include "drafting/drafting.h"

#include "authoring/built_in_content.h"
#include "authoring/linking.h"
#include "authoring/restyling.h"
#include "core/spelling.h"
#include "drafting/draft/draft_look.h"
#include "drafting/draft/draft_lyrics.h"
#include "drafting/draft/mending.h"
#include "drafting/song_places.h"
#include "level/editing.h"
#include "level/format_version.h"
#include "level/measures.h"

#include <QFileInfo>

namespace throughline {
namespace {

void insertAll(QJsonObject& object, const QJsonObject& keys)
{
    for (auto key = keys.begin(); key != keys.end(); ++key)
        object.insert(key.key(), key.value());
}

/// A build takes all of its length to reach its speed and look, and the drop cuts.
double transitionOf(const SongPart& part)
{
    constexpr double longest = 60;
    if (part.role == SongPart::Role::Build)
        return std::min(longest, std::floor(part.seconds));
    return part.isDrop ? 0 : 2;
}

class Drafter {
public:
    Drafter(const DraftSource& source, const DraftChoices& choices, double effort)
        : m_source(source),
          m_song(*source.song),
          m_choices(choices),
          m_effort(effort),
          m_game(gameDraftFor(choices.mode))
    {
    }

    Result<Draft> draft()
    {
        takeDetails();
        if (const Result<void> timed = takeGrid(); !timed)
            return failure(timed.error());
        const std::shared_ptr<const Level> bare = Arrangement::of(m_document).level;
        m_parts = partsOf(m_song, *bare, markers());
        m_brief = briefFor(*bare, m_parts, m_choices.wins, m_choices.seed);
        m_brief.effort = m_effort;
        const DraftLyrics lyrics(m_source.timedFiles, *bare, m_brief);

        insertAll(m_document, m_game.levelKeys(m_brief, m_parts));
        set({&Level::player, &Player::rhythm}, true);
        addDifficulties();
        addStages(*bare, lyrics);
        addLook(*bare);
        linkStages();
        m_draft.document = withFormatRaised(m_document);
        lyrics.addTo(m_draft);
        m_document = withoutMisfits(m_draft.document);
        for (const JsonPath& entity : unusedEntities(m_document))
            set(entity, QJsonValue::Undefined);
        m_draft.document = m_document;
        return m_draft;
    }

private:
    void set(const JsonPath& path, const QJsonValue& value) { m_document = edited(m_document, path, value); }
    void setUnlessGiven(const JsonPath& path, const QString& text)
    {
        if (!text.isEmpty() && valueAt(m_document, path).toString().isEmpty())
            set(path, text);
    }

    void takeDetails()
    {
        m_document = emptyLevel(m_choices.mode);
        for (const MemberId& key : std::initializer_list<MemberId>{&Level::schema, &Level::id, &Level::name,
                                                                   &Level::author, &Level::description, &Level::music})
            m_document.insert(keyOf(key), m_source.level[keyOf(key)]);
        for (const MemberId& key : std::initializer_list<MemberId>{&Music::loop, &Music::loopFrom, &Music::loopTo})
            set({&Level::music, keyOf(key)}, QJsonValue::Undefined);
        set({&Level::seed}, static_cast<qint64>(m_choices.seed));
        SongTags tags = m_source.tags;
        for (const TimedFile& file : m_source.timedFiles)
            tags = {tags.title.isEmpty() ? file.title : tags.title, tags.artist.isEmpty() ? file.artist : tags.artist};
        if (tags.title.isEmpty())
            tags.title = QFileInfo(valueAt(m_document, {&Level::music, &Music::file}).toString()).completeBaseName();
        setUnlessGiven({&Level::name}, tags.title);
        setUnlessGiven({&Level::music, &Music::credit}, tags.artist.isEmpty() ? "" : tags.artist + " – " + tags.title);
    }

    /// The level's own, or a MIDI file's, or the one that is heard.
    Result<void> takeGrid()
    {
        constexpr double shortest = 8;
        constexpr double longestSilence = 10;
        const JsonPath start{&Level::music, &Music::start};
        const auto [firstSound, lastSound] = soundingSeconds(m_song);
        if (firstSound == lastSound)
            return failure(tr("This file is silent, so there is nothing for a level to follow."));
        if (firstSound > longestSilence && valueAt(m_document, start).isUndefined())
            set(start, firstSound - 2);
        if (lastSound - valueAt(m_document, start).toDouble() < shortest)
            return failure(
                tr("This has less than %1 seconds of sound, which is too little for a level.").arg(shortest));
        if (!m_song.warning().isEmpty())
            m_draft.warnings << m_song.warning();
        if (!valueAt(m_document, {&Level::music, &Music::grid}).toArray().isEmpty())
            return {};
        const auto exact = std::ranges::find_if(m_source.timedFiles, &TimedFile::isGridSure);
        const bool isHeard = exact == m_source.timedFiles.end();
        const std::vector<GridPoint>& points = isHeard ? m_song.proposal().points : exact->grid;
        if (points.empty())
            return failure(tr("No beat can be heard in this, so there is nothing for a level to keep time with. In the "
                              "editor, you can tap a tempo for it, and then draft it."));
        if (isHeard && !m_song.proposal().isSure())
            m_draft.warnings << tr("The beat is a guess, at %1 BPM. If it is wrong, correct it and draft again.")
                                    .arg(tempoText(points, m_song.seconds()));
        set({&Level::music, &Music::grid}, gridJson(points));
        return {};
    }

    std::vector<SongSection> markers() const
    {
        for (const TimedFile& file : m_source.timedFiles) {
            if (file.sections.size() > 1)
                return file.sections;
        }
        return {};
    }

    void addDifficulties()
    {
        QJsonArray difficulties;
        for (const auto& [name, wins] : draftedDifficulties(m_choices.wins)) {
            QJsonObject entry = name == normalName ? QJsonObject() : m_game.difficultyKeys(m_brief, wins);
            entry.insert(keyOf(&Difficulty::name), name);
            difficulties.append(entry);
        }
        set({&Level::difficulties}, difficulties);
    }

    QJsonObject placedIn(int index, const Level& bare, const DraftLyrics& lyrics) const
    {
        std::vector<SongPart> sharing;
        std::ranges::copy_if(m_parts, std::back_inserter(sharing),
                             [index](const SongPart& part) { return part.rhythmFrom == index; });
        const Random ofKind = randomOfKind(m_brief, m_parts[index]);
        PartBrief given{.part = m_parts[index], .spots = spotsOf(m_song, bare, sharing, ofKind), .random = ofKind};
        for (const SongPart& part : sharing)
            lyrics.keepClear(given, part.firstBeat);
        return m_game.placedKeys(m_brief, given);
    }

    /// Each is written out in full.
    void addStages(const Level& bare, const DraftLyrics& lyrics)
    {
        constexpr double growth = 0.08;
        QJsonArray stages;
        std::map<int, QJsonObject> placed;
        for (const SongPart& part : m_parts) {
            if (!placed.contains(part.rhythmFrom))
                placed[part.rhythmFrom] = placedIn(part.rhythmFrom, bare, lyrics);
            QJsonObject stage{{keyOf(&Stage::name), part.name},
                              {keyOf(&Stage::bars), part.bars},
                              {keyOf(&Stage::transition), transitionOf(part)}};
            insertAll(stage, m_game.stageKeys(m_brief, part));
            // What is shared lies on the columns of the stage that it was placed in.
            if (const QString& speed = keyOf(&Stage::columnsPerBeat); part.repeat > 0)
                stage.insert(speed, stages.at(part.rhythmFrom)[speed]);
            const QJsonObject& lists = placed[part.rhythmFrom];
            for (const QString& key : lists.keys()) {
                const bool spansBeats = key == keyOf(&Stage::pieces) || key == keyOf(&Stage::path);
                if (!lists[key].toArray().isEmpty() && !(spansBeats && part.beats < m_parts[part.rhythmFrom].beats))
                    stage.insert(key, lists[key]);
            }
            if (part.repeat > 0)
                stage.insert(keyOf(&Stage::density), toHundredths(1 + growth * part.repeat));
            if (!lyrics.isEmpty())
                stage.insert(keyOf(&Stage::banner), "");
            stages.append(stage);
        }
        set({&Level::stages}, stages);
    }

    void addLook(const Level& bare)
    {
        const qsizetype chosen = lookNames().indexOf(m_choices.look);
        const QJsonObject look = chosen >= 0 ? builtInLooks()[chosen] : lookSuiting(m_song, m_brief, bare);
        m_document = withLooksOfParts(withLook(m_document, look), m_parts, m_brief);
        m_draft.summary << tr("%1, at %2 BPM, in the look %3.")
                               .arg(quote(bare.name), tempoText(bare.music.grid, m_song.seconds()),
                                    look[keyOf(&Level::name)].toString());
    }

    void linkStages()
    {
        const QJsonArray inFull = m_document.value(keyOf(&Level::stages)).toArray();
        QStringList names;
        for (int stage = 0; stage < inFull.size(); ++stage) {
            const SongPart& part = m_parts[stage];
            names << part.name;
            const JsonPath path{&Level::stages, stage};
            const QJsonObject whole = inFull[stage].toObject();
            if (part.like >= 0)
                set(path, asRepeatOf(inFull[part.like].toObject(), whole, {}).value_or(whole));
            for (const QString& key : {keyOf(&Stage::radius), keyOf(&Stage::islands), keyOf(&Stage::steepness)}) {
                if (inheritedValue(m_document, path / key) == whole[key])
                    set(path / key, QJsonValue::Undefined);
            }
        }
        m_draft.summary << tr("Stages: %1.").arg(names.join(", "));
    }

    const DraftSource& m_source;
    const Song& m_song;
    const DraftChoices& m_choices;
    double m_effort;
    GameDraft m_game;
    std::vector<SongPart> m_parts;
    DraftBrief m_brief;
    QJsonObject m_document;
    Draft m_draft;
};

} // namespace

QStringList lookNames()
{
    QStringList names;
    for (const QJsonObject& look : builtInLooks())
        names << look[keyOf(&Level::name)].toString();
    return names;
}

std::optional<FoundLyrics> lyricsBeside(const QString& song)
{
    const QString path = timedFileBeside(song);
    if (path.isEmpty())
        return {};
    const ReadTimedFile file = readTimedFile(path);
    return file && !file->lines.empty() ? std::optional(FoundLyrics{QFileInfo(path).fileName(), *file}) : std::nullopt;
}

Result<DraftSource> sourceOfSong(const QString& path, const ProgressCallback& progress)
{
    return loadSong(path, defaultSongCache(), progress).map([&](const std::shared_ptr<const Song>& song) {
        return DraftSource{song, readSongTags(path), {}, withValue({}, {&Level::music, &Music::file}, path).toObject()};
    });
}

std::vector<std::pair<QString, double>> draftedDifficulties(double wins)
{
    return {{tr("Easy"), (1 + wins) / 2}, {normalName, wins}, {tr("Hard"), wins / 2}};
}

Result<Draft> roughDraft(const DraftSource& source, const DraftChoices& choices, double effort)
{
    return Drafter(source, choices, effort).draft();
}

} // namespace throughline
