#include "level/validation.h"

#include "core/spelling.h"
#include "level/field.h"
#include "level/level_limits.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

namespace throughline {
namespace {

QString described(const QJsonValue& value)
{
    switch (value.type()) {
    case QJsonValue::String: return tr("the text %1").arg(quote(value.toString()));
    case QJsonValue::Double: return numberText(value.toDouble());
    case QJsonValue::Bool: return value.toBool() ? "true" : "false";
    case QJsonValue::Array: return tr("a list of %1").arg(value.toArray().size());
    case QJsonValue::Object: return tr("an object");
    default: return "null";
    }
}

class Validator {
public:
    Validator(const QJsonObject& document, const QJsonObject& lastGood, FormulaCache& formulas,
              Diagnostics& diagnostics)
        : m_document(document),
          m_lastGood(lastGood),
          m_formulas(formulas),
          m_diagnostics(diagnostics),
          m_mode(modeOf(document))
    {
    }

    std::vector<AssetUse> assets;

    /// Nothing if the value is good as it stands; undefined if it is to be left out.
    using Mended = std::optional<QJsonValue>;

    Mended check(const QJsonValue& value, const Field& field)
    {
        if (field.isBare(value))
            return check(value, *field.child(field.bareKey));
        if (field.isUniform && (value.isDouble() || value.isString()))
            return check(value, field.item());
        switch (field.type) {
        case Field::Type::Boolean: return value.isBool() ? Mended() : wrongKind(value, field, tr("true or false"));
        case Field::Type::Whole:
        case Field::Type::Number: return checkNumber(value, field);
        case Field::Type::Expression: return checkExpression(value, field);
        case Field::Type::Text: return value.isString() ? Mended() : wrongKind(value, field, tr("text"));
        case Field::Type::Choice:
        case Field::Type::Reference: return checkName(value, field);
        case Field::Type::Tuple:
        case Field::Type::List: return checkArray(value, field);
        case Field::Type::Map:
        case Field::Type::Object: break;
        }
        return value.isObject() ? checkObject(value, field) : wrongKind(value, field, tr("an object in { }"));
    }

private:
    void report(Diagnostic diagnostic)
    {
        // Errors get room of their own, so that a flood of warnings can't hide one.
        if (!m_inLastGood && std::ssize(m_diagnostics) < (diagnostic.isError() ? 2 : 1) * limits::diagnostics)
            m_diagnostics.push_back(std::move(diagnostic));
    }

    bool isFull() const { return m_inLastGood || std::ssize(m_diagnostics) >= limits::diagnostics; }

    void warnOfKey(const QString& message)
    {
        Diagnostic warning = warningAt(m_path, message);
        warning.aboutKey = true;
        report(warning);
    }

    QJsonValue refuse(const Field& field, const QString& message, int offset = -1, int length = 0)
    {
        report({Diagnostic::Severity::Error, m_path, message, offset, length});
        QJsonValue last = m_inLastGood ? QJsonValue(QJsonValue::Undefined) : lastGoodHere();
        if (last.isUndefined())
            return last;
        // What was good may have stopped being so, if it names something that has since gone.
        m_inLastGood = true;
        const Mended mended = check(last, field);
        m_inLastGood = false;
        return mended.value_or(last);
    }

    /// The last good value may have been written in a shorter form than this one is.
    QJsonValue lastGoodHere() const
    {
        QJsonValue value = m_lastGood;
        for (int at = 0; at < m_path.size(); ++at) {
            const Field* holder = fieldAt(m_document, m_path.first(at));
            value = valueAt(holder != nullptr ? holder->expanded(value) : value, {m_path.step(at)});
        }
        return value;
    }

    QJsonValue wrongKind(const QJsonValue& value, const Field& field, const QString& wanted)
    {
        return refuse(field, tr("This should be %1, not %2.").arg(wanted, described(value)));
    }

    Mended checkNumber(const QJsonValue& value, const Field& field)
    {
        static const QRegularExpression withComma(R"(^\s*-?\d+,\d+\s*$)");
        if (value.isString() && withComma.match(value.toString()).hasMatch())
            return refuse(field,
                          tr("%1 has a decimal comma. Write the number with a point.").arg(quote(value.toString())));
        if (value.toString().contains(u'{'))
            return refuse(field, tr("This takes a plain number. Expressions drive looks and sounds, never rules."));
        if (!value.isDouble())
            return wrongKind(value, field, tr("a number"));
        const double number = value.toDouble();
        const bool isWhole = value.toInteger(0) == value.toInteger(1);
        if (number < field.low || number > field.high || (number >= 0x1p63 && !isWhole)) {
            return refuse(field,
                          tr("%1 is out of range: the limit for %2 is from %3 to %4.")
                              .arg(numberText(number), field.key.isEmpty() ? tr("this") : field.key,
                                   numberText(field.low), field.high < 0x1p63 ? numberText(field.high) : "2^63 - 1"));
        }
        return field.type == Field::Type::Whole && !isWhole ? wrongKind(value, field, tr("a whole number")) : Mended();
    }

    Mended checkExpression(const QJsonValue& value, const Field& field)
    {
        if (!value.isDouble() && !value.isString())
            return wrongKind(value, field, tr("a number or an expression"));
        double constant = value.toDouble();
        if (value.isString()) {
            const auto& formula = m_formulas.parse(value.toString());
            if (!formula)
                return refuse(field, formula.error().message, formula.error().start, formula.error().length);
            if (formula->tree) {
                if (formula->variation == 0)
                    report(warningAt(m_path, tr("The result is not a finite number, so it is used as 0.")));
                return {};
            }
            constant = formula->constant;
        }
        if (constant < field.low || constant > field.high) {
            report(warningAt(m_path,
                             tr("%1 is out of range, so it is clamped to %2.")
                                 .arg(numberText(constant), numberText(std::clamp(constant, field.low, field.high)))));
        }
        return {};
    }

    Mended checkName(const QJsonValue& value, const Field& field)
    {
        if (!value.isString())
            return wrongKind(value, field, tr("a name"));
        const QString name = value.toString();
        if (namesFile(name, field)) {
            assets.push_back({m_path, field.asset, name});
            return {};
        }
        const QJsonObject section = field.section.isEmpty() ? QJsonObject() : m_document[field.section].toObject();
        if (field.choices.contains(name) || section.contains(name) || (name.isEmpty() && field.asset != Asset::None))
            return {};
        const QStringList known = isFull() ? QStringList() : section.keys() + field.choices;
        QString advice = didYouMean(name, known);
        if (advice.isEmpty() && !known.isEmpty())
            advice = u' ' + tr("There is: %1.").arg(known.mid(0, 16).join(", "));
        return refuse(field, (field.section.isEmpty()
                                  ? tr("Unknown %1 %2.").arg(field.key, quote(name))
                                  : tr("%1 refers to nothing under %2.").arg(quote(name), quote(field.section))) +
                                 advice);
    }

    Mended checkArray(const QJsonValue& value, const Field& field)
    {
        const QJsonArray items = value.toArray();
        const bool isTuple = field.type == Field::Type::Tuple;
        if (isTuple && field.expanded(value).toArray().size() != field.parts.size())
            return wrongKind(value, field,
                             tr("a list of %1: [%2]").arg(field.parts.size()).arg(field.parts.join(", ")));
        if (!value.isArray())
            return wrongKind(value, field, tr("a list in [ ]"));
        if (items.size() > field.mostItems) {
            const QLocale english(QLocale::English);
            return refuse(field,
                          tr("There are %1 %2, and the limit is %3.")
                              .arg(english.toString(items.size()), field.key, english.toString(field.mostItems)));
        }
        std::optional<QJsonArray> kept;
        for (int index = 0; index < items.size(); ++index) {
            m_path.push(index);
            Mended item = check(items[index], field.item());
            m_path.pop();
            if (item && !kept) {
                kept.emplace();
                for (int earlier = 0; earlier < index; ++earlier)
                    kept->append(items[earlier]);
            }
            if (item && item->isUndefined())
                item = standIn(field, index);
            if (kept && !(item && item->isUndefined()))
                kept->append(item.value_or(items[index]));
        }
        return kept ? Mended(*kept) : Mended();
    }

    /// Places in a tuple, and objects in a list, must keep their numbers.
    static QJsonValue standIn(const Field& field, int index)
    {
        if (field.type == Field::Type::Tuple)
            return field.fallback[index].isUndefined() ? std::max(0.0, field.low) : field.fallback[index];
        return field.item().type == Field::Type::Object ? QJsonValue(QJsonObject()) : QJsonValue(QJsonValue::Undefined);
    }

    Mended checkObject(const QJsonValue& value, const Field& field)
    {
        const QJsonObject given = value.toObject();
        std::optional<QJsonObject> kept;
        for (auto member = given.begin(); member != given.end(); ++member) {
            const QString key = member.key();
            const Field* inner = field.type == Field::Type::Map ? &field.item() : field.child(key);
            m_path.push(key);
            Mended mended;
            if (inner != nullptr)
                mended = checkMember(member.value(),
                                     inner->variant != nullptr ? inner->within(kept.value_or(given)) : *inner);
            else if (!isFull())
                warnOfUnknown(key, field);
            m_path.pop();
            if (!mended)
                continue;
            if (!kept)
                kept = given;
            kept->insert(key, mended->isUndefined() && field.type == Field::Type::Map ? QJsonObject() : *mended);
        }
        for (const Field& member : field.children) {
            if (member.required && !given.contains(member.key))
                report(errorAt(m_path / member.key,
                               tr("The key %1 is missing.").arg(quote(member.key)) + u' ' + member.help));
        }
        return kept ? Mended(*kept) : Mended();
    }

    Mended checkMember(const QJsonValue& value, const Field& field)
    {
        if (value.isNull() && !field.required) {
            report(warningAt(m_path, tr("This is null, so its default is used.")));
            return QJsonValue(QJsonValue::Undefined);
        }
        if (!field.appliesTo(m_mode)) {
            warnOfKey(tr("%1 has no effect in a %2 level.")
                          .arg(quote(field.key), m_mode == Mode::Tunnel ? tr("tunnel") : tr("blocks")));
        }
        return check(value, field);
    }

    void warnOfUnknown(const QString& key, const Field& field)
    {
        QStringList known;
        for (const Field& member : field.children)
            known << member.key;
        warnOfKey(tr("Unknown key %1: it is kept, but has no effect.").arg(quote(key)) + didYouMean(key, known));
    }

    const QJsonObject& m_document;
    const QJsonObject& m_lastGood;
    FormulaCache& m_formulas;
    Diagnostics& m_diagnostics;
    Mode m_mode;
    JsonPath m_path;
    bool m_inLastGood = false;
};

} // namespace

Validated validated(const QJsonObject& document, const QJsonObject& lastGood, FormulaCache& formulas,
                    Diagnostics& diagnostics)
{
    Validator validator(document, lastGood, formulas, diagnostics);
    const QJsonObject good = validator.check(document, levelField()).value_or(document).toObject();
    return {good, validator.assets};
}

} // namespace throughline
