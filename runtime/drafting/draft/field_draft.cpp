// A block field's cave, pieces, gates and pickups. A strong part is fast, narrow and full of gates.
#include "drafting/draft/game_draft.h"

#include "authoring/built_in_content.h"
#include "core/easing.h"
#include "level/member_id.h"

#include <QJsonArray>

namespace throughline {
namespace {

using Role = SongPart::Role;

/// What a kind of part is known by.
enum class Feature { Swell, Islands, Piece };

Feature featureOf(const DraftBrief& brief, const SongPart& part)
{
    const auto feature = static_cast<Feature>((brief.key % 3 + part.kind) % 3);
    // Islands need a wide cave.
    return feature == Feature::Islands && (part.role == Role::Chorus || part.isPeak) ? Feature::Swell : feature;
}

QJsonObject fieldLevelKeys(const DraftBrief& /*brief*/, const std::vector<SongPart>& /*parts*/)
{
    QJsonObject pieces;
    for (const NamedPiece& piece : builtInPieces())
        pieces.insert(piece.name,
                      QJsonObject{{keyOf(&Piece::rows), QJsonArray::fromStringList(piece.cells.topFirst())}});
    return {{keyOf(&Level::pieces), pieces},
            {keyOf(&Level::field), QJsonObject{{keyOf(&BlockField::columns), 112},
                                               {keyOf(&BlockField::blockSize), 1.1},
                                               {keyOf(&BlockField::spacing), 0},
                                               {keyOf(&BlockField::pace), "song"},
                                               {keyOf(&BlockField::scale), QJsonArray{1, 1, 2}}}}};
}

double columnsPerBeatOf(const DraftBrief& brief, const SongPart& part)
{
    const double intensity = part.role == Role::Build ? std::max(part.intensity, 0.6) : part.intensity;
    const double speed = mix(7, 13, intensity) * mix(1.2, 0.85, brief.wins);
    const double columns = speed * part.seconds / part.beats;
    // An even number has a column on each half beat, which the peak needs for all that it holds.
    const double step = part.isPeak && columns > 5 ? 2 : 1;
    return std::clamp(step * std::round(columns / step), 2.0, 32.0);
}

double widthOf(const DraftBrief& brief, const SongPart& part)
{
    const bool hasIslands = featureOf(brief, part) == Feature::Islands;
    return std::round(mix(12, 7.5, part.intensity) * mix(0.75, 1.15, brief.wins) + (hasIslands ? 3 : 0) +
                      (part.role == Role::Break ? 3 : 0));
}

QJsonObject fieldStageKeys(const DraftBrief& brief, const SongPart& part)
{
    const bool hasIslands = featureOf(brief, part) == Feature::Islands && part.role != Role::Break;
    return {{keyOf(&Stage::columnsPerBeat), columnsPerBeatOf(brief, part)},
            {keyOf(&Stage::width), widthOf(brief, part)},
            {keyOf(&Stage::steepness), part.role == Role::Build ? 0 : (part.isDrop ? 0.8 : 0.5)},
            {keyOf(&Stage::roughness), toHundredths(mix(0.1, 0.35, part.intensity))},
            {keyOf(&Stage::wander), toHundredths(mix(0.15, 0.5, part.intensity))},
            {keyOf(&Stage::islands), hasIslands ? toHundredths(mix(0.05, 0.15, part.intensity)) : 0},
            {keyOf(&Stage::pickups), 0}};
}

class CaveFiller {
public:
    CaveFiller(const DraftBrief& brief, PartBrief given)
        : m_brief(brief),
          m_given(std::move(given)),
          m_part(m_given.part),
          m_columnsPerBeat(m_given.present != nullptr ? m_given.present->columnsPerBeat.value
                                                      : columnsPerBeatOf(brief, m_part)),
          m_feature(m_given.present != nullptr ? (m_given.random.chance(0.5) ? Feature::Swell : Feature::Piece)
                                               : featureOf(brief, m_part))
    {
    }

    QJsonObject keys()
    {
        constexpr double secondsToSettle = 2;
        const QJsonArray pieces = placePieces();
        std::erase_if(m_given.spots, [&](const Spot& spot) {
            const double column = spot.beat * m_columnsPerBeat;
            return (!spot.isOnBeat() && std::abs(column - std::round(column)) > 0.01) || isInPiece(spot.beat) ||
                   m_part.firstBeat + spot.beat < secondsToSettle * m_brief.beatsPerSecond;
        });
        const QJsonArray gates = placeGates();
        return {{keyOf(&Stage::pieces), pieces},
                {keyOf(&Stage::path), drawPath()},
                {keyOf(&Stage::gates), gates},
                {keyOf(&Stage::pickupsAt), placePickups()}};
    }

private:
    bool isInPiece(double beat) const
    {
        return std::ranges::any_of(m_pieces,
                                   [&](const Range& piece) { return beat > piece[0] - 1 && beat < piece[1] + 1; });
    }

    /// Tuning leaves a piece as it is drawn, so the tight ones are only for levels that few should win.
    QStringList piecesToChooseFrom() const
    {
        if (m_part.role == Role::Break || m_part.role == Role::Outro)
            return {"arrows", "spiral"};
        if (m_part.isCalm() || m_part.role == Role::Build || (!m_part.isPeak && m_feature != Feature::Piece))
            return {};
        QStringList names{"teeth", "fork", "spiral"};
        if (m_brief.wins < 0.8)
            names << "stepping stones" << "wave" << "stairs" << "eye";
        if (m_brief.wins < 0.5)
            names << "slalom" << "dip" << "funnel" << "needle";
        if (m_part.isPeak)
            names.removeAll("spiral");
        return names;
    }

    /// One in the middle of the part, or for the peak one in each half. Each starts on a bar line.
    QJsonArray placePieces()
    {
        constexpr int middleRow = 5;
        const std::vector<NamedPiece> all = builtInPieces();
        QStringList names = piecesToChooseFrom();
        const int count = m_part.isPeak && m_part.seconds > 20 ? 2 : 1;
        const double room = m_part.beats / count;
        QJsonArray placed;
        for (int index = 0; index < count && !names.isEmpty(); ++index) {
            const QString name = names.takeAt(m_given.random.below(static_cast<int>(names.size())));
            const double beats = std::ranges::find(all, name, &NamedPiece::name)->cells.columns() / m_columnsPerBeat;
            const double at =
                m_part.beatsInBar() * std::round((room * (index + 0.5) - beats / 2) / m_part.beatsInBar());
            if (beats > room / 2 || at == 0)
                continue;
            QJsonObject piece{
                {keyOf(&Placement::piece), name}, {keyOf(&Placement::at), at}, {keyOf(&Placement::row), middleRow}};
            if (m_given.random.chance(0.5))
                piece.insert(keyOf(&Placement::upsideDown), true);
            placed.append(piece);
            m_pieces.push_back({at, at + beats});
        }
        return placed;
    }

    /// A build climbs, a swell turns on bar lines, and the cave leads level into each piece.
    QJsonArray drawPath()
    {
        constexpr double secondsForLeg = 2.2;
        const double bar = m_part.beatsInBar();
        std::map<double, double> centres;
        if (m_part.role == Role::Build && m_part.bars >= 3) {
            centres = {{bar, 0.1}, {m_part.beats - 1, 0.95}};
        } else if (m_feature == Feature::Swell && !m_part.isCalm()) {
            const double leg = bar * std::ceil(secondsForLeg * m_part.bars / m_part.seconds - 0.3);
            double swing = mix(0.2, 0.4, m_part.intensity) * (m_given.random.chance(0.5) ? 1 : -1);
            for (int turn = 1; leg > 0 && turn * leg < m_part.beats; ++turn) {
                if (!isInPiece(turn * leg - bar / 2) && !isInPiece(turn * leg + bar / 2))
                    centres[turn * leg] = toHundredths(0.5 + swing);
                swing = -swing;
            }
        }
        for (const auto& [from, to] : m_pieces)
            centres[from - 1] = centres[std::ceil(to)] = 0.5;
        QJsonArray path;
        for (const auto& [at, centre] : centres)
            path.append(QJsonObject{{keyOf(&PathPoint::at), at}, {keyOf(&PathPoint::centre), centre}});
        return path;
    }

    QJsonArray placeGates()
    {
        constexpr double weakestWithGates = 0.35;
        const Stage* present = m_given.present;
        const bool hasGates = m_part.intensity > weakestWithGates && !m_part.isCalm();
        int count = hasGates ? static_cast<int>(m_part.seconds * mix(-0.1, 0.4, m_part.intensity)) : 0;
        double width = std::clamp(widthOf(m_brief, m_part) - 1, 5.0, std::round(mix(6, 10, m_brief.wins)));
        if (present != nullptr && !present->gates.empty()) {
            count = static_cast<int>(present->gates.size());
            width = present->gates.front().width;
        }
        Spots onBeats = m_given.spots;
        std::erase_if(onBeats, [&](const Spot& spot) {
            return !spot.isOnBeat() || spot.beat + 1 >= m_part.beats ||
                   m_part.firstBeat + spot.beat < 4 * m_brief.beatsPerSecond;
        });
        QJsonArray gates;
        for (const double beat : pickBeats(onBeats, count, m_part, 2)) {
            gates.append(QJsonObject{{keyOf(&Gate::at), beat}, {keyOf(&Gate::width), width}});
            std::erase_if(m_given.spots, [beat](const Spot& spot) { return std::abs(spot.beat - beat) < 0.5; });
        }
        return gates;
    }

    /// The last of a build is a shield, and that of any other quieter part heals.
    QJsonArray placePickups() const
    {
        const auto count = static_cast<int>(std::lround(m_part.seconds * mix(0.3, 1.3, m_part.intensity)));
        const std::vector<double> beats = pickBeats(m_given.spots, count, m_part, 0.5);
        QJsonArray pickups;
        for (const double beat : beats) {
            QJsonObject pickup{{keyOf(&Pickup::at), beat}};
            if (m_part.helps() && beat == beats.back())
                pickup.insert(keyOf(&Pickup::gives), m_part.role == Role::Build ? "shield" : "health");
            pickups.append(pickup);
        }
        return pickups;
    }

    const DraftBrief& m_brief;
    PartBrief m_given;
    SongPart m_part;
    double m_columnsPerBeat;
    Feature m_feature;
    std::vector<Range> m_pieces; ///< in beats
};

QJsonObject fieldPlacedKeys(const DraftBrief& brief, PartBrief given)
{
    return CaveFiller(brief, std::move(given)).keys();
}

QJsonObject fieldDifficultyKeys(const DraftBrief& brief, double wins)
{
    const double harder = brief.wins - wins;
    return {{keyOf(&Difficulty::density), harder > 0 ? 1.25 : 0.75},
            {keyOf(&Difficulty::width), toHundredths(1 - harder / 2)}};
}

} // namespace

GameDraft fieldDraft()
{
    return {fieldLevelKeys, fieldStageKeys, fieldPlacedKeys, fieldDifficultyKeys};
}

} // namespace throughline
