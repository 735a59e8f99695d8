#include "style/questions.h"

#include "core/spelling.h"
#include "level/text_file.h"
#include "style/controls.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace throughline {
namespace {

struct FileType {
    QString suffix;
    QString title;
};

FileType fileTypeOf(OutputKind kind)
{
    switch (kind) {
    case OutputKind::Level: return {".level.json", tr("Levels")};
    case OutputKind::Pack: return {".tlpack", tr("Packs")};
    case OutputKind::Run: return {".tlrun", tr("Runs and reports")};
    case OutputKind::Picture: return {".png", tr("Pictures")};
    case OutputKind::Video: return {".mp4", tr("Videos")};
    case OutputKind::Table: return {".csv", tr("Tables")};
    }
    Q_UNREACHABLE();
}

} // namespace

void tell(QWidget* parent, const QString& title, const QString& message)
{
    ask(parent, title, message, {tr("OK")});
}

int ask(QWidget* parent, const QString& title, const QString& message, const QStringList& buttons,
        std::optional<int> byEnter)
{
    const int last = static_cast<int>(buttons.size()) - 1;
    QMessageBox box(QMessageBox::NoIcon, title, message, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> made;
    for (const QString& text : buttons)
        made << box.addButton(text, QMessageBox::ActionRole);
    box.setDefaultButton(made.at(byEnter.value_or(last)));
    box.setEscapeButton(made.back());
    box.exec();
    const qsizetype pressed = made.indexOf(box.clickedButton());
    return pressed < 0 ? last : static_cast<int>(pressed);
}

bool confirm(QWidget* parent, const QString& title, const QString& message, const QString& action)
{
    return ask(parent, title, message, {action, tr("Cancel")}) == 0;
}

QString suffixOf(OutputKind kind)
{
    return fileTypeOf(kind).suffix;
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& name, OutputKind kind,
                       const QStringList& inputs)
{
    static QString folder = QDir::homePath();
    const auto [suffix, typeTitle] = fileTypeOf(kind);
    QString path = QFileInfo(name).isAbsolute() && QFileInfo(name).dir().exists()
                       ? name
                       : QDir(folder).filePath(fileNameFor(name) + suffix);
    for (;;) {
        // Some desktops' own question has Replace as its default.
        path = QFileDialog::getSaveFileName(parent, title, path, typeTitle + " (*" + suffix + ")", nullptr,
                                            QFileDialog::DontConfirmOverwrite);
        if (path.isEmpty())
            return {};
        folder = QFileInfo(path).path();
        if (!path.endsWith(suffix.section(u'.', -1).prepend(u'.'), Qt::CaseInsensitive))
            path += suffix;
        const auto allowed = checkOutput(path, kind, inputs);
        if (allowed)
            break;
        tell(parent, title, allowed.error());
    }
    const bool isWanted =
        !QFileInfo::exists(path) ||
        confirm(parent, title, tr("%1 exists already.").arg(quote(QFileInfo(path).fileName())), tr("Replace it"));
    return isWanted ? path : QString();
}

bool saveOrTell(QWidget* parent, const QString& path, const QByteArray& bytes)
{
    const auto written = writeAtomically(path, bytes);
    if (!written)
        tell(parent, tr("The file was not saved"), written.error());
    return written.has_value();
}

bool askToInclude(QWidget* parent, const QString& title, const QStringList& files, const QString& effect)
{
    if (files.isEmpty())
        return true;
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    QLabel* why = plainLabel(tr("The level names these files outside its own folder, and they may be private.") + u' ' +
                             effect + "\n\n" + tr("To go on, tick each one. If one should stay private, cancel."));
    why->setWordWrap(true);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Files outside the level's folder"));
    list->setMinimumWidth(72 * dialog.fontMetrics().averageCharWidth());
    for (const QString& file : files)
        (new QListWidgetItem(QDir::toNativeSeparators(file), list))->setCheckState(Qt::Unchecked);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* include = buttons->addButton(tr("Allow them"), QDialogButtonBox::AcceptRole);
    include->setEnabled(false);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{why, list, buttons})
        column->addWidget(widget);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);

    QObject::connect(list, &QListWidget::itemChanged, include, [list, include] {
        bool areAllTicked = true;
        for (int row = 0; row < list->count(); ++row)
            areAllTicked &= list->item(row)->checkState() == Qt::Checked;
        include->setEnabled(areAllTicked);
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace throughline
