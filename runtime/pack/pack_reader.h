// Reads a pack from anyone: nothing of it is written before all of it has been found harmless and whole.
#pragma once

#include "pack/pack.h"
#include "pack/zip_file.h"

#include <QSet>

namespace throughline {

class PackReader {
public:
    /// Checks the entries' names, kinds and sizes, and the paths that the level names. Where those lead above the
    /// level's folder, the level moves to the top of the pack; they follow that, and any name that had to be shortened.
    static Result<PackReader, Diagnostic> open(const QString& path);

    const LevelFile& level() const { return m_level; }
    const QString& levelName() const { return m_levelName; }
    QStringList entryNames() const;

    /// Whether the folder has each file, byte for byte. False if cancelled.
    bool isUnpackedIn(const QString& folder, const ProgressCallback& progress) const;
    /// The folder must be new or empty.
    Result<void> unpackInto(const QString& folder, const ProgressCallback& progress) const;

private:
    struct Entry {
        zip_uint64_t index = 0;
        QString name;
        qint64 size = 0;
        bool isLink = false;
        bool hasUnknownEncoding = false;
        QByteArray rewritten; ///< if not empty, what is read in place of its own bytes
    };
    /// An error from it ends the reading.
    using Sink = std::function<Result<void>(QByteArrayView)>;

    explicit PackReader(ZipFile zip) : m_zip(std::move(zip)) {}

    Result<void> listEntries();
    Result<QByteArray> readLevelEntry();
    Result<QSet<QString>, Diagnostic> findUsedEntries() const;
    Result<void> settleEntries(const QSet<QString>& used);
    void pointLevelAtEntries();
    QString entryNameOf(const QString& file) const;
    Result<void> read(const Entry& entry, const Sink& sink) const;
    Result<void> copyOut(const Entry& entry, const QString& path, const Sink& count) const;

    ZipFile m_zip;
    std::vector<Entry> m_entries;
    zip_uint64_t m_bytes = 0;
    QString m_levelName;
    LevelFile m_level;
};

} // namespace throughline
