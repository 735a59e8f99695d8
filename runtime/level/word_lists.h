// Gathers a word list's words from the level, its file and the built-in lists.
#pragma once

#include "core/result.h"
#include "level/level.h"

#include <QDateTime>

namespace throughline {

/// A word as it is shown: composed, with single spaces, and without invisible characters other than joiners.
QString cleanWord(const QString& word);

/// They shape the letters around them, and need no key.
inline bool isJoiner(QChar character)
{
    return character == u'\u200C' || character == u'\u200D';
}
QString withoutJoiners(const QString& word);

/// What is shown above a word, which is mostly nothing, and what is typed.
std::pair<QString, QString> splitReading(const QString& word, const WordList& list);

/// One word or phrase a line, without the blank lines.
QStringList wordsIn(const QString& text);

const QStringList& builtInWords(const QString& name);

struct WordFile {
    QStringList words;
    QString lineWithColumns; ///< the first, if the file seems to be a table and is taken line by line
};

/// Columns count from 1, and 0 takes each line whole. Tabs, commas or semicolons part them, or a count at a line's end.
WordFile wordFileOf(const QString& text, int column);

/// Reads each file once, and again when it has changed.
class WordFiles {
public:
    Result<WordFile> read(const QString& path, int column);

private:
    struct Entry {
        QDateTime modified;
        qint64 size = -1;
        Result<WordFile> file;
    };
    QHash<std::pair<QString, int>, Entry> m_entries;
};

/// Lists that come to the same words share them, also from one version of a level to the next.
class GatheredWords {
public:
    /// The list's own words, then those of its file and its built-in list, within its lengths.
    QStringList of(const WordList& list, const QStringList& fromFile);
    /// The words in all that have been asked for since the last sweep.
    qsizetype count() const { return m_count; }
    /// Forgets those that have not.
    void sweep();

private:
    struct Entry {
        WordList list;
        QStringList fromFile;
        QStringList words;
        bool isUsed = false;
    };

    std::vector<Entry> m_entries;
    qsizetype m_count = 0;
};

} // namespace throughline
