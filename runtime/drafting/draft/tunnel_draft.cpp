// A tunnel's enemies, speed and turns. A strong part has many short words, and a calm one fewer and longer.
#include "drafting/draft/game_draft.h"

#include "core/easing.h"
#include "game/skill.h"
#include "level/member_id.h"

#include <QJsonArray>

namespace throughline {
namespace {

using Role = SongPart::Role;

constexpr QLatin1String drone("drone");
constexpr QLatin1String weaver("weaver");
constexpr QLatin1String splitter("splitter");
constexpr QLatin1String ghost("ghost");
constexpr QLatin1String guard("guard");
constexpr QLatin1String mender("mender");
constexpr QLatin1String frost("frost");
constexpr QLatin1String bomb("bomb");
constexpr QLatin1String boss("boss");

/// For a short word, by the weakest typist who is meant to win.
double secondsForWord(double wins)
{
    constexpr double shortAgainstFiveLetters = 0.85;
    return shortAgainstFiveLetters * 60 / crowdAbility(std::clamp(1 - wins, 0.01, 0.99)).typing.wordsPerMinute();
}

/// Whole bars, or halves of slow ones, so that an enemy arrives on as strong a beat as it appears on. A longer approach
/// would fill the picture with words.
double approachBeatsOf(const DraftBrief& brief)
{
    constexpr double slowBarSeconds = 2.2;
    const double seconds = std::clamp(4.5 * secondsForWord(brief.wins), 4.0, 8.0);
    const bool isHalved =
        std::fmod(brief.beatsInBar, 2) == 0 && brief.beatsInBar > slowBarSeconds * brief.beatsPerSecond;
    const double step = brief.beatsInBar / (isHalved ? 2.0 : 1.0);
    return step * std::max(1.0, std::round(seconds * brief.beatsPerSecond / step));
}

/// A player who falls behind has a dozen enemies in view, whose edges would flash at the usual spin.
QJsonArray slowSpin()
{
    return {"8 * {game-time}", "13 * {game-time} + 360 * {obj-rand}", 0};
}

QJsonObject enemyTypes(const DraftBrief& brief)
{
    QJsonObject types;
    const auto add = [&](QLatin1String name, const char* shape, double size, const char* words, QJsonObject own) {
        own.insert(keyOf(&Enemy::shape), shape);
        own.insert(keyOf(&Enemy::size), size);
        own.insert(keyOf(&Enemy::words), words);
        own.insert(keyOf(&Enemy::approachBeats), approachBeatsOf(brief));
        own.insert(keyOf(&Enemy::rotation), slowSpin());
        types.insert(name, own);
    };
    add(drone, "octahedron", 1.6, "easy", {});
    add(weaver, "dart", 1.8, "medium", {{keyOf(&Enemy::movement), "weave"}, {keyOf(&Enemy::score), 150}});
    add(splitter, "icosahedron", 1.9, "easy", {{keyOf(&Enemy::splits), 2}});
    add(ghost, "cone", 1.7, "easy", {{keyOf(&Enemy::hides), 0.35}, {keyOf(&Enemy::score), 150}});
    add(guard, "cube", 1.4, "easy", {{keyOf(&Enemy::shields), 2}, {keyOf(&Enemy::score), 150}});
    add(mender, "sphere", 1.3, "easy", {{keyOf(&Enemy::heals), 1}, {keyOf(&Enemy::damage), 0}});
    add(frost, "cylinder", 1.3, "easy", {{keyOf(&Enemy::slows), 4}});
    add(bomb, "star", 1.9, "medium", {{keyOf(&Enemy::clears), true}});
    return types;
}

/// Its words come evenly through the first three quarters of its part.
QJsonObject bossFor(const DraftBrief& brief, const SongPart& peak)
{
    constexpr double wordsOfTimeForEach = 10;
    const double inPhase =
        std::clamp(std::round(peak.seconds / secondsForWord(brief.wins) / wordsOfTimeForEach), 1.0, 4.0);
    const auto phase = [&](const char* words, const char* shape, double size) {
        return QJsonObject{{keyOf(&Phase::words), words},
                           {keyOf(&Phase::wordCount), inPhase},
                           {keyOf(&Phase::shape), shape},
                           {keyOf(&Phase::size), size}};
    };
    const QJsonArray phases{phase("easy", "icosahedron", 3.2), phase("medium", "star", 4.2)};
    return {{keyOf(&Enemy::boss), true},
            {keyOf(&Enemy::hold), true},
            {keyOf(&Enemy::damage), 2},
            {keyOf(&Enemy::score), 1500},
            {keyOf(&Enemy::approachBeats), std::min(approachBeatsOf(brief), peak.beats)},
            {keyOf(&Enemy::releaseEvery), std::max(1.0, std::floor(0.75 * peak.beats / (2 * inPhase)))},
            {keyOf(&Enemy::rotation), slowSpin()},
            {keyOf(&Enemy::phases), phases}};
}

QJsonObject tunnelLevelKeys(const DraftBrief& brief, const std::vector<SongPart>& parts)
{
    QJsonObject types = enemyTypes(brief);
    if (const auto peak = std::ranges::find_if(parts, &SongPart::isPeak); peak != parts.end())
        types.insert(boss, bossFor(brief, *peak));
    return {{keyOf(&Level::tunnel), QJsonObject{{keyOf(&Tunnel::spread), 1}}}, {keyOf(&Level::enemies), types}};
}

QJsonObject turnsOf(const DraftBrief& brief, const SongPart& part)
{
    if (part.role == Role::Build || part.role == Role::Break)
        return {{keyOf(&Turns::straight), 2}, {keyOf(part.role == Role::Build ? &Turns::up : &Turns::down), 1}};
    Random random = randomOfKind(brief, part);
    QJsonObject turns{{keyOf(&Turns::straight), std::round(mix(8, 1, part.intensity))}};
    for (const auto side : {&Turns::left, &Turns::right})
        turns.insert(keyOf(side), 1 + random.below(2));
    for (const auto side : {&Turns::up, &Turns::down}) {
        if (random.chance(part.intensity))
            turns.insert(keyOf(side), 1);
    }
    return turns;
}

QJsonObject tunnelStageKeys(const DraftBrief& brief, const SongPart& part)
{
    const double byTempo = std::clamp(std::sqrt(brief.beatsPerSecond / 2), 0.85, 1.1);
    const double intensity = part.role == Role::Build ? std::max(part.intensity, 0.7) : part.intensity;
    return {{keyOf(&Stage::speed), std::round(byTempo * mix(7, 24, intensity))},
            {keyOf(&Stage::radius), part.role == Role::Break ? 5.5 : 4},
            {keyOf(&Stage::turns), turnsOf(brief, part)}};
}

int enemyCountOf(const DraftBrief& brief, const PartBrief& given)
{
    const SongPart& part = given.part;
    double present = 0;
    for (const Wave& wave : given.present != nullptr ? given.present->enemies : std::vector<Wave>()) {
        if (wave.word.isEmpty() && wave.type != boss && wave.comesIn(normalName))
            present += static_cast<double>(wave.beats().size() + wave.arrivesAt.size());
    }
    const double load = mix(0.25, 0.85, part.intensity) * (part.role == Role::Break ? 0.7 : 1);
    const double wanted = brief.effort * load * given.freeShare * part.seconds / secondsForWord(brief.wins);
    return static_cast<int>(std::lround(present > 0 ? present : wanted));
}

/// Each kind of part has a trait of its own. A chorus also brings help, and a quieter part heals.
std::vector<QLatin1String> typesFor(const DraftBrief& brief, PartBrief& given, const std::vector<double>& beats)
{
    constexpr int traitEvery = 5;
    constexpr std::array traits{splitter, ghost, guard};
    const SongPart& part = given.part;
    const int count = static_cast<int>(beats.size());
    const QLatin1String trait = traits.at(given.present != nullptr ? given.random.below(traits.size())
                                                                   : (brief.key % 3 + part.kind) % traits.size());
    const double longShare = part.isPeak ? 0 : mix(0.7, 0.2, part.intensity);
    double longOwed = given.random.unit();
    std::vector<QLatin1String> types;
    for (int index = 0; index < count; ++index) {
        longOwed += longShare;
        types.push_back(longOwed >= 1 ? weaver : drone);
        longOwed -= std::floor(longOwed);
    }
    for (int index = 1 + given.random.below(3); index + 1 < count && !part.isCalm(); index += traitEvery) {
        if (trait != guard || beats[index + 1] - beats[index] < approachBeatsOf(brief) / 2)
            types[index] = trait == splitter && (part.isPeak || index / traitEvery % 2 == 1) ? drone : trait;
    }
    if (part.role == Role::Chorus && count > traitEvery)
        types[2 * count / 3] = given.random.chance(0.5) ? bomb : frost;
    else if (part.helps() && count > 0)
        types.back() = mender;
    return types;
}

QJsonObject tunnelPlacedKeys(const DraftBrief& brief, PartBrief given)
{
    constexpr double secondsToSettle = 2;
    const SongPart& part = given.part;
    std::erase_if(given.spots, [&](const Spot& spot) {
        const double beat = part.firstBeat + spot.beat;
        return beat < secondsToSettle * brief.beatsPerSecond || beat + approachBeatsOf(brief) > brief.lastBeat;
    });
    const double reached = std::min(part.beats, brief.lastBeat - approachBeatsOf(brief) + 1 - part.firstBeat);
    given.freeShare *= clamp01(reached / part.beats + 0.15);
    const std::vector<double> beats = pickBeats(given.spots, enemyCountOf(brief, given), part, 0.5);
    const std::vector<QLatin1String> types = typesFor(brief, given, beats);
    std::map<QString, QJsonArray> byType;
    for (size_t index = 0; index < beats.size(); ++index)
        byType[types[index]].append(beats[index]);
    if (part.isPeak && given.present == nullptr)
        byType[boss].append(0);
    QJsonArray waves;
    for (const auto& [type, at] : byType)
        waves.append(QJsonObject{{keyOf(&Wave::type), type}, {keyOf(&Wave::at), at}});
    return {{keyOf(&Stage::enemies), waves}};
}

QJsonObject tunnelDifficultyKeys(const DraftBrief& brief, double wins)
{
    const double faster = secondsForWord(brief.wins) / secondsForWord(wins);
    return {{keyOf(&Difficulty::density), toHundredths(std::pow(faster, 0.75))},
            {keyOf(&Difficulty::wordLength), toHundredths(std::pow(faster, 0.4))}};
}

} // namespace

GameDraft tunnelDraft()
{
    return {tunnelLevelKeys, tunnelStageKeys, tunnelPlacedKeys, tunnelDifficultyKeys};
}

} // namespace throughline
