#include "dialogs/run_words.h"

#include "style/controls.h"

#include <QLocale>

namespace throughline {

QString levelNameOf(const Run& run)
{
    const QString name = run.level[keyOf(&Level::name)].toString();
    const QString title = name.isEmpty() ? tr("Untitled") : name;
    return run.difficulty == normalName ? title : tr("%1 (%2)").arg(title, run.difficulty);
}

QString startOf(const Run& run)
{
    const QDateTime local = run.started.toLocalTime();
    return local.date() == QDate::currentDate() ? QLocale().toString(local.time(), "HH:mm")
                                                : local.toString("yyyy-MM-dd HH:mm");
}

QString playerOf(const Run& run)
{
    if (run.isOwn())
        return tr("You");
    return !run.bot.isEmpty() ? tr("The %1 bot").arg(run.bot)
                              : (run.tester.isEmpty() ? tr("Someone else") : run.tester);
}

QString endOf(const Run& run)
{
    const QStringList ends{tr("Left at %1"), tr("Won at %1"), tr("Lost at %1")};
    return (run.result ? ends[static_cast<int>(run.result->outcome)] : tr("Cut off at %1"))
        .arg(clockText(secondsOf(run.lastTick())));
}

} // namespace throughline
