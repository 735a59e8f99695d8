#include "core/easing.h"
#include "drafting/readers.h"
#include "level/text_file.h"
#include "level/word_lists.h"

#include <QDir>
#include <QRegularExpression>

namespace throughline {
namespace {

/// These scripts have no spaces, so each syllable that has a time of its own is a word.
bool standsAlone(QChar character)
{
    return character.script() == QChar::Script_Han || character.script() == QChar::Script_Hiragana ||
           character.script() == QChar::Script_Katakana;
}

using TextReader = ReadTimedFile (*)(const QString&);

/// Null for text without times.
TextReader readerFor(const QString& text)
{
    const auto hasLine = [&](const char* pattern) {
        return text.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption |
                                                             QRegularExpression::CaseInsensitiveOption));
    };
    if (hasLine(R"(^[ \t]*#[ \t]*(BPM|TITLE|MP3)[ \t]*:)") && hasLine(R"(^[ \t]*[:*FRG][ \t]+-?\d)"))
        return readUltraStar;
    if (hasLine(R"(^[ \t]*\d+:[\d:,.]+[ \t]*-+>)"))
        return readSrt;
    return hasLine(R"(^[ \t]*\[\d+:\d)") ? readLrc : nullptr;
}

ReadTimedFile readTimedText(const QString& text)
{
    const TextReader reader = readerFor(text);
    return reader != nullptr
               ? reader(text.normalized(QString::NormalizationForm_C))
               : failure(errorAt({}, tr("This has no times in it. Lyrics must be LRC, UltraStar or SRT, and notes "
                                        "MIDI. In the editor, Level > Tap the lyrics gives times to plain text.")));
}

ReadTimedFile withinLimits(TimedFile file)
{
    std::erase_if(file.lines, [](const SungLine& line) { return line.words.empty(); });
    std::ranges::stable_sort(file.lines, {}, &SungLine::at);
    size_t words = 0;
    for (const SungLine& line : file.lines) {
        words += line.words.size();
        for (const SungWord& word : line.words)
            file.end = std::max({file.end, word.at, word.end});
    }
    if (words > limits::sungWords)
        return failure(errorAt({}, tr("It has more than the limit of 10,000 words.")));
    if (file.end > limits::timedSeconds)
        return failure(errorAt({}, tr("It lasts longer than the limit of an hour.")));
    if (words == 0 && file.tracks.empty() && file.grid.empty())
        return failure(errorAt({}, tr("It has times, but no words at them.")));
    return file;
}

} // namespace

QString SungLine::text() const
{
    QString whole;
    for (const SungWord& word : words)
        whole += whole.isEmpty() || (standsAlone(whole.back()) && standsAlone(word.text.front())) ? word.text
                                                                                                  : u' ' + word.text;
    return whole;
}

tl::unexpected<Diagnostic> errorInLine(qsizetype index, const QString& message)
{
    Diagnostic problem = errorAt({}, message);
    problem.line = static_cast<int>(index) + 1;
    problem.column = 1;
    return tl::unexpected(problem);
}

std::vector<SungWord> wordsOfSyllables(const std::vector<SungWord>& syllables)
{
    std::vector<SungWord> words;
    bool isOpen = false;
    for (const SungWord& syllable : syllables) {
        const QString& text = syllable.text;
        const auto timeAt = [&](qsizetype place) {
            return mix(syllable.at, std::max(syllable.at, syllable.end),
                       static_cast<double>(place) / static_cast<double>(std::max<qsizetype>(1, text.trimmed().size())));
        };
        isOpen = isOpen && (text.isEmpty() || !standsAlone(text.front()));
        qsizetype leadingSpaces = 0;
        for (qsizetype place = 0; place < text.size(); ++place) {
            if (text[place].isSpace()) {
                leadingSpaces += place == leadingSpaces ? 1 : 0;
                isOpen = false;
                continue;
            }
            if (!std::exchange(isOpen, true))
                words.push_back({{}, timeAt(place - leadingSpaces)});
            words.back().text += text[place];
            words.back().end = timeAt(place + 1 - leadingSpaces);
            words.back().isStressed |= syllable.isStressed;
        }
        if (text.isEmpty() && isOpen)
            words.back().end = std::max(words.back().end, syllable.end);
    }
    for (SungWord& word : words)
        word.text = cleanWord(word.text);
    std::erase_if(words, [](const SungWord& word) { return word.text.isEmpty(); });
    return words;
}

std::vector<SungWord> wordsSpreadOver(const QString& line, double from, double next)
{
    // Before a pause, the line ends long before the next begins.
    constexpr double slowestSecondsALetter = 0.14;
    const double seconds = std::min(0.92 * (next - from), 1 + slowestSecondsALetter * static_cast<double>(line.size()));
    return wordsOfSyllables({{line.simplified(), from, from + seconds}});
}

bool hasTimes(const QByteArray& start)
{
    // The marks of all three formats are ASCII, and so show through any encoding.
    static const QRegularExpression others(R"([^\t\n\r -~])");
    return readerFor(QString::fromLatin1(start).remove(others).replace(u'\r', u'\n')) != nullptr;
}

ReadTimedFile readTimedBytes(const QByteArray& bytes)
{
    const bool isMidi = bytes.startsWith("MThd") || (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "RMID");
    return (isMidi ? readMidi(bytes.mid(std::max<qsizetype>(0, bytes.indexOf("MThd"))))
                   : decodeText(bytes).and_then(readTimedText))
        .and_then(withinLimits);
}

ReadTimedFile readTimedFile(const QString& path)
{
    if (QFileInfo(path).size() > limits::timedFileBytes)
        return failure(errorAt({}, tr("The file's size is over the limit of 4 MiB.")));
    const Result<QByteArray> bytes = readLimited(path);
    return bytes ? readTimedBytes(*bytes) : failure(errorAt({}, bytes.error()));
}

QString songNamedBy(const TimedFile& file, const QString& path)
{
    const auto comparable = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    // A link could lead to any file of the designer's, which would then go into their packs.
    const QFileInfoList songs = QFileInfo(path).dir().entryInfoList(
        {"*.mp3", "*.ogg", "*.oga", "*.opus", "*.flac", "*.wav", "*.m4a", "*.aif", "*.aiff"},
        QDir::Files | QDir::NoSymLinks);
    QString converted;
    for (const QFileInfo& song : songs) {
        if (comparable(song.fileName()) == comparable(file.song))
            return song.absoluteFilePath();
        if (comparable(song.completeBaseName()) == comparable(file.song.section(u'.', 0, -2)) && !file.song.isEmpty())
            converted = song.absoluteFilePath();
    }
    return converted;
}

QString timedFileBeside(const QString& song)
{
    constexpr int mostOpened = 20;
    const QFileInfo songFile(song);
    QFileInfoList candidates =
        songFile.dir().entryInfoList({"*.lrc", "*.srt", "*.mid", "*.midi", "*.txt"}, QDir::Files, QDir::Name);
    const auto hasItsName = [&](const QFileInfo& file) {
        return file.fileName().startsWith(songFile.completeBaseName() + u'.', Qt::CaseInsensitive);
    };
    std::ranges::stable_partition(candidates, hasItsName);
    for (const QFileInfo& candidate : candidates.mid(0, mostOpened)) {
        const QString path = candidate.absoluteFilePath();
        if (const ReadTimedFile file = readTimedFile(path);
            file && (hasItsName(candidate) || songNamedBy(*file, path) == songFile.absoluteFilePath()))
            return path;
    }
    return {};
}

} // namespace throughline
