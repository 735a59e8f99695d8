#include "arguments.h"

#include "core/spelling.h"

#include <QRegularExpression>

namespace throughline::cli {
namespace {

QList<QCommandLineOption> optionsIn(const QString& usage)
{
    static const QRegularExpression option(R"((?<![\w-])--?([a-z][a-z-]*)(?: ([A-Z]))?)");
    QMap<QString, QString> valueNames;
    for (const QRegularExpressionMatch& match : option.globalMatch(usage))
        valueNames[match.captured(1)] = match.captured(2);
    QList<QCommandLineOption> options;
    for (const auto& [name, valueName] : valueNames.asKeyValueRange())
        options << QCommandLineOption(name, QString(), valueName);
    return options;
}

QString dashed(const QString& name)
{
    return (name.size() == 1 ? "-" : "--") + name;
}

QString undashed(const QString& option)
{
    return option.mid(option.startsWith(u"--") ? 2 : 1);
}

/// An expression such as -2^2 goes after "--", where it is not taken for an option.
QStringList withExpressionLast(QStringList words)
{
    const auto expression = std::ranges::find_if(words, [](const QString& word) {
        return word.startsWith(u'-') && (!word.startsWith(u"--") || parseExpression(word, SignalTable()));
    });
    if (expression != words.end() && !words.contains("--")) {
        const QString text = words.takeAt(expression - words.begin());
        words << "--" << text;
    }
    return words;
}

} // namespace

std::optional<qint64> wholeIn(const QString& text)
{
    bool isWhole = false;
    const qint64 value = text.toLongLong(&isWhole);
    return isWhole && value >= 0 ? std::optional(value) : std::nullopt;
}

Arguments::Arguments(const QStringList& words, const QString& usage)
{
    QStringList known;
    for (const QCommandLineOption& option : optionsIn(usage)) {
        m_parser.addOption(option);
        known << dashed(option.names().front());
    }
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const bool isRead =
        m_parser.parse(QStringList("throughline-cli") + (usage.contains(u"EXPR") ? withExpressionLast(words) : words));
    if (const QStringList unknown = m_parser.unknownOptionNames(); !unknown.isEmpty())
        throw WrongCall{tr("Unknown option %1.").arg(quote(dashed(unknown.front()))) +
                        didYouMean(dashed(unknown.front()), known)};
    if (!isRead)
        throw WrongCall{m_parser.errorText()};
    m_positional = m_parser.positionalArguments();
}

bool Arguments::has(const QString& option) const
{
    return m_parser.optionNames().contains(undashed(option));
}

const QStringList& Arguments::positional(int fewest, int most) const
{
    if (m_positional.size() < fewest)
        throw WrongCall{tr("A file is missing from the call.")};
    if (m_positional.size() > most)
        throw WrongCall{tr("%1 is one argument too many.").arg(quote(m_positional[most]))};
    return m_positional;
}

QStringList Arguments::texts(const QString& option) const
{
    return has(option) ? m_parser.values(undashed(option)) : QStringList();
}

QString Arguments::text(const QString& option) const
{
    if (!has(option))
        throw WrongCall{tr("%1 is needed.").arg(option)};
    return m_parser.value(undashed(option));
}

double Arguments::number(const QString& option, double low, double high, std::optional<double> fallback) const
{
    if (fallback && !has(option))
        return *fallback;
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (!isNumber || !(value >= low && value <= high)) {
        throw WrongCall{tr("%1 takes a number from %2 to %3, with a decimal point, not %4.")
                            .arg(option, numberText(low), numberText(high), quote(text(option)))};
    }
    return value;
}

qint64 Arguments::whole(const QString& option, std::optional<qint64> fallback) const
{
    const std::optional<qint64> value = fallback && !has(option) ? fallback : wholeIn(text(option));
    if (!value)
        throw WrongCall{tr("%1 takes a whole number from 0, not %2.").arg(option, quote(text(option)))};
    return *value;
}

QSize Arguments::size(const QString& option, QSize fallback) const
{
    constexpr int largest = 8192;
    if (!has(option))
        return fallback;
    const QStringList sides = text(option).toLower().split(u'x');
    const QSize given(sides.front().toInt(), sides.back().toInt());
    if (sides.size() != 2 || given.isEmpty() || std::max(given.width(), given.height()) > largest)
        throw WrongCall{
            tr("%1 takes a size such as 1280x720, of up to 8192 a side, not %2.").arg(option, quote(text(option)))};
    return given;
}

Quality Arguments::quality() const
{
    const std::optional<Quality> quality = qualityNamed(has("--quality") ? text("--quality") : "best");
    if (!quality)
        throw WrongCall{
            tr("Unknown quality %1. There is: %2.").arg(quote(text("--quality")), qualityNames().join(", "))};
    return *quality;
}

Skill Arguments::bot(Skill fallback) const
{
    const std::optional<Skill> skill = has("--bot") ? skillNamed(text("--bot")) : fallback;
    if (!skill)
        throw WrongCall{tr("Unknown bot %1. There is: %2.").arg(quote(text("--bot")), skillNames().join(", "))};
    return *skill;
}

Pins Arguments::pins(SignalTable& table, bool mayGrow) const
{
    Pins pins;
    for (const QString& setting : texts("--set")) {
        const QString name = signalKey(setting.section(u'=', 0, 0));
        bool isNumber = false;
        pins[name] = setting.section(u'=', 1).toDouble(&isNumber);
        if (!isNumber)
            throw WrongCall{tr("--set takes a signal and a number, such as eq-b=0.5, not %1.").arg(quote(setting))};
        if (mayGrow && name.startsWith(u"my-"))
            table.add({name});
        if (table.slotOf(name) < 0)
            throw WrongCall{tr("Unknown signal %1.").arg(quote(name)) + didYouMean(name, table.names())};
    }
    return pins;
}

} // namespace throughline::cli
