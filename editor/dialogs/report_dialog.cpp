#include "dialogs/report_dialog.h"

#include "dialogs/run_words.h"
#include "run/run_file.h"
#include "style/controls.h"
#include "style/questions.h"
#include "style/theme.h"
#include "style/with_progress.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace throughline {

QSet<QString> runsToReport(const std::vector<Run>& runs, const LevelContents& level)
{
    QSet<QString> chosen;
    for (const Run& run : runs) {
        // A name alone is too little to send a level on by.
        const bool isOfLevel = run.isOf(level.json, level.path) &&
                               (run.folder == level.folder ||
                                (run.level.contains(keyOf(&Level::id)) && level.json.contains(keyOf(&Level::id))));
        if (isOfLevel && run.isOwn() && (chosen.isEmpty() || !run.notes.empty()))
            chosen << run.id;
    }
    return chosen;
}

QString askToSaveReport(QWidget* parent, Session& session, const std::vector<Run>& runs, const QSet<QString>& chosen,
                        AllowedFiles allowed)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Save a report"));
    auto* name = new QLineEdit(session.preferences().tester);
    name->setAccessibleName(tr("Your name"));
    name->setPlaceholderText(tr("Needed, so that the designer knows whose runs these are"));
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Runs to send"));
    list->setMinimumWidth(64 * dialog.fontMetrics().averageCharWidth());
    for (const Run& run : runs) {
        auto* item = new QListWidgetItem(
            QStringList{levelNameOf(run), startOf(run), endOf(run), tr("Notes: %1").arg(run.notes.size())}.join(
                "  ·  "),
            list);
        item->setCheckState(chosen.contains(run.id) ? Qt::Checked : Qt::Unchecked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QLabel* help = plainLabel(tr("The file holds each ticked run with its whole level, its keys and its notes. Of a "
                                 "microphone it holds only the beat, the bar and the tempo."),
                              theme::quiet);
    help->setWordWrap(true);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("Your &name"), name);
    for (QWidget* widget : std::initializer_list<QWidget*>{list, help, buttons})
        form->addRow(widget);

    const auto ticked = [&] {
        std::vector<Run> some;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                some.push_back(runs[row]);
        }
        return some;
    };
    const auto allow = [&] {
        buttons->button(QDialogButtonBox::Save)->setEnabled(!name->text().trimmed().isEmpty() && !ticked().empty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, allow);
    QObject::connect(list, &QListWidget::itemChanged, &dialog, allow);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    allow();
    if (dialog.exec() != QDialog::Accepted)
        return {};

    const QStringList outside = outsideFilesOf(ticked(), allowed);
    if (!askToInclude(parent, tr("Save a report"), outside, tr("All of their words would go into the report.")))
        return {};
    allowed.unite({outside.begin(), outside.end()});

    const QString tester = name->text().trimmed();
    session.changePreferences([&](Preferences& preferences) { preferences.tester = tester; });
    const QString path =
        askWhereToSave(parent, tr("Save a report"), levelNameOf(ticked().front()) + u' ' + tester, OutputKind::Run);
    if (path.isEmpty())
        return {};
    const auto bytes = withProgress(parent, tr("Saving the report…"), [&, runs = ticked()](const ProgressCallback&) {
        return writeReport(runs, tester, allowed);
    });
    if (!bytes)
        tell(parent, tr("The report was not saved"), bytes.error());
    return bytes && saveOrTell(parent, path, *bytes) ? path : QString();
}

} // namespace throughline
