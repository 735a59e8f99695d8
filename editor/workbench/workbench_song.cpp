// Choosing a song, and taking the beat grid that it suggests.
#include "workbench/workbench.h"

#include "drafting/song_places.h"
#include "level/measures.h"

#include <QFileInfo>

namespace throughline {

QString Workbench::songPath() const
{
    const QString& file = document.level().music.file;
    return file.isEmpty() ? QString() : resolveAsset(document.contents().folder, file);
}

void Workbench::chooseSong(const QString& absolutePath)
{
    const QString before = songPath();
    const bool isFoundAgain =
        !before.isEmpty() && (!QFileInfo::exists(before) || realPlace(before) == realPlace(absolutePath));
    const Gesture gesture = newGesture();
    m_songAwaitingGrid = {absolutePath, gesture, document.json()[keyOf(&Level::music)].toObject()};
    std::vector<std::pair<JsonPath, QJsonValue>> values{
        {{&Level::music, &Music::file}, document.importFile(absolutePath)}};
    for (const QString& key : isFoundAgain ? QStringList() : keysOfOneSong())
        values.emplace_back(JsonPath{&Level::music, key}, QJsonValue::Undefined);
    document.apply(edits::setValues(values), tr("Choose song"), gesture);
    if (isFoundAgain && !document.level().music.grid.empty())
        Q_EMIT message(tr("The beat grid, credit, start and loop are kept. If this is another song, press Detect."));
    Q_EMIT songChosen(absolutePath);
    session.audio().songLoader().retry();
    session.audio().setSource(SoundSource::Song);
    session.transport().seek(0);
    QMetaObject::invokeMethod(this, &Workbench::finishChoosingSong, Qt::QueuedConnection);
}

void Workbench::finishChoosingSong()
{
    const SongLoader& loader = session.audio().songLoader();
    if (!m_songAwaitingGrid || loader.isLoading())
        return;
    // The session has the song only once it has caught up with the level's new rules.
    const bool isStillChosen = realPlace(songPath()) == realPlace(m_songAwaitingGrid->path);
    if (isStillChosen && loader.path() != songPath())
        return;
    const ChosenSong chosen = *std::exchange(m_songAwaitingGrid, std::nullopt);
    if (!isStillChosen)
        return;
    if (loader.song()) {
        // A grid that the designer has begun meanwhile stays.
        if (document.level().music.grid.empty())
            useProposedGrid(chosen.gesture);
        return;
    }
    const QString problem = loader.problem();
    std::vector<std::pair<JsonPath, QJsonValue>> values{
        {{&Level::music, &Music::file}, chosen.musicBefore[keyOf(&Music::file)]}};
    for (const QString& key : keysOfOneSong()) {
        if (valueAt(document.json(), {&Level::music, key}).isUndefined())
            values.emplace_back(JsonPath{&Level::music, key}, chosen.musicBefore[key]);
    }
    document.apply(edits::setValues(values), tr("Choose song"), chosen.gesture);
    Q_EMIT message(problem);
}

const Song* Workbench::song() const
{
    return session.audio().songLoader().song().get();
}

void Workbench::useGrid(const std::vector<GridPoint>& points, const QString& label, Gesture gesture)
{
    // What was placed before the song had a grid was not placed to its music, and so keeps its beats.
    const Edit edit = edits::setValues({{{&Level::music, &Music::grid}, gridJson(points)}});
    if (document.level().music.grid.empty())
        document.apply(edit, label, gesture);
    else
        changeGrid(edit, label, gesture);
}

void Workbench::useProposedGrid(Gesture gesture)
{
    if (song() == nullptr || song()->proposal().points.empty()) {
        Q_EMIT message(song() != nullptr ? tr("No beat can be heard in this song. Tap its tempo above the timeline.")
                                         : tr("Choose a song first."));
        return;
    }
    const GridProposal proposal = song()->proposal();
    const double seconds = song()->seconds();
    useGrid(proposal.points, tr("Detect the beat"), gesture);
    const QString found = !proposal.isSure()
                              ? tr("Unsure of the beat; the best guess is %1 BPM. The arrow beside Detect has others.")
                          : !proposal.isSureOfBars() ? tr("Found the beat at %1 BPM, but the bar lines are a guess.")
                                                     : tr("Found the beat at %1 BPM.");
    const std::shared_ptr<const LevelAxis> axis = axisOf(document.level());
    const bool outlasts = axis->isTime() && seconds > 1.2 * axis->edges().back();
    Q_EMIT message(found.arg(tempoText(proposal.points, seconds)) +
                   (outlasts ? u' ' + tr("The song is longer than the level: see Level > Fit the stages to the song.")
                             : QString()));
}

} // namespace throughline
