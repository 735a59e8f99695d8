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
        early = {early.hits + tally.hits, early.misses + tally.misses, early.damage + tally.damage,
                 early.score + tally.score, early.typingTicks + tally.typingTicks};
        if (row >= folded)
            table << cellsOf(hud.results[row].name, tally, hud.typing);
        else if (row == folded - 1)
            table << cellsOf(tr("The first %1").arg(folded), early, hud.typing);
    }
    return table << cellsOf(tr("Total"), hud.total, hud.typing);
}

QImage paintResult(const Hud& hud, const QList<QStringList>& table, double unit)
{
    const double rowHeight = 29 * unit;
    const double padding = 30 * unit;
    const double cellWidth = 112 * unit;
    const double nameWidth = 200 * unit;
    const double top = 112 * unit;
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
        painter.drawText(QRectF(0, 70 * unit, card.width(), 24 * unit), Qt::AlignCenter,
                         tr("Best streak: %1").arg(hud.bestCombo));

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
    const double fitted = std::min({unit, size.width() / 740.0, size.height() / 440.0});
    const QList<QStringList> table = tableOf(hud, static_cast<int>((size.height() / fitted - 300) / 29));
    QString key = QString::asprintf("result %d %d %g", static_cast<int>(hud.outcome), hud.bestCombo, fitted);
    for (const QStringList& row : table)
        key += row.join(u'\t') + u'\n';
    return cache.get(key, [&] { return paintResult(hud, table, fitted); });
}

} // namespace throughline
