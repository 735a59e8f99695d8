// UltraStar text: headers, and then a syllable on each line, timed in sixteenths of the header's tempo.
#include "core/spelling.h"
#include "drafting/readers.h"

#include <QLocale>
#include <QRegularExpression>

namespace throughline {
namespace {

/// From a name in English, such as "Turkish". Empty if it is not known.
QString languageTagOf(const QString& name)
{
    for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language) {
        if (QLocale::languageToString(static_cast<QLocale::Language>(language))
                .compare(name.section(u',', 0, 0).trimmed(), Qt::CaseInsensitive) == 0)
            return QLocale::languageToCode(static_cast<QLocale::Language>(language));
    }
    return {};
}

class UltraStarReader {
public:
    /// Gives what is wrong with the line, if anything.
    QString read(const QString& line)
    {
        static const QRegularExpression note(
            R"(^[ \t]*([:*FRGfrg])[ \t]*(-?\d{1,8})[ \t]+(-?\d{1,8})[ \t]+-?\d+(?:[ \t](.*))?$)");
        static const QRegularExpression phraseEnd(R"(^-[ \t]*(-?\d{1,8})(?:[ \t]+(-?\d{1,8}))?(?:[ \t].*)?$)");
        static const QRegularExpression voiceChange(R"(^[Pp][ \t]*(\d)$)");
        const QString trimmed = line.trimmed();
        if (trimmed.isEmpty())
            return {};
        if (trimmed.startsWith(u'#'))
            return readHeader(trimmed.mid(1).section(u':', 0, 0).trimmed().toUpper(),
                              trimmed.section(u':', 1).trimmed());
        if (m_bpm == 0)
            return tr("The notes begin here, but no #BPM has come before them.");
        Voice& voice = m_voices[m_voice];
        if (const QRegularExpressionMatch match = note.match(line); match.hasMatch()) {
            const double beat = voice.origin + match.captured(2).toInt();
            const bool isGolden = QString("*Gg").contains(match.captured(1));
            voice.syllables.push_back(
                {match.captured(4).remove(u'~'), timeOf(beat), timeOf(beat + match.captured(3).toInt()), isGolden});
        } else if (const QRegularExpressionMatch end = phraseEnd.match(trimmed); end.hasMatch()) {
            endLine(voice);
            voice.origin += m_isRelative ? end.captured(end.captured(2).isEmpty() ? 1 : 2).toInt() : 0;
        } else if (const QRegularExpressionMatch change = voiceChange.match(trimmed); change.hasMatch()) {
            m_voice = change.captured(1).toInt();
        } else {
            return tr("This is no note, end of a line or change of singer. A note is written as \": 12 4 0 word\".");
        }
        return {};
    }

    TimedFile result()
    {
        for (auto& [number, voice] : m_voices)
            endLine(voice);
        constexpr double fastestBeat = 170;
        constexpr double slowestBeat = 40;
        double bpm = m_bpm;
        while (bpm > fastestBeat)
            bpm /= 2;
        while (bpm > 0 && bpm < slowestBeat)
            bpm *= 2;
        if (bpm > 0)
            m_file.grid = {{std::round(std::fmod(m_gap, 240 / bpm) * 10000) / 10000, bpm}};
        const auto isOneWord = [](const SungLine& line) { return line.words.size() < 2; };
        if (m_file.lines.size() > 3 && std::ranges::all_of(m_file.lines, isOneWord))
            m_file.remarks << tr("No syllable has a space before or after it, so each line is one word. Were the "
                                 "spaces at the ends of its lines removed?");
        return m_file;
    }

private:
    struct Voice {
        double origin = 0; ///< the beat from which its notes count, in a relative file
        std::vector<SungWord> syllables;
    };

    double timeOf(double beat) const { return m_gap + beat * 15 / m_bpm; }

    void endLine(Voice& voice) { m_file.lines.push_back({wordsOfSyllables(std::exchange(voice.syllables, {}))}); }

    QString readHeader(const QString& key, const QString& value)
    {
        bool isNumber = false;
        const double number = QString(value).replace(u',', u'.').toDouble(&isNumber);
        if (value.isEmpty())
            return {};
        if (key == u"BPM" && !(isNumber && number >= 1 && number <= 10000))
            return tr("The tempo %1 is not a number from 1 to 10,000.").arg(quote(value));
        if (key == u"GAP" && !(isNumber && std::abs(number) < 1000 * limits::timedSeconds))
            return tr("The gap %1 is not a number of milliseconds.").arg(quote(value));
        if (key == u"VERSION" && value.section(u'.', 0, 0).toInt() > 1)
            return tr("This is version %1 of UltraStar's format. Only version 1, and files without a version, can be "
                      "read.")
                .arg(value);
        if (key == u"BPM")
            m_bpm = number;
        else if (key == u"GAP")
            m_gap = number / 1000;
        else if (key == u"RELATIVE")
            m_isRelative = value.compare("yes", Qt::CaseInsensitive) == 0;
        else if (key == u"TITLE")
            m_file.title = value;
        else if (key == u"ARTIST")
            m_file.artist = value;
        else if (key == u"LANGUAGE")
            m_file.language = languageTagOf(value);
        else if (key == u"AUDIO" || (key == u"MP3" && m_file.song.isEmpty()))
            m_file.song = value;
        return {};
    }

    TimedFile m_file{"UltraStar"};
    std::map<int, Voice> m_voices;
    int m_voice = 1;
    double m_bpm = 0;
    double m_gap = 0;
    bool m_isRelative = false;
};

} // namespace

ReadTimedFile readUltraStar(const QString& text)
{
    QStringList lines = text.split(u'\n');
    // A space at a note's end ends a word, unless it is one that every line has been given, the headers too.
    const auto isPadded = [](const QString& line) { return line.trimmed().isEmpty() || line.back().isSpace(); };
    while (std::ranges::all_of(lines, isPadded) && !std::ranges::all_of(lines, &QString::isEmpty)) {
        for (QString& line : lines)
            line.chop(1);
    }
    UltraStarReader reader;
    for (qsizetype index = 0; index < lines.size() && lines[index].trimmed().compare("E", Qt::CaseInsensitive) != 0;
         ++index) {
        if (const QString problem = reader.read(lines[index]); !problem.isEmpty())
            return errorInLine(index, problem);
    }
    return reader.result();
}

} // namespace throughline
