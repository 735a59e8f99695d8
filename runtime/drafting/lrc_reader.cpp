// LRC: each line has one or more times before it, and its words may have their own.
#include "core/spelling.h"
#include "drafting/readers.h"

#include <QRegularExpression>

namespace throughline {
namespace {

struct LrcLine {
    double at = 0;
    std::vector<SungWord> syllables; ///< their times count from `at`. The last may be empty, and then is the line's end
};

/// "1:02.5", "01:02,50", "01:02:50" with hundredths, or "1:01:02.50" with hours.
std::optional<double> timeOfTag(const QString& tag)
{
    static const QRegularExpression form(R"(^(?:(\d{1,2}):(?=\d+:\d+[.,]))?(\d{1,4}):([0-5]?\d)(?:[.,:](\d{1,6}))?$)");
    const QRegularExpressionMatch match = form.match(tag.trimmed());
    if (!match.hasMatch())
        return {};
    return 3600 * match.captured(1).toInt() + 60 * match.captured(2).toInt() +
           (match.captured(3) + u'.' + match.captured(4) + u'0').toDouble();
}

/// Nothing if a word's time is no time.
std::optional<std::vector<SungWord>> syllablesOf(QString text, double lineTime)
{
    static const QRegularExpression singer(R"(^\s*(?:[MFD]|v\d):\s)");
    static const QRegularExpression wordTag(R"([<\[](\d+:[\d:.,]*)[>\]])");
    text.remove(singer);
    std::vector<SungWord> syllables{{}};
    qsizetype done = 0;
    for (const QRegularExpressionMatch& tag : wordTag.globalMatch(text)) {
        const std::optional<double> time = timeOfTag(tag.captured(1));
        if (!time)
            return {};
        syllables.back().text = text.mid(done, tag.capturedStart() - done);
        syllables.back().end = *time - lineTime;
        syllables.push_back({{}, *time - lineTime, *time - lineTime});
        done = tag.capturedEnd();
    }
    syllables.back().text = text.mid(done);
    return syllables;
}

SungLine sungLineOf(LrcLine line, double next)
{
    if (line.syllables.size() == 1)
        return {wordsSpreadOver(line.syllables.front().text, line.at, next)};
    constexpr double usualLastWord = 1;
    for (SungWord& syllable : line.syllables) {
        syllable.at += line.at;
        syllable.end += line.at;
    }
    if (SungWord& last = line.syllables.back(); !last.text.trimmed().isEmpty())
        last.end = std::clamp(next, last.at, last.at + usualLastWord);
    return {wordsOfSyllables(line.syllables)};
}

class LrcReader {
public:
    /// Gives what is wrong with the line, if anything.
    QString read(QString line)
    {
        std::vector<double> times;
        while (line.startsWith(u'[')) {
            const qsizetype close = line.indexOf(u']');
            const QString tag = line.mid(1, close < 0 ? -1 : close - 1).trimmed();
            if (tag.isEmpty() || !tag.front().isDigit())
                break;
            const std::optional<double> time = close < 0 ? std::nullopt : timeOfTag(tag);
            if (!time)
                return tr("%1 is not a time. Write it as [minutes:seconds.hundredths].")
                    .arg(quote(line.left(close < 0 ? 12 : close + 1)));
            times.push_back(*time);
            line = line.mid(close + 1).trimmed();
        }
        if (times.empty())
            return readUntimed(line);
        const auto syllables = syllablesOf(line, times.front());
        if (!syllables)
            return tr("A word's time here is not a time. Write it as <minutes:seconds.hundredths>.");
        m_characters += std::ssize(times) * line.size();
        if (m_characters > limits::timedFileBytes)
            return tr("With its repeats, it has more than the limit of 10,000 words.");
        for (const double time : times)
            m_lines.push_back({time, *syllables});
        return {};
    }

    TimedFile result()
    {
        constexpr double longestLastLine = 10;
        for (LrcLine& line : m_lines)
            line.at -= m_offset;
        std::ranges::stable_sort(m_lines, {}, &LrcLine::at);
        int doubled = 0;
        bool isEstimated = false;
        for (auto line = m_lines.begin(); line != m_lines.end(); ++line) {
            const auto next = std::ranges::upper_bound(m_lines, line->at, {}, &LrcLine::at);
            const SungLine sung = sungLineOf(*line, next == m_lines.end() ? line->at + longestLastLine : next->at);
            if (sung.words.empty())
                continue;
            isEstimated |= line->syllables.size() == 1;
            if (!m_file.lines.empty() && m_lastTaken == line->at)
                ++doubled;
            else
                m_file.lines.push_back(sung);
            m_lastTaken = line->at;
        }
        if (isEstimated)
            m_file.remarks << tr("The file times whole lines, so the times of the words within them are estimated.");
        if (doubled > 0)
            m_file.remarks << tr("Lines that share the time of the one before, as translations do, are left out: %1.")
                                  .arg(doubled);
        if (m_untimed > 0)
            m_file.remarks << tr("Lines without a time are left out: %1.").arg(m_untimed);
        return m_file;
    }

private:
    QString readUntimed(const QString& line)
    {
        static const QRegularExpression header(R"(^\[\s*([A-Za-z#]+)\s*:(.*)\]$)");
        const QRegularExpressionMatch match = header.match(line);
        const QString key = match.captured(1).toLower();
        const QString value = match.captured(2).trimmed();
        if (!match.hasMatch()) {
            m_untimed += line.isEmpty() ? 0 : 1;
        } else if (key == u"ti") {
            m_file.title = value;
        } else if (key == u"ar") {
            m_file.artist = value;
        } else if (key == u"la" || key == u"lang") {
            m_file.language = value.toLower();
        } else if (key == u"offset" && !value.isEmpty()) {
            // A positive offset makes the words come sooner.
            bool isNumber = false;
            m_offset = QString(value).replace(u',', u'.').toDouble(&isNumber) / 1000;
            if (!isNumber || !(std::abs(m_offset) < limits::timedSeconds))
                return tr("The offset %1 is not a number of milliseconds.").arg(quote(value));
        }
        return {};
    }

    TimedFile m_file{"LRC"};
    std::vector<LrcLine> m_lines;
    double m_offset = 0;
    double m_lastTaken = 0;
    qsizetype m_characters = 0;
    int m_untimed = 0;
};

} // namespace

ReadTimedFile readLrc(const QString& text)
{
    constexpr int longestLine = 10000;
    const QStringList lines = text.split(u'\n');
    LrcReader reader;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].size() > longestLine)
            return errorInLine(index, tr("This line is longer than the limit of 10,000 characters."));
        if (const QString problem = reader.read(lines[index].trimmed()); !problem.isEmpty())
            return errorInLine(index, problem);
    }
    return reader.result();
}

} // namespace throughline
