#include "window/level_files.h"

#include "core/spelling.h"
#include "core/staging.h"
#include "dialogs/file_kinds.h"
#include "level/saving.h"
#include "pack/pack.h"
#include "session/settings.h"
#include "style/controls.h"
#include "style/questions.h"
#include "style/typing_watch.h"
#include "style/with_progress.h"
#include "viewport/installed.h"

#include <QFileDialog>
#include <QScopedValueRollback>

namespace throughline {
namespace {

const QString levelSuffix = QStringLiteral(".level.json");

RememberedPaths recentLevels()
{
    constexpr int mostRemembered = 10;
    return RememberedPaths("editor/recent", mostRemembered);
}

QString levelFilter()
{
    return tr("Levels, packs and reports") + " (*.level.json *.tlpack *.tlrun);;" + tr("All files (*)");
}

QString savedMessage(const Saved& saved)
{
    QStringList sentences{tr("Saved.")};
    if (!saved.commentedCopy.isEmpty())
        sentences
            << tr("The file with its comments is kept as %1.").arg(quote(QFileInfo(saved.commentedCopy).fileName()));
    // A text editor may still have the original open, and the picture no longer follows that.
    for (const QString& copy : saved.relocation.renamed) {
        if (assetKindOf(copy) == Asset::Shader && QDir(saved.contents.folder).exists(copy))
            sentences << tr("From now on, edit the copy %1 beside the level.").arg(quote(copy));
    }
    return sentences.join(u' ');
}

QString explained(const Diagnostic& problem, const QString& path)
{
    const QString place = problem.line > 0 ? tr("Line %1, column %2, at %3:")
                                                     .arg(QString::number(problem.line),
                                                          QString::number(problem.column), problem.path.text()) +
                                                 u'\n'
                                           : QString();
    return QDir::toNativeSeparators(path) + "\n\n" + place + problem.message;
}

} // namespace

QStringList editorSamples()
{
    return sampleLevels("night-shift");
}

LevelFiles::LevelFiles(Workbench& bench, QWidget* window)
    : m_bench(bench), m_window(window), m_recovery(bench.document), m_outside(bench.document)
{
    connect(&m_recovery, &Recovery::failed, &bench, &Workbench::message);
    for (const auto signal : {&Document::opened, &Document::saved})
        connect(&bench.document, signal, this, [this] { m_pack.clear(); });
    connect(&m_outside, &OutsideChanges::levelChanged, this, &LevelFiles::reloadWhenIdle);
    connect(&m_outside, &OutsideChanges::levelRemoved, this, [this] {
        m_bench.document.markUnsaved();
        Q_EMIT m_bench.message(tr("%1 is no longer on disk. Save puts it back.").arg(quote(title())));
    });
    m_reloadTimer.setSingleShot(true);
    m_reloadTimer.setInterval(100);
    connect(&m_reloadTimer, &QTimer::timeout, this, &LevelFiles::reloadWhenIdle);
    connect(&bench.document, &Document::opened, &m_reloadTimer, &QTimer::stop);
}

QString LevelFiles::title() const
{
    const Document& document = m_bench.document;
    if (!document.contents().path.isEmpty())
        return QFileInfo(document.contents().path).fileName();
    return document.level().name.isEmpty() ? tr("Untitled") : document.level().name;
}

QStringList LevelFiles::recentFiles()
{
    return recentLevels().existing();
}

QString LevelFiles::recentFolder()
{
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.front()).path();
}

bool LevelFiles::load(const QString& path, bool asCopy)
{
    const auto found = withProgress(m_window, tr("Opening…"),
                                    [&](const ProgressCallback& progress) { return readLevelOrPack(path, progress); });
    if (!found) {
        tell(m_window, tr("The level can't be opened"), explained(found.error(), path));
        return false;
    }
    if (!mayDiscard())
        return false;
    const QString whole = QFileInfo(path).absoluteFilePath();
    const bool isPacked = isPack(path);
    const bool isOwnFile = !asCopy && !isPacked;
    m_hasComments = found->file.hasComments && isOwnFile;
    QJsonObject level = found->file.document;
    if (asCopy && !isPacked)
        level[keyOf(&Level::id)] = newLevelId();
    m_bench.document.open({.json = level,
                           .path = isOwnFile ? whole : QString(),
                           .folder = path.startsWith(u':') ? QDir::homePath() : found->folder,
                           .digest = found->file.digest},
                          found->file.warnings);
    m_bench.session.transport().play();
    if (!asCopy)
        recentLevels().add(whole);
    if (isPacked) {
        m_pack = whole;
        Q_EMIT m_bench.message(
            tr("This is a pack, which is never changed. To work on it, use File > Unpack to a folder."));
    }
    return true;
}

bool LevelFiles::unpackToFolder()
{
    const QString parent =
        QFileDialog::getExistingDirectory(m_window, tr("Unpack into a new folder in"), QFileInfo(m_pack).path());
    if (parent.isEmpty())
        return false;
    const QString folder = unusedPath(QDir(parent).filePath(QFileInfo(m_pack).completeBaseName()));
    const auto level = withProgress(m_window, tr("Unpacking…"),
                                    [&](const ProgressCallback& progress) { return unpack(m_pack, folder, progress); });
    if (!level)
        tell(m_window, tr("The pack was not unpacked"), explained(level.error(), m_pack));
    // Saving keeps what has been edited since the pack was opened.
    if (!level || !restorePackFiles() || !saveTo(*level))
        return false;
    Q_EMIT m_bench.message(tr("Unpacked into %1.").arg(QDir::toNativeSeparators(folder)));
    return true;
}

bool LevelFiles::open(const QString& path)
{
    return load(path, isSample(path));
}

bool LevelFiles::openCopy(const QString& path)
{
    return load(path, true);
}

bool LevelFiles::openUntitled(const QJsonObject& level, const QString& folder)
{
    if (!mayDiscard())
        return false;
    m_hasComments = false;
    m_bench.document.open({level, {}, folder});
    return true;
}

bool LevelFiles::askToOpen()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a level"), recentFolder(), levelFilter());
    if (!path.endsWith(runSuffix, Qt::CaseInsensitive))
        return !path.isEmpty() && open(path);
    Q_EMIT runWanted(path);
    return true;
}

bool LevelFiles::save()
{
    return m_bench.document.contents().path.isEmpty() ? saveAs() : saveTo(m_bench.document.contents().path);
}

bool LevelFiles::saveAs()
{
    const Document& document = m_bench.document;
    QString suggested = document.contents().path;
    if (suggested.isEmpty())
        suggested = QDir(recentFolder()).filePath(fileNameFor(title()) + levelSuffix);
    const QString path = askWhereToSave(m_window, tr("Save the level"), suggested, OutputKind::Level,
                                        assetPaths(document.json(), document.contents().folder));
    if (path.isEmpty())
        return false;
    const QStringList adopted = outsideFilesAdopted(document.contents(), path, document.allowedFiles());
    return askToInclude(m_window, tr("Save the level"), adopted,
                        tr("They lie in the folder that you have chosen, so from then on they would go into the "
                           "level's packs and reports without a question.")) &&
           restorePackFiles() && saveTo(path);
}

bool LevelFiles::saveTo(const QString& path)
{
    Document& document = m_bench.document;
    // The file is on disk a moment before the document knows that it is its own.
    const QScopedValueRollback saving(m_busy, true);
    if (path == document.contents().path && document.contents().hasChangedOnDisk()) {
        enum Answer { SaveAs, Replace, Cancel };
        const int answer = ask(
            m_window, tr("Save the level"),
            tr("Another program has changed %1 since you opened or saved it. Saving here would replace those changes.")
                .arg(quote(title())),
            {tr("Save as…"), tr("Replace it"), tr("Cancel")});
        if (answer != Replace)
            return answer == SaveAs && saveAs();
    }
    if (m_hasComments && path == document.contents().path &&
        !confirm(m_window, tr("Save the level"),
                 tr("This file has comments, which saving drops. A copy with the comments will be kept beside it."),
                 tr("Save")))
        return false;
    const LevelContents contents = document.contents();
    QDir().mkpath(QFileInfo(path).path());
    const auto saved =
        withProgress(m_window, tr("Copying files beside the level…"),
                     [&](const ProgressCallback& progress) { return saveWithAssets(contents, path, progress); });
    if (!saved) {
        tell(m_window, tr("The level was not saved"),
             saved.error() + "\n\n" + tr("Your work is still here, and the file is as it was."));
        return false;
    }
    document.markSaved(contents.json, *saved);
    m_hasComments = false;
    recentLevels().add(saved->contents.path);
    Q_EMIT m_bench.message(savedMessage(*saved));
    return true;
}

bool LevelFiles::mayDiscard()
{
    const QString& path = m_bench.document.contents().path;
    const bool isGone = !path.isEmpty() && !QFileInfo::exists(path);
    if (!m_bench.document.isModified() && !isGone)
        return true;
    const int answer = ask(
        m_window, tr("Unsaved changes"),
        (isGone ? tr("%1 is no longer on disk, so this is its only copy.") : tr("%1 has changes that are not saved."))
            .arg(quote(title())),
        {tr("Save"), isGone ? tr("Discard it") : tr("Discard them"), tr("Cancel")}, 0);
    return answer == 1 || (answer == 0 && save());
}

QStringList LevelFiles::inputs() const
{
    const LevelContents& contents = m_bench.document.contents();
    return assetPaths(contents.json, contents.folder) << contents.path << m_pack;
}

bool LevelFiles::restorePackFiles()
{
    if (!isPackOpen() || !QFileInfo::exists(m_pack))
        return true;
    const auto found = withProgress(m_window, tr("Checking the pack's files…"), [&](const ProgressCallback& progress) {
        return readLevelOrPack(m_pack, progress);
    });
    if (!found)
        tell(m_window, tr("The pack can't be read"), explained(found.error(), m_pack));
    return found.has_value();
}

void LevelFiles::reloadWhenIdle()
{
    if (m_bench.document.hasEdits() && isKeyboardBusy())
        m_reloadTimer.start();
    else
        reload();
}

void LevelFiles::reload()
{
    Document& document = m_bench.document;
    m_reloadTimer.stop();
    if (m_busy)
        return;
    const QScopedValueRollback asking(m_busy, true);
    if (document.hasEdits() && !document.contents().hasChangedOnDisk())
        return;
    const bool keepsEdits =
        document.hasEdits() && readLevelFile(document.contents().path) &&
        ask(m_window, tr("Changed outside"),
            tr("Another program has changed %1, and you have unsaved edits. A reload can be undone.")
                .arg(quote(title())),
            {tr("Reload"), tr("Keep mine")}) != 0;
    if (keepsEdits)
        return;
    const auto file = document.reload();
    if (!file) {
        document.markUnsaved();
        Q_EMIT m_bench.message(
            tr("The file was changed outside, and can't be read: %1").arg(file.error().text(title())));
        return;
    }
    m_hasComments = file->hasComments;
    Q_EMIT m_bench.message(tr("Reloaded, because the file was changed outside. Undo goes back."));
}

bool LevelFiles::offerRecovery()
{
    for (const Recovered& found : Recovery::leftBehind()) {
        const LevelContents& contents = found.contents;
        const QString name = contents.path.isEmpty() ? contents.json[keyOf(&Level::name)].toString(tr("Untitled"))
                                                     : QDir::toNativeSeparators(contents.path);
        const int answer = ask(m_window, tr("Recover unsaved work"),
                               tr("Throughline stopped while %1 had unsaved changes. The last was on %2.")
                                   .arg(quote(name), QLocale().toString(found.when, QLocale::ShortFormat)),
                               {tr("Recover"), tr("Discard them"), tr("Ask me later")}, 0);
        if (answer == 0) {
            m_hasComments = readLevelFile(contents.path)
                                .map([](const LevelFile& file) { return file.hasComments; })
                                .value_or(false);
            m_bench.document.open(contents);
            m_bench.document.markUnsaved();
            m_bench.session.transport().play();
        }
        // The old copy is the only one until the new one is written.
        if (answer == 1 || (answer == 0 && m_recovery.flush()))
            QFile::remove(found.file);
        if (answer == 0)
            return true;
    }
    return false;
}

} // namespace throughline
