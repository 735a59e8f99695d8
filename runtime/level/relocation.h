// What a save has done to the paths in a level, and to its id.
#pragma once

#include <QHash>
#include <QJsonObject>

namespace throughline {

struct Relocation {
    QString oldFolder;
    QString newFolder;
    /// Paths that do not just follow from the move, such as those of copied files: as they were, and as they are.
    QHash<QString, QString> renamed;
    QString newId; ///< empty if the level keeps the one that it has

    bool changesNothing() const { return oldFolder == newFolder && renamed.isEmpty() && newId.isEmpty(); }
    /// Any state of the level from before the save, as it must read after it.
    QJsonObject appliedTo(const QJsonObject& document) const;
};

} // namespace throughline
