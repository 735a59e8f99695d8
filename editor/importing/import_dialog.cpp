#include "importing/import_dialog.h"

#include "core/spelling.h"
#include "style/controls.h"
#include "style/icons.h"
#include "style/questions.h"
#include "style/with_progress.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace throughline {
namespace {

class ImportDialog : public QDialog {
public:
    ImportDialog(Workbench& bench, const TimedFile& file, QString song, QWidget* window)
        : QDialog(window), m_bench(bench), m_file(file), m_song(std::move(song))
    {
        auto* form = new QFormLayout(this);
        m_pace->setAccessibleName(tr("Typing speed"));
        m_pace->setRange(5, 300);
        m_pace->setSingleStep(5);
        m_pace->setValue(qRound(TypingPace().wordsPerMinute));
        m_pace->setSuffix(tr(" words a minute, at most"));
        form->addRow(tr("&Typing speed"), m_pace);
        form->setRowVisible(m_pace, specOf(&Stage::enemies).appliesTo(bench.document.level().mode));
        m_shift->setAccessibleName(tr("Shift"));
        m_shift->setRange(-60, 60);
        m_shift->setSingleStep(0.05);
        m_shift->setSuffix(tr(" s later"));
        form->addRow(tr("&Shift"), m_shift);
        // A level that is under way, with a song and its grid, keeps that grid and its stages unless told.
        const Music& music = bench.document.level().music;
        for (const auto& [box, isOffered] :
             {std::pair(m_takesGrid, file.isGridSure), {m_takesMarkers, !file.sections.empty()}}) {
            box->setChecked(!isOffered || music.file.isEmpty() || music.grid.empty() || !m_song.isEmpty());
            form->addRow(box);
            form->setRowVisible(box, isOffered);
            connect(box, &QCheckBox::toggled, this, &ImportDialog::startPreview);
        }
        if (!file.tracks.empty())
            form->addRow(makeTrackList());
        m_preview->setAccessibleName(tr("What will be taken"));
        m_preview->setWordWrap(true);
        m_preview->setSpacing(2);
        m_preview->setSelectionMode(QAbstractItemView::NoSelection);
        m_preview->setMinimumSize(76 * fontMetrics().averageCharWidth(), 13 * fontMetrics().height());
        form->addRow(m_preview);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
        form->addRow(buttons);

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_pace, &QSpinBox::valueChanged, this, &ImportDialog::startPreview);
        connect(m_shift, &QDoubleSpinBox::valueChanged, this, &ImportDialog::startPreview);
        connect(&bench.document, &Document::changed, this, &ImportDialog::startPreview);
        connect(&m_trial, &QFutureWatcherBase::finished, this, &ImportDialog::showPreview);
        startPreview();
    }

    ImportChoices choices() const
    {
        ImportChoices choices{{static_cast<double>(m_pace->value())}, m_shift->value(), m_song};
        choices.takesGrid = m_takesGrid->isChecked();
        choices.takesMarkers = m_takesMarkers->isChecked();
        if (const std::shared_ptr<const Song>& song = m_bench.session.audio().songLoader().song();
            song && m_song.isEmpty())
            choices.songSeconds = song->seconds();
        for (int track = 0; m_tracks != nullptr && track < m_tracks->topLevelItemCount(); ++track) {
            for (int use = 0; use < std::ssize(m_uses); ++use) {
                if (m_tracks->topLevelItem(track)->checkState(firstUseColumn + use) == Qt::Checked)
                    (choices.*m_uses[use].tracks).insert(track);
            }
        }
        return choices;
    }

private:
    /// What a track can be taken as.
    struct Use {
        QString title;
        std::set<int> ImportChoices::* tracks;
    };

    static constexpr int firstUseColumn = 2;

    QWidget* makeTrackList()
    {
        m_tracks = new QTreeWidget;
        m_tracks->setAccessibleName(tr("Tracks"));
        m_tracks->setRootIsDecorated(false);
        m_uses =
            byMode(m_bench.document.level().mode, std::vector<Use>{{tr("As enemies"), &ImportChoices::tracksAsEnemies}},
                   std::vector<Use>{{tr("As pickups"), &ImportChoices::tracksAsPickups},
                                    {tr("As gates"), &ImportChoices::tracksAsGates}});
        m_uses.push_back({tr("As a pulsing signal"), &ImportChoices::tracksAsSignals});
        QStringList titles{tr("Track or drum"), tr("Notes")};
        std::ranges::transform(m_uses, std::back_inserter(titles), &Use::title);
        m_tracks->setHeaderLabels(titles);
        m_tracks->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        for (const NoteTrack& track : m_file.tracks) {
            auto* row = new QTreeWidgetItem(m_tracks, {track.name, QString::number(track.strokes.size())});
            for (int column = firstUseColumn; column < titles.size(); ++column)
                row->setCheckState(column, Qt::Unchecked);
        }
        connect(m_tracks, &QTreeWidget::itemChanged, this, &ImportDialog::startPreview);
        return m_tracks;
    }

    void startPreview()
    {
        m_trial.setFuture(QtConcurrent::run(importedInto, m_bench.arrangement(), m_file, choices()));
    }

    void showPreview()
    {
        const Result<Import> made = m_trial.result();
        m_preview->clear();
        m_import->setEnabled(made.has_value());
        if (!made) {
            new QListWidgetItem(icon("error", theme::error), made.error(), m_preview);
            return;
        }
        for (const QString& line : made->leftOut)
            new QListWidgetItem(icon("minus", theme::warning), line, m_preview);
        for (const QString& line : made->taken)
            new QListWidgetItem(icon("holds", theme::signal), line, m_preview);
    }

    Workbench& m_bench;
    const TimedFile& m_file;
    QString m_song;
    QSpinBox* m_pace = new QSpinBox;
    QDoubleSpinBox* m_shift = new QDoubleSpinBox;
    QCheckBox* m_takesGrid = new QCheckBox(tr("Take its tempo as the beat &grid"));
    QCheckBox* m_takesMarkers = new QCheckBox(tr("Take its &markers as the stages"));
    QTreeWidget* m_tracks = nullptr;
    std::vector<Use> m_uses;
    QListWidget* m_preview = new QListWidget;
    QPushButton* m_import = nullptr;
    QFutureWatcher<Result<Import>> m_trial;
};

} // namespace

bool askToImport(Workbench& bench, const TimedFile& file, const QString& title, const QString& song, QWidget* window)
{
    ImportDialog dialog(bench, file, song, window);
    dialog.setWindowTitle(plainTitle(title));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    ImportChoices choices = dialog.choices();
    if (!song.isEmpty())
        choices.song = bench.document.importFile(song);
    bench.document.apply(edits::importTimedFile(file, choices), title);
    bench.selection.setItems({});
    return true;
}

void importTimedFile(Workbench& bench, const QString& path, QWidget* window)
{
    const QString name = QFileInfo(path).fileName();
    const ReadTimedFile file =
        withProgress(window, tr("Reading…"), [&](const ProgressCallback&) { return readTimedFile(path); });
    if (!file) {
        const Diagnostic& problem = file.error();
        tell(window, tr("The file can't be imported"),
             (problem.line > 0 ? tr("%1, line %2:").arg(name, QString::number(problem.line)) : name + u':') + u' ' +
                 problem.message);
        return;
    }
    const QString song = songNamedBy(*file, path);
    askToImport(bench, *file, tr("Import %1").arg(name), isSameSong(song, bench.document.level()) ? QString() : song,
                window);
}

bool seemsTimedFile(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"txt")
        return QStringList{"lrc", "srt", "mid", "midi", "kar", "rmi"}.contains(suffix);
    constexpr int bytesLookedAt = 8192;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && hasTimes(file.read(bytesLookedAt));
}

QString askForTimedFile(Workbench& bench, QWidget* window)
{
    return QFileDialog::getOpenFileName(window, tr("Import lyrics or notes"), bench.document.contents().folder,
                                        tr("Timed lyrics and MIDI") + " (*.lrc *.srt *.txt *.mid *.midi);;" +
                                            tr("All files (*)"));
}

QWidget* makeImportOffer(Workbench& bench)
{
    auto* strip = new QWidget;
    QLabel* text = plainLabel();
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* accept = new QPushButton(tr("Import it…"));
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(8, 2, 2, 2);
    row->addWidget(text, 1);
    row->addWidget(accept);
    row->addWidget(toolButton("close", tr("No, thank you"), [strip] { strip->hide(); }));
    strip->hide();
    auto* search = new QFutureWatcher<QString>(strip);
    QObject::connect(&bench, &Workbench::songChosen, strip,
                     [search](const QString& song) { search->setFuture(QtConcurrent::run(timedFileBeside, song)); });
    QObject::connect(search, &QFutureWatcherBase::finished, strip, [=, &bench] {
        const QString found = search->result();
        const bool isOfUse = specOf(&Stage::enemies).appliesTo(bench.document.level().mode) ||
                             found.contains(".mid", Qt::CaseInsensitive);
        text->setText(tr("%1 lies beside the song, and has its times.").arg(quote(QFileInfo(found).fileName())));
        strip->setVisible(!found.isEmpty() && isOfUse);
    });
    QObject::connect(accept, &QPushButton::clicked, strip, [=, &bench] {
        strip->hide();
        importTimedFile(bench, search->result(), strip->window());
    });
    QObject::connect(&bench.document, &Document::opened, strip, &QWidget::hide);
    return strip;
}

} // namespace throughline
