// SRT subtitles: a number, a line of two times, and the text that is shown between them.
#include "drafting/readers.h"

#include <QRegularExpression>

namespace throughline {
namespace {

struct Subtitle {
    double from = 0;
    double to = 0;
    QStringList lines;
};

/// Without markup, notes of music, sounds in brackets, and the dashes that part two speakers.
QString spokenText(const QStringList& lines)
{
    static const QRegularExpression unspoken(
        R"(</?(?:[ibus]|font[^<>]{0,200})>|\{\\[^{}]{0,200}\}|\[[^\[\]]{0,200}\]|[♪♫♬♩]|^-\s)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return lines.join(u'\n')
        .remove(unspoken)
        .replace("\\N", " ")
        .replace("&nbsp;", " ")
        .replace("&amp;", "&")
        .simplified();
}

} // namespace

ReadTimedFile readSrt(const QString& text)
{
    static const QString time = R"((?:(\d{1,2}):)?([0-5]?\d):([0-5]?\d)(?:[,.:](\d{1,3}))?)";
    static const QRegularExpression times(u'^' + time + R"([ \t]*-+>[ \t]*)" + time + R"((?:\s.*)?$)");
    static const QRegularExpression seemsTimes(R"(^-?\d+:.{0,20}->|^\d+:\d+:\d+[,.]\d)");
    static const QRegularExpression number(R"(^\d+$)");
    const QStringList lines = text.split(u'\n');
    std::vector<Subtitle> subtitles;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        const QRegularExpressionMatch match = times.match(line);
        if (!match.hasMatch() && line.contains(seemsTimes))
            return errorInLine(index, tr("These are not two times. Write them as 00:01:02,500 --> 00:01:04,000."));
        if (!match.hasMatch()) {
            if (!subtitles.empty() && !line.isEmpty())
                subtitles.back().lines << line;
            continue;
        }
        const auto timeAt = [&](int group) {
            return 3600 * match.captured(group).toInt() + 60 * match.captured(group + 1).toInt() +
                   (match.captured(group + 2) + u'.' + match.captured(group + 3) + u'0').toDouble();
        };
        if (timeAt(5) < timeAt(1))
            return errorInLine(index, tr("This subtitle ends before it begins."));
        if (!subtitles.empty() && !subtitles.back().lines.isEmpty() && subtitles.back().lines.back().contains(number))
            subtitles.back().lines.removeLast();
        subtitles.push_back({timeAt(1), timeAt(5)});
    }
    TimedFile file{"SRT"};
    for (const Subtitle& subtitle : subtitles)
        file.lines.push_back({wordsSpreadOver(spokenText(subtitle.lines), subtitle.from, subtitle.to)});
    file.remarks << tr("The file times whole lines, so the times of the words within them are estimated.");
    return file;
}

} // namespace throughline
