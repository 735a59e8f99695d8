// A file or a folder that is made out of sight, and takes its place only when it is whole.
#pragma once

#include "core/result.h"

#include <QTemporaryDir>

namespace throughline {

/// The message for a file or a folder that could not be made.
QString cannotWrite(const QString& path, const QString& why);

/// Also for an administrator, whom the system would let write to it. False if there is no such file.
bool isReadOnly(const QString& path);

/// The path, or else the first of PATH-2, PATH-3 and so on that nothing has.
QString unusedPath(const QString& wanted);

class Staging {
public:
    /// The target may be a file, which will be replaced, or a folder that is empty.
    static Result<Staging> beside(const QString& target);

    /// Nothing is there yet. It has the target's own name.
    QString path() const;
    /// Without this, all that was made is removed again.
    Result<void> commit() const;

private:
    explicit Staging(QString target);

    QString m_target;
    QTemporaryDir m_folder;
};

} // namespace throughline
