// A command's arguments.
#pragma once

#include "game/skill.h"
#include "scene/quality.h"
#include "signals/signal_board.h"

#include <QCommandLineParser>
#include <QSize>

namespace throughline::cli {

/// Ends the program with status 2.
struct WrongCall {
    QString message;
};

/// Ends the program with status 1.
struct Problem {
    QString message;
};

/// Whatever is amiss throws WrongCall.
class Arguments {
public:
    /// `usage` is the command's line of help: an option that it shows with a word in capitals takes a value.
    Arguments(const QStringList& words, const QString& usage);

    const QStringList& positional(int fewest, int most) const;
    QString one() const { return positional(1, 1).front(); }

    bool has(const QString& option) const;
    QString text(const QString& option) const;
    /// Of an option that may be given many times.
    QStringList texts(const QString& option) const;
    /// With no fallback, the option must be given.
    double number(const QString& option, double low, double high, std::optional<double> fallback = {}) const;
    qint64 whole(const QString& option, std::optional<qint64> fallback = {}) const;
    QSize size(const QString& option, QSize fallback) const;
    Skill bot(Skill fallback = Skill::Average) const;
    Quality quality() const;
    /// All of --set. Unless `table` may grow by my- signals, each must be in it.
    Pins pins(SignalTable& table, bool mayGrow) const;

private:
    QStringList m_positional;
    QCommandLineParser m_parser;
};

/// From 0; nothing if the text is not such a number.
std::optional<qint64> wholeIn(const QString& text);

} // namespace throughline::cli
