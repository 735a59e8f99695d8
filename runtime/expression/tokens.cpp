#include "expression/tokens.h"

#include "core/result.h"
#include "core/spelling.h"
#include "expression/signal_table.h"

#include <array>

namespace throughline {
namespace {

bool isAsciiDigit(QStringView text, qsizetype at)
{
    return at < text.size() && text[at] >= u'0' && text[at] <= u'9';
}

Token makeToken(Token::Kind kind, const QString& text, qsizetype length)
{
    return {kind, text, 0, 0, static_cast<int>(length)};
}

Token scanNumber(QStringView text)
{
    qsizetype end = 0;
    const auto skipDigits = [&] {
        while (isAsciiDigit(text, end))
            ++end;
    };
    const auto isOneOf = [&](qsizetype at, QStringView set) { return at < text.size() && set.contains(text[at]); };
    skipDigits();
    if (isOneOf(end, u".")) {
        ++end;
        skipDigits();
    }
    if (isOneOf(end, u"eE")) {
        const qsizetype digits = end + (isOneOf(end + 1, u"+-−") ? 2 : 1);
        if (isAsciiDigit(text, digits)) {
            end = digits;
            skipDigits();
        }
    }
    Token token = makeToken(Token::Kind::Number, text.left(end).toString().replace(u'−', u'-'), end);
    bool isInRange = false;
    token.number = token.text.toDouble(&isInRange);
    if (!isInRange)
        return makeToken(Token::Kind::Invalid, tr("The number %1 is out of range.").arg(quote(token.text)), end);
    return token;
}

Token scanWord(QStringView text)
{
    const qsizetype first = text.startsWith(u"Math.") ? 5 : 0;
    qsizetype end = first;
    while (end < text.size() && (text[end].isLetterOrNumber() || text[end] == u'_'))
        ++end;
    QString word = text.mid(first, end - first).toString();
    if (first > 0 && (word == u"PI" || word == u"E"))
        word = word.toLower();
    return makeToken(Token::Kind::Word, word == u"lerp" ? "mix" : word, end);
}

Token scanSignal(QStringView text)
{
    qsizetype end = 1;
    while (end < text.size() && text[end] != u'}' && text[end] != u'{')
        ++end;
    if (end == text.size() || text[end] == u'{')
        return makeToken(Token::Kind::Invalid, tr("This signal has no closing \"}\"."), end);
    return makeToken(Token::Kind::Signal, signalKey(text.left(end).toString()), end + 1);
}

Token scanSign(QStringView text)
{
    using Spelling = std::pair<QStringView, const char*>;
    static const std::array<Spelling, 11> longOrForeign{{{u"===", "=="},
                                                         {u"!==", "!="},
                                                         {u"**", "^"},
                                                         {u"==", "=="},
                                                         {u"!=", "!="},
                                                         {u"<=", "<="},
                                                         {u">=", ">="},
                                                         {u"&&", "&&"},
                                                         {u"||", "||"},
                                                         {u"−", "-"},
                                                         {u"–", "-"}}};
    for (const auto& [written, usual] : longOrForeign) {
        if (text.startsWith(written))
            return makeToken(Token::Kind::Sign, usual, written.size());
    }
    const QChar first = text[0];
    if (QStringView(u"+-*/%^<>!?:(),").contains(first))
        return makeToken(Token::Kind::Sign, first, 1);
    if (first == u'=')
        return makeToken(Token::Kind::Invalid, tr("An assignment is not allowed. To compare, write \"==\"."), 1);

    const qsizetype length = first.isHighSurrogate() && text.size() > 1 ? 2 : 1;
    QString message = tr("%1 has no meaning in an expression.").arg(quote(text.left(length).toString()));
    static const QHash<QChar, QString> meant{{u'&', "&&"}, {u'|', "||"}, {u'×', "*"}, {u'·', "*"}, {u'÷', "/"},
                                             {u'—', "-"},  {u'[', "("},  {u']', ")"}, {u';', ","}};
    if (meant.contains(first))
        message += u' ' + tr("Did you mean %1?").arg(quote(meant[first]));
    return makeToken(Token::Kind::Invalid, message, length);
}

Token scanToken(QStringView text)
{
    if (isAsciiDigit(text, 0) || (text[0] == u'.' && isAsciiDigit(text, 1)))
        return scanNumber(text);
    if (text[0].isLetter() || text[0] == u'_')
        return scanWord(text);
    return text[0] == u'{' ? scanSignal(text) : scanSign(text);
}

} // namespace

std::vector<Token> tokenize(const QString& text)
{
    std::vector<Token> tokens;
    for (int at = 0; at < text.size();) {
        if (text[at].isSpace() || text[at].category() == QChar::Other_Format) {
            ++at;
            continue;
        }
        tokens.push_back(scanToken(QStringView(text).mid(at)));
        tokens.back().start = at;
        at += tokens.back().length;
    }
    tokens.push_back({Token::Kind::End, {}, 0, static_cast<int>(text.size()), 0});
    return tokens;
}

} // namespace throughline
