// Runs throughline-cli as a script would.
#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace throughline::testing {

struct Ran {
    int status;
    QString out;
    QString err;
};

/// A line of shell, with `cli` for the program.
inline Ran runInShell(const QString& folder, const QString& line)
{
    QProcess shell;
    shell.setWorkingDirectory(folder);
    shell.start("bash", {"-c", R"(cli() { "$0/throughline-cli" "$@"; }; )" + line,
                         QCoreApplication::applicationDirPath() + "/../bin"});
    shell.closeWriteChannel();
    shell.waitForFinished(120000);
    return {shell.exitCode(), QString::fromUtf8(shell.readAllStandardOutput()),
            QString::fromUtf8(shell.readAllStandardError())};
}

} // namespace throughline::testing
