// Notices when another program changes the level's file, or a file that it names.
#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace throughline {

/// Assets are reloaded without asking.
class OutsideChanges : public QObject {
    Q_OBJECT
public:
    explicit OutsideChanges(Document& document);

Q_SIGNALS:
    void levelChanged();
    void levelRemoved();

private:
    using Stamp = std::pair<QDateTime, qint64>;
    using Stamps = std::map<QString, Stamp>;

    static Stamp stampOf(const QString& file);
    Stamps watchAssets();
    void rememberLevel();
    void compare();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QTimer m_polling;
    std::optional<QString> m_digest; ///< of the level's file as last seen; nothing while it is missing
    Stamp m_levelStamp;
    QStringList m_files;
    Stamps m_stamps;
};

} // namespace throughline
