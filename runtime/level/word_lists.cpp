#include "level/word_lists.h"

#include "level/built_ins.h"
#include "level/text_file.h"

#include <QFileInfo>

namespace throughline {

QString cleanWord(const QString& word)
{
    QString clean = word;
    clean.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
    return clean.simplified().normalized(QString::NormalizationForm_C);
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

Result<QStringList> WordFiles::read(const QString& path)
{
    const QFileInfo file(path);
    Entry& entry = m_entries[path];
    if (entry.size != file.size() || entry.modified != file.lastModified()) {
        entry = {file.lastModified(), file.size(),
                 readTextFile(path).map(wordsIn).map_error([](const Diagnostic& problem) {
                     return problem.line > 0 ? tr("Line %1: %2").arg(QString::number(problem.line), problem.message)
                                             : problem.message;
                 })};
    }
    return entry.words;
}

QStringList gatherWords(const WordList& list, const QStringList& fromFile)
{
    QStringList words;
    for (const QString& word : list.list)
        words << cleanWord(word);
    words << fromFile << builtInWords(list.builtIn);
    words.removeIf([&](const QString& word) {
        const auto length = std::ranges::count_if(word, [](QChar c) { return !c.isLowSurrogate(); });
        return length < list.minLength || length > list.maxLength;
    });
    return words;
}

} // namespace throughline
