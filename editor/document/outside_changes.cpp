#include "document/outside_changes.h"

#include "core/digest.h"
#include "level/shader_file.h"
#include "level/text_file.h"

#include <QFileInfo>

namespace throughline {

namespace {

QStringList assetFilesOf(const Document& document)
{
    QStringList files;
    for (const AssetUse& use : document.assets())
        files << resolveAsset(document.contents().folder, use.file);
    for (const auto& [name, shader] : document.level().shaders) {
        if (!shader.isFromFile())
            continue;
        const ShaderCode& code = shader.base->code.value();
        files << vertexPathOf(code.path);
        for (const QString& import : code.imports)
            files << code.pathOf(import);
    }
    return files;
}

} // namespace

OutsideChanges::OutsideChanges(Document& document) : m_document(document)
{
    // Other programs save in several steps.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &OutsideChanges::compare);
    // The watcher loses a folder that is removed, and never learns that it has come back.
    connect(&m_polling, &QTimer::timeout, this, [this] {
        if (stampOf(m_document.contents().path) != m_levelStamp && !m_settling.isActive())
            m_settling.start();
    });
    m_polling.start(1000);
    connect(&document, &Document::opened, this, &OutsideChanges::rememberLevel);
    connect(&document, &Document::saved, this, &OutsideChanges::rememberLevel);
    connect(&document, &Document::changed, this, [this] {
        if (assetFilesOf(m_document) != m_files)
            m_stamps = watchAssets();
    });
    rememberLevel();
}

OutsideChanges::Stamp OutsideChanges::stampOf(const QString& file)
{
    const QFileInfo info(file);
    return {info.lastModified(), info.size()};
}

void OutsideChanges::rememberLevel()
{
    m_digest = m_document.contents().digest;
    m_levelStamp = stampOf(m_document.contents().path);
    m_stamps = watchAssets();
}

/// Folders are watched too, because a file that is replaced or not there yet can't be.
OutsideChanges::Stamps OutsideChanges::watchAssets()
{
    m_files = assetFilesOf(m_document);
    Stamps stamps;
    for (const QString& file : std::as_const(m_files))
        stamps[file] = stampOf(file);
    QStringList paths;
    for (const QString& file : m_files + QStringList(m_document.contents().path)) {
        if (!file.isEmpty())
            paths << file << QFileInfo(file).path();
    }
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    paths.removeDuplicates();
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
    return stamps;
}

void OutsideChanges::compare()
{
    if (const Stamps stamps = watchAssets(); std::exchange(m_stamps, stamps) != stamps)
        m_document.reloadAssets();
    if (m_document.contents().path.isEmpty())
        return;
    m_levelStamp = stampOf(m_document.contents().path);
    const auto bytes = readLimited(m_document.contents().path);
    const std::optional<QString> digest = bytes ? std::optional(digestOf(*bytes)) : std::nullopt;
    if (digest == m_digest)
        return;
    m_digest = digest;
    if (digest)
        Q_EMIT levelChanged();
    else
        Q_EMIT levelRemoved();
}

} // namespace throughline
