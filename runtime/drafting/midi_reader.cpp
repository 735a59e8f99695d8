// Standard MIDI files, of format 0 or 1.
#include "drafting/readers.h"
#include "drafting/tempo_map.h"
#include "level/word_lists.h"

#include <QStringDecoder>

namespace throughline {
namespace {

constexpr int drumChannel = 9;

/// Past the end it gives zeros, and remembers that.
class MidiBytes {
public:
    MidiBytes(QByteArrayView bytes, qsizetype offset) : m_bytes(bytes), m_offset(offset) {}

    bool atEnd() const { return m_next >= m_bytes.size(); }
    bool isCutOff() const { return m_isCutOff; }
    qsizetype offset() const { return m_offset + m_next; }
    quint8 peek() const { return atEnd() ? 0 : static_cast<quint8>(m_bytes[m_next]); }

    QByteArrayView take(qint64 count)
    {
        m_isCutOff |= count > m_bytes.size() - m_next;
        const QByteArrayView taken = m_bytes.sliced(m_next, std::min<qint64>(count, m_bytes.size() - m_next));
        m_next += taken.size();
        return taken;
    }

    qint64 number(int count)
    {
        qint64 value = 0;
        for (const char byte : take(count))
            value = value << 8 | static_cast<quint8>(byte);
        return value;
    }

    /// Seven bits a byte, in four bytes at most.
    qint64 variableNumber()
    {
        qint64 value = 0;
        for (int count = 0; count < 4; ++count) {
            const qint64 byte = number(1);
            value = value << 7 | (byte & 0x7F);
            if (byte < 0x80)
                break;
        }
        return value;
    }

private:
    QByteArrayView m_bytes;
    qsizetype m_offset;
    qsizetype m_next = 0;
    bool m_isCutOff = false;
};

/// The format gives text no encoding. Old files are mostly Latin-1.
QString midiText(QByteArrayView bytes)
{
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = utf8(bytes);
    if (utf8.hasError())
        text = QString::fromLatin1(bytes);
    return cleanWord(text.removeIf([](QChar c) { return c.category() == QChar::Other_Control; })).left(80);
}

/// General MIDI's keys, in the groups that a designer would follow.
QString drumName(qint64 key)
{
    const std::array<std::pair<QString, QList<int>>, 7> groups{{{tr("Kick"), {35, 36}},
                                                                {tr("Snare"), {37, 38, 40}},
                                                                {tr("Clap"), {39}},
                                                                {tr("Hi-hat"), {42, 44, 46}},
                                                                {tr("Toms"), {41, 43, 45, 47, 48, 50}},
                                                                {tr("Crash"), {49, 52, 55, 57}},
                                                                {tr("Ride"), {51, 53, 59}}}};
    const auto group = std::ranges::find_if(groups, [key](const auto& each) { return each.second.contains(key); });
    return group != groups.end() ? group->first : tr("Drum %1").arg(key);
}

class MidiReader {
public:
    /// Gives what is wrong with the track, if anything.
    QString readTrack(MidiBytes track)
    {
        ++m_trackNumber;
        double tick = 0;
        qint64 running = 0;
        while (!track.atEnd()) {
            tick += static_cast<double>(track.variableNumber());
            const qint64 status = track.peek() >= 0x80 ? track.number(1) : running;
            if (status == 0 && !track.isCutOff())
                return tr("At byte %1, an event has no status.").arg(track.offset());
            if (status == 0xFF) {
                const qint64 type = track.number(1);
                const QByteArrayView data = track.take(track.variableNumber());
                if (type == 0x2F)
                    break;
                readMeta(type, data, tick);
            } else if (status == 0xF0 || status == 0xF7) {
                track.take(track.variableNumber());
            } else if (status > 0xF0) {
                return tr("At byte %1 is an event that belongs on a cable, and not in a file.").arg(track.offset());
            } else {
                running = status;
                readChannelEvent(status, track, tick);
            }
        }
        return track.isCutOff() ? tr("Track %1 ends in the middle of an event.").arg(m_trackNumber) : QString();
    }

    TimedFile result(qint64 division) const
    {
        // With the top bit set, it counts frames of film and parts of them, and has no beats.
        const bool hasBeats = division < 0x8000;
        const qint64 frames = 256 - (division >> 8);
        const double ticksPerHalfSecond =
            (frames == 29 ? 29.97 : static_cast<double>(frames)) * static_cast<double>(division & 0xFF) / 2;
        const TempoMap tempo =
            hasBeats ? TempoMap(static_cast<double>(division), m_tempos) : TempoMap(ticksPerHalfSecond, {});
        TimedFile file{.format = "MIDI", .isGridSure = true, .end = tempo.secondsAt(m_lastTick)};
        if (hasBeats && file.end <= limits::timedSeconds)
            file.grid = tempo.grid(m_meters, m_lastTick);
        for (const auto& [tick, name] : m_markers)
            file.sections.push_back({tempo.secondsAt(tick), name});
        QHash<QString, int> uses;
        for (const auto& [source, strokes] : m_strokes) {
            const auto& [track, channel, drum] = source;
            const QString name = drum.isEmpty() ? m_trackNames.value(track, tr("Channel %1").arg(channel + 1)) : drum;
            const int use = ++uses[name.toCaseFolded()];
            NoteTrack& notes =
                file.tracks.emplace_back(NoteTrack{use > 1 ? QString("%1 %2").arg(name).arg(use) : name});
            for (const auto& [tick, strength] : strokes)
                notes.strokes.push_back({tempo.secondsAt(tick), strength});
        }
        return file;
    }

private:
    void readMeta(qint64 type, QByteArrayView data, double tick)
    {
        MidiBytes bytes(data, 0);
        if (type == 0x03 && !midiText(data).isEmpty()) {
            m_trackNames[m_trackNumber] = midiText(data);
        } else if (type == 0x06 && !midiText(data).isEmpty()) {
            m_markers.try_emplace(tick, midiText(data));
        } else if (type == 0x51 && data.size() == 3) {
            m_tempos[tick] = static_cast<double>(std::max<qint64>(1, bytes.number(3))) / 1e6;
        } else if (type == 0x58 && data.size() >= 2) {
            constexpr int mostBeatsInBar = 32;
            const auto notes = static_cast<double>(std::max<qint64>(1, bytes.number(1)));
            const double quartersEach = 4 / std::exp2(std::min<qint64>(6, bytes.number(1)));
            // Beats are quarter notes, unless a bar is no whole number of them.
            const double unit = std::fmod(notes * quartersEach, 1) == 0 ? 1 : quartersEach;
            m_meters[tick] = {std::min(mostBeatsInBar, static_cast<int>(notes * quartersEach / unit)), unit};
        }
    }

    void readChannelEvent(qint64 status, MidiBytes& track, double tick)
    {
        const qint64 kind = status & 0xF0;
        const auto channel = static_cast<int>(status & 0x0F);
        const qint64 key = track.number(1);
        const qint64 velocity = kind == 0xC0 || kind == 0xD0 ? 0 : track.number(1);
        if (kind == 0x80 || kind == 0x90)
            m_lastTick = std::max(m_lastTick, tick);
        if (kind != 0x90 || velocity == 0)
            return;
        double& strength = channel == drumChannel ? m_strokes[{0, channel, drumName(key)}][tick]
                                                  : m_strokes[{m_trackNumber, channel, {}}][tick];
        strength = std::clamp(static_cast<double>(velocity) / 127, strength, 1.0);
    }

    int m_trackNumber = 0;
    double m_lastTick = 0;
    QHash<int, QString> m_trackNames;
    std::map<double, QString> m_markers;
    std::map<double, double> m_tempos;
    std::map<double, Meter> m_meters;
    std::map<std::tuple<int, int, QString>, std::map<double, double>>
        m_strokes; ///< by track, channel and drum; then by tick
};

} // namespace

ReadTimedFile readMidi(const QByteArray& bytes)
{
    const auto refuse = [](const QString& why) { return failure(errorAt({}, why)); };
    MidiBytes file(bytes, 0);
    file.take(4);
    MidiBytes header(file.take(file.number(4)), 0);
    const qint64 format = header.number(2);
    const qint64 tracks = header.number(2);
    const qint64 division = header.number(2);
    if (header.isCutOff() || (division < 0x8000 ? division : division & 0xFF) == 0)
        return refuse(tr("The MIDI file's header is damaged."));
    if (format > 1 && tracks > 1)
        return refuse(tr("This MIDI file holds several separate sequences. Save it as format 0 or 1."));
    MidiReader reader;
    for (qint64 track = 0; track < tracks;) {
        const bool isTrack = file.take(4) == "MTrk";
        const qint64 size = file.number(4);
        const qsizetype offset = file.offset();
        const QByteArrayView chunk = file.take(size);
        if (file.isCutOff())
            return refuse(tr("The MIDI file is cut off in track %1 of %2.").arg(track + 1).arg(tracks));
        if (const QString problem = isTrack ? reader.readTrack({chunk, offset}) : QString(); !problem.isEmpty())
            return refuse(problem);
        track += isTrack ? 1 : 0;
    }
    constexpr size_t mostGridPoints = 10000;
    TimedFile result = reader.result(division);
    if (result.grid.size() > mostGridPoints)
        return refuse(tr("Its tempo changes more often than the limit of 10,000 times."));
    return result;
}

} // namespace throughline
