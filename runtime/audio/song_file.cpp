#include "audio/song_file.h"

#include "core/random.h"

#include <QDataStream>
#include <QFileDevice>

#include <algorithm>

namespace throughline {
namespace {

constexpr qint64 bytesPerFrame = 2 * sizeof(float);

/// In this computer's byte order: a cache is not for moving.
struct SongTrailer {
    qint64 version = songFileVersion;
    qint64 frames = 0;
    qint64 cutOff = 0;
    qint64 featureRows = 0;
    qint64 peaks = 0;
    qint64 bandRows = 0;
    qint64 findingBytes = 0;
};

/// Hands each number of the grid and the shape to `transfer`, which writes or reads it.
template <class Analysis, class Transfer>
void forEachFinding(Analysis& analysis, const Transfer& transfer)
{
    const auto list = [&](auto& items, const auto& each) {
        auto count = static_cast<quint32>(items.size());
        transfer(count);
        if constexpr (!std::is_const_v<Analysis>)
            items.resize(count);
        std::ranges::for_each(items, each);
    };
    const auto point = [&](auto& each) { transfer(each.at, each.bpm, each.beatsPerBar); };
    transfer(analysis.proposal.confidence, analysis.proposal.barConfidence);
    list(analysis.proposal.points, point);
    list(analysis.proposal.others, [&](auto& other) {
        transfer(other.kind, other.beatsLater);
        list(other.points, point);
    });
    list(analysis.shape.sections, [&](auto& section) { transfer(section.at, section.kind, section.energy); });
    list(analysis.shape.attacks, [&](auto& attack) { transfer(attack.at, attack.strength, attack.isSalient); });
}

template <class T>
bool writeItems(QFileDevice& file, const T* items, qint64 count)
{
    const qint64 size = count * sizeof(T);
    return size == 0 || file.write(reinterpret_cast<const char*>(items), size) == size;
}

template <class T>
bool readItems(QFileDevice& file, T* items, qint64 count)
{
    const qint64 size = count * sizeof(T);
    return size == 0 || file.read(reinterpret_cast<char*>(items), size) == size;
}

template <class T>
bool readVector(QFileDevice& file, std::vector<T>& items, qint64 count)
{
    if (count < 0 || count > file.size() / static_cast<qint64>(sizeof(T)))
        return false;
    items.resize(count);
    return readItems(file, items.data(), count);
}

std::optional<quint64> checksumOf(QFileDevice& file, qint64 size, const ProgressCallback& progress)
{
    constexpr qint64 blockSize = 1 << 18;
    if (!file.seek(0))
        return {};
    std::array<quint64, 4> lanes{}; // independent, so that the processor overlaps them
    std::vector<quint64> words;
    for (qint64 done = 0; done < size; done += blockSize) {
        words.assign(blockSize / sizeof(quint64), 0);
        if (!readItems(file, reinterpret_cast<char*>(words.data()), std::min(blockSize, size - done)))
            return {};
        for (size_t i = 0; i < words.size(); ++i)
            lanes[i % lanes.size()] = mixBits(lanes[i % lanes.size()], words[i]);
        if (progress && !progress(static_cast<double>(done) / size))
            return {};
    }
    return mixBits(mixBits(lanes[0], lanes[1]), mixBits(lanes[2], lanes[3]));
}

} // namespace

bool appendSamples(QFileDevice& file, std::span<const float> stereo)
{
    return writeItems(file, stereo.data(), std::ssize(stereo));
}

void readSamples(QFileDevice& file, qint64 frames, qint64 firstFrame, std::span<float> stereo)
{
    std::ranges::fill(stereo, 0.0F);
    if (firstFrame >= frames)
        return;
    const qint64 from = std::max<qint64>(0, firstFrame);
    const qint64 to = std::min<qint64>(frames, firstFrame + std::ssize(stereo) / 2);
    if (from < to && file.seek(from * bytesPerFrame))
        readItems(file, stereo.data() + (from - firstFrame) * 2, (to - from) * 2);
}

bool appendRecord(QFileDevice& file, const SongRecord& record)
{
    const auto& [features, peaks, bandPowers, proposal, shape] = record.analysis;
    QByteArray findings;
    QDataStream stream(&findings, QIODevice::WriteOnly);
    forEachFinding(record.analysis, [&](const auto&... values) { (stream << ... << values); });
    const SongTrailer trailer{.frames = record.decoded.frames,
                              .cutOff = record.decoded.cutOff,
                              .featureRows = std::ssize(features.rows),
                              .peaks = std::ssize(peaks),
                              .bandRows = std::ssize(bandPowers),
                              .findingBytes = findings.size()};
    const bool written =
        file.seek(trailer.frames * bytesPerFrame) && writeItems(file, features.rows.data(), trailer.featureRows) &&
        writeItems(file, peaks.data(), trailer.peaks) && writeItems(file, bandPowers.data(), trailer.bandRows) &&
        writeItems(file, findings.data(), trailer.findingBytes) && writeItems(file, &trailer, 1);
    const auto checksum = written ? checksumOf(file, file.pos(), {}) : std::nullopt;
    return checksum && file.seek(file.size()) && writeItems(file, &*checksum, 1) && file.flush();
}

std::optional<SongRecord> readRecord(QFileDevice& file, const ProgressCallback& progress)
{
    SongTrailer trailer;
    quint64 checksum = 0;
    const qint64 checkedSize = file.size() - static_cast<qint64>(sizeof checksum);
    const qint64 trailerStart = checkedSize - static_cast<qint64>(sizeof trailer);
    if (trailerStart < 0 || !file.seek(trailerStart) || !readItems(file, &trailer, 1) ||
        !readItems(file, &checksum, 1) || trailer.version != songFileVersion ||
        checksumOf(file, checkedSize, progress) != checksum)
        return {};

    SongRecord record{{trailer.frames, trailer.cutOff != 0}};
    auto& [features, peaks, bandPowers, proposal, shape] = record.analysis;
    std::vector<char> findings;
    if (!file.seek(trailer.frames * bytesPerFrame) || !readVector(file, features.rows, trailer.featureRows) ||
        !readVector(file, peaks, trailer.peaks) || !readVector(file, bandPowers, trailer.bandRows) ||
        !readVector(file, findings, trailer.findingBytes))
        return {};
    QDataStream stream(QByteArray::fromRawData(findings.data(), trailer.findingBytes));
    forEachFinding(record.analysis, [&](auto&... values) { (stream >> ... >> values); });
    return record;
}

} // namespace throughline
