#include "viewport/report_dialog.h"

#include "run/run_file.h"
#include "style/controls.h"
#include "style/theme.h"
#include "style/with_progress.h"
#include "viewport/run_words.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace throughline {

QString askToSaveReport(QWidget* parent, Session& session, const std::vector<Run>& runs, const QSet<QString>& chosen)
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
    QLabel* help = plainLabel(
        tr("The file holds these runs with their levels, keys and notes. It holds no sound from a microphone."),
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

    const QString tester = name->text().trimmed();
    session.changePreferences([&](Preferences& preferences) { preferences.tester = tester; });
    const QString path = askWhereToSave(parent, tr("Save a report"), levelNameOf(ticked().front()) + u' ' + tester,
                                        runSuffix, tr("Runs and reports"));
    if (path.isEmpty())
        return {};
    const QByteArray bytes =
        withProgress(parent, tr("Saving the report…"),
                     [runs = ticked(), &tester](const ProgressCallback&) { return writeReport(runs, tester); });
    return saveOrTell(parent, path, bytes) ? path : QString();
}

} // namespace throughline
