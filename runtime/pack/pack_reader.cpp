#include "pack/pack_reader.h"

#include "core/folder_part.h"
#include "core/spelling.h"
#include "core/staging.h"
#include "level/json_reader.h"
#include "level/level_limits.h"
#include "level/signal_order.h"
#include "level/validation.h"
#include "level/writer.h"
#include "pack/entry_names.h"

#include <QDir>

namespace throughline {
namespace {

auto refused(const QString& name, const QString& fault)
{
    return failure(tr("The pack is refused: %1 %2").arg(quote(name), fault));
}

auto damaged(const QString& why)
{
    return failure(tr("The pack is damaged, or is no pack (%1). Ask for it to be sent again.").arg(why));
}

bool isLinkOrDevice(zip_t* zip, zip_uint64_t index)
{
    constexpr zip_uint32_t kindBits = 0170000;
    constexpr zip_uint32_t file = 0100000;
    constexpr zip_uint32_t folder = 0040000;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, nullptr, &attributes);
    const zip_uint32_t kind = attributes >> 16U & kindBits;
    return kind != 0 && kind != file && kind != folder;
}

QString withoutWayUp(const QString& file)
{
    QString name = cleanEntryName(file);
    while (name.startsWith(u"../"))
        name.remove(0, 3);
    return name;
}

/// Such a name is in the code page of the computer that made the zip, which the zip does not say.
bool hasUnknownEncoding(zip_t* zip, zip_uint64_t index)
{
    return qstrcmp(zip_get_name(zip, index, ZIP_FL_ENC_RAW), zip_get_name(zip, index, ZIP_FL_ENC_GUESS)) != 0;
}

/// As written, and as read once each bad value has given way to its default.
std::vector<AssetUse> everyAssetOf(const QJsonObject& document)
{
    Diagnostics unheeded;
    FormulaCache formulas;
    formulas.useTable(tableFor(document, {}, unheeded));
    std::vector<AssetUse> uses = validated(document, levelSpec(), {}, formulas, unheeded).assets;
    std::ranges::move(assetsOf(document), std::back_inserter(uses));
    return uses;
}

} // namespace

Result<PackReader, Diagnostic> PackReader::open(const QString& path)
{
    if (QFile file(path); !file.open(QIODevice::ReadOnly))
        return failure(errorAt({}, tr("The file can't be opened: %1.").arg(file.errorString())));
    auto zip = openZip(path, ZIP_RDONLY);
    if (!zip)
        return failure(errorAt({}, damaged(zip.error()).value()));
    PackReader reader(std::move(*zip));
    const auto bytes = reader.listEntries().and_then([&] { return reader.readLevelEntry(); });
    if (!bytes)
        return failure(errorAt({}, bytes.error()));
    const auto level = readLevel(*bytes);
    if (!level)
        return failure(level.error());

    reader.m_level = *level;
    const auto used = reader.findUsedEntries();
    if (!used) {
        Diagnostics faults{used.error()};
        locate(faults, level->text);
        return failure(faults.front());
    }
    if (const auto settled = reader.settleEntries(*used); !settled)
        return failure(errorAt({}, settled.error()));
    reader.pointLevelAtEntries();
    return reader;
}

QString PackReader::entryNameOf(const QString& file) const
{
    const QString folder = folderPart(m_levelName);
    const bool isRooted = file.startsWith(u'/') || file.contains(u':');
    return cleanEntryName(isRooted ? file : folder + file);
}

/// Their folded names.
Result<QSet<QString>, Diagnostic> PackReader::findUsedEntries() const
{
    QSet<QString> present;
    for (const Entry& entry : m_entries)
        present << foldedName(entry.name);
    const bool hasUnknownNames = std::ranges::any_of(m_entries, &Entry::hasUnknownEncoding);
    QSet<QString> used{foldedName(m_levelName)};
    for (const AssetUse& use : everyAssetOf(m_level.document)) {
        const QString name = entryNameOf(use.file);
        // The folders above the level are not its maker's to name, and are made fit.
        QString fault = leavesPack(name) ? faultOfEntryName(name) : faultOfEntryName(withoutWayUp(use.file));
        if (fault.isEmpty() && use.file.contains(u'\\'))
            fault = tr("has a backslash.");
        if (fault.isEmpty() && hasUnknownNames && !present.contains(foldedName(name)) &&
            name.toUtf8().size() != name.size())
            fault = tr("can't be found, since the zip's names are in an unknown encoding. Export the pack from the "
                       "editor, or zip it with UTF-8 names.");
        if (!fault.isEmpty())
            return failure(errorAt(use.path, refused(use.file, fault).value()));
        used << foldedName(name);
    }
    return used;
}

/// What the level doesn't use is in nobody's way: if it can't be unpacked as it is, it gets another name, or is left
/// out if it holds nothing.
Result<void> PackReader::settleEntries(const QSet<QString>& used)
{
    const auto isUsed = [&](const Entry& entry) { return used.contains(foldedName(entry.name)); };
    std::ranges::stable_partition(m_entries, isUsed);
    EntryNames taken;
    std::vector<Entry> settled;
    for (Entry entry : m_entries) {
        const bool isNeeded = isUsed(entry);
        const auto liesBelow = [folder = entry.name + u'/'](const Entry& other) {
            return other.name.startsWith(folder);
        };
        if (entry.isLink && (isNeeded || std::ranges::any_of(m_entries, liesBelow)))
            return refused(entry.name, tr("is a link or a device, and a pack may hold only files."));
        const QString fit = fitEntryName(entry.name);
        if (entry.isLink || (!isNeeded && entry.size == 0 && fit != entry.name))
            continue;
        entry.name = fit;
        for (qsizetype number = std::ssize(settled); !taken.add(entry.name); ++number) {
            if (isNeeded)
                return refused(fit, tr("is in it twice."));
            entry.name = QString("other-%1/").arg(number) + fitFileName(fit);
        }
        settled.push_back(entry);
    }
    m_entries = std::move(settled);
    return {};
}

void PackReader::pointLevelAtEntries()
{
    const std::vector<AssetUse> uses = everyAssetOf(m_level.document);
    const bool moves = std::ranges::any_of(uses, [](const AssetUse& use) { return !staysInside(use.file); });
    QJsonValue document = m_level.document;
    for (const AssetUse& use : assetsOf(m_level.document)) {
        const QString clean = cleanEntryName(use.file);
        if (const QString name = fitEntryName(moves ? entryNameOf(use.file) : clean); moves || name != clean)
            document = withValue(document, use.path, asFileName(name));
    }
    m_levelName = fitEntryName(m_levelName);
    if (document == m_level.document && !moves)
        return;
    m_level.document = document.toObject();
    Entry& entry = *std::ranges::find(m_entries, m_levelName, &Entry::name);
    if (moves)
        m_levelName = entry.name = levelEntryName;
    entry.rewritten = writeLevel(m_level.document);
    entry.size = entry.rewritten.size();
}

Result<void> PackReader::listEntries()
{
    const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
    if (count > mostPackEntries)
        return failure(tr("The pack is refused: it has more than the limit of 10,000 entries."));
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(m_zip.get(), index, 0, &stat) != 0)
            return damaged(QString::fromLocal8Bit(zip_strerror(m_zip.get())));
        const QString written = QString::fromUtf8(stat.name);
        const QString name = cleanEntryName(written);
        const bool isFolder = written.endsWith(u'/') || written.endsWith(u'\\');
        if (leavesPack(name))
            return refused(written, faultOfEntryName(name));
        if (isFolder)
            continue;
        if (stat.size > mostUnpackedBytes - m_bytes)
            return failure(tr("The pack is refused: unpacked, it would be over the limit of 2 GiB."));
        m_bytes += stat.size;
        m_entries.push_back({stat.index, name, static_cast<qint64>(stat.size), isLinkOrDevice(m_zip.get(), index),
                             hasUnknownEncoding(m_zip.get(), index)});
    }
    return {};
}

Result<QByteArray> PackReader::readLevelEntry()
{
    // A folder that someone has zipped by hand will do too. macOS adds a "._" file for each real one.
    std::vector<Entry> levels;
    std::ranges::copy_if(m_entries, std::back_inserter(levels), [](const Entry& entry) {
        return entry.name.endsWith(u".level.json", Qt::CaseInsensitive) &&
               !QFileInfo(entry.name).fileName().startsWith(u"._");
    });
    if (const auto main = std::ranges::find(m_entries, levelEntryName, &Entry::name); main != m_entries.end())
        levels = {*main};
    if (levels.size() != 1)
        return failure(
            tr("A pack holds one file whose name ends in .level.json, and this one holds %1.").arg(levels.size()));
    if (levels.front().size > limits::textFileBytes)
        return refused(levels.front().name, tr("is over a level's limit of 16 MiB."));
    m_levelName = levels.front().name;
    QByteArray bytes;
    const Sink keep = [&](QByteArrayView block) {
        bytes.append(block);
        return Result<void>();
    };
    return read(levels.front(), keep).map([&] { return bytes; });
}

Result<void> PackReader::read(const Entry& entry, const Sink& sink) const
{
    if (!entry.rewritten.isEmpty())
        return sink(entry.rewritten);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), entry.index, 0),
                                                                 zip_fclose);
    if (!file)
        return damaged(entry.name + ": " + QString::fromLocal8Bit(zip_strerror(m_zip.get())));
    QByteArray block(1 << 18, Qt::Uninitialized);
    for (qint64 left = entry.size;;) {
        const zip_int64_t count = zip_fread(file.get(), block.data(), block.size());
        if (count < 0)
            return damaged(entry.name + ": " + QString::fromLocal8Bit(zip_file_strerror(file.get())));
        if (count > left || (count == 0 && left > 0))
            return refused(entry.name, tr("is not of the size that the pack says."));
        if (count == 0)
            return {};
        left -= count;
        if (auto taken = sink({block.constData(), count}); !taken)
            return taken;
    }
}

Result<void> PackReader::copyOut(const Entry& entry, const QString& path, const Sink& count) const
{
    QFile file(path);
    const auto unless = [&](bool good) {
        return good ? Result<void>()
                    : failure(tr("%1 can't be unpacked: %2.").arg(quote(entry.name), file.errorString()));
    };
    QDir().mkpath(QFileInfo(path).path());
    const Sink write = [&](QByteArrayView block) {
        return unless(file.write(block.data(), block.size()) == block.size()).and_then([&] { return count(block); });
    };
    return unless(file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        .and_then([&] { return read(entry, write); })
        .and_then([&] { return unless(file.flush()); });
}

QStringList PackReader::entryNames() const
{
    QStringList names;
    std::ranges::transform(m_entries, std::back_inserter(names), &Entry::name);
    return names;
}

bool PackReader::isUnpackedIn(const QString& folder, const ProgressCallback& progress) const
{
    return std::ranges::all_of(m_entries, [&](const Entry& entry) {
        QFile file(folder + u'/' + entry.name);
        const Sink compare = [&](QByteArrayView block) {
            return file.read(block.size()) == block && progress(0) ? Result<void>() : failure(QString());
        };
        return liesInside(folder, file.fileName()) && QFileInfo(file).isFile() && file.size() == entry.size &&
               file.open(QIODevice::ReadOnly) && read(entry, compare).has_value();
    });
}

Result<void> PackReader::unpackInto(const QString& folder, const ProgressCallback& progress) const
{
    double done = 0;
    const Sink count = [&](QByteArrayView block) {
        done += static_cast<double>(block.size());
        return !progress || progress(done / 2 / static_cast<double>(m_bytes)) ? Result<void>()
                                                                              : failure(tr("Unpacking was cancelled."));
    };
    // An entry can lie about its size, and only reading it shows that.
    for (const Entry& entry : m_entries) {
        if (auto whole = read(entry, count); !whole)
            return whole;
    }
    const auto staging = Staging::beside(folder);
    if (!staging)
        return failure(staging.error());
    for (const Entry& entry : m_entries) {
        if (auto copied = copyOut(entry, staging->path() + u'/' + entry.name, count); !copied)
            return copied;
    }
    return staging->commit();
}

} // namespace throughline
