#include "playtest/run_library.h"

#include "check/fitting.h"
#include "dialogs/run_words.h"
#include "level/difficulties.h"
#include "run/run_folder.h"
#include "style/controls.h"
#include "style/questions.h"
#include "style/with_progress.h"

#include <QDir>

namespace throughline {

RunLibrary::RunLibrary(Workbench& bench, QWidget* window) : m_bench(bench), m_window(window)
{
    m_disk.setMaxThreadCount(1);
    m_disk.start([this] {
        KeptRuns kept;
        forEachStoredRun([&](Run run) {
            kept.push_back(summarise(std::move(run)));
            return !m_isClosing;
        });
        std::ranges::reverse(kept);
        handOver(kept);
    });
    connect(&bench.session.recorder(), &Recorder::recorded, this,
            [this](const Run& run) { m_disk.start([this, run] { handOver({summarise(run)}); }); });
    connect(&bench.session.recorder(), &Recorder::failed, &bench, &Workbench::message);
}

RunLibrary::~RunLibrary()
{
    m_isClosing = true;
    m_disk.waitForDone();
}

std::shared_ptr<const KeptRun> RunLibrary::summarise(Run run)
{
    m_parts.share(run);
    return std::make_shared<const KeptRun>(std::move(run), [this](double) { return !m_isClosing; });
}

void RunLibrary::handOver(const KeptRuns& kept)
{
    const QStringList onDisk = QDir(runFolder()).entryList(QDir::Files);
    QMetaObject::invokeMethod(this, [this, kept, onDisk] {
        // Pruning has removed these.
        std::erase_if(m_runs, [&](const auto& old) {
            return old->outline.mayBePruned() && !onDisk.contains(QFileInfo(pathOfRun(old->outline)).fileName());
        });
        std::ranges::for_each(kept, [this](const auto& each) { keep(each); });
        Q_EMIT changed();
    });
}

void RunLibrary::takeInLastRun()
{
    if (m_bench.session.isInRun())
        m_bench.session.backToPreview();
    m_bench.session.recorder().flush();
    QCoreApplication::sendPostedEvents(this);
    m_disk.waitForDone();
    QCoreApplication::sendPostedEvents(this);
}

void RunLibrary::keep(const std::shared_ptr<const KeptRun>& kept)
{
    std::erase_if(m_runs, [&](const auto& old) { return old->outline.id == kept->outline.id; });
    m_runs.insert(
        std::ranges::find_if(m_runs, [&](const auto& old) { return old->outline.started <= kept->outline.started; }),
        kept);
}

void RunLibrary::store(const Run& run)
{
    m_disk.start([this, run] {
        if (const auto stored = storeRun(run); !stored)
            Q_EMIT m_bench.message(stored.error());
    });
}

std::map<QString, KeptRuns> RunLibrary::runsByPerson(Mode mode) const
{
    constexpr size_t mostRuns = 20;
    std::map<QString, KeptRuns> people;
    for (const auto& kept : m_runs) {
        if (!kept->outline.bot.isEmpty() || modeOf(kept->outline.level) != mode)
            continue;
        if (KeptRuns& runs = people[kept->outline.isOwn() ? tr("me") : playerOf(kept->outline)]; runs.size() < mostRuns)
            runs.push_back(kept);
    }
    return people;
}

QString RunLibrary::import(const QString& path)
{
    const auto read = withProgress(m_window, tr("Opening the report…"), [&](const ProgressCallback& progress) {
        return readRunFile(path).map([&](const std::vector<Run>& runs) {
            std::vector<KeptRun> kept;
            for (size_t index = 0;
                 index < runs.size() && progress(static_cast<double>(index) / static_cast<double>(runs.size()));
                 ++index)
                kept.emplace_back(runs[index], ProgressCallback());
            return kept;
        });
    });
    if (!read)
        tell(m_window, tr("The run can't be opened"), QDir::toNativeSeparators(path) + "\n\n" + read.error());
    if (!read || read->empty())
        return {};

    for (KeptRun kept : *read) {
        Run& run = kept.outline;
        // The folder that the file names is not believed: it would make any file there pass for the level's own.
        run.folder = QFileInfo(path).absolutePath();
        run.file.clear();
        run.received = true;
        // A report that comes a second time brings its later write-ups, and undoes nothing that was done here.
        const auto known = std::ranges::find(m_runs, run.id, [](const auto& each) { return each->outline.id; });
        if (known != m_runs.end() && ((*known)->outline.isOwn() || (*known)->outline.lastTick() >= run.lastTick())) {
            const std::vector<Note> theirs = std::exchange(kept, **known).outline.notes;
            for (size_t index = 0; index < std::min(theirs.size(), run.notes.size()); ++index) {
                run.notes[index].text = run.notes[index].text.isEmpty() ? theirs[index].text : run.notes[index].text;
                run.notes[index].done |= theirs[index].done;
            }
        }
        store(kept.whole());
        keep(std::make_shared<const KeptRun>(std::move(kept)));
    }
    Q_EMIT changed();
    const auto noted = std::ranges::find_if(*read, [](const KeptRun& kept) { return !kept.outline.notes.empty(); });
    return (noted != read->end() ? *noted : read->front()).outline.id;
}

void RunLibrary::setNote(const Run& run, size_t index, const Note& note)
{
    const auto known = std::ranges::find(m_runs, run.id, [](const auto& each) { return each->outline.id; });
    if (known == m_runs.end() || (*known)->outline.notes.at(index) == note)
        return;
    KeptRun edited = **known;
    edited.outline.notes.at(index) = note;
    store(edited.whole());
    *known = std::make_shared<const KeptRun>(std::move(edited));
    Q_EMIT changed();
}

void RunLibrary::remove(const Run& run)
{
    m_disk.start([path = pathOfRun(run)] { QFile::remove(path); });
    std::erase_if(m_runs, [id = run.id](const auto& each) { return each->outline.id == id; });
    Q_EMIT changed();
}

bool RunLibrary::isOfOpenLevel(const Run& run) const
{
    return run.isOf(m_bench.document.jsonInUse(), m_bench.document.contents().path);
}

QString RunLibrary::folderFor(const Run& run) const
{
    const auto found = [&](const QString& folder) {
        return std::ranges::count_if(assetsOf(run.level), [&](const AssetUse& use) {
            return QFileInfo::exists(resolveAsset(folder, use.file));
        });
    };
    const QString& open = m_bench.document.contents().folder;
    return found(open) > found(run.folder) ? open : run.folder;
}

void RunLibrary::watch(const Run& run, Tick tick, On level)
{
    const std::shared_ptr<const Level> open = atDifficulty(m_bench.document.sharedLevel(), run.difficulty);
    const QString folder = folderFor(run);
    const auto prepare = [&](const ProgressCallback& progress) {
        const PlayedLevel played = level == On::OwnLevel ? playedLevel(run, folder) : PlayedLevel{open};
        const QString who =
            run.isOwn() ? tr("your run")
                        : tr("a run by %1").arg(run.bot.isEmpty() ? playerOf(run) : tr("the %1 bot").arg(run.bot));
        QString title = (level == On::OwnLevel ? tr("Watching %1, on the level as it was then.")
                                               : tr("Watching %1, on the level as it is now."))
                            .arg(who);
        if (!played.missingFiles.isEmpty())
            title += u' ' +
                     tr("It is shown without these files, which are missing: %1.").arg(played.missingFiles.join(", "));
        if (!run.heard.empty() && run.heard.front().oldFeatures.isEmpty())
            title += u' ' + tr("Of the microphone, only the beat was kept.");
        return Replay::of(title, run, played.level, progress);
    };
    if (auto watched = unlessCancelled(m_window, tr("Playing the run through…"), prepare)) {
        m_bench.session.watch(std::move(*watched), secondsOf(tick));
        Q_EMIT watching();
    }
}

void RunLibrary::watchBot(const std::shared_ptr<const Level>& level, const Bot& bot, std::int64_t seed, Tick tick)
{
    const auto prepare = [&](const ProgressCallback& progress) {
        const Run run = botRun(*level, {seed}, bot, longestRun(rulesOf(*level)), {}, progress);
        const QString title = bot.skill == Skill::Crowd ? tr("Watching a simulated player on seed %1, who has %2.")
                                                              .arg(seed)
                                                              .arg(describeAbility(bot.abilityOn(seed), level->mode))
                                                        : tr("Watching the %1 bot on seed %2.").arg(run.bot).arg(seed);
        return Replay::of(title + u' ' + endOf(run) + u'.', run, level, progress);
    };
    if (auto watched = unlessCancelled(m_window, tr("Playing the run through…"), prepare)) {
        m_bench.session.watch(std::move(*watched), secondsOf(std::max<Tick>(0, tick - runUp)));
        m_bench.session.transport().play();
    }
}

void RunLibrary::playFrom(const Run& run, Tick tick)
{
    m_bench.setDifficulty(run.difficulty);
    const std::shared_ptr<const Level> level = m_bench.playedLevel();
    const auto prepare = [&](const ProgressCallback& progress) {
        Play play(std::make_shared<const Rules>(rulesOf(*playedLevel(run, run.folder).level)), run.setup,
                  std::make_shared<const Inputs>(run.inputs));
        while (play.game().tick() < tick - runUp && !play.game().isOver() &&
               progress(static_cast<double>(play.game().tick()) / static_cast<double>(tick)))
            play.runUntil(std::min(tick - runUp, play.game().tick() + ticksPerSecond));
        GameSetup setup = play.game().setupFromHere();
        // A run starts without the enemies that are already out, and these are what the note is about.
        const Rules rules = rulesOf(*level);
        for (const Spawn& spawn : scheduleOf(rules, setup.seed).spawns) {
            if (spawn.charges <= tick && spawn.arrives >= tick - ticksPerSecond)
                setup.firstTick = std::min(setup.firstTick, std::max<Tick>(0, spawn.charges - ticksPerSecond));
        }
        return setup;
    };
    if (const auto setup = unlessCancelled(m_window, tr("Playing the run through…"), prepare))
        m_bench.session.startRun(*setup);
}

} // namespace throughline
