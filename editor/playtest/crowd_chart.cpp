#include "playtest/crowd_chart.h"

#include "check/fitting.h"
#include "style/theme.h"

#include <QPainter>

namespace throughline {
namespace {

constexpr int points = 41;
constexpr double slowest = 15;
constexpr double fastest = 105;

double rankOfPoint(int point)
{
    return 0.01 + 0.98 * point / (points - 1);
}

/// From 0 to 1 along the chart.
double placeOfRank(double rank, Mode mode)
{
    const Ability ability = crowdAbility(rank);
    return std::clamp(byMode(mode, (ability.typing.wordsPerMinute() - slowest) / (fastest - slowest), ability.flying),
                      0.0, 1.0);
}

void paintAxes(const Chart::Sheet& sheet, Mode mode)
{
    const QStringList bands =
        byMode(mode, QStringList{"30", tr("60 wpm"), "90"}, QStringList{tr("Novice"), tr("Average"), tr("Expert")});
    for (int band = 0; band < bands.size(); ++band)
        sheet.band(band / 3.0, (band + 1) / 3.0, bands[band], band % 2 == 1);
    for (const int percent : {0, 50, 100})
        sheet.labelY(percent / 100.0, QString::number(percent) + u'%');
}

void addMark(const Chart::Sheet& sheet, const CrowdStudy& crowd, RunLibrary& library, double rank, const QPointF& point)
{
    const BotRun& nearest = *std::ranges::min_element(
        crowd.runs, {}, [&](const BotRun& run) { return std::abs(crowdRank(run.seed) - rank); });
    sheet.marks.push_back({{point - QPointF(3, 3), QSizeF(6, 6)},
                           tr("%1: about %2% of simulated players win who have %3.")
                               .arg(crowd.level->playedAt.name, QString::number(qRound(100 * crowd.winsAround(rank))),
                                    describeAbility(crowdAbility(rank), crowd.level->mode)),
                           [&library, level = crowd.level, seed = nearest.seed, tick = tellingTick(nearest)] {
                               library.watchBot(level, Skill::Crowd, seed, tick);
                           }});
}

} // namespace

void paintWinsBySkill(const Chart::Sheet& sheet, const BackgroundChecks& backgroundChecks, RunLibrary& library,
                      const QString& difficulty)
{
    const std::vector<CrowdStudy>& crowds = backgroundChecks.crowds();
    if (crowds.empty())
        return;
    const Mode mode = crowds.front().level->mode;
    paintAxes(sheet, mode);
    for (const CrowdStudy& crowd : crowds) {
        const bool isChosen = crowd.level->playedAt.name == difficulty;
        QPolygonF line;
        for (int point = 0; point < points; ++point) {
            const double rank = rankOfPoint(point);
            line << sheet.at(placeOfRank(rank, mode), crowd.winsAround(rank));
            addMark(sheet, crowd, library, rank, line.back());
        }
        sheet.painter.setPen(QPen(isChosen ? theme::accent : theme::quiet, isChosen ? 2.4 : 1.2));
        sheet.painter.drawPolyline(line);
    }
}

} // namespace throughline
