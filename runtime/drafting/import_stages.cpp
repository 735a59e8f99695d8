#include "drafting/import_stages.h"

#include "authoring/stage_edits.h"
#include "level/editing.h"
#include "level/level_limits.h"

#include <span>

namespace throughline {
namespace {

/// Adds the start of the lines, and of each piece that they are cut into.
void addSungPart(std::span<const SungLine> lines, std::vector<SongSection>& sections)
{
    constexpr double longestPart = 45;
    constexpr double shortestPart = 12;
    std::optional<size_t> cut;
    const auto pauseBefore = [&](size_t line) { return lines[line].at() - lines[line - 1].end(); };
    for (size_t line = 1; line < lines.size() && lines.back().end() - lines.front().at() > longestPart; ++line) {
        const bool leavesEnough = lines[line].at() - lines.front().at() > shortestPart &&
                                  lines.back().end() - lines[line].at() > shortestPart;
        if (leavesEnough && (!cut || pauseBefore(line) > pauseBefore(*cut)))
            cut = line;
    }
    if (!cut) {
        sections.push_back({lines.front().at(), tr("Sung")});
        return;
    }
    addSungPart(lines.first(*cut), sections);
    addSungPart(lines.subspan(*cut), sections);
}

} // namespace

std::vector<SongSection> sectionsOfLyrics(const std::vector<SungLine>& lines)
{
    constexpr double shortestBreak = 10;
    constexpr double afterLastWord = 3;
    std::vector<SongSection> sections;
    if (lines.front().at() > shortestBreak / 2)
        sections.push_back({0, tr("Intro")});
    size_t first = 0;
    double end = 0;
    for (size_t line = 0; line < lines.size(); ++line) {
        end = std::max(end, lines[line].end());
        const bool isLast = line + 1 == lines.size();
        if (!isLast && lines[line + 1].at() - end < shortestBreak)
            continue;
        addSungPart(std::span(lines).subspan(first, line + 1 - first), sections);
        sections.push_back({end + afterLastWord, isLast ? tr("Outro") : tr("Break")});
        first = line + 1;
    }
    return sections;
}

QJsonObject withStagesAt(const Arrangement& now, const std::vector<SongSection>& sections, double end, bool showsNames)
{
    constexpr double nearlyOnTheLine = 0.02;
    const LevelAxis& axis = *now.axis;
    const auto barLineBefore = [&](double time) {
        return axis.positionOfRuler(std::floor(axis.rulerAt(time) + nearlyOnTheLine));
    };
    const double firstBarLine = axis.positionOfStep(axis.firstStepOf(0));
    const double last =
        axis.positionOfRuler(std::ceil(axis.rulerAt(std::max(end, firstBarLine + 1)) - nearlyOnTheLine));
    std::vector<StagePlan> plans{{0, last, 0}};
    QStringList names{tr("Intro")};
    for (const SongSection& section : sections) {
        const double from = barLineBefore(section.at);
        if (from <= std::max(firstBarLine, plans.back().from) + 1e-3) {
            names.back() = section.name;
        } else if (from < barLineBefore(last - 1) && plans.size() < limits::stages) {
            plans.back().to = from;
            plans.push_back({from, last, axis.stageAt(from)});
            names << section.name;
        }
    }
    QJsonObject document = withStages(now, plans);
    QJsonObject named;
    for (int stage = 0; stage < names.size(); ++stage) {
        const JsonPath path{&Level::stages, stage};
        const QString name = freeName(named, keyOf(&Level::stages), names[stage]);
        named = withValue(named, path / &Stage::name, name).toObject();
        document = edited(document, path / &Stage::name, name);
        document = edited(document, path / &Stage::banner, showsNames ? QJsonValue(QJsonValue::Undefined) : "");
    }
    return document;
}

} // namespace throughline
