#include "authoring/section_fitting.h"

#include "authoring/linking.h"
#include "authoring/stage_edits.h"
#include "core/spelling.h"
#include "level/editing.h"
#include "level/level_limits.h"

#include <QJsonArray>

namespace throughline {
namespace {

using Sections = std::vector<SectionStart>;

/// Those that leave room for a stage. The first is at the level's start.
Sections withinLevel(const LevelAxis& axis, const Sections& sections, double end)
{
    Sections kept;
    for (const SectionStart& section : sections) {
        if (kept.empty() || section.position < axis.wholeEnd(0, 0, false) - 1e-3)
            kept = {{0, section.label, section.energy}};
        else if (section.position > kept.back().position && axis.wholeEnd(section.position, 0, false) < end + 1e-3)
            kept.push_back(section);
    }
    return kept;
}

/// Each stage starts with a section near its share of the way. Stages mostly get harder, so a later one prefers a
/// stronger section. One that is new is better than a repeat, which could then not be linked.
QJsonObject withStagesOnSections(const Arrangement& now, double end, const Sections& sections)
{
    constexpr double costOfRepeat = 0.15;
    const int count = now.axis->stageCount();
    std::vector<double> edges{0};
    size_t taken = 0;
    for (int stage = 1; stage < count; ++stage) {
        const auto costOf = [&](size_t index) {
            const auto& [position, label, energy] = sections[index];
            const bool isRepeat = std::ranges::find(sections, label, &SectionStart::label)->position < position;
            return std::abs(position / end - now.edges()[stage] / now.edges().back()) +
                   std::max(0.0, (stage + 1.0) / count - energy) + (isRepeat ? costOfRepeat : 0);
        };
        size_t best = taken + 1;
        for (size_t index = best; index + (count - stage) <= sections.size(); ++index)
            best = costOf(index) < costOf(best) ? index : best;
        taken = best;
        edges.push_back(sections[best].position);
    }
    edges.push_back(end);
    QJsonObject document = now.withItsStages();
    for (int stage = 0; stage < count; ++stage)
        document = withStageLength(document, now, {edges[stage], edges[stage + 1], stage});
    return document;
}

QJsonObject withSongsLength(const Arrangement& now, double end, const Sections& sections)
{
    const double lastStart = now.edges()[now.axis->stageCount() - 1];
    const double wholeEnd = now.axis->wholeEnd(0, end, true);
    const double slack = 2 * now.axis->wholeEnd(0, 0, false);
    if (now.axis->isTime() && std::abs(now.edges().back() - wholeEnd) < slack && lastStart < wholeEnd - slack / 2)
        return withStageEndAt(now, now.axis->stageCount() - 1, wholeEnd, true);
    if (std::ssize(sections) < now.axis->stageCount() || std::ranges::any_of(now.level->stages, isDrawnIn))
        return withStagesFittedTo(now, end);
    return withStagesOnSections(now, wholeEnd, sections);
}

/// The stages, with an edge at each section's start.
std::vector<StagePlan> plansFor(const Arrangement& now, const Sections& sections)
{
    std::vector<StagePlan> plans = stagePlansOf(now);
    const auto isDrawn = [&](const StagePlan& plan) { return isDrawnIn(now.level->stages[plan.like]); };
    const auto nearestStart = [&](double position) {
        return std::ranges::min(sections, {},
                                [&](const SectionStart& each) { return std::abs(each.position - position); })
            .position;
    };
    for (size_t next = 1; next < plans.size(); ++next) {
        StagePlan& before = plans[next - 1];
        StagePlan& after = plans[next];
        const double start = nearestStart(after.from);
        const bool isNear = start > (before.from + before.to) / 2 && start < (after.from + after.to) / 2;
        if (isNear && !isDrawn(before) && !isDrawn(after))
            before.to = after.from = start;
    }
    for (const SectionStart& section : sections) {
        const double position = section.position;
        const auto holder = std::ranges::find_if(plans, [position](const StagePlan& plan) {
            return position > plan.from + 1e-3 && position < plan.to - 1e-3;
        });
        if (holder == plans.end() || isDrawn(*holder) || std::ssize(plans) >= limits::stages)
            continue;
        const StagePlan rest{position, std::exchange(holder->to, position), holder->like};
        plans.insert(holder + 1, rest);
    }
    return plans;
}

bool hasAnythingPlaced(const Stage& stage)
{
    const auto isPlaced = [](const Wave& wave) { return WaveBeats::of(wave).size() > 0; };
    return isDrawnIn(stage) || !stage.cues.empty() || std::ranges::any_of(stage.enemies, isPlaced);
}

/// `splitOff` has the stages that the fitting has made, each with the designer's own that it was cut from. They are
/// linked to the last own or first stage that sounds alike, and named for it and their section: "Rush B 2".
Changed linkedAndNamed(QJsonObject document, const Sections& sections, const std::map<int, int>& splitOff)
{
    const Arrangement now = Arrangement::of(document);
    const auto nameOf = [&](int stage) { return entityName(now.document, {&Level::stages, stage}); };
    std::map<QString, int> sources;
    std::map<QString, int> counts;
    QStringList unlinked;
    int linkCount = 0;
    for (const auto& [position, label, energy] : sections) {
        const int stage = now.axis->stageAt(position);
        if (std::abs(now.edges()[stage] - position) > (now.axis->isTime() ? 1e-3 : 1))
            continue;
        const int count = ++counts[label];
        const bool isOwn = !splitOff.contains(stage);
        const bool links = count > 1 && !isOwn && !hasAnythingPlaced(now.level->stages[stage]);
        if (count == 1 || isOwn)
            sources[label] = stage;
        const int source = links ? sources[label] : stage;
        if (!isOwn) {
            const QString name = nameOf(splitOff.contains(source) ? splitOff.at(source) : source) + u' ' + label +
                                 (count > 1 ? u' ' + QString::number(count) : QString());
            document = withStageNamed(document, stage, freeName(document, keyOf(&Level::stages), name));
        }
        if (links) {
            document = withStagesLinked(Arrangement::of(document), source, {stage});
            // Or the player would be shown the made-up name.
            if (const JsonPath banner{&Level::stages, stage, &Stage::banner};
                valueAt(document, {&Level::stages, source, &Stage::banner}).isUndefined())
                document = withValue(document, banner, "").toObject();
            ++linkCount;
        } else if (count > 1 && now.level->stages[stage].repeated < 0)
            unlinked << quote(entityName(document, {&Level::stages, stage}));
    }
    QString remark = tr("Stages: %1, of which %2 are newly linked to one that sounds alike.")
                         .arg(now.axis->stageCount())
                         .arg(linkCount);
    if (!unlinked.isEmpty())
        remark += u' ' + tr("Not linked, to keep what is their own: %1.").arg(unlinked.join(", "));
    return {.document = document, .remark = remark};
}

} // namespace

Result<Changed> fittedToSong(const Arrangement& now, double end, std::vector<SectionStart> sections)
{
    sections = withinLevel(*now.axis, sections, end);
    if (sections.size() < 2)
        return keepingLinks(now, [&](const Arrangement& each) { return Changed{withStagesFittedTo(each, end)}; });

    std::map<int, int> splitOff;
    Result<Changed> cut = keepingLinks(now, [&](const Arrangement& unlinked) {
        const Arrangement stretched = Arrangement::of(withSongsLength(unlinked, end, sections));
        const std::vector<StagePlan> plans = plansFor(stretched, sections);
        for (int stage = 1; stage < std::ssize(plans); ++stage) {
            if (plans[stage].like == plans[stage - 1].like)
                splitOff[stage] = splitOff.contains(stage - 1) ? splitOff[stage - 1] : stage - 1;
        }
        return Changed{withStages(stretched, plans)};
    });
    if (!cut)
        return cut;
    Changed linked = linkedAndNamed(cut->document, sections, splitOff);
    linked.remark = (linked.remark + u' ' + cut->remark).trimmed();
    return linked;
}

} // namespace throughline
