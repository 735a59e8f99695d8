#include "window/draft_bar.h"

#include "dialogs/file_kinds.h"
#include "drafting/tuning.h"
#include "style/controls.h"
#include "window/start_screen.h"

#include <QApplication>
#include <QDir>
#include <QHBoxLayout>
#include <QProgressBar>

namespace throughline {

DraftBar::DraftBar(Workbench& bench, LevelFiles& files, BackgroundChecks& backgroundChecks)
    : m_bench(bench),
      m_files(files),
      m_backgroundChecks(backgroundChecks),
      m_text(plainLabel()),
      m_progress(new QProgressBar),
      m_stop(toolButton("", tr("Stop tuning"),
                        [this] {
                            setTuning(false);
                            showText(tr("It is only roughly as hard as you asked. Level > Tune can finish that."),
                                     m_basis);
                        })),
      m_close(toolButton("close", tr("Hide this"), [this] { hide(); })),
      m_job(
          [this](const Result<Draft>& tuned) {
              if (tuned) {
                  m_tuned = *tuned;
                  m_adoptTimer.start();
                  return;
              }
              setTuning(false);
              showText(tr("It was not tuned.") + u' ' + tuned.error(), m_basis);
          },
          QThread::NormalPriority)
{
    m_text->setObjectName("draft");
    m_text->setWordWrap(true);
    m_progress->setAccessibleName(tr("Tuning"));
    m_progress->setFixedSize(18 * fontMetrics().averageCharWidth(), fontMetrics().height() + 4);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 2, 2);
    row->addWidget(m_text, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_stop, m_close})
        row->addWidget(widget);
    hide();

    m_adoptTimer.setInterval(100);
    connect(&m_adoptTimer, &QTimer::timeout, this, &DraftBar::adoptWhenIdle);
    connect(&m_job.watcher(), &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    const auto end = [this] {
        setTuning(false);
        hide();
    };
    connect(&bench.document, &Document::opened, this, [this, end] {
        m_choices.look.clear();
        end();
    });
    // Once tuning has ended, an edit outdates the shares that are shown.
    connect(&bench.document, &Document::changed, this, [this, end] {
        const int revision = m_bench.document.revision();
        if (isVisible() && (m_isTuning ? revision < m_draftRevision : revision != m_shownRevision))
            end();
    });
}

void DraftBar::draftNewLevel(const QString& song)
{
    const std::optional<DraftOrder> order =
        askForDraft(window(), {.song = song,
                               .choices = {m_bench.document.level().mode, m_bench.composing.wantedWins},
                               .useInOpenLevel = [this, song] { m_bench.chooseSong(song); }});
    if (!order)
        return;
    // What has waited behind the dialog belongs to the old level, and to the question of saving it.
    if (m_tuned)
        adoptWhenIdle();
    QJsonObject level = order->rough.document;
    level[keyOf(&Level::id)] = newLevelId();
    if (!m_files.openUntitled(level, QDir::homePath()))
        return;
    m_bench.document.importFile(song);
    m_bench.document.markUnsaved();
    m_gesture = Gesture::None;
    begin(*order);
}

void DraftBar::draftOpenLevelAgain()
{
    Document& document = m_bench.document;
    const Level& level = document.level();
    if (level.music.file.isEmpty()) {
        if (const QString song = askForFile(window(), Asset::Music); !song.isEmpty())
            draftNewLevel(song);
        return;
    }
    const QJsonObject before = document.json();
    // One who has corrected the grid wants the same draft on it, and anyone else another.
    const JsonPath grid{&Level::music, &Music::grid};
    const std::int64_t seed = level.seed % std::numeric_limits<int>::max() +
                              (valueAt(before, grid) == valueAt(m_basis.document, grid) ? 1 : 0);
    const std::optional<DraftOrder> order =
        askForDraft(window(), {.song = resolveAsset(level.folder, level.music.file),
                               .choices = {level.mode, m_bench.composing.wantedWins, m_choices.look, seed},
                               .level = before});
    if (!order)
        return;
    m_gesture = newGesture();
    const int revision = document.revision();
    document.apply(edits::adopt(before, order->rough.document), tr("Draft the level"), m_gesture);
    if (document.revision() != revision)
        begin(*order);
}

void DraftBar::begin(const DraftOrder& order)
{
    m_choices = order.choices;
    m_bench.composing.wantedWins = m_choices.wins;
    m_basis = order.rough;
    m_draftRevision = m_bench.document.revision();
    m_bench.session.audio().setSource(SoundSource::Song);
    m_bench.session.transport().seek(0);
    m_bench.session.transport().play();
    tune([order](const ProgressCallback& progress) { return tunedDraft(order.source, order.choices, progress); });
}

void DraftBar::tune(const std::function<Result<Draft>(const ProgressCallback&)>& work)
{
    setTuning(true);
    showText(tr("Bots are tuning it, until %1 of them win. You can play and edit meanwhile.")
                 .arg(percentText(m_choices.wins)),
             m_basis);
    m_job.start(work);
}

/// New rules would end a run, and pull a drag or a dialog's work from under the designer.
void DraftBar::adoptWhenIdle()
{
    const QWidget* dialog = QApplication::activeModalWidget();
    if (m_bench.session.isInRun() || m_bench.session.currentReplay() != nullptr ||
        (dialog != nullptr && qobject_cast<const StartScreen*>(dialog) == nullptr) ||
        QApplication::mouseButtons() != Qt::NoButton) {
        m_progress->setValue(m_progress->maximum());
        return;
    }
    Document& document = m_bench.document;
    const Draft tuned = m_tuned.value_or(m_basis);
    const Edit adoption = edits::adopt(m_basis.document, tuned.document);
    const bool hasSameRules = rulesOf(*Arrangement::of(m_basis.document).level) == rulesOf(document.level());
    if (!hasSameRules || !adoption.appliedTo(document.json())) {
        m_basis.document = document.json();
        tune([basis = m_basis, folder = document.contents().folder, wins = m_choices.wins](
                 const ProgressCallback& progress) { return withDifficultiesTuned(basis, folder, wins, progress); });
        return;
    }
    setTuning(false);
    document.apply(adoption, m_gesture != Gesture::None ? tr("Draft the level") : tr("Tune the draft"), m_gesture);
    showText(tuned.summary.back() + u' ' + tr("F5 plays it. Right-click a stage to draft it again."), tuned);
}

void DraftBar::setTuning(bool isTuning)
{
    m_job.cancel();
    m_adoptTimer.stop();
    m_tuned.reset();
    if (std::exchange(m_isTuning, isTuning) != isTuning)
        m_backgroundChecks.setResting(isTuning);
    m_progress->setValue(0);
    m_progress->setVisible(isTuning);
    m_stop->setVisible(isTuning);
    m_close->setVisible(!isTuning);
}

void DraftBar::showText(const QString& text, const Draft& draft)
{
    m_text->setText((QStringList(text) + draft.warnings).join(u' '));
    m_shownRevision = m_bench.document.revision();
    m_text->setToolTip(plainTip(draft.summary.join(u'\n')));
    show();
}

} // namespace throughline
