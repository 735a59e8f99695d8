#include "output/pack_writer.h"

#include "audio/decoder.h"
#include "audio/ogg_encoder.h"
#include "core/folder_part.h"
#include "core/spelling.h"
#include "core/staging.h"
#include "level/assets.h"
#include "level/format_version.h"
#include "level/level_limits.h"
#include "level/shader_file.h"
#include "level/writer.h"
#include "output/photo_metadata.h"
#include "pack/entry_names.h"
#include "pack/zip_file.h"

#include <QDir>

#include <map>

namespace throughline {
namespace {

struct Gathered {
    QByteArray level;
    std::map<QString, QString> sources;    ///< by their names in the pack
    std::map<QString, QByteArray> cleaned; ///< by their sources: pictures without their metadata, and converted sounds
    QString levelEntry = levelEntryName;
};

Result<QByteArray> levelBytes(const QJsonObject& document)
{
    QByteArray bytes = writeLevel(withFormatRaised(document));
    if (bytes.size() > limits::textFileBytes)
        return failure(tr("Saved, the level would be over the limit of 16 MiB."));
    return bytes;
}

Result<Gathered> withCleanPictures(Gathered gathered, const QJsonObject& document, const QString& folder)
{
    QSet<QString> seen;
    const std::vector<AssetUse> named = assetsOf(document);
    std::vector<AssetUse> uses = named;
    for (const AssetUse& use : named) {
        for (const ShaderCompanion& companion : companionsOf(use, folder)) {
            if (companion.isPicture())
                uses.push_back({use.path, Asset::Texture, companion.path});
        }
    }
    for (const AssetUse& use : uses) {
        QFile file(resolveAsset(folder, use.file));
        if (use.kind != Asset::Texture || seen.contains(file.fileName()) || !file.open(QIODevice::ReadOnly))
            continue;
        seen.insert(file.fileName());
        const QByteArray picture = file.readAll();
        const auto clean = withoutMetadata(picture);
        if (!clean)
            return failure(use.path.text() + ": " + quote(use.file) + ": " + clean.error());
        if (*clean != picture)
            gathered.cleaned[file.fileName()] = *clean;
    }
    return gathered;
}

/// A file beside or below the level keeps its path. Any other goes into "files".
QString freeEntryName(const QString& file, EntryNames& taken)
{
    if (QString kept = cleanEntryName(file); faultOfEntryName(kept).isEmpty() && taken.add(kept))
        return kept;
    for (int number = 1;; ++number) {
        QString name = (number == 1 ? QString("files/") : QString("files-%1/").arg(number)) + fitFileName(file);
        if (taken.add(name))
            return name;
    }
}

bool needsConverting(const AssetUse& use, const QString& source)
{
    return (use.kind == Asset::Music || use.kind == Asset::Sound) && needsSystemCodec(source);
}

Result<Gathered> gather(const QJsonObject& document, const QString& folder, const ProgressCallback& progress)
{
    Gathered gathered;
    EntryNames taken;
    taken.add(levelEntryName);
    std::map<QString, QString> names;
    QJsonValue packed = document;
    zip_uint64_t bytes = 0;
    for (const AssetUse& use : assetsOf(document)) {
        const QFileInfo source(resolveAsset(folder, use.file));
        if (!source.isFile() || !source.isReadable())
            return failure(tr("%1: the file %2 is missing or can't be read.").arg(use.path.text(), quote(use.file)));
        QString& name = names[source.filePath()];
        if (name.isEmpty()) {
            const bool converts = needsConverting(use, source.filePath());
            if (converts) {
                const auto ogg = convertedToOgg(source.filePath(), progress);
                if (!ogg)
                    return failure(use.path.text() + ": " + ogg.error());
                gathered.cleaned[source.filePath()] = *ogg;
            }
            name = freeEntryName(converts ? use.file + ".ogg" : use.file, taken);
            gathered.sources[name] = source.filePath();
            bytes += source.size();
            for (const ShaderCompanion& companion : companionsOf(use, folder)) {
                const QString& path = companion.path;
                const QString copy = companion.besideCopy(name);
                const auto known = gathered.sources.find(copy);
                if (known != gathered.sources.end() ? known->second != path
                                                    : !faultOfEntryName(copy).isEmpty() || !taken.add(copy))
                    return failure(
                        tr("%1: its file %2 can't keep its name in a pack. Give the shader a folder of its own.")
                            .arg(use.path.text(), quote(copy)));
                gathered.sources[copy] = path;
                names.try_emplace(path, copy);
                bytes += QFileInfo(path).size();
            }
        }
        packed = withValue(packed, use.path, asFileName(name));
    }
    const auto level = levelBytes(packed.toObject());
    if (!level)
        return failure(level.error());
    gathered.level = *level;
    if (bytes + gathered.level.size() > mostUnpackedBytes || names.size() >= mostPackEntries)
        return failure(tr("The level and its files are over a pack's limits of 2 GiB and 10,000 files."));
    return withCleanPictures(std::move(gathered), document, folder);
}

/// Adds each sound that needs it as Ogg Vorbis, and gives the level that uses those. The originals stay in the pack.
Result<QJsonObject> addConvertedSounds(Gathered& gathered, const FoundLevel& pack, const ProgressCallback& progress)
{
    EntryNames taken;
    taken.add(pack.levelEntry);
    for (const auto& [name, source] : pack.otherEntries)
        taken.add(name);
    const QString levelFolder = folderPart(pack.levelEntry);
    std::map<QString, QString> names;
    QJsonValue packed = pack.file.document;
    for (const AssetUse& use : assetsOf(pack.file.document)) {
        const QString source = resolveAsset(pack.folder, use.file);
        if (!needsConverting(use, source))
            continue;
        QString& name = names[source];
        if (name.isEmpty()) {
            const auto ogg = convertedToOgg(source, progress);
            if (!ogg)
                return failure(use.path.text() + ": " + ogg.error());
            name = freeEntryName(levelFolder + use.file + ".ogg", taken);
            gathered.sources[name] = name;
            gathered.cleaned[name] = *ogg;
        }
        packed = withValue(packed, use.path, QDir(u'/' + levelFolder).relativeFilePath(u'/' + name));
    }
    return packed.toObject();
}

/// Stored, since compressors differ between machines, and songs and pictures are compressed already.
bool addEntry(zip_t* zip, const QString& name, zip_source_t* source)
{
    // In the zip format's own terms, which know no time zone: noon on 1 January 2000.
    constexpr zip_uint16_t time = 12U << 11U;
    constexpr zip_uint16_t date = 20U << 9U | 1U << 5U | 1U;
    constexpr zip_uint32_t plainFile = 0100644U << 16U;
    // Told that a plain ASCII name is UTF-8, some versions of libzip flag it so and others do not.
    const zip_flags_t encoding = name.toUtf8().size() == name.size() ? ZIP_FL_ENC_GUESS : ZIP_FL_ENC_UTF_8;
    const zip_int64_t index = source != nullptr ? zip_file_add(zip, qUtf8Printable(name), source, encoding) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(zip, index, ZIP_CM_STORE, 0) == 0 &&
           zip_file_set_dostime(zip, index, time, date, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, plainFile) == 0;
}

/// libzip writes another file, and moves that to the path.
Result<void> writeZip(const Gathered& gathered, const QString& path, const ProgressCallback& progress)
{
    struct Watch {
        const ProgressCallback& progress;
        bool isCancelled = false;
    } watch{progress};
    auto opened = openZip(path, ZIP_CREATE | ZIP_TRUNCATE);
    if (!opened)
        return failure(cannotWrite(path, opened.error()));
    zip_t* zip = opened->get();
    zip_register_progress_callback_with_state(
        zip, 0.01,
        [](zip_t*, double share, void* state) {
            auto& watched = *static_cast<Watch*>(state);
            watched.isCancelled |= watched.progress && !watched.progress(share);
        },
        nullptr, &watch);
    zip_register_cancel_callback_with_state(
        zip, [](zip_t*, void* state) { return static_cast<Watch*>(state)->isCancelled ? 1 : 0; }, nullptr, &watch);

    const auto sourceOf = [zip](const QByteArray& bytes) {
        return zip_source_buffer(zip, bytes.constData(), bytes.size(), 0);
    };
    bool good = addEntry(zip, gathered.levelEntry, sourceOf(gathered.level));
    for (const auto& [name, source] : gathered.sources) {
        good =
            good && addEntry(zip, name,
                             gathered.cleaned.contains(source) ? sourceOf(gathered.cleaned.at(source))
                                                               : zip_source_file(zip, qUtf8Printable(source), 0, -1));
    }
    if (!good || zip_close(zip) != 0)
        return failure(cannotWrite(path, QString::fromLocal8Bit(zip_strerror(zip))));
    // Closing has freed it.
    std::ignore = opened->release();
    return {};
}

} // namespace

Result<void> writePack(const QJsonObject& document, const QString& folder, const QString& path,
                       const ProgressCallback& progress, const AllowedFiles& allowed)
{
    if (const QStringList outside = outsideFiles(assetsOf(document), folder, allowed); !outside.isEmpty())
        return failure(outsideMessage(outside));
    return gather(document, folder, progress).and_then([&](const Gathered& gathered) {
        return writeZip(gathered, path, progress);
    });
}

Result<void> rewritePack(const FoundLevel& pack, const QString& path, PackedSounds sounds,
                         const ProgressCallback& progress)
{
    const QJsonObject& document = pack.file.document;
    Gathered whole{.sources = pack.otherEntries, .levelEntry = pack.levelEntry};
    const auto level =
        (sounds == PackedSounds::Converted ? addConvertedSounds(whole, pack, progress) : document).and_then(levelBytes);
    if (!level)
        return failure(level.error());
    whole.level = *level;
    return withCleanPictures(whole, document, pack.folder).and_then([&](const Gathered& gathered) {
        return writeZip(gathered, path, progress);
    });
}

} // namespace throughline
