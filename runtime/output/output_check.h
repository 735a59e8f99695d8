// What an output may replace: only a file of its own kind that can be written to, and none that it is made from.
#pragma once

#include "core/result.h"

#include <QStringList>

namespace throughline {

enum class OutputKind { Level, Pack, Run, Picture, Video, Table };

/// Also through links, and by another spelling.
bool isSameFile(const QString& one, const QString& other);

/// Says why the path can't take an output of that kind. An empty file is of every kind.
Result<void> checkOutput(const QString& path, OutputKind kind, const QStringList& inputs = {});

} // namespace throughline
