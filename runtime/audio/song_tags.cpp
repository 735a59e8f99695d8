#include "audio/song_tags.h"

#include <QFile>

#include <fileref.h>
#include <tag.h>
#include <tfilestream.h>

namespace throughline {

SongTags readSongTags(const QString& path)
{
    constexpr int longest = 200;
#ifdef Q_OS_WIN
    const std::wstring name = path.toStdWString();
#else
    const std::string name = QFile::encodeName(path).toStdString();
#endif
    constexpr bool isReadOnly = true;
    TagLib::FileStream stream(name.c_str(), isReadOnly);
    const TagLib::FileRef file(&stream, false);
    if (file.isNull() || file.tag() == nullptr)
        return {};
    const auto line = [](const TagLib::String& text) {
        return QString::fromStdString(text.to8Bit(true)).simplified().left(longest);
    };
    return {line(file.tag()->title()), line(file.tag()->artist())};
}

} // namespace throughline
