#include "audio/song_tags.h"

#include <QFile>

#include <asffile.h>
#include <fileref.h>
#include <flacfile.h>
#include <mp4file.h>
#include <mpegfile.h>
#include <tfilestream.h>

namespace throughline {
namespace {

TagLib::FileStream tagStream(const QString& path)
{
    constexpr bool isReadOnly = true;
#ifdef Q_OS_WIN
    return {path.toStdWString().c_str(), isReadOnly};
#else
    return {QFile::encodeName(path).constData(), isReadOnly};
#endif
}

QString tagLine(const TagLib::String& text)
{
    constexpr int longest = 200;
    return QString::fromStdString(text.to8Bit(true)).simplified().left(longest);
}

} // namespace

SongTags readSongTags(const QString& path)
{
    TagLib::FileStream stream = tagStream(path);
    const TagLib::FileRef file(&stream, false);
    if (file.isNull() || file.tag() == nullptr)
        return {};
    return {tagLine(file.tag()->title()), tagLine(file.tag()->artist())};
}

SoundFileKind soundFileKind(const QString& path)
{
    TagLib::FileStream stream = tagStream(path);
    if (TagLib::MP4::File::isSupported(&stream))
        return SoundFileKind::Mp4;
    if (TagLib::FLAC::File::isSupported(&stream))
        return SoundFileKind::Flac;
    if (TagLib::ASF::File::isSupported(&stream))
        return SoundFileKind::WindowsMedia;
    return TagLib::MPEG::File::isSupported(&stream) ? SoundFileKind::Mp3 : SoundFileKind::Other;
}

Mp4Lengths mp4Lengths(const QString& path)
{
    TagLib::FileStream stream = tagStream(path);
    const TagLib::MP4::File file(&stream);
    if (!file.isValid() || file.audioProperties() == nullptr || file.audioProperties()->sampleRate() <= 0)
        return {};
    const QStringList counts =
        tagLine(file.tag()->item("----:com.apple.iTunes:iTunSMPB").toStringList().toString()).split(u' ');
    const auto seconds = [&](int index) {
        return static_cast<double>(counts.value(index).toULongLong(nullptr, 16)) / file.audioProperties()->sampleRate();
    };
    return {file.audioProperties()->lengthInMilliseconds() / 1000.0, seconds(1), seconds(3), seconds(2)};
}

} // namespace throughline
