// The commands that listen to a song.
#include "audio/live_analyser.h"
#include "audio/mono_mixer.h"
#include "audio/song.h"
#include "commands.h"
#include "console.h"
#include "core/spelling.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace throughline::cli {
namespace {

std::vector<double> liveBeats(const QString& path)
{
    ProgressBar bar(tr("Listening"));
    LiveAnalyser analyser;
    MonoMixer mixer;
    const auto decoded = decodeStream(path, longestSongSeconds, [&](std::span<const float> stereo, double share) {
        analyser.push(mixer.mix(stereo));
        return bar.show(share);
    });
    bar.clear();
    if (!decoded)
        throw Problem{decoded.error()};
    if (decoded->cutOff)
        tell(tr("warning: %1 is cut off or damaged; these are the beats up to there.").arg(quote(path)));
    return analyser.takeBeats();
}

/// It warns of a grid that is missing or in doubt.
std::shared_ptr<const Song> heardSong(const QString& path)
{
    ProgressBar bar(tr("Listening"));
    const auto loaded = loadSong(path, defaultSongCache(), [&](double share) { return bar.show(share); });
    bar.clear();
    if (!loaded)
        throw Problem{loaded.error()};
    const Song& song = **loaded;
    if (!song.warning().isEmpty())
        tell("warning: " + song.warning());
    if (song.proposal().points.empty())
        tell(tr("warning: no beat can be heard in %1.").arg(quote(path)));
    else if (!song.proposal().isSure())
        tell(tr("warning: the tracker is unsure of these beats. Check them by ear."));
    return *loaded;
}

std::vector<double> songBeats(const QString& path)
{
    const std::shared_ptr<const Song> song = heardSong(path);
    const std::vector<GridPoint>& points = song->proposal().points;
    return points.empty() ? std::vector<double>() : BeatGrid(points).beatTimes(0, song->seconds());
}

} // namespace

int beats(const Arguments& arguments)
{
    for (const double time : arguments.has("--live") ? liveBeats(arguments.one()) : songBeats(arguments.one()))
        printLine(QString::number(time, 'f', 3));
    return 0;
}

int sections(const Arguments& arguments)
{
    const std::shared_ptr<const Song> song = heardSong(arguments.one());
    const GridProposal& proposal = song->proposal();
    if (proposal.isSure() && !proposal.isSureOfBars())
        tell(tr("warning: the tracker is unsure of these bar lines. Check them by ear."));
    QJsonArray bars;
    if (!proposal.points.empty())
        std::ranges::copy(barTimes(BeatGrid(proposal.points), song->seconds()), std::back_inserter(bars));
    QJsonArray sections;
    for (const auto& [at, kind, energy] : song->shape().sections)
        sections.append(QJsonObject{{"at", at}, {"label", sectionLabel(kind)}, {"energy", energy}});
    const auto rounded = [](double chance) { return std::round(100 * chance) / 100; };
    const QJsonObject found{{"bars", bars},
                            {"sections", sections},
                            {"beatConfidence", rounded(proposal.confidence)},
                            {"barConfidence", rounded(proposal.barConfidence)}};
    printLine(QJsonDocument(found).toJson(QJsonDocument::Compact));
    return 0;
}

} // namespace throughline::cli
