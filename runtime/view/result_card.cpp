#include "view/result_card.h"

#include "core/result.h"
#include "view/lettering.h"

#include <QLocale>
#include <QPainter>

namespace throughline {
namespace {

QStringList cellsOf(const QString& name, const Tally& tally, bool typing)
{
    const QLocale locale;
    QStringList cells{name};
    if (!typing)
        cells << locale.toString(tally.hits);
    else if (tally.hits + tally.misses == 0)
        cells << "–" << "–";
    else
        cells << locale.toString(qRound(tally.wordsPerMinute())) << tr("%1%").arg(qRound(100 * tally.accuracy()));
    return cells << locale.toString(tally.damage) << locale.toString(static_cast<qlonglong>(tally.score));
}

/// The heading, the stages and the total. Where there are too many stages, the first ones share a row.
QList<QStringList> tableOf(const Hud& hud, int mostStages)
{
    QList<QStringList> table{hud.typing
                                 ? QStringList{tr("Stage"), tr("Words/min"), tr("Accuracy"), tr("Damage"), tr("Score")}
                                 : QStringList{tr("Stage"), tr("Pickups"), tr("Crashes"), tr("Score")}};
    const int count = static_cast<int>(hud.results.size());
    const int folded = count > mostStages ? count - mostStages + 1 : 0;
    Tally early;
    for (int row = 0; row < count; ++row) {
        const Tally& tally = hud.results[row].tally;
        early = {early.hits + tally.hits,
                 early.misses + tally.misses,
                 early.damage + tally.damage,
                 early.score + tally.score,
                 -1,
                 early.typingTicks + tally.typingTicks};
        if (row >= folded)
            table << cellsOf(hud.results[row].name, tally, hud.typing);
        else if (row == folded - 1)
            table << cellsOf(tr("The first %1").arg(folded), early, hud.typing);
    }
    return table << cellsOf(tr("Total"), hud.total, hud.typing);
}

constexpr double timingHeight = 104;

QString summaryOf(const Hud& hud)
{
    QStringList parts{hud.difficulty, tr("Best streak: %1").arg(hud.bestCombo)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString driftOf(const Timing& timing)
{
    const int milliseconds = qRound(1000 * timing.meanOffsetSeconds());
    if (timing.count() == timing.counts.back())
        return {};
    if (std::abs(milliseconds) < 5)
        return tr("On time");
    return (milliseconds < 0 ? tr("%1 ms early") : tr("%1 ms late")).arg(std::abs(milliseconds));
}

void paintOffsets(QPainter& painter, const Timing& timing, const QRectF& area, double unit)
{
    const QRectF plot = area.adjusted(0, 0, 0, -22 * unit);
    const double pitch = plot.width() / static_cast<double>(timing.bins.size());
    const double most = std::ranges::max(timing.bins);
    for (int bin = 0; bin < std::ssize(timing.bins); ++bin) {
        const double height = std::max(unit, plot.height() * timing.bins.at(bin) / most);
        painter.fillRect(QRectF(plot.left() + bin * pitch, plot.bottom() - height, 0.8 * pitch, height),
                         bin == Timing::binsEachSide ? lettering::gold : lettering::calm);
    }
    painter.setFont(lettering::font(13 * unit, false));
    painter.setPen(lettering::quietInk);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, tr("early"));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, tr("late"));
    painter.setPen(lettering::ink);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter, driftOf(timing));
}

/// The grade, the count of each judgement, and how early or late they were.
void paintTiming(QPainter& painter, const Hud& hud, char grade, const QRectF& area, double unit)
{
    const bool hasJudgements = hud.timing.count() > 0;
    const QRectF gradeArea(area.topLeft(), QSizeF(hasJudgements ? 120 * unit : area.width(), area.height()));
    painter.setFont(lettering::font(62 * unit));
    painter.setPen(hud.outcome == Outcome::Won ? lettering::gold : lettering::danger);
    painter.drawText(gradeArea.adjusted(0, 0, 0, -20 * unit), Qt::AlignCenter, QChar(grade));
    painter.setFont(lettering::font(15 * unit));
    painter.drawText(gradeArea, Qt::AlignBottom | Qt::AlignHCenter, hud.isFullCombo ? tr("★ Full combo") : QString());
    if (!hasJudgements)
        return;
    const QStringList names{tr("Perfect"), tr("Great"), tr("Good"), tr("Off the beat")};
    QRectF line(gradeArea.right() + 20 * unit, area.top(), 135 * unit, area.height() / 4);
    painter.setFont(lettering::font(15 * unit, false));
    for (int judgement = 0; judgement < names.size(); ++judgement, line.translate(0, line.height())) {
        painter.setPen(lettering::quietInk);
        painter.drawText(line, Qt::AlignVCenter, names[judgement]);
        painter.setPen(lettering::ink);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, QLocale().toString(hud.timing.counts.at(judgement)));
    }
    paintOffsets(painter, hud.timing,
                 QRectF(QPointF(line.right() + 30 * unit, area.top() + 4 * unit), area.bottomRight()), unit);
}

QImage paintResult(const Hud& hud, const QList<QStringList>& table, double unit)
{
    const double rowHeight = 29 * unit;
    const double padding = 30 * unit;
    const double cellWidth = 112 * unit;
    const double nameWidth = 200 * unit;
    const double top = (112 + (hud.grade ? timingHeight : 0)) * unit;
    const QRectF card(0, 0, 2 * padding + nameWidth + cellWidth * (table[0].size() - 1),
                      top + rowHeight * table.size() + padding);
    return paintedImage(card.size(), [&](QPainter& painter) {
        const QColor mood = hud.outcome == Outcome::Won ? lettering::calm : lettering::danger;
        painter.setPen(QPen(mood, 2 * unit));
        painter.setBrush(QColor(8, 10, 18, 240));
        painter.drawRoundedRect(card.adjusted(unit, unit, -unit, -unit), 14 * unit, 14 * unit);
        painter.setFont(lettering::font(38 * unit));
        painter.drawText(QRectF(0, 18 * unit, card.width(), 52 * unit), Qt::AlignCenter,
                         hud.outcome == Outcome::Won ? tr("Level clear") : tr("Game over"));
        painter.setFont(lettering::font(15 * unit, false));
        painter.setPen(lettering::quietInk);
        painter.drawText(
            QRectF(0, 70 * unit, card.width(), 24 * unit), Qt::AlignCenter,
            painter.fontMetrics().elidedText(summaryOf(hud), Qt::ElideLeft, qRound(card.width() - 2 * padding)));
        if (hud.grade)
            paintTiming(painter, hud, *hud.grade,
                        {padding, 106 * unit, card.width() - 2 * padding, (timingHeight - 10) * unit}, unit);

        for (qsizetype row = 0; row < table.size(); ++row) {
            const bool isTotal = row + 1 == table.size();
            const double y = top + rowHeight * row;
            if (row == 1 || isTotal)
                painter.fillRect(QRectF(padding, std::round(y), card.width() - 2 * padding, std::max(1.0, unit)),
                                 QColor(60, 68, 90));
            painter.setFont(lettering::font((row == 0 ? 14 : 18) * unit, isTotal));
            painter.setPen(row == 0 ? lettering::quietInk : (isTotal ? lettering::gold : lettering::ink));
            painter.drawText(QRectF(padding, y, nameWidth, rowHeight), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(table[row][0], Qt::ElideRight, qRound(nameWidth)));
            for (qsizetype cell = 1; cell < table[row].size(); ++cell)
                painter.drawText(QRectF(padding, y, nameWidth + cellWidth * cell, rowHeight),
                                 Qt::AlignVCenter | Qt::AlignRight, table[row][cell]);
        }
    });
}

} // namespace

const QImage& resultCard(const Hud& hud, const QSize& size, double unit, SpriteCache& cache)
{
    const double extra = hud.grade ? timingHeight : 0;
    const double fitted = std::min({unit, size.width() / 740.0, size.height() / (440 + extra)});
    const QList<QStringList> table = tableOf(hud, static_cast<int>((size.height() / fitted - 300 - extra) / 29));
    QString key = QString::asprintf("result %d %g %d %d %g ", static_cast<int>(hud.outcome), fitted,
                                    hud.grade.value_or(0), static_cast<int>(hud.isFullCombo), hud.timing.share()) +
                  summaryOf(hud) + driftOf(hud.timing);
    for (const QStringList& row : table)
        key += row.join(u'\t') + u'\n';
    return cache.get(key, [&] { return paintResult(hud, table, fitted); });
}

} // namespace throughline
