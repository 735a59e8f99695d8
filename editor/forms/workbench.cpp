#include "forms/workbench.h"

#include "expression/tree_walk.h"

#include <QJsonArray>
#include <QLocale>

namespace throughline {

Workbench::Workbench()
{
    connect(&document, &Document::opened, this, [this] {
        m_songAwaitingGrid.reset();
        session.setPins({});
        session.open(document.sharedLevel());
        if (document.level().music.microphone && session.source() != SoundSource::Microphone)
            QTimer::singleShot(0, this, [this] {
                Q_EMIT message(tr("This level is made for the microphone. Choose it under Sound, above the game."));
            });
    });
    connect(&document, &Document::changed, this, [this] { session.setLevel(document.sharedLevel()); });
    for (const auto signal : {&Document::opened, &Document::changed})
        connect(&document, signal, this, [this] { session.recorder().setAllowedFiles(document.allowedFiles()); });
    connect(&session, &Session::changed, this, [this] {
        m_stirred = true;
        m_formulas.useTable(session.simulation().values().table());
    });
    connect(
        &session.songLoader(), &SongLoader::changed, this,
        [this] {
            const SongLoader& loader = session.songLoader();
            if (!m_songAwaitingGrid || loader.isLoading())
                return;
            const ChosenSong chosen = *std::exchange(m_songAwaitingGrid, std::nullopt);
            if (loader.path() != chosen.path)
                return;
            if (loader.song()) {
                useProposedGrid(chosen.gesture);
                return;
            }
            const QString problem = loader.problem();
            document.replace(withValue(document.json(), {"music"}, chosen.musicBefore).toObject(), tr("Choose song"),
                             chosen.gesture);
            Q_EMIT message(problem);
        },
        Qt::QueuedConnection);
    connect(&m_ticker, &QTimer::timeout, this, &Workbench::tick);
    m_ticker.start(66);
}

void Workbench::tick()
{
    if (!std::exchange(m_stirred, session.isMoving()) && !session.isMoving())
        return;
    // Without a viewport to ask for frames, this is what keeps the game and its sound going.
    session.update();
    document.reportNotFinite(session.simulation().values().takeNotFinite());
    Q_EMIT ticked();
}

std::optional<double> Workbench::valueOf(const QJsonValue& expression)
{
    if (!expression.isString())
        return expression.isDouble() ? std::optional(expression.toDouble()) : std::nullopt;
    const auto& formula = m_formulas.parse(expression.toString());
    if (!formula)
        return {};
    // By a walk of the tree, so that merely showing a value reports nothing and compiles nothing.
    const Evaluator& now = session.simulation().values();
    SignalValues values = now.values();
    values[ObjCount] = 1;
    const double value = formula->tree ? walkTree(*formula->tree, now.table(), values) : formula->constant;
    return std::isfinite(value) ? value : 0;
}

void Workbench::apply(const Result<Changed>& change, const QString& label)
{
    if (!change) {
        Q_EMIT message(change.error());
        return;
    }
    document.replace(change->document, label);
    document.select(change->thing);
}

void Workbench::addThing(const QString& section)
{
    apply(withNewThing(document.json(), section, document.selection()), tr("Add %1").arg(thingKind(section).toLower()));
}

void Workbench::rename(const JsonPath& thing, const QString& name)
{
    apply(renamed(document.json(), thing, name.trimmed()), tr("Rename to %1").arg(name));
}

void Workbench::addItem(const JsonPath& list)
{
    const Simulation& now = session.simulation();
    const SignalValues& values = session.simulation().values().values();
    QJsonObject item;
    if (list.lastKey() == u"grid") {
        const double songTime = now.playlist().songTime(now.time());
        item = {{"at", std::round(songTime * 1000) / 1000},
                {"bpm", BeatGrid(document.level().music.grid).pointAt(songTime).bpm}};
    } else if (list.lastKey() == u"keys") {
        item = {{"beat", std::round(values[SongBeat])}, {"value", 1}};
    } else if (list.lastKey() == u"cues") {
        const FieldGame* field = now.game().field();
        const double here =
            field != nullptr ? field->tri().x - static_cast<double>(field->stage().first) : values[StageBeat];
        item = {{"at", now.game().standing().stage == list.index(1) ? std::round(here) : 0}, {"text", tr("Look out!")}};
    } else if (list.lastKey() == u"enemies") {
        item = {{"count", 4}, {"every", 4}};
        if (!document.level().enemies.empty())
            item["type"] = document.level().enemies.begin()->first;
    }
    const JsonPath place = list / static_cast<int>(valueAt(document.json(), list).toArray().size());
    document.set(place, item, tr("Add to %1").arg(describePath(document.json(), list)));
    document.select(place);
}

void Workbench::chooseSong(const QString& absolutePath)
{
    const Gesture gesture = newGesture();
    QJsonObject music = document.json()["music"].toObject();
    for (const char* ofOldSong : {"credit", "start", "loopFrom", "loopTo"})
        music.remove(ofOldSong);
    music["file"] = document.importFile(absolutePath);
    m_songAwaitingGrid = {absolutePath, gesture, document.json()["music"]};
    document.set({"music"}, music, tr("Choose song"), gesture);
    session.songLoader().retry();
    session.setSource(SoundSource::Song);
    session.seek(0);
}

void Workbench::useProposedGrid(Gesture gesture)
{
    const std::shared_ptr<const Song> song = session.songLoader().song();
    if (!song || song->proposal().points.empty()) {
        Q_EMIT message(song ? tr("No steady beat can be heard in this song. Tap its tempo above the timeline.")
                            : tr("Choose a song first."));
        return;
    }
    document.set({"music", "grid"}, gridJson(song->proposal().points), tr("Detect the beat"), gesture);
    const QString tempo = QLocale().toString(song->proposal().points.front().bpm);
    const bool outlasts =
        document.level().mode == Mode::Tunnel && song->seconds() > 1.2 * stageSpans(document.level()).back().end;
    Q_EMIT message((song->proposal().sure
                        ? tr("Found the beat at %1 BPM.")
                        : tr("Unsure of the beat; the best guess is %1 BPM. Check it with the metronome."))
                       .arg(tempo) +
                   (outlasts ? u' ' + tr("The song is longer than the level: see Level > Fit the stages to the song.")
                             : QString()));
}

} // namespace throughline
