#include "dialogs/file_kinds.h"

#include "core/result.h"
#include "session/settings.h"

#include <QFileDialog>

namespace throughline {
namespace {

struct FileKind {
    Asset asset;
    QString name;
    QStringList extensions;
};

std::vector<FileKind> fileKinds()
{
    const QStringList sound{"wav", "flac", "ogg", "oga", "opus", "mp3", "m4a", "aiff", "aif"};
    return {{Asset::Music, tr("Songs"), sound},
            {Asset::Sound, tr("Sounds"), sound},
            {Asset::Texture, tr("Pictures"), {"png", "jpg", "jpeg"}},
            {Asset::Shape, tr("Shapes"), {"obj"}},
            {Asset::Shader, tr("Shaders"), {"fs", "frag", "glsl", "isf"}},
            {Asset::Words, tr("Word lists"), {"txt"}}};
}

} // namespace

QString askForFile(QWidget* parent, Asset kind)
{
    const std::vector<FileKind> kinds = fileKinds();
    const FileKind& wanted = *std::ranges::find(kinds, kind, &FileKind::asset);
    Settings settings;
    const QString file = QFileDialog::getOpenFileName(
        parent, kind == Asset::Music ? tr("Choose a song") : tr("Choose a file"),
        settings.value("editor/assetFolder", QDir::homePath()).toString(),
        wanted.name + " (*." + wanted.extensions.join(" *.") + ");;" + tr("All files (*)"));
    if (!file.isEmpty())
        settings.setValue("editor/assetFolder", QFileInfo(file).path());
    return file;
}

Asset assetKindOf(const QString& path)
{
    for (const FileKind& kind : fileKinds()) {
        if (kind.extensions.contains(QFileInfo(path).suffix().toLower()))
            return kind.asset;
    }
    return Asset::None;
}

} // namespace throughline
