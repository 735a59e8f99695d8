#include "player/song_levels.h"

#include "core/digest.h"
#include "dialogs/draft_dialog.h"
#include "level/saving.h"
#include "level/writer.h"
#include "style/controls.h"
#include "style/questions.h"
#include "style/with_progress.h"

#include <QDir>
#include <QStandardPaths>

namespace throughline {
namespace {

/// The same song and choices give the same path, and so the level that is there already, with its scores.
QString pathFor(const DraftOrder& order)
{
    constexpr int digits = 8;
    QJsonObject level = order.rough.document;
    level.remove(keyOf(&Level::music));
    const QString folder = fileNameFor(level[keyOf(&Level::name)].toString()).left(60);
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/throughline/songs/" + folder +
           u'/' + modeName(order.choices.mode) + u'-' + digestOf(writeLevel(level)).right(digits) + ".level.json";
}

} // namespace

QString makeLevelOfSong(QWidget* window, const QString& song)
{
    const std::optional<DraftOrder> order = askForDraft(window, {.song = song});
    if (!order)
        return {};
    QString path = pathFor(*order);
    if (QFileInfo::exists(path))
        return path;
    const auto saved = unlessCancelled(window, tr("Bots are trying the level…"), [&](const ProgressCallback& progress) {
        return tunedDraft(order->source, order->choices, progress).and_then([&](const Draft& draft) {
            const QString folder = QFileInfo(path).path();
            QDir().mkpath(folder);
            return saveWithAssets({draft.document, {}, folder, {song}}, path);
        });
    });
    if (saved && !*saved)
        tell(window, tr("No level can be made"), saved->error());
    return saved && *saved ? path : QString();
}

} // namespace throughline
