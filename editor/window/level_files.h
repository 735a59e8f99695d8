// Opening and saving, with the questions that keep work from being lost.
#pragma once

#include "document/outside_changes.h"
#include "document/recovery.h"
#include "workbench/workbench.h"

class QWidget;

namespace throughline {

/// The paths of the samples, the one to start with first.
QStringList editorSamples();

class LevelFiles : public QObject {
    Q_OBJECT
public:
    LevelFiles(Workbench& bench, QWidget* window);

    /// These return false if the designer backs out, or has been told why it failed.
    bool open(const QString& path);
    /// As an untitled copy, so that a sample or a template is never saved over.
    bool openCopy(const QString& path);
    bool openUntitled(const QJsonObject& level, const QString& folder);
    bool askToOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// While `isPackOpen`: makes a folder of its files, and goes on with the level there.
    bool unpackToFolder();
    bool mayDiscard();
    /// Offers back what a crash has left. Returns whether something was restored.
    bool offerRecovery();

    bool isPackOpen() const { return !m_pack.isEmpty(); }
    /// Puts right whatever has happened to an open pack's files in the cache. Call it before they are copied anywhere.
    bool restorePackFiles();
    /// The level's own file or pack, and all that it names: what no export may replace.
    QStringList inputs() const;
    static QStringList recentFiles();
    /// That of the most recent file, or else the home folder.
    static QString recentFolder();
    /// The file's name, or the level's if it has none.
    QString title() const;

Q_SIGNALS:
    /// The file that was asked for is a run or a report.
    void runWanted(const QString& path);

private:
    bool load(const QString& path, bool asCopy);
    /// The question that it may have to ask waits for a pause in the typing.
    void reloadWhenIdle();
    void reload();

    Workbench& m_bench;
    QWidget* m_window;
    Recovery m_recovery;
    OutsideChanges m_outside;
    QTimer m_reloadTimer;
    QString m_pack;
    bool m_hasComments = false;
    bool m_busy = false; ///< asking about a change outside, or saving
};

} // namespace throughline
