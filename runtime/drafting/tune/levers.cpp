#include "drafting/tune/levers.h"

#include "level/difficulties.h"
#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

namespace throughline {
namespace {

/// What a lever multiplies by, at its hard end. At its easy end it divides by the same.
struct Factors {
    double wordLength = 1;
    double approach = 1;
    double density = 1;
    double width = 1;
    double terrain = 1; ///< roughness, wander and islands
    double speed = 1;   ///< at the player's pace

    Factors at(double amount) const
    {
        return {std::pow(wordLength, amount), std::pow(approach, amount), std::pow(density, amount),
                std::pow(width, amount),      std::pow(terrain, amount),  std::pow(speed, amount)};
    }
};

/// Multiplies values of a document. One that a stage gets from another, or from the level, is written only if it must
/// differ from that.
class Scaler {
public:
    explicit Scaler(const QJsonObject& document) : m_before(document), m_after(document) {}

    void scale(const JsonPath& path, double factor, const Range& limits, double steps = 100)
    {
        const QJsonValue value = factor != 1 ? valueInEffect(m_before, path) : QJsonValue();
        if (!value.isDouble())
            return;
        const double wanted = std::clamp(std::round(value.toDouble() * factor * steps) / steps, limits[0], limits[1]);
        if (valueInEffect(m_after, path) != wanted)
            m_after = edited(m_after, path, wanted);
    }
    void scaleShare(const JsonPath& path, double factor) { scale(path, factor, {0, 1}); }
    void scaleFactor(const JsonPath& path, double factor) { scale(path, factor, {0.1, 4}); }

    const QJsonObject& document() const { return m_after; }

private:
    const QJsonObject& m_before;
    QJsonObject m_after;
};

void scaleDifficulty(Scaler& scaler, const JsonPath& entry, const Factors& factors)
{
    scaler.scaleFactor(entry / &Difficulty::wordLength, factors.wordLength);
    scaler.scaleFactor(entry / &Difficulty::approach, factors.approach);
    scaler.scaleFactor(entry / &Difficulty::density, factors.density);
    scaler.scaleFactor(entry / &Difficulty::width, factors.width);
    for (const auto member : {&Difficulty::roughness, &Difficulty::wander, &Difficulty::islands})
        scaler.scale(entry / member, factors.terrain, {0, 4});
}

/// An approach in beats stays whole, so that both of its ends are on the beat.
void scaleEnemies(Scaler& scaler, const Level& level, const Factors& factors)
{
    scaler.scaleFactor({&Level::tunnel, &Tunnel::wordLength}, factors.wordLength);
    for (const auto& [name, enemy] : level.enemies) {
        if (enemy.approachBeats.given)
            scaler.scale({&Level::enemies, name, &Enemy::approachBeats}, factors.approach, {1, 2000}, 1);
        else
            scaler.scale({&Level::enemies, name, &Enemy::approach}, factors.approach, {0.1, 600}, 10);
    }
}

Range legalWidths(const Level& level)
{
    return {static_cast<double>(overlapInUse(level)), rowsInUse(level) - 2.0};
}

void scaleSpeed(Scaler& scaler, const Level& level, const JsonPath& path, const Factors& factors)
{
    if (!level.followsSong())
        scaler.scale(path, factors.speed, {0.1, 1000}, 10);
}

void scaleField(Scaler& scaler, const Level& level, const Factors& factors)
{
    scaleSpeed(scaler, level, {&Level::field, &BlockField::speed}, factors);
    for (int end = 0; end < 2 && level.isEndless(); ++end) {
        scaler.scale({&Level::endless, &Endless::width, end}, factors.width, legalWidths(level), 1);
        if (level.endless.value.speed.given)
            scaleSpeed(scaler, level, {&Level::endless, &Endless::speed, end}, factors);
        for (const auto member : {&Endless::roughness, &Endless::wander, &Endless::islands})
            scaler.scaleShare({&Level::endless, member, end}, factors.terrain);
    }
}

void scaleCave(Scaler& scaler, const Level& level, int index, const Factors& factors)
{
    const Stage& stage = level.stages[index];
    const JsonPath path{&Level::stages, index};
    scaleSpeed(scaler, level, path / &Stage::speed, factors);
    // A stage that aims for a rating chooses its unset numbers itself.
    const bool aims = stage.difficulty.given;
    if (aims)
        scaler.scaleShare(path / &Stage::difficulty, std::sqrt(factors.terrain) / factors.width);
    if (!aims || stage.width.given)
        scaler.scale(path / &Stage::width, factors.width, legalWidths(level), 1);
    for (const auto member : {&Stage::roughness, &Stage::wander, &Stage::islands}) {
        if (!aims || (stage.*member).given)
            scaler.scaleShare(path / member, factors.terrain);
    }
    for (int point = 0; stage.pathFrom == index && point < std::ssize(stage.path); ++point) {
        if (stage.path[point].width.given)
            scaler.scale(path / &Stage::path / point / &PathPoint::width, factors.width, legalWidths(level), 1);
    }
    for (int gate = 0; stage.gatesFrom == index && gate < std::ssize(stage.gates); ++gate)
        scaler.scale(path / &Stage::gates / gate / &Gate::width, factors.width, legalWidths(level), 1);
}

void scaleWaves(Scaler& scaler, const Level& /*level*/, int index, const Factors& factors)
{
    scaler.scaleFactor({&Level::stages, index, &Stage::wordLength}, factors.wordLength);
    scaler.scaleFactor({&Level::stages, index, &Stage::density}, factors.density);
}

void scaleAsWritten(Scaler& scaler, const Level& level, const std::set<int>& stages, const Factors& factors)
{
    if (stages.empty())
        byMode(level.mode, scaleEnemies, scaleField)(scaler, level, factors);
    for (int stage = 0; stage < std::ssize(level.stages); ++stage) {
        if (stages.empty() || stages.contains(stage))
            byMode(level.mode, scaleWaves, scaleCave)(scaler, level, stage, factors);
    }
}

/// Widths and beats are whole numbers, so a lever that has finer steps follows each that has those.
std::vector<Factors> factorsToTry(Mode mode, bool isAsWritten)
{
    const Factors finer{.wordLength = 1.2};
    const std::vector<Factors> typing{{.wordLength = isAsWritten ? 2.2 : 1.7, .density = isAsWritten ? 1 : 1.7},
                                      {.approach = 0.65},
                                      finer,
                                      {.density = 3.5},
                                      {.approach = 0.4},
                                      finer};
    const std::vector<Factors> flying{{.density = isAsWritten ? 1 : 1.5, .width = 0.45, .terrain = 2},
                                      {.terrain = 1.6},
                                      {.speed = 1.8},
                                      {.terrain = 2},
                                      {.width = 0.6},
                                      {.terrain = 3}};
    return byMode(mode, typing, flying);
}

} // namespace

std::vector<Lever> leversFor(const Level& level, const QString& difficulty, const std::set<int>& stages)
{
    const bool isAsWritten = difficulty == normalName;
    const QJsonArray entries = level.document[keyOf(&Level::difficulties)].toArray();
    const auto isMeant = [&](const QJsonValue& each) { return each[keyOf(&Difficulty::name)] == difficulty; };
    const auto entry = static_cast<int>(std::find_if(entries.begin(), entries.end(), isMeant) - entries.begin());
    std::vector<Lever> levers;
    for (const Factors& hardest : factorsToTry(level.mode, isAsWritten)) {
        levers.emplace_back([=, &level](const QJsonObject& document, double amount) {
            Scaler scaler(document);
            if (isAsWritten)
                scaleAsWritten(scaler, level, stages, hardest.at(amount));
            else
                scaleDifficulty(scaler, {&Level::difficulties, entry}, hardest.at(amount));
            return scaler.document();
        });
    }
    return levers;
}

} // namespace throughline
