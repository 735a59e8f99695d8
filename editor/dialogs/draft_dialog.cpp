#include "dialogs/draft_dialog.h"

#include "core/spelling.h"
#include "drafting/tuning.h"
#include "game/skill.h"
#include "level/key_spec.h"
#include "style/controls.h"
#include "style/icons.h"
#include "style/questions.h"
#include "style/with_progress.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace throughline {
namespace {

/// The slider counts those who lose, in twentieths.
constexpr double hardnessSteps = 20;

} // namespace

DraftDialog::DraftDialog(QWidget* window, const DraftOffer& offer)
    : QDialog(window),
      m_form(new QFormLayout(this)),
      m_games(new QButtonGroup(this)),
      m_hardness(new QSlider(Qt::Horizontal)),
      m_look(new QComboBox),
      m_seed(new QSpinBox),
      m_takesLyrics(new QCheckBox),
      m_progress(new QProgressBar)
{
    setWindowTitle(plainTitle(tr("Make a level from %1").arg(quote(QFileInfo(offer.song).fileName()))));
    m_form->setContentsMargins(18, 16, 18, 14);
    m_form->setVerticalSpacing(10);
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_form->addRow(makeGameButtons(offer.choices.mode));
    addHardness(offer.choices.wins);
    m_look->setAccessibleName(tr("Look"));
    m_look->addItems(QStringList(tr("One that suits the song")) + lookNames());
    m_look->setCurrentText(offer.choices.look);
    m_form->addRow(tr("&Look"), m_look);
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(static_cast<int>(offer.choices.seed % m_seed->maximum()));
    m_seed->setToolTip(tr("Another number gives another level from the same song."));
    m_form->addRow(tr("&Seed"), m_seed);
    m_takesLyrics->setChecked(true);
    m_form->addRow(QString(), m_takesLyrics);
    if (offer.level)
        m_form->addRow(plainLabel(tr("This replaces all but the level's details, song and beat grid. Undo goes back."),
                                  theme::warning));
    m_progress->setFormat(tr("Listening to the song: %p%"));
    m_form->addRow(m_progress);
    addButtons(offer);
    showLyrics();

    connect(m_games, &QButtonGroup::idToggled, this, &DraftDialog::showLyrics);
    connect(&m_lyricSearch, &QFutureWatcherBase::finished, this, [this] {
        m_lyrics = m_lyricSearch.result();
        showLyrics();
        acceptWhenHeard();
    });
    connect(&m_listening, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_listening, &QFutureWatcherBase::finished, this, [this] {
        m_progress->setValue(m_progress->maximum());
        m_progress->setFormat(tr("Ready"));
        acceptWhenHeard();
    });
    m_lyricSearch.setFuture(QtConcurrent::run(lyricsBeside, offer.song));
    m_listening.setFuture(QtConcurrent::run([song = offer.song](QPromise<Result<DraftSource>>& promise) {
        promise.setProgressRange(0, 100);
        promise.addResult(sourceOfSong(song, [&promise](double share) {
            promise.setProgressValue(static_cast<int>(100 * share));
            return !promise.isCanceled();
        }));
    }));
}

DraftDialog::~DraftDialog()
{
    m_listening.cancel();
    m_listening.waitForFinished();
}

QLayout* DraftDialog::makeGameButtons(Mode chosen)
{
    auto* row = new QHBoxLayout;
    for (const Mode mode : {Mode::Tunnel, Mode::Blocks}) {
        auto* button = new QToolButton;
        button->setAccessibleName(byMode(mode, tr("Tunnel"), tr("Block field")));
        button->setText(button->accessibleName() + u'\n' +
                        byMode(mode, tr("Type the words that come at you"), tr("Fly through a cave, on the beat")));
        button->setIcon(icon(byMode(mode, "tunnel", "field"), theme::accent));
        button->setIconSize({44, 44});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setMinimumWidth(36 * fontMetrics().averageCharWidth());
        button->setStyleSheet(QString("QToolButton { border: 2px solid %1; border-radius: 6px; padding: 10px; }"
                                      "QToolButton:checked { border-color: %2; background: %1; }")
                                  .arg(theme::raised.name(), theme::accent.name()));
        button->setCheckable(true);
        button->setChecked(mode == chosen);
        m_games->addButton(button, static_cast<int>(mode));
        row->addWidget(button);
    }
    return row;
}

void DraftDialog::addHardness(double wins)
{
    m_hardness->setAccessibleName(tr("How hard"));
    m_hardness->setRange(1, 18);
    m_hardness->setPageStep(2);
    m_hardness->setValue(qRound((1 - wins) * hardnessSteps));
    QLabel* meaning = plainLabel({}, theme::quiet);
    const auto explain = [this, meaning] {
        const DraftChoices now = choices();
        const QString who =
            byMode(now.mode,
                   tr("those who type %1 words a minute or more")
                       .arg(qRound(crowdAbility(1 - now.wins).typing.wordsPerMinute())),
                   now.wins > 0.75 ? tr("most beginners too")
                                   : (now.wins > 0.45 ? tr("average pilots and better") : tr("only practised pilots")));
        const auto aims = draftedDifficulties(now.wins);
        meaning->setText(tr("%1 of simulated players win: %2.").arg(percentText(now.wins), who) + u'\n' +
                         tr("It also gets an Easy that %1 win, and a Hard that %2 do.")
                             .arg(percentText(aims.front().second), percentText(aims.back().second)));
    };
    connect(m_hardness, &QSlider::valueChanged, this, explain);
    connect(m_games, &QButtonGroup::idToggled, this, explain);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Gentle"), theme::quiet));
    row->addWidget(m_hardness, 1);
    row->addWidget(plainLabel(tr("Fierce"), theme::quiet));
    m_form->addRow(tr("How hard"), row);
    m_form->addRow(QString(), meaning);
    explain();
}

void DraftDialog::addButtons(const DraftOffer& offer)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* make = buttons->addButton(tr("Make the level"), QDialogButtonBox::AcceptRole);
    if (offer.useInOpenLevel) {
        QPushButton* use = buttons->addButton(tr("Use it in the open level"), QDialogButtonBox::ResetRole);
        use->setToolTip(tr("Make it the song of the level that is open, and change nothing else."));
        connect(use, &QPushButton::clicked, this, [this, run = offer.useInOpenLevel] {
            reject();
            run();
        });
    }
    m_form->addRow(buttons);
    make->setDefault(true);
    make->setFocus();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, make] {
        m_isWanted = true;
        make->setEnabled(false);
        acceptWhenHeard();
    });
}

void DraftDialog::showLyrics()
{
    m_takesLyrics->setText(m_lyrics ? plainCaption(tr("Type its lyrics, from %1").arg(quote(m_lyrics->name)))
                                    : QString());
    m_form->setRowVisible(m_takesLyrics, m_lyrics && specOf(&Stage::enemies).appliesTo(choices().mode));
}

void DraftDialog::acceptWhenHeard()
{
    if (m_listening.isFinished() && m_lyricSearch.isFinished() && isVisible() && (m_isWanted || !m_listening.result()))
        accept();
}

DraftChoices DraftDialog::choices() const
{
    return {static_cast<Mode>(m_games->checkedId()), (hardnessSteps - m_hardness->value()) / hardnessSteps,
            m_look->currentIndex() > 0 ? m_look->currentText() : QString(), m_seed->value()};
}

Result<DraftSource> DraftDialog::source() const
{
    Result<DraftSource> source = m_listening.result();
    const std::optional<FoundLyrics> lyrics = m_lyricSearch.result();
    if (source && lyrics && m_takesLyrics->isChecked() && specOf(&Stage::enemies).appliesTo(choices().mode))
        source->timedFiles.push_back(lyrics->file);
    return source;
}

std::optional<DraftOrder> askForDraft(QWidget* window, const DraftOffer& offer)
{
    DraftDialog dialog(window, offer);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    Result<DraftSource> source = dialog.source();
    if (source && offer.level)
        source->level = *offer.level;
    const DraftChoices choices = dialog.choices();
    const auto rough = unlessCancelled(window, tr("Drafting…"), [&](const ProgressCallback&) {
        return source.and_then([&](const DraftSource& heard) { return roughDraft(heard, choices); });
    });
    if (rough && !*rough)
        tell(window, tr("No level can be made"), rough->error());
    return rough && *rough ? std::optional(DraftOrder{*source, choices, **rough}) : std::nullopt;
}

} // namespace throughline
