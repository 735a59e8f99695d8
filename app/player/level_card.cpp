#include "player/level_card.h"

#include "level/difficulties.h"
#include "level/level_limits.h"
#include "player/large_controls.h"
#include "style/controls.h"
#include "viewport/installed.h"

#include <QButtonGroup>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <span>

namespace throughline {
namespace {

constexpr QSize shownCover(368, 207);
constexpr size_t scoresShown = 5;

QString kindOf(const ShelvedLevel& shelved)
{
    const Level& level = *shelved.level;
    QStringList parts;
    if (!level.author.isEmpty())
        parts << tr("By %1").arg(level.author);
    parts << byMode(level.mode, tr("Typing"), tr("Flying"));
    parts << (level.isEndless() ? tr("Endless") : clockText(std::round(shelved.seconds)).section(u'.', 0, 0));
    if (level.music.microphone)
        parts << tr("Microphone");
    return parts.join("  ·  ");
}

} // namespace

LevelCard::LevelCard()
    : m_difficulties(new QButtonGroup(this)),
      m_cover(plainLabel()),
      m_title(largeLabel({}, 1.9)),
      m_kind(plainLabel({}, theme::accent)),
      m_description(largeLabel({}, 1.1)),
      m_credit(plainLabel({}, theme::quiet)),
      m_points(plainLabel({}, theme::warning)),
      m_dates(plainLabel({}, theme::quiet)),
      m_play(largeButton(tr("Play"), true)),
      m_remove(largeButton(tr("Take it off the list"), false, 1))
{
    m_cover->setFixedSize(shownCover);
    m_points->setAlignment(Qt::AlignRight);
    m_points->setAccessibleName(tr("Points"));
    m_remove->setToolTip(tr("The file stays where it is"));
    auto* table = new QHBoxLayout;
    table->setSpacing(14);
    table->addWidget(m_points);
    table->addWidget(m_dates, 1);

    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(8);
    for (QLabel* label : {m_title, m_kind, m_description, m_credit}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        lines->addWidget(label);
    }
    lines->addSpacing(6);
    lines->addWidget(largeLabel(tr("Best scores"), 1.1));
    lines->addLayout(table);
    lines->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(words);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 20, 20, 20);
    column->setSpacing(12);
    column->addWidget(m_cover);
    column->addWidget(scroller, 1);
    column->addWidget(m_remove);
    auto* choices = new QGridLayout;
    choices->setSpacing(6);
    for (int index = 0; index <= limits::difficulties; ++index) {
        QPushButton* button = largeButton({}, false, 1.1);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setStyleSheet(
            button->styleSheet() +
            QString("QPushButton:checked { color: %1; background: %2; }").arg(theme::deep.name(), theme::text.name()));
        m_difficulties->addButton(button, index);
        choices->addWidget(button, index / 3, index % 3);
    }
    connect(m_difficulties, &QButtonGroup::idClicked, this,
            [this](int index) { Q_EMIT difficultyChosen(QString(m_names.at(index))); });
    column->addLayout(choices);
    column->addWidget(m_play);
    setFixedWidth(shownCover.width() + 40);
    connect(m_play, &QPushButton::clicked, this, &LevelCard::playWanted);
    connect(m_remove, &QPushButton::clicked, this, &LevelCard::removalWanted);
}

void LevelCard::showDifficulties(const QStringList& names, const QString& chosen)
{
    m_names = names;
    for (int index = 0; index <= limits::difficulties; ++index) {
        QAbstractButton* button = m_difficulties->button(index);
        button->setVisible(index < names.size() && names.size() > 1);
        button->setText(plainCaption(names.value(index)));
        button->setToolTip(tr("Press %1").arg(index + 1));
        button->setChecked(names.value(index) == chosen);
    }
}

void LevelCard::describe(const ShelvedLevel& shelved, const QPixmap& cover, const QString& difficulty,
                         const std::vector<Score>& scores)
{
    const Level* level = shelved.level.get();
    QPixmap scaled = cover.scaled(shownCover * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(devicePixelRatio());
    m_cover->setPixmap(scaled);
    m_title->setText(shelved.title());
    m_kind->setText(level != nullptr ? kindOf(shelved) : QString());
    m_description->setText(level != nullptr ? level->description : shelved.problem);
    m_credit->setText(level != nullptr && !level->music.credit.isEmpty() ? tr("Music: %1").arg(level->music.credit)
                                                                         : QString());
    for (QLabel* label : {m_kind, m_description, m_credit})
        label->setVisible(!label->text().isEmpty());

    QStringList points;
    QStringList dates;
    for (const Score& score : std::span(scores).first(std::min(scoresShown, scores.size()))) {
        points << QLocale().toString(score.points);
        QStringList parts{QLocale().toString(score.when.toLocalTime().date(), QLocale::ShortFormat)};
        if (score.isWon)
            parts << (score.isFullCombo ? tr("full combo") : tr("cleared")) << score.grade;
        parts.removeAll(QString());
        dates << parts.join("  ·  ");
    }
    m_points->setText(points.join(u'\n'));
    m_points->setVisible(!scores.empty());
    m_dates->setText(scores.empty() ? tr("None yet.") : dates.join(u'\n'));
    showDifficulties(level != nullptr ? difficultyNames(*level) : QStringList(), difficulty);
    m_play->setEnabled(level != nullptr);
    m_remove->setVisible(!isSample(shelved.path));
}

} // namespace throughline
