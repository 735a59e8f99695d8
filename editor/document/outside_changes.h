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

private:
    using Stamps = std::map<QString, std::pair<QDateTime, qint64>>;

    Stamps watchAssets();
    void rememberLevel();
    void compare();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QByteArray m_bytes;
    QStringList m_files;
    Stamps m_stamps;
};

} // namespace throughline
