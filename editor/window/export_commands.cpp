// What leaves the editor besides the level itself: a pack, a video, signals and a picture.
#include "core/spelling.h"
#include "core/staging.h"
#include "output/pack_writer.h"
#include "playtest/tool_process.h"
#include "style/controls.h"
#include "style/questions.h"
#include "style/with_progress.h"
#include "viewport/viewport.h"
#include "window/export_dialog.h"
#include "window/menus.h"
#include "window/publish_page.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMenu>

namespace throughline {
namespace {

/// It suggests a name beside the level, if that has been saved.
QString askWhereToExport(MainWindow& window, const QString& title, OutputKind kind)
{
    const QString name = window.files().title().remove(".level.json");
    const LevelContents& contents = window.bench().document.contents();
    return askWhereToSave(&window, title,
                          contents.path.isEmpty() ? name : QDir(contents.folder).filePath(name + suffixOf(kind)), kind,
                          window.files().inputs());
}

void announceExport(MainWindow& window, const QString& path, const QString& advice = {})
{
    Q_EMIT window.bench().message(tr("Exported to %1.").arg(QDir::toNativeSeparators(path)) + u' ' + advice);
}

void exportPack(MainWindow& window)
{
    const Document& document = window.bench().document;
    window.bench().session.backToPreview();
    window.bench().session.transport().pause();
    if (PublishPage(window.bench(), window.viewport().canDraw(), &window).exec() != QDialog::Accepted) {
        if (hasErrors(window.bench().problems.open()))
            window.bringUp("problems");
        return;
    }
    const QStringList outside =
        outsideFiles(assetsOf(document.json()), document.contents().folder, document.allowedFiles());
    if (!askToInclude(&window, tr("Export a pack"), outside,
                      tr("They would go into the pack, for anyone who gets it.")))
        return;
    const QString path = askWhereToExport(window, tr("Export a pack"), OutputKind::Pack);
    if (path.isEmpty() || !window.files().restorePackFiles())
        return;
    const auto written =
        withProgress(&window, tr("Packing…"),
                     [&path, contents = document.contents(),
                      allowed = document.allowedFiles() +
                                AllowedFiles(outside.begin(), outside.end())](const ProgressCallback& progress) {
                         return writePack(contents.json, contents.folder, path, progress, allowed);
                     });
    if (written)
        announceExport(window, path, tr("That one file is all that a friend needs."));
    else
        tell(&window, tr("The pack was not exported"), written.error());
}

struct ToolOutput {
    QByteArray output;
    QString warning;
};

/// Nothing if it is cancelled, or has been told to have failed.
std::optional<ToolOutput> runTool(MainWindow& window, const QString& label, const QString& command,
                                  const QStringList& arguments)
{
    Session& session = window.bench().session;
    session.backToPreview();
    session.transport().pause();
    QProgressDialog dialog(label, tr("Cancel"), 0, 101, &window);
    dialog.setWindowTitle(tr("Export"));
    ToolProcess tool;
    std::optional<Result<ToolOutput>> outcome;
    // A new value would show the dialog again after Cancel.
    QObject::connect(
        &tool, &ToolProcess::progressed, &dialog,
        [&dialog](int percent) {
            if (dialog.isVisible())
                dialog.setValue(percent);
        },
        Qt::QueuedConnection);
    QObject::connect(&tool, &ToolProcess::finished, &dialog,
                     [&](int status, const QByteArray& output, const QString& message) {
                         outcome = status == 0 ? Result<ToolOutput>(ToolOutput{output, message}) : failure(message);
                         dialog.accept();
                     });
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    tool.start(window.bench().document, command, arguments);
    if (!outcome)
        dialog.exec();
    dialog.reset();
    const bool isCancelled = !outcome;
    tool.askToStop();
    while (tool.isRunning())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    if (isCancelled && !*outcome)
        Q_EMIT window.bench().message(tr("The export was cancelled, and has left nothing behind."));
    else if (!*outcome)
        tell(&window, tr("The export failed"), outcome->error());
    return *outcome ? std::optional(**outcome) : std::nullopt;
}

QString askForFramesFolder(MainWindow& window)
{
    const QString parent = QFileDialog::getExistingDirectory(&window, tr("Put the frames into a new folder in"),
                                                             LevelFiles::recentFolder());
    const QString name = fileNameFor(window.files().title().remove(".level.json") + " frames");
    return parent.isEmpty() ? QString() : unusedPath(QDir(parent).filePath(name));
}

void exportVideoOf(MainWindow& window)
{
    ExportDialog dialog(ExportDialog::Kind::Video, window.bench().session, &window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.wantsFrames() ? askForFramesFolder(window)
                                              : askWhereToExport(window, tr("Export a video"), OutputKind::Video);
    if (path.isEmpty() || !window.files().restorePackFiles())
        return;
    if (const auto rendered = runTool(window, tr("Drawing every frame…"), "render", dialog.arguments() << "-o" << path))
        announceExport(window, path, QString(rendered->warning).replace("warning: ", tr("Warning: ")));
}

void exportSignals(MainWindow& window)
{
    ExportDialog dialog(ExportDialog::Kind::Signals, window.bench().session, &window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = askWhereToExport(window, tr("Export signals"), OutputKind::Table);
    const auto table =
        path.isEmpty() ? std::nullopt : runTool(window, tr("Working out the signals…"), "signals", dialog.arguments());
    if (table && saveOrTell(&window, path, table->output))
        announceExport(window, path);
}

void savePicture(MainWindow& window)
{
    const QImage picture = window.viewport().picture({1920, 1080});
    const QString path = askWhereToExport(window, tr("Save a picture"), OutputKind::Picture);
    if (QBuffer png; !path.isEmpty() && picture.save(&png, "PNG"))
        saveOrTell(&window, path, png.data());
}

} // namespace

void addExportCommands(QMenu* menu, MainWindow& window)
{
    const auto add = [&](const QString& text, const QKeySequence& keys, void (*run)(MainWindow&)) {
        return addCommand(menu, text, keys, [&window, run] {
            finishTyping(window);
            run(window);
        });
    };
    add(tr("&Export a pack…"), Qt::CTRL | Qt::Key_E, exportPack);
    add(tr("Export a &video…"), {}, exportVideoOf)->setEnabled(window.viewport().canDraw());
    add(tr("Export si&gnals…"), {}, exportSignals);
    add(tr("Save a &picture…"), Qt::Key_F12, savePicture)->setEnabled(window.viewport().canDraw());
}

} // namespace throughline
