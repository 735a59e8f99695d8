#include "authoring/built_in_content.h"

#include "level/text_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace throughline {

std::vector<QJsonObject> builtInLooks()
{
    std::vector<QJsonObject> looks;
    for (const QFileInfo& file : QDir(":/looks").entryInfoList(QDir::Files, QDir::Name))
        looks.push_back(QJsonDocument::fromJson(readLimited(file.filePath()).value()).object());
    return looks;
}

std::vector<NamedPiece> builtInPieces()
{
    std::vector<NamedPiece> pieces;
    for (const QJsonValue piece : QJsonDocument::fromJson(readLimited(":/pieces.json").value()).array())
        pieces.push_back(
            {piece["name"].toString(), piece["help"].toString(), Cells(piece["rows"].toVariant().toStringList())});
    return pieces;
}

} // namespace throughline
