#include "player/scores.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace throughline {
namespace {

constexpr int scoreFormat = 1;

} // namespace

QString scoreFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/throughline/scores.jsonl";
}

QHash<QString, std::vector<Score>> storedScores()
{
    QHash<QString, std::vector<Score>> scores;
    QFile file(scoreFile());
    for (const QByteArray& text : (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split('\n')) {
        if (const QJsonObject line = QJsonDocument::fromJson(text).object(); line["scores"] == scoreFormat)
            scores[line["level"].toString()].push_back({line["score"].toInteger(), line["outcome"] == "won",
                                                        QDateTime::fromString(line["when"].toString(), Qt::ISODate),
                                                        line["grade"].toString(), line["fullCombo"].toBool()});
    }
    for (std::vector<Score>& ofLevel : scores)
        std::ranges::stable_sort(ofLevel, std::greater(), &Score::points);
    return scores;
}

Result<void> storeScore(const QString& levelKey, const Score& score)
{
    const QJsonObject line{{"scores", scoreFormat},
                           {"level", levelKey},
                           {"score", score.points},
                           {"outcome", score.isWon ? "won" : "lost"},
                           {"grade", score.grade},
                           {"fullCombo", score.isFullCombo},
                           {"when", score.when.toUTC().toString(Qt::ISODate)}};
    QDir().mkpath(QFileInfo(scoreFile()).path());
    QFile file(scoreFile());
    // The line end comes first, so that a line that was cut off spoils no other.
    const QByteArray bytes = '\n' + QJsonDocument(line).toJson(QJsonDocument::Compact);
    if (file.open(QIODevice::Append) && file.write(bytes) == bytes.size() && file.flush())
        return {};
    return failure(tr("The score can't be kept: %1.").arg(file.errorString()));
}

} // namespace throughline
