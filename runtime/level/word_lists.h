// Gathers a word list's words from the level, its file and the built-in lists.
#pragma once

#include "core/result.h"
#include "level/level.h"

#include <QDateTime>

namespace throughline {

/// A word as it is shown and compared: composed, without invisible characters, with single spaces.
QString cleanWord(const QString& word);

/// One word or phrase a line, without the blank lines.
QStringList wordsIn(const QString& text);

const QStringList& builtInWords(const QString& name);

/// Reads each file once, and again when it has changed.
class WordFiles {
public:
    Result<QStringList> read(const QString& path);

private:
    struct Entry {
        QDateTime modified;
        qint64 size = -1;
        Result<QStringList> words;
    };
    QHash<QString, Entry> m_entries;
};

/// The list's own words, then those of its file and its built-in list, within its lengths.
QStringList gatherWords(const WordList& list, const QStringList& fromFile);

} // namespace throughline
