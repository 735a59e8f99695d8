// The files that a level names, and where they are on disk.
#pragma once

#include "level/key_spec.h"

namespace throughline {

struct AssetUse {
    JsonPath path;
    Asset kind = Asset::None;
    QString file; ///< as the level has it

    bool operator==(const AssetUse&) const = default;
};

/// Whether a key's value is a path, and not the name of something built in.
bool namesFile(const QString& value, const KeySpec& spec);

/// Without a dot or a slash, a path would be taken for the name of something built in, so it gets "./".
QString asFileName(const QString& path);

/// Whether a path from a folder stays within it.
bool staysInside(const QString& path);
std::vector<AssetUse> assetsOf(const QJsonValue& document);

/// An absolute path. Like Windows and macOS, it overlooks letter case and how accents are composed.
QString resolveAsset(const QString& folder, const QString& file);
/// The folder that the paths of a level at that path are relative to. Through links, it is the real one, unless more of
/// its files are found beside a link.
QString folderOfLevel(const QString& path, const QJsonValue& document);
/// Where each file is that the level names.
QStringList assetPaths(const QJsonValue& document, const QString& folder);

} // namespace throughline
