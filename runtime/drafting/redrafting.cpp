#include "drafting/redrafting.h"

#include "authoring/edit_maker.h"
#include "authoring/linking.h"
#include "drafting/draft/draft_lyrics.h"
#include "drafting/draft/mending.h"
#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

namespace throughline {
namespace {

class Redrafter {
public:
    Redrafter(const Arrangement& now, const Song& song)
        : m_now(now),
          m_level(*now.level),
          m_song(song),
          m_parts(partsOf(song, m_level)),
          m_game(gameDraftFor(m_level.mode)),
          m_brief(briefFor(m_level, m_parts, DraftChoices().wins, m_level.seed)),
          m_document(now.withItsStages())
    {
        m_brief.lastBeat = std::max(m_brief.lastBeat, now.axis->stepAt(now.edges().back()));
    }

    void redraft(int index)
    {
        const Stage& stage = m_level.stages[index];
        const JsonPath path{&Level::stages, index};
        const QString variation = nextVariation(stage.variation.value);
        const Random random(mixBits(m_brief.key, hashText(variation)));
        const SongPart part = partOfStage(index);
        PartBrief given{
            .part = part, .spots = spotsOf(m_song, m_level, {part}, random), .random = random, .present = &stage};
        keepClearOf(busyBeatsOf(stage), given, 0);
        preferOtherBeats(stage, given.spots);
        QJsonObject placed = m_game.placedKeys(m_brief, given);
        for (int wave = 0; wave < std::ssize(stage.enemies); ++wave) {
            const QString& key = keyOf(&Stage::enemies);
            if (isKept(stage.enemies[wave]))
                placed[key] = placed[key].toArray() + valueAt(m_document, path / key / wave);
        }
        for (const QString& key : placed.keys())
            set(path / key, placed[key].toArray().isEmpty() ? QJsonValue(QJsonValue::Undefined) : placed.value(key));
        set(path / &Stage::spawnEvery, QJsonValue::Undefined);
        set(path / &Stage::variation, variation);
    }

    /// Adds the enemies and pieces that a draft may use. Gives those that are to go if nothing does.
    std::vector<JsonPath> addSpares()
    {
        std::vector<JsonPath> spares;
        const std::vector<JsonPath> unusedBefore = unusedEntities(m_now.document);
        const QJsonObject offered = m_game.levelKeys(m_brief, {});
        for (const QString& section : {keyOf(&Level::enemies), keyOf(&Level::pieces)}) {
            for (const QString& name : offered[section].toObject().keys()) {
                const JsonPath entity{section, name};
                const QJsonObject drafted = likeTheLevels(section, valueAt(offered, entity).toObject());
                if (valueAt(m_document, entity).isUndefined())
                    set(entity, drafted);
                if (valueAt(m_document, entity) == drafted && std::ranges::count(unusedBefore, entity) == 0)
                    spares.push_back(entity);
            }
        }
        return spares;
    }

    const QJsonObject& document() const { return m_document; }

private:
    void set(const JsonPath& path, const QJsonValue& value) { m_document = edited(m_document, path, value); }

    /// "Bridge", "Bridge, take 2", "Bridge, take 3".
    static QString nextVariation(const QString& variation)
    {
        const QString mark(", take ");
        return variation.section(mark, 0, 0) + mark +
               QString::number(std::max(1, variation.section(mark, 1).toInt()) + 1);
    }

    bool isKept(const Wave& wave) const
    {
        const Enemy* type = findNamed(m_level.enemies, wave.type);
        return !wave.word.isEmpty() || (type != nullptr && type->boss);
    }

    static void preferOtherBeats(const Stage& stage, Spots& spots)
    {
        constexpr double staleness = 0.6;
        std::set<double> used;
        for (const Wave& wave : stage.enemies)
            used.insert(wave.at.begin(), wave.at.end());
        for (const Gate& gate : stage.gates)
            used.insert(gate.at);
        for (const Pickup& pickup : stage.pickupsAt)
            used.insert(pickup.at);
        for (Spot& spot : spots)
            spot.worth -= used.contains(spot.beat) ? staleness : 0;
    }

    static std::vector<Range> busyBeatsOf(const Stage& stage)
    {
        constexpr double beatsForWord = 8;
        std::vector<Range> busy;
        for (const Wave& wave : stage.enemies) {
            for (const double beat : wave.word.isEmpty() ? std::vector<double>() : wave.arrivesAt)
                busy.push_back({beat - beatsForWord, beat});
        }
        return busy;
    }

    /// The song's part that is in its middle, cut to the stage.
    SongPart partOfStage(int index) const
    {
        const LevelAxis& axis = *m_now.axis;
        const double first = axis.firstStepOf(index);
        const double beats = axis.lengthOf(index);
        const auto after = std::ranges::upper_bound(m_parts, first + beats / 2, {}, &SongPart::firstBeat);
        SongPart part = after == m_parts.begin() ? *after : *(after - 1);
        part.bars = beats / part.beatsInBar();
        part.firstBeat = first;
        part.beats = roundedBeat(beats);
        part.seconds = axis.edges()[index + 1] - axis.positionOfStep(first);
        return part;
    }

    /// An enemy gets the material and the approach of one of the level's own.
    QJsonObject likeTheLevels(const QString& section, QJsonObject entity) const
    {
        const auto model = std::ranges::find_if(m_level.enemies, [](const auto& type) { return !type.second.boss; });
        if (section != keyOf(&Level::enemies) || model == m_level.enemies.end())
            return entity;
        for (const MemberId& key :
             std::initializer_list<MemberId>{&Enemy::material, &Enemy::approach, &Enemy::approachBeats})
            entity.insert(keyOf(key), valueAt(m_now.document, {section, model->first, keyOf(key)}));
        return entity;
    }

    const Arrangement& m_now;
    const Level& m_level;
    const Song& m_song;
    std::vector<SongPart> m_parts;
    GameDraft m_game;
    DraftBrief m_brief;
    QJsonObject m_document;
};

QJsonObject withoutUnused(QJsonObject document, const std::vector<JsonPath>& spares, const QJsonObject& original)
{
    for (const JsonPath& entity : unusedEntities(document)) {
        if (std::ranges::count(spares, entity) > 0)
            document = edited(document, entity, QJsonValue::Undefined);
    }
    for (const QString& section : {keyOf(&Level::enemies), keyOf(&Level::pieces)}) {
        if (!original.contains(section) && document.value(section).toObject().isEmpty())
            document.remove(section);
    }
    return document;
}

} // namespace

Edit edits::draftStagesAgain(const ItemsAnchor& stages, const std::shared_ptr<const Song>& song)
{
    return ofItems(stages, [song](const Arrangement& now, const Items& items) -> Outcome {
        const std::set<int> chosen = stagesAmong(items);
        if (chosen.empty())
            return failure(tr("Select a stage first."));
        if (!song)
            return failure(tr("A draft follows the level's song. Choose one first."));
        if (!now.level->followsSong())
            return failure(tr("A draft keeps time with the song. Set the field to the song's pace first."));
        if (now.edges()[*chosen.rbegin()] + now.level->music.start >= song->seconds())
            return failure(tr("The song has ended before this stage begins."));
        std::vector<JsonPath> spares;
        Outcome changed = keepingLinks(now, [&](const Arrangement& unlinked) {
            Redrafter redrafter(unlinked, *song);
            for (const int stage : chosen)
                redrafter.redraft(stage);
            spares = redrafter.addSpares();
            return Changed{redrafter.document()};
        });
        if (!changed)
            return changed;
        changed->document =
            withoutUnused(withoutMisfits(withCopiesCutToLength(now, changed->document), chosen), spares, now.document);
        if (!changed->remark.isEmpty())
            changed->remark = tr("The stages that were linked with it keep the rhythm that they had.");
        return changed;
    });
}

} // namespace throughline
