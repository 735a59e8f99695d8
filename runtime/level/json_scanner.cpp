#include "level/json_scanner.h"

#include "core/result.h"
#include "core/spelling.h"
#include "level/level_limits.h"
#include "level/material_bank.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace throughline {
namespace {

QString significantDigits(QStringView number)
{
    QString digits;
    for (const QChar c : number) {
        if (c == u'e' || c == u'E')
            break;
        if (c.isDigit() && (c != u'0' || !digits.isEmpty()))
            digits += c;
    }
    while (digits.endsWith(u'0'))
        digits.chop(1);
    return digits;
}

/// A syntax error unwinds as a JsonScan::Fault, which never leaves this file.
class JsonScanner {
public:
    JsonScanner(const QString& text, const JsonVisitor& visit) : m_text(text), m_visit(visit) { m_scan.strict = text; }

    JsonScan run()
    {
        try {
            skipSpace();
            if (atEnd())
                refuse(tr("The file is empty. A level starts with \"{\"."));
            value(m_at, static_cast<bool>(m_visit));
            if (!atEnd())
                refuse(tr("Broken syntax: there is more text after the level's last \"}\"."));
        } catch (JsonScan::Fault& fault) {
            m_scan.error = std::move(fault);
        }
        return std::move(m_scan);
    }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    char16_t peek(qsizetype ahead = 0) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead].unicode() : 0;
    }
    bool atDigit() const { return peek() >= u'0' && peek() <= u'9'; }
    void blank(qsizetype from, qsizetype to)
    {
        std::fill(m_scan.strict.begin() + from, m_scan.strict.begin() + to, u' ');
    }

    [[noreturn]] void refuse(const QString& message, qsizetype position = -1) const
    {
        throw JsonScan::Fault{position < 0 ? m_at : position, errorAt(m_path, message)};
    }

    [[noreturn]] void expected(const QString& what) const
    {
        if (atEnd())
            refuse(tr("Broken syntax: the file ends where %1 should be. It may be cut off.").arg(what));
        if (QStringView(u"'‘’“”„«»").contains(QChar(peek())))
            refuse(tr("Broken syntax: text needs straight double quotes (\"), not %1.").arg(QChar(peek())));
        if (m_text.mid(m_at, 7) == u"<<<<<<<")
            refuse(tr("Broken syntax: a merge conflict starts here. Resolve it first."));
        refuse(tr("Broken syntax: expected %1, but found %2.")
                   .arg(what, quote(m_text.mid(m_at, 12).toString().section(u'\n', 0, 0))));
    }

    void skipSpace()
    {
        for (;;) {
            const char16_t c = peek();
            qsizetype end = m_at + 1;
            if (c == u' ' || c == u'\n' || c == u'\t') {
                ++m_at;
                continue;
            }
            if (c == u'/' && peek(1) == u'/') {
                end = m_text.indexOf(u'\n', m_at);
                end = end < 0 ? m_text.size() : end;
            } else if (c == u'/' && peek(1) == u'*') {
                end = m_text.indexOf(u"*/", m_at + 2) + 2;
                if (end < 2)
                    refuse(tr("Broken syntax: this comment has no closing \"*/\"."));
            } else if (!QChar::isSpace(c) && (c < 128 || QChar::category(c) != QChar::Other_Format)) {
                return;
            }
            m_scan.hasComments |= c == u'/';
            blank(m_at, end);
            m_at = end;
        }
    }

    void value(qsizetype key, bool visiting)
    {
        visiting = visiting && m_visit(m_path, key, m_at);
        const char16_t c = peek();
        if (c == u'{' || c == u'[') {
            if (m_path.size() >= limits::nesting)
                throw JsonScan::Fault{m_at,
                                      errorAt(m_path.first(3), tr("The nesting is deeper than the limit of 64."))};
            container(c == u'{', visiting);
        } else if (c == u'"') {
            string();
        } else if (c == u'-' || atDigit()) {
            number();
        } else if (!literal(u"true") && !literal(u"false") && !literal(u"null")) {
            expected(tr("a value"));
        }
        skipSpace();
    }

    bool literal(QStringView word)
    {
        const bool found = m_text.mid(m_at).startsWith(word);
        m_at += found ? word.size() : 0;
        return found;
    }

    void container(bool isObject, bool visiting)
    {
        const char16_t closing = isObject ? u'}' : u']';
        QSet<QString> keys;
        ++m_at;
        skipSpace();
        for (int index = 0; peek() != closing; ++index) {
            const qsizetype start = m_at;
            if (isObject)
                enterKey(keys);
            else
                m_path.push(index);
            value(start, visiting);
            if (isObject && peek() == u',' && m_text[m_at - 1].isDigit() && QChar::isDigit(peek(1)))
                refuse(tr("Broken syntax: this is a decimal comma. Write the number with a point."));
            m_path.pop();
            if (peek() == closing)
                break;
            if (peek() != u',')
                expected(tr("a comma or \"%1\"").arg(QChar(closing)));
            const qsizetype comma = m_at++;
            skipSpace();
            if (peek() == closing)
                blank(comma, comma + 1);
        }
        ++m_at;
    }

    void enterKey(QSet<QString>& keys)
    {
        if (peek() != u'"')
            expected(tr("a key in double quotes"));
        const qsizetype start = m_at;
        const bool escaped = string();
        QString key = m_text.mid(start + 1, m_at - start - 2).toString();
        if (escaped)
            key = QJsonDocument::fromJson("[\"" + key.toUtf8() + "\"]").array().at(0).toString();
        m_path.push(key);
        if (keys.contains(key))
            refuse(tr("Duplicate key %1. Remove or rename one of the two.").arg(quote(key)), start);
        keys.insert(key);
        skipSpace();
        if (!literal(u":"))
            expected(tr("a colon"));
        skipSpace();
    }

    /// Returns whether it holds an escape.
    bool string()
    {
        const qsizetype start = m_at++;
        bool escaped = false;
        for (; peek() != u'"'; ++m_at) {
            if (atEnd() || peek() == u'\n')
                refuse(tr("Broken syntax: this text has no closing quote on its line."), start);
            if (peek() == u'\\') {
                escaped = true;
                ++m_at;
            }
        }
        ++m_at;
        if (escaped)
            mendBackslashes(start + 1, m_at - 1);
        return escaped;
    }

    /// One backslash that is no JSON escape shows the text to be a pasted Windows path: all of them are separators.
    void mendBackslashes(qsizetype from, qsizetype to)
    {
        const auto isHex = [](QChar c) { return c.unicode() < 128 && std::isxdigit(c.unicode()) != 0; };
        const QStringView upToEnd = m_text.left(to);
        for (qsizetype at = upToEnd.indexOf(u'\\', from); at >= 0; at = upToEnd.indexOf(u'\\', at + 2)) {
            const QChar next = m_text[at + 1];
            if (QStringView(u"\"\\/bfnrt").contains(next) ||
                (next == u'u' && at + 6 <= to && std::ranges::all_of(m_text.mid(at + 2, 4), isHex)))
                continue;
            if (!QStringList{keyOf(&Music::file), keyOf(&Property::texture), keyOf(&Sound::sound), keyOf(&Prop::shape),
                             textureProperty}
                     .contains(m_path.lastKey()))
                refuse(tr("Broken syntax: a backslash in text must be doubled."), at);
            std::replace(m_scan.strict.begin() + from, m_scan.strict.begin() + to, QChar(u'\\'), QChar(u'/'));
            return;
        }
    }

    void number()
    {
        const qsizetype start = m_at;
        const auto digits = [this] {
            if (!atDigit())
                expected(tr("a digit"));
            while (atDigit())
                ++m_at;
        };
        literal(u"-");
        if (peek() == u'0' && QChar::isDigit(peek(1)))
            refuse(tr("Broken syntax: a number may not start with 0."));
        digits();
        if (literal(u"."))
            digits();
        const bool exponent = literal(u"e") || literal(u"E");
        if (exponent) {
            if (!literal(u"-"))
                literal(u"+");
            digits();
        }
        constexpr int digitsOfADouble = 15;
        if (exponent || m_at - start > digitsOfADouble)
            checkDigits(m_text.mid(start, m_at - start), start);
    }

    void checkDigits(QStringView written, qsizetype start)
    {
        bool fits = false;
        if (std::ignore = written.toLongLong(&fits); fits)
            return;
        const double value = written.toDouble(&fits);
        if (!fits)
            refuse(tr("The number %1 is out of range.").arg(quote(written.toString())), start);
        if (significantDigits(written) != significantDigits(numberText(value)) &&
            std::ssize(m_scan.warnings) < limits::diagnostics) {
            m_scan.warnings.push_back(
                {start, warningAt(m_path, tr("The number %1 loses digits: it is read and saved as %2.")
                                              .arg(quote(written.toString()), numberText(value)))});
        }
    }

    QStringView m_text;
    const JsonVisitor& m_visit;
    JsonScan m_scan;
    JsonPath m_path;
    qsizetype m_at = 0;
};

} // namespace

JsonScan scanJson(const QString& text, const JsonVisitor& visit)
{
    return JsonScanner(text, visit).run();
}

} // namespace throughline
