#include "playtest/run_panel.h"

#include "core/spelling.h"
#include "dialogs/report_dialog.h"
#include "dialogs/run_words.h"
#include "level/difficulties.h"
#include "run/run_folder.h"
#include "style/controls.h"
#include "style/hinted_tree.h"
#include "style/icons.h"
#include "style/questions.h"
#include "style/with_progress.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>

namespace throughline {

RunPanel::RunPanel(Workbench& bench, RunLibrary& library, std::function<bool(const Run&)> openLevelOf)
    : m_bench(bench),
      m_library(library),
      m_openLevelOf(std::move(openLevelOf)),
      m_list(new HintedTree(
          tr("Runs"),
          tr("Every test play (F5) is recorded here. While you play, F8 takes a note and F7 marks a moment."))),
      m_comparison([this](const std::optional<Divergence>& divergence) { showComparison(divergence); })
{
    auto* bar = new QHBoxLayout;
    for (QToolButton* button : {toolButton("file", tr("Open a report…"), [this] { askToOpenReport(); }),
                                toolButton("send", tr("Save a report…"), [this] { saveReport(); })}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
    }
    bar->addStretch();
    QToolButton* remove = toolButton("remove", tr("Delete the run"), [this] { removeCurrent(); });
    remove->setToolTip(
        plainTip(tr("Delete the run. Your last %1 runs are kept, and every run that has notes or came in a file.")
                     .arg(runsKept)));
    bar->addWidget(remove);

    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(bar);
    column->addWidget(m_list, 1);
    column->addWidget(m_details = makeDetails());
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &RunPanel::showDetails);
    connect(m_list, &QTreeWidget::itemClicked, this, &RunPanel::watchCurrent, Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::itemActivated, this, &RunPanel::watchCurrent, Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const Row row = rowOf(item);
        Note note = *row.noteOrNull();
        note.done = item->checkState(0) == Qt::Checked;
        m_library.setNote(row.kept->outline, row.note, note);
    });
    connect(&library, &RunLibrary::changed, this, &RunPanel::sync, Qt::QueuedConnection);
    m_debounceTimer.setSingleShot(true);
    connect(&m_debounceTimer, &QTimer::timeout, this, &RunPanel::compare);
    for (const auto signal : {&Document::opened, &Document::changed})
        connect(&bench.document, signal, this, [this] { m_debounceTimer.start(200); });
    showDetails();
}

QWidget* RunPanel::makeDetails()
{
    m_picture = plainLabel();
    m_text = new QLineEdit;
    m_text->setAccessibleName(tr("The note's text"));
    m_text->setPlaceholderText(tr("Write it up: what happened here?"));
    m_play = new QPushButton;
    m_play->setAccessibleName(tr("Play from here"));
    m_verdict = plainLabel();
    m_verdict->setObjectName("run verdict");
    m_verdict->setWordWrap(true);
    m_follow = new QPushButton;
    m_follow->setAccessibleName(tr("Run it again"));

    for (QPushButton* button : {m_play, m_follow})
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* details = new QWidget;
    auto* grid = new QGridLayout(details);
    grid->setContentsMargins(6, 4, 6, 6);
    grid->addWidget(m_text, 0, 0, 1, 2);
    grid->addWidget(m_picture, 1, 0, 2, 1);
    grid->addWidget(m_play, 1, 1);
    grid->addWidget(m_follow, 2, 1);
    grid->addWidget(m_verdict, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(m_text, &QLineEdit::editingFinished, this, &RunPanel::storeText);
    connect(m_text, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_play, &QPushButton::clicked, this, &RunPanel::playFromCurrent);
    connect(m_follow, &QPushButton::clicked, this, [this] {
        const Row row = current();
        if (m_library.isOfOpenLevel(row.kept->outline))
            m_library.watch(row.kept->whole(), m_divergence ? m_divergence->tick : row.tick(),
                            RunLibrary::On::OpenLevel);
        else
            m_openLevelOf(row.kept->outline);
    });
    return details;
}

RunPanel::Row RunPanel::rowOf(QTreeWidgetItem* item) const
{
    if (item == nullptr)
        return {};
    QTreeWidgetItem* run = item->parent() != nullptr ? item->parent() : item;
    return {m_shown[m_list->indexOfTopLevelItem(run)], run->indexOfChild(item)};
}

RunPanel::Row RunPanel::current() const
{
    return rowOf(m_list->currentItem());
}

void RunPanel::sync()
{
    const Row chosen = current();
    int openNotes = 0;
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        m_shown = m_library.runs();
        for (const auto& kept : m_shown) {
            const Run& run = kept->outline;
            auto* item = new QTreeWidgetItem(m_list, {playerOf(run) + "  ·  " + levelNameOf(run), endOf(run)});
            item->setIcon(0, icon(byMode(modeOf(run.level), "tunnel", "field"), theme::accent));
            item->setForeground(1, theme::quiet);
            item->setToolTip(0, plainTip(tr("Played at %1, on seed %2, from %3. Score %4, damage %5.")
                                             .arg(startOf(run), QString::number(run.setup.seed),
                                                  clockText(secondsOf(run.setup.firstTick)))
                                             .arg(kept->summary.score)
                                             .arg(kept->summary.damage)));
            for (const Note& note : run.notes) {
                auto* line = new QTreeWidgetItem(
                    item, {note.text.isEmpty() ? tr("Marked, and not yet written up") : note.text.simplified(),
                           clockText(secondsOf(note.tick))});
                line->setCheckState(0, note.done ? Qt::Checked : Qt::Unchecked);
                line->setForeground(0, note.done || note.text.isEmpty() ? theme::quiet : theme::text);
                line->setForeground(1, theme::quiet);
                line->setToolTip(0, plainTip(note.text));
                openNotes += note.done ? 0 : 1;
            }
            if (chosen.kept && chosen.kept->outline.id == run.id)
                m_list->setCurrentItem(item->child(chosen.note) != nullptr ? item->child(chosen.note) : item);
        }
        m_list->expandAll();
    }
    showDetails();
    Q_EMIT counted(openNotes);
}

void RunPanel::storeText()
{
    if (!m_text->isModified() || m_written.note < 0)
        return;
    m_text->setModified(false);
    Note note = *m_written.noteOrNull();
    note.text = m_text->text().trimmed();
    m_library.setNote(m_written.kept->outline, m_written.note, note);
}

void RunPanel::showDetails()
{
    storeText();
    m_written = current();
    m_details->setVisible(m_written.kept != nullptr);
    const Note* note = m_written.noteOrNull();
    m_text->setVisible(note != nullptr);
    m_text->setText(note != nullptr ? note->text : QString());
    m_text->setCursorPosition(0);
    QImage picture = note != nullptr ? QImage::fromData(note->picture, "JPEG") : QImage();
    m_picture->setVisible(!picture.isNull());
    if (!picture.isNull()) {
        m_picture->setToolTip(
            QString("<img src='data:image/jpeg;base64,%1' width='640'>").arg(note->picture.toBase64()));
        picture = picture.scaled(QSize(128, 72) * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(QPixmap::fromImage(picture));
    }
    m_play->setText(note != nullptr ? tr("Play from just before here") : tr("Play this seed"));
    compare();
}

void RunPanel::compare()
{
    const Row row = current();
    m_comparison.cancel();
    m_divergence.reset();
    if (!row.kept)
        return;
    const bool isOfOpenLevel = m_library.isOfOpenLevel(row.kept->outline);
    m_follow->setText(isOfOpenLevel ? tr("Watch it on the level as it is") : tr("Open its level"));
    setTextColour(m_verdict, theme::quiet);
    m_verdict->setText(isOfOpenLevel ? tr("Running it again on the level as it is now…")
                                     : tr("It was played on another level than the open one."));
    if (isOfOpenLevel)
        m_comparison.start([kept = row.kept, level = m_bench.document.sharedLevel()](const ProgressCallback& progress) {
            return replay(kept->whole(), *atDifficulty(level, kept->outline.difficulty), progress).divergence;
        });
}

void RunPanel::showComparison(const std::optional<Divergence>& divergence)
{
    m_divergence = divergence;
    setTextColour(m_verdict, divergence ? theme::warning : theme::signal);
    m_verdict->setText(divergence ? tr("It no longer holds, from %1 (tick %2).")
                                            .arg(clockText(secondsOf(divergence->tick)))
                                            .arg(divergence->tick) +
                                        u' ' + divergence->how
                                  : tr("It still holds on the level as it is now."));
    if (divergence)
        m_follow->setText(tr("Show where the two part"));
}

void RunPanel::watchCurrent()
{
    if (const Row row = current(); row.kept)
        m_library.watch(row.kept->whole(), row.tick(), RunLibrary::On::OwnLevel);
}

void RunPanel::playFromCurrent()
{
    const Row row = current();
    const Run& run = row.kept->outline;
    const auto mayOpen = [&] {
        return confirm(
            this, tr("Play from here"),
            tr("This run is of %1. A copy of that level will open in place of this one.").arg(quote(levelNameOf(run))),
            tr("Open it and play"));
    };
    if (m_library.isOfOpenLevel(run) || (mayOpen() && m_openLevelOf(run)))
        m_library.playFrom(row.kept->whole(), row.tick());
}

void RunPanel::removeCurrent()
{
    const Row row = current();
    if (row.kept &&
        (row.kept->outline.notes.empty() ||
         confirm(this, tr("Delete the run"), tr("Its notes go with it, and that can't be undone."), tr("Delete it"))))
        m_library.remove(row.kept->outline);
}

void RunPanel::openReport(const QString& path)
{
    const QString id = m_library.import(path);
    sync();
    const auto found = std::ranges::find(m_shown, id, [](const auto& each) { return each->outline.id; });
    if (found == m_shown.end())
        return;
    QTreeWidgetItem* item = m_list->topLevelItem(static_cast<int>(found - m_shown.begin()));
    m_list->setCurrentItem(item->childCount() > 0 ? item->child(0) : item);
    watchCurrent();
}

void RunPanel::askToOpenReport()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a report"), QDir::homePath(),
                                     tr("Runs and reports") + " (*" + runSuffix + ");;" + tr("All files (*)"));
    if (!path.isEmpty())
        openReport(path);
}

void RunPanel::saveReport()
{
    storeText();
    m_library.takeInLastRun();
    const std::vector<Run> runs = withProgress(
        this, tr("Reading your runs…"), [kept = m_library.runs()](const ProgressCallback&) { return runsIn(kept); });
    if (runs.empty()) {
        Q_EMIT m_bench.message(tr("There are no runs to report yet. F5 starts one."));
        return;
    }
    const Document& document = m_bench.document;
    QSet<QString> chosen = runsToReport(runs, document.contents());
    if (const Row row = current(); row.kept && m_library.isOfOpenLevel(row.kept->outline))
        chosen << row.kept->outline.id;
    if (const QString path = askToSaveReport(this, m_bench.session, runs, chosen, document.allowedFiles());
        !path.isEmpty())
        Q_EMIT m_bench.message(tr("Saved %1. Send that one file.").arg(QDir::toNativeSeparators(path)));
}

} // namespace throughline
