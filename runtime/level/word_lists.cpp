#include "level/word_lists.h"

#include "level/built_ins.h"
#include "level/level_limits.h"
#include "level/text_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace throughline {
namespace {

bool isCount(QStringView text)
{
    return !text.isEmpty() && text.front().isDigit() &&
           std::ranges::all_of(text, [](QChar c) { return c.isDigit() || c == u'.'; });
}

/// A cell may be in quotes, with "" for a quote. A comma before a space is a phrase's own, unless a count follows.
QStringList cellsOf(QStringView line)
{
    line = line.trimmed();
    const bool hasTabs = line.contains(u'\t');
    QStringList cells{QString()};
    bool isQuoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar character = line[at];
        const QStringView rest = line.mid(at + 1);
        const bool isComma = (character == u',' || character == u';') && !rest.isEmpty() &&
                             (!rest.startsWith(u' ') || isCount(rest.trimmed()));
        const bool parts =
            hasTabs ? character == u'\t' : isComma || (character == u' ' && !cells.back().isEmpty() && isCount(rest));
        if (character == u'"' && isQuoted && rest.startsWith(u'"'))
            cells.back() += line[++at];
        else if (character == u'"' && (isQuoted || cells.back().isEmpty()))
            isQuoted = !isQuoted;
        else if (parts && !isQuoted)
            cells << QString();
        else
            cells.back() += character;
    }
    return cells;
}

QStringList gatherWords(const WordList& list, const QStringList& fromFile)
{
    QStringList words;
    for (const QString& word : list.list)
        words << cleanWord(word);
    words << fromFile << builtInWords(list.builtIn);
    words.removeIf([&](const QString& word) {
        const QString typed = splitReading(word, list).second;
        const auto length = std::ranges::count_if(typed, [](QChar c) { return !c.isLowSurrogate() && !isJoiner(c); });
        return length < list.minLength || length > list.maxLength || word.size() > 4 * limits::shownLetters;
    });
    return words;
}

} // namespace

QString cleanWord(const QString& word)
{
    if (std::ranges::all_of(word, [](QChar c) { return c > u' ' && c <= u'~'; }))
        return word;
    QString clean = word;
    clean.removeIf([](QChar c) { return c.category() == QChar::Other_Format && !isJoiner(c); });
    if (std::ranges::any_of(clean, isJoiner)) {
        // One that is not between two letters joins nothing.
        static const QRegularExpression loose(
            R"((?<![^\s\x{200C}\x{200D}])[\x{200C}\x{200D}]+|[\x{200C}\x{200D}]+(?![^\s\x{200C}\x{200D}]))",
            QRegularExpression::UseUnicodePropertiesOption);
        clean.remove(loose);
    }
    return clean.simplified().normalized(QString::NormalizationForm_C);
}

QString withoutJoiners(const QString& word)
{
    return std::ranges::none_of(word, isJoiner)
               ? word
               : QString(word).removeIf(isJoiner).simplified().normalized(QString::NormalizationForm_C);
}

std::pair<QString, QString> splitReading(const QString& word, const WordList& list)
{
    const qsizetype bar = list.readings ? std::max(word.lastIndexOf(u'|'), word.lastIndexOf(u'｜')) : -1;
    const QString reading = bar > 0 ? cleanWord(word.mid(bar + 1)) : QString();
    return reading.isEmpty() ? std::pair(QString(), word) : std::pair(word.left(bar).trimmed(), reading);
}

WordFile wordFileOf(const QString& text, int column)
{
    const QList<QStringView> lines = QStringView(text).split(u'\n', Qt::SkipEmptyParts);
    WordFile file;
    if (column > 0) {
        for (const QStringView line : lines)
            file.words << cleanWord(cellsOf(line).value(column - 1));
        file.words.removeAll(QString());
        return file;
    }
    file.words = wordsIn(text);
    constexpr int linesLookedAt = 200;
    QList<QStringView> inColumns = lines.mid(0, linesLookedAt);
    inColumns.removeIf([](QStringView line) { return cellsOf(line).size() < 2; });
    if (!inColumns.isEmpty() && 2 * inColumns.size() >= std::min<qsizetype>(linesLookedAt, file.words.size()))
        file.lineWithColumns = inColumns.front().toString().simplified();
    return file;
}

QStringList wordsIn(const QString& text)
{
    QStringList words;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        if (const QString word = cleanWord(line.toString()); !word.isEmpty())
            words << word;
    }
    return words;
}

const QStringList& builtInWords(const QString& name)
{
    static const Named<QStringList> lists = [] {
        Named<QStringList> all{{QString(), {}}};
        for (const QString& list : builtInWordLists())
            all[list] = wordsIn(readTextFile(":/words/" + list + ".txt").value_or(QString()));
        return all;
    }();
    return lists.at(lists.contains(name) ? name : QString());
}

Result<WordFile> WordFiles::read(const QString& path, int column)
{
    const QFileInfo file(path);
    Entry& entry = m_entries[{path, column}];
    if (entry.size != file.size() || entry.modified != file.lastModified()) {
        entry = {file.lastModified(), file.size(),
                 readTextFile(path)
                     .map([column](const QString& text) { return wordFileOf(text, column); })
                     .map_error([](const Diagnostic& problem) {
                         return problem.line > 0 ? tr("Line %1: %2").arg(QString::number(problem.line), problem.message)
                                                 : problem.message;
                     })};
    }
    return entry.file;
}

QStringList GatheredWords::of(const WordList& list, const QStringList& fromFile)
{
    const auto settingsOf = [](const WordList& each) {
        return std::tie(each.minLength, each.maxLength, each.readings, each.builtIn, each.list);
    };
    auto entry = std::ranges::find_if(m_entries, [&](const Entry& known) {
        return settingsOf(known.list) == settingsOf(list) && known.fromFile == fromFile;
    });
    if (entry == m_entries.end())
        entry = m_entries.insert(entry, {list, fromFile, gatherWords(list, fromFile)});
    m_count += std::exchange(entry->isUsed, true) ? 0 : entry->words.size();
    return entry->words;
}

void GatheredWords::sweep()
{
    std::erase_if(m_entries, [](const Entry& entry) { return !entry.isUsed; });
    for (Entry& entry : m_entries)
        entry.isUsed = false;
    m_count = 0;
}

} // namespace throughline
