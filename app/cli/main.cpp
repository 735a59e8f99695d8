// throughline-cli: whatever the editor can check or export, for scripts.
#include "assets/shader_trial.h"
#include "commands.h"
#include "console.h"
#include "core/spelling.h"
#include "view/graphics.h"
#include "view/trial_drawing.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>

#include <csignal>

namespace throughline::cli {
namespace {

struct Command {
    QString name;
    QString usage;
    QString help;
    int (*run)(const Arguments&);
    bool (*draws)(const Arguments&) = nullptr;
};

std::vector<Command> commands()
{
    const auto always = [](const Arguments&) { return true; };
    return {
        {"check", "LEVEL... [--json] [--strict]", tr("List a level's problems. With --strict, warnings fail too."),
         check},
        {"format", "LEVEL [-o OUT] [--include-outside]", tr("Write a level as the editor would save it."), format},
        {"pack", "LEVEL -o FILE.tlpack [--include-outside]",
         tr("Gather a level and all that it uses into one file, which every command takes."), pack},
        {"unpack", "PACK -o FOLDER", tr("Unpack into a new or empty folder, and print the level's path."), unpackFile},
        {"draft", "AUDIO --mode GAME [--wins SHARE] [--look NAME] [--with FILE]... [--no-lyrics] [--seed N] -o LEVEL",
         tr("Make a level that follows a song, and that SHARE of the crowd wins. GAME is tunnel or blocks."), draft},
        {"tune", "LEVEL --wins SHARE [--bot NAME | --like RUN...] [--difficulty NAME | --stage NAME...] -o OUT",
         tr("Make a level harder or easier, until SHARE of the crowd wins it."), tune},
        {"import",
         "LEVEL FILE [--wpm N] [--shift S] [--enemies TRACK]... [--pickups TRACK]... [--gates TRACK]... [--signal "
         "TRACK]... -o OUT",
         tr("Take timed lyrics (LRC, UltraStar, SRT) or a MIDI file into a level."), importFile},
        {"schema", "", tr("Print the JSON Schema of a level."), schema},
        {"reference", "", tr("Print the reference of keys, signals and functions, in Markdown."), reference},
        {"eval", "[EXPR] [--set SIGNAL=VALUE]...", tr("Work an expression out; with none, each line of the input."),
         eval},
        {"beats", "AUDIO [--live]", tr("Print a song's beat times; with --live, as a microphone would hear them."),
         beats},
        {"sections", "AUDIO", tr("Print a song's bar lines and sections, as JSON."), sections},
        {"signals", "LEVEL [--from T] [--to T] [--fps N] [--bot NAME] [--seed N] [--difficulty NAME] [--progress]",
         tr("Print all signals and animated properties as CSV."), signalsOverTime},
        {"generate", "LEVEL [--seed N] [--difficulty NAME] --length N",
         tr("Print the tunnel's centre line, or the field's columns."), generate},
        {"spawns", "LEVEL [--seed N] [--difficulty NAME]",
         tr("Print a JSON line for each enemy, with its times and words."), listSpawns},
        {"gates", "LEVEL [--seed N] [--difficulty NAME]", tr("Print a JSON line for each of a field's gates."),
         listGates},
        {"pickups", "LEVEL [--seed N] [--difficulty NAME] [--length N]",
         tr("Print a JSON line for each of a field's pickups."), listPickups},
        {"simulate",
         "LEVEL [--bot NAME | --like RUN...] [--seed N | --seeds A..B] [--difficulty NAME] [--seconds S] [--record "
         "RUN] [--include-outside]",
         tr("Let a bot play, and print a JSON line for each run. With --like, it plays as those runs were played."),
         simulate},
        {"replay", "RUN [--level LEVEL] [--difficulty NAME]",
         tr("Play recorded runs again, and say where one first goes otherwise."), replayRuns},
        {"render",
         "LEVEL --at T [--size WxH] [--set SIGNAL=VALUE]... [--bot NAME] [--seed N] [--difficulty NAME] [--quality "
         "NAME] [--no-hud] "
         "[--no-words] [--no-shaders] [--to T [--fps N] [--progress]] -o FILE",
         tr("Draw one frame as a PNG. With --to, a video with its sound: FILE.mp4 through ffmpeg, or a folder of PNG "
            "frames and a WAV."),
         render, always},
        {"flashes",
         "LEVEL [--from T] [--to T] [--bot NAME] [--seed N] [--difficulty NAME] [--reduce-flashing] [--json] "
         "[--progress] | FOLDER --fps N "
         "[--field WxH]",
         tr("Screen a level, or PNG frames, for flashes by WCAG 2.3.1, and print the times that fail."), flashes,
         [](const Arguments& arguments) { return !QFileInfo(arguments.one()).isDir(); }},
    };
}

QString usageOf(const Command& command)
{
    return QString("throughline-cli %1 %2").arg(command.name, command.usage).trimmed();
}

QString overview()
{
    QString text = tr("Usage: throughline-cli COMMAND ...") + u'\n';
    for (const Command& command : commands())
        text += QString("\n  %1 %2").arg(command.name, command.usage) + "\n      " + command.help;
    return text + "\n\n" + tr("Bots: %1.").arg(skillNames().join(", ")) + u'\n' +
           tr("--include-outside lets files outside the level's folder into a pack or a run.") + u'\n' +
           tr("Exit status: 0 for fine, 1 for a level or input with a problem, 2 for a wrong call.");
}

int runCommand(const Command& command, int& argc, char** argv)
{
    // Read before a GUI application takes out the options that it knows.
    std::unique_ptr<QCoreApplication> application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(2);
    if (words.contains("--help") || words.contains("-h")) {
        printLine(usageOf(command) + "\n\n" + command.help);
        return 0;
    }
    const Arguments arguments(words, command.usage);
    if (qEnvironmentVariableIsSet("THROUGHLINE_ENDS_WITH_INPUT"))
        cancelWhenInputEnds();
    int programOnly = 1;
    if (command.draws != nullptr && command.draws(arguments)) {
        if (const auto display = prepareGraphics(); !display)
            throw Problem{display.error()};
        application.reset();
        application = std::make_unique<QGuiApplication>(programOnly, argv);
    }
    return command.run(arguments);
}

/// For the programs' own use.
int runShaderTrial(int& argc, char** argv)
{
    if (!prepareGraphics())
        return 1;
    const QGuiApplication application(argc, argv);
    QFile input;
    if (!checkOpenGl() || !input.open(stdin, QIODevice::ReadOnly))
        return 1;
    print(QJsonDocument(drawShaderTrial(QJsonDocument::fromJson(input.readAll()).object())).toJson());
    flushOutput();
    return 0;
}

int run(int& argc, char** argv)
{
    const QString name = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (name == u"--help" || name == u"-h" || name == u"help" || name == u"--version") {
        printLine(name == u"--version" ? "throughline-cli " THROUGHLINE_VERSION : overview());
        return 0;
    }
    if (name == shaderTrialCommand)
        return runShaderTrial(argc, argv);
    QStringList names;
    for (const Command& command : commands()) {
        names << command.name;
        if (command.name != name)
            continue;
        try {
            const int status = runCommand(command, argc, argv);
            flushOutput();
            return status;
        } catch (const WrongCall& wrong) {
            tell(wrong.message + u'\n' + tr("Usage: %1").arg(usageOf(command)));
            return 2;
        } catch (const Problem& problem) {
            if (!problem.message.isEmpty())
                tell(problem.message);
            return 1;
        }
    }
    tell(name.isEmpty()
             ? overview()
             : tr("Unknown command %1.").arg(quote(name)) + didYouMean(name, names) + u' ' + tr("See --help."));
    return 2;
}

} // namespace
} // namespace throughline::cli

int main(int argc, char** argv)
{
#ifdef SIGXFSZ
    // Over a file size limit, a write should fail with a message, and not kill the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    throughline::cli::prepareConsole();
    return throughline::cli::run(argc, argv);
}
