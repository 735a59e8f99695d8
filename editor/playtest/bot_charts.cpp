#include "playtest/bot_charts.h"

#include "core/easing.h"
#include "dialogs/run_words.h"
#include "level/level_axis.h"
#include "scene/hud.h"
#include "style/controls.h"
#include "style/theme.h"

#include <QPainter>

namespace throughline {
namespace {

/// In seconds or in columns. An endless field's last band reaches as far as any bot did.
std::vector<double> stageEdges(const Level& level, const BotStudy& study)
{
    std::vector<double> edges = axisOf(level)->edges();
    double farthest = level.isEndless() ? edges.back() * 1.2 : edges.back();
    for (const SkillStudy& each : study) {
        for (const BotRun& run : each.runs)
            farthest = std::max(farthest, run.won() ? 0 : run.reached);
    }
    if (level.isEndless())
        edges.push_back(farthest);
    edges.back() = farthest;
    return edges;
}

/// From 0 to 1. The authored stages keep two fifths of the width, however far the endless ones go.
std::function<double(double)> placeAlong(const std::vector<double>& edges, bool isEndless)
{
    const double length = edges.back();
    const double authored = isEndless ? edges[edges.size() - 2] : length;
    const double share = std::max(0.4, authored / length);
    return [=](double position) {
        return position <= authored
                   ? share * position / authored
                   : (isEndless ? std::min(1.0, mix(share, 1, (position - authored) / (length - authored))) : 1);
    };
}

double firstPlaceOf(const Run& run)
{
    return followsSong(run.level) ? secondsOf(run.setup.firstTick) : run.setup.firstColumn;
}

QRectF around(const QPointF& point)
{
    return {point - QPointF(3, 3), QSizeF(6, 6)};
}

/// By Kaplan and Meier's estimate, since people start partway and leave before the end.
void paintPeople(const Chart::Sheet& sheet, RunLibrary& library, KeptRuns runs,
                 const std::function<double(double)>& along)
{
    std::ranges::stable_sort(runs, {}, [](const auto& kept) { return kept->summary.reached; });
    double share = 1;
    QPolygonF line{sheet.at(0, 1)};
    for (auto kept = runs.begin(); kept != runs.end(); ++kept) {
        const BotRun& end = (*kept)->summary;
        const double x = along(end.reached);
        line << sheet.at(x, share);
        if (!end.won())
            share *= 1 - 1.0 / static_cast<double>(std::count_if(kept, runs.end(), [&](const auto& other) {
                             return firstPlaceOf(other->outline) <= end.reached;
                         }));
        line << sheet.at(x, share);
        sheet.painter.setPen(QPen(theme::text, 1.5));
        sheet.painter.setBrush(end.outcome == Outcome::Alive ? theme::deep : (end.won() ? theme::text : theme::error));
        sheet.painter.drawEllipse(line.back(), 3.5, 3.5);
        sheet.marks.push_back({around(line.back()), playerOf((*kept)->outline) + ": " + endOf((*kept)->outline),
                               [&library, kept = *kept] {
                                   library.watch(kept->whole(), kept->outline.lastTick() - runUp,
                                                 RunLibrary::On::OwnLevel);
                               }});
    }
    sheet.painter.setPen(QPen(theme::text, 1.2, Qt::DashLine));
    sheet.painter.drawPolyline(line);
}

/// People's mean damage in a stage, and the run with the most. A run that began later than a stage did not reach it.
std::pair<double, std::shared_ptr<const KeptRun>> peoplesDamage(const KeptRuns& runs, int stage, double stageEnds)
{
    double damage = 0;
    int reached = 0;
    std::shared_ptr<const KeptRun> worst;
    for (const auto& kept : runs) {
        if (stage >= std::ssize(kept->summary.stages) || firstPlaceOf(kept->outline) >= stageEnds)
            continue;
        damage += kept->summary.stages[stage].damage;
        ++reached;
        worst = !worst || kept->summary.stages[stage].damage > worst->summary.stages[stage].damage ? kept : worst;
    }
    return {damage / std::max(1, reached), worst};
}

} // namespace

QColor skillColour(Skill skill)
{
    if (skill == Skill::Fitted)
        return {255, 140, 200};
    return std::array{theme::function, theme::signal, theme::accent, theme::warning}.at(static_cast<size_t>(skill));
}

QString skillTitle(Skill skill, const BackgroundChecks& backgroundChecks)
{
    if (const std::optional<StandIn>& standIn = backgroundChecks.standIn(); standIn && skill == Skill::Fitted)
        return tr("Like %1").arg(standIn->person);
    return QStringList{tr("Perfect"), tr("Expert"), tr("Average"), tr("Novice")}.value(static_cast<int>(skill));
}

Tick tellingTick(const BotRun& run)
{
    const auto hurt = std::ranges::find_if(run.stages, [](const Tally& stage) { return stage.damage > 0; });
    return !run.won() ? run.lastTick : (hurt != run.stages.end() ? hurt->firstDamage : 0);
}

KeptRuns peoplesRuns(const RunLibrary& library, const BackgroundChecks& backgroundChecks)
{
    const std::shared_ptr<const Level>& level = backgroundChecks.studiedLevel();
    KeptRuns runs = level ? library.runs() : KeptRuns();
    std::erase_if(runs, [&](const auto& kept) {
        return !kept->outline.bot.isEmpty() || kept->outline.setup.cannotLose ||
               !library.isOfOpenLevel(kept->outline) || kept->outline.difficulty != level->playedAt.name;
    });
    return runs;
}

void paintSurvival(const Chart::Sheet& sheet, const BackgroundChecks& backgroundChecks, RunLibrary& library)
{
    if (backgroundChecks.study().empty())
        return;
    const std::shared_ptr<const Level>& level = backgroundChecks.studiedLevel();
    const std::vector<double> edges = stageEdges(*level, backgroundChecks.study());
    const auto along = placeAlong(edges, level->isEndless());
    const QString endless = level->followsSong() ? tr("Endless, to %1").arg(clockText(edges.back()))
                                                 : tr("Endless, to column %L1").arg(qRound(edges.back()));
    for (int stage = 0; stage + 1 < std::ssize(edges); ++stage)
        sheet.band(along(edges[stage]), along(edges[stage + 1]),
                   stage < std::ssize(level->stages) ? stageTitle(*level, stage) : endless, stage % 2 == 1);
    for (const int percent : {0, 50, 100})
        sheet.labelY(percent / 100.0, QString::number(percent) + u'%');

    for (const SkillStudy& each : backgroundChecks.study()) {
        const auto watch = [&](const BotRun& run) {
            return [&library, level, bot = each.bot, seed = run.seed, tick = tellingTick(run)] {
                library.watchBot(level, bot, seed, tick);
            };
        };
        QPolygonF line{sheet.at(0, 1)};
        double share = 1;
        for (const BotRun& run : each.runs) {
            if (run.won())
                break;
            line << sheet.at(along(run.reached), share);
            share -= 1.0 / static_cast<double>(each.runs.size());
            line << sheet.at(along(run.reached), share);
            sheet.marks.push_back({around(line.back()),
                                   tr("%1 bot, seed %2: lost at %3")
                                       .arg(skillTitle(each.bot.skill, backgroundChecks), QString::number(run.seed),
                                            clockText(secondsOf(run.lastTick))),
                                   watch(run)});
        }
        if (each.runs.back().won()) {
            line << sheet.at(1, share);
            sheet.marks.push_back({around(line.back()),
                                   tr("%1 bot, seed %2: won")
                                       .arg(skillTitle(each.bot.skill, backgroundChecks))
                                       .arg(each.runs.back().seed),
                                   watch(each.runs.back())});
        }
        // A little apart, so that bots which all survive don't hide each other.
        sheet.painter.setPen(QPen(skillColour(each.bot.skill), 1.8));
        sheet.painter.drawPolyline(
            line.translated(0, 2.0 * static_cast<double>(&each - backgroundChecks.study().data() - 2)));
    }
    paintPeople(sheet, library, peoplesRuns(library, backgroundChecks), along);
}

void paintDamage(const Chart::Sheet& sheet, const BackgroundChecks& backgroundChecks, RunLibrary& library)
{
    if (backgroundChecks.study().empty())
        return;
    struct Bar {
        double from;
        double damage;
        QColor colour;
        QString tip;
        std::function<void()> open;
    };
    const std::shared_ptr<const Level>& level = backgroundChecks.studiedLevel();
    const std::vector<double> edges = stageEdges(*level, backgroundChecks.study());
    const auto stages = static_cast<int>(edges.size()) - 1;
    const KeptRuns people = peoplesRuns(library, backgroundChecks);
    const auto bots = static_cast<double>(backgroundChecks.study().size());
    const double barWidth = 1.0 / stages / (bots + 1.5);
    std::vector<Bar> bars;
    for (int stage = 0; stage < stages; ++stage) {
        const double left = static_cast<double>(stage) / stages;
        sheet.band(left, left + 1.0 / stages, stageTitle(*level, stage), stage % 2 == 1);
        const auto tip = [&](const QString& who, double damage) {
            return tr("%1 in %2: %L3 damage a run").arg(who, stageTitle(*level, stage)).arg(damage, 0, 'f', 2);
        };
        for (const SkillStudy& each : backgroundChecks.study()) {
            const double damage = each.damageIn(stage).value_or(0);
            if (const BotRun* worst = each.worstIn(stage); damage > 0)
                bars.push_back(
                    {left + (static_cast<double>(&each - backgroundChecks.study().data()) + 0.25) * barWidth, damage,
                     skillColour(each.bot.skill),
                     tip(tr("%1 bots").arg(skillTitle(each.bot.skill, backgroundChecks)), damage),
                     [&library, level, bot = each.bot, seed = worst->seed, tick = worst->stages[stage].firstDamage] {
                         library.watchBot(level, bot, seed, tick);
                     }});
        }
        if (const auto [damage, worst] = peoplesDamage(people, stage, edges[stage + 1]); damage > 0)
            bars.push_back({left + (bots + 0.25) * barWidth, damage, theme::text, tip(tr("People"), damage),
                            [&library, kept = worst, stage] {
                                library.watch(kept->whole(), kept->summary.stages[stage].firstDamage - runUp,
                                              RunLibrary::On::OwnLevel);
                            }});
    }
    const double top = bars.empty() ? 1 : std::ceil(std::ranges::max(bars, {}, &Bar::damage).damage);
    for (const double share : {0.0, 0.5, 1.0})
        sheet.labelY(share, QLocale().toString(share * top));
    for (const Bar& bar : bars) {
        const QRectF area =
            QRectF(sheet.at(bar.from, bar.damage / top), sheet.at(bar.from + barWidth * 0.9, 0)).adjusted(0, -1, 0, 0);
        sheet.painter.fillRect(area, bar.colour);
        sheet.marks.push_back({area, bar.tip, bar.open});
    }
}

} // namespace throughline
