#include "playtest/crowd_summary.h"

#include "level/level_limits.h"
#include "style/controls.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QtMath>

namespace throughline {

CrowdSummary::CrowdSummary(Workbench& bench, const BackgroundChecks& backgroundChecks)
    : m_bench(bench), m_backgroundChecks(backgroundChecks), m_caption(plainLabel()), m_buttons(new QButtonGroup(this))
{
    setObjectName("crowd");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(m_caption);
    QFont bold = font();
    bold.setBold(true);
    // Normal need not be listed, so there may be one more.
    for (int index = 0; index <= limits::difficulties; ++index) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setFont(bold);
        m_buttons->addButton(button, index);
        row->addWidget(button);
    }
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int index) {
        m_bench.setDifficulty(QString(m_backgroundChecks.crowds().at(index).level->playedAt.name));
    });
    connect(&backgroundChecks, &BackgroundChecks::studyChanged, this, &CrowdSummary::sync);
    connect(&bench, &Workbench::difficultyChosen, this, &CrowdSummary::sync);
    sync();
}

void CrowdSummary::sync()
{
    constexpr int widestName = 90;
    const std::vector<CrowdStudy>& crowds = m_backgroundChecks.crowds();
    m_caption->setVisible(!crowds.empty());
    const bool isEndless = !crowds.empty() && crowds.front().level->isEndless();
    m_caption->setText(isEndless ? tr("Simulated players who last ten minutes:") : tr("Simulated players who win:"));
    for (int index = 0; index <= limits::difficulties; ++index) {
        QAbstractButton* button = m_buttons->button(index);
        button->setVisible(index < std::ssize(crowds));
        if (index >= std::ssize(crowds))
            continue;
        const QString& name = crowds[index].level->playedAt.name;
        const Share wins = crowds[index].wins();
        QString percent = tr("%1%").arg(qRound(100 * wins.value));
        // Where few last so long, the share alone would not tell the difficulties apart.
        if (const BotRun& middle = crowds[index].runs[crowds[index].runs.size() / 2]; isEndless && !middle.won())
            percent = tr("%1 (half last %2)").arg(percent, clockText(secondsOf(middle.lastTick)).section(u'.', 0, 0));
        button->setText(crowds.size() > 1
                            ? plainCaption(fontMetrics().elidedText(name, Qt::ElideRight, widestName)) + u' ' + percent
                            : percent);
        button->setToolTip(plainTip(
            tr("Of %1 simulated players, each with another skill. The 95% range is %2% to %3%. Click to preview %4.")
                .arg(QString::number(crowds[index].runs.size()), QString::number(qFloor(100 * wins.low + 1e-9)),
                     QString::number(qCeil(100 * wins.high - 1e-9)), name)));
        button->setChecked(name == m_bench.difficulty());
        button->setStyleSheet(m_backgroundChecks.areCrowdsFresh()
                                  ? QString()
                                  : QString("QToolButton { color: %1; }").arg(theme::quiet.name()));
    }
}

} // namespace throughline
