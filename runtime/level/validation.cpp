#include "level/validation.h"

#include "core/spelling.h"
#include "level/key_spec.h"
#include "level/level_limits.h"
#include "level/property_specs.h"
#include "level/references.h"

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
    Validator(const QJsonObject& document, const KeySpec& root, const QJsonObject& lastGood, FormulaCache& formulas,
              Diagnostics& diagnostics)
        : m_document(document),
          m_root(root),
          m_lastGood(lastGood),
          m_formulas(formulas),
          m_diagnostics(diagnostics),
          m_mode(modeOf(document)),
          m_pace(paceOf(document))
    {
    }

    std::vector<AssetUse> assets;

    /// Nothing if the value is good as it stands; undefined if it is to be left out.
    using Mended = std::optional<QJsonValue>;

    Mended check(const QJsonValue& value, const KeySpec& spec)
    {
        if (spec.bareNeedsSuffix && value.isString() && !looksLikePicture(value.toString()))
            return refuse(spec, tr("This should be a built-in texture, or a file whose name ends in .png or .jpg."));
        if (spec.isBare(value))
            return check(value, *spec.child(spec.bareKey));
        if (spec.isUniform && (value.isDouble() || value.isString()))
            return check(value, spec.item());
        switch (spec.type) {
        case KeySpec::Type::Boolean: return value.isBool() ? Mended() : wrongKind(value, spec, tr("true or false"));
        case KeySpec::Type::Whole:
        case KeySpec::Type::Number: return checkNumber(value, spec);
        case KeySpec::Type::Expression: return checkExpression(value, spec);
        case KeySpec::Type::Text:
            return value.isString() ? checkCount(value.toString().size(), tr("letters"), spec)
                                    : wrongKind(value, spec, tr("text"));
        case KeySpec::Type::Choice:
        case KeySpec::Type::Reference: return checkName(value, spec);
        case KeySpec::Type::Tuple:
        case KeySpec::Type::List: return checkArray(value, spec);
        case KeySpec::Type::Map:
        case KeySpec::Type::Object: break;
        }
        return value.isObject() ? checkObject(value, spec) : wrongKind(value, spec, tr("an object in { }"));
    }

    Mended checkAt(const JsonPath& path)
    {
        m_path = path;
        return check(valueAt(m_document, path), *specAt(m_document, path, m_root));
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

    QJsonValue refuse(const KeySpec& spec, const QString& message, int offset = -1, int length = 0)
    {
        report({Diagnostic::Severity::Error, m_path, message, offset, length});
        QJsonValue last = m_inLastGood ? QJsonValue(QJsonValue::Undefined) : lastGoodHere();
        if (last.isUndefined())
            return last;
        // What was good may have stopped being so, if it names something that has since gone.
        m_inLastGood = true;
        const Mended mended = check(last, spec);
        m_inLastGood = false;
        return mended.value_or(last);
    }

    /// The last good value may have been written in a shorter form than this one is.
    QJsonValue lastGoodHere() const
    {
        QJsonValue value = m_lastGood;
        for (int at = 0; at < m_path.size(); ++at) {
            const KeySpec* holder = specAt(m_document, m_path.first(at), m_root);
            value = valueAt(holder != nullptr ? holder->expanded(value) : value, {m_path.step(at)});
        }
        return value;
    }

    QJsonValue wrongKind(const QJsonValue& value, const KeySpec& spec, const QString& wanted)
    {
        return refuse(spec, tr("This should be %1, not %2.").arg(wanted, described(value)));
    }

    Mended checkCount(qsizetype count, const QString& what, const KeySpec& spec)
    {
        if (count <= spec.mostItems)
            return {};
        const QLocale english(QLocale::English);
        return refuse(spec, tr("There are %1 %2, and the limit is %3.")
                                .arg(english.toString(count), what, english.toString(spec.mostItems)));
    }

    Mended checkNumber(const QJsonValue& value, const KeySpec& spec)
    {
        static const QRegularExpression withComma(R"(^\s*-?\d+,\d+\s*$)");
        if (value.isString() && withComma.match(value.toString()).hasMatch())
            return refuse(spec,
                          tr("%1 has a decimal comma. Write the number with a point.").arg(quote(value.toString())));
        if (value.toString().contains(u'{'))
            return refuse(spec, tr("This takes a plain number. Expressions drive looks and sounds, never rules."));
        if (!value.isDouble())
            return wrongKind(value, spec, tr("a number"));
        const double number = value.toDouble();
        const bool isWhole = value.toInteger(0) == value.toInteger(1);
        if (number < spec.low || number > spec.high || (number >= 0x1p63 && !isWhole)) {
            return refuse(spec,
                          tr("%1 is out of range: the limit for %2 is from %3 to %4.")
                              .arg(numberText(number), spec.key.isEmpty() ? tr("this") : spec.key, numberText(spec.low),
                                   spec.high < 0x1p63 ? numberText(spec.high) : "2^63 - 1"));
        }
        return spec.type == KeySpec::Type::Whole && !isWhole ? wrongKind(value, spec, tr("a whole number")) : Mended();
    }

    Mended checkExpression(const QJsonValue& value, const KeySpec& spec)
    {
        if (!value.isDouble() && !value.isString())
            return wrongKind(value, spec, tr("a number or an expression"));
        double constant = value.toDouble();
        if (value.isString()) {
            const auto& formula = m_formulas.parse(value.toString());
            if (!formula)
                return refuse(spec, formula.error().message, formula.error().start, formula.error().length);
            if (formula->tree) {
                if (formula->variation == 0)
                    report(warningAt(m_path, tr("The result is not a finite number, so it is used as 0.")));
                return {};
            }
            constant = formula->constant;
        }
        if (constant < spec.low || constant > spec.high) {
            report(warningAt(m_path,
                             tr("%1 is out of range, so it is clamped to %2.")
                                 .arg(numberText(constant), numberText(std::clamp(constant, spec.low, spec.high)))));
        }
        return {};
    }

    Mended checkName(const QJsonValue& value, const KeySpec& spec)
    {
        if (!value.isString())
            return wrongKind(value, spec, tr("a name"));
        const QString name = value.toString();
        if (namesFile(name, spec)) {
            assets.push_back({m_path, spec.asset, name});
            return {};
        }
        const QJsonObject section = spec.section.isEmpty() ? QJsonObject() : m_document[spec.section].toObject();
        if (spec.choices.contains(name) || section.contains(name) || (name.isEmpty() && spec.asset != Asset::None))
            return {};
        const QStringList known =
            isFull() && !section.isEmpty() ? QStringList() : namesUnder(m_document, spec.section) + spec.choices;
        if (known.contains(name))
            return {};
        QString advice = didYouMean(name, known);
        if (advice.isEmpty() && !known.isEmpty())
            advice = u' ' + tr("There is: %1.").arg(known.mid(0, 16).join(", "));
        return refuse(spec, (spec.section.isEmpty()
                                 ? tr("Unknown %1 %2.").arg(spec.key, quote(name))
                                 : tr("%1 refers to nothing under %2.").arg(quote(name), quote(spec.section))) +
                                advice);
    }

    Mended checkArray(const QJsonValue& value, const KeySpec& spec)
    {
        const QJsonArray items = value.toArray();
        const bool isTuple = spec.type == KeySpec::Type::Tuple;
        if (isTuple && spec.expanded(value).toArray().size() != spec.parts.size())
            return wrongKind(value, spec, tr("a list of %1: [%2]").arg(spec.parts.size()).arg(spec.parts.join(", ")));
        if (!value.isArray())
            return wrongKind(value, spec, tr("a list in [ ]"));
        if (Mended refused = checkCount(items.size(), spec.key, spec))
            return refused;
        std::optional<QJsonArray> kept;
        for (int index = 0; index < items.size(); ++index) {
            m_path.push(index);
            Mended item = check(items[index], spec.item());
            m_path.pop();
            if (item && !kept) {
                kept.emplace();
                for (int earlier = 0; earlier < index; ++earlier)
                    kept->append(items[earlier]);
            }
            if (item && item->isUndefined())
                item = standIn(spec, index);
            if (kept && !(item && item->isUndefined()))
                kept->append(item.value_or(items[index]));
        }
        return kept ? Mended(*kept) : Mended();
    }

    /// Places in a tuple, and objects in a list, must keep their numbers.
    static QJsonValue standIn(const KeySpec& spec, int index)
    {
        if (spec.type == KeySpec::Type::Tuple)
            return spec.fallback[index].isUndefined() ? std::max(0.0, spec.low) : spec.fallback[index];
        return spec.item().type == KeySpec::Type::Object ? QJsonValue(QJsonObject())
                                                         : QJsonValue(QJsonValue::Undefined);
    }

    Mended checkObject(const QJsonValue& value, const KeySpec& spec)
    {
        const QJsonObject given = value.toObject();
        if (Mended refused = spec.type == KeySpec::Type::Map ? checkCount(given.size(), spec.key, spec) : Mended())
            return refused;
        std::optional<QJsonObject> kept;
        for (auto member = given.begin(); member != given.end(); ++member) {
            const QString key = member.key();
            const KeySpec* inner = spec.type == KeySpec::Type::Map ? &spec.item() : spec.child(key);
            m_path.push(key);
            Mended mended;
            if (inner != nullptr)
                mended = checkMember(member.value(),
                                     inner->variant != nullptr ? inner->within(kept.value_or(given)) : *inner);
            else if (!isFull())
                warnOfUnknown(key, spec);
            m_path.pop();
            if (!mended)
                continue;
            if (!kept)
                kept = given;
            kept->insert(key, mended->isUndefined() && spec.type == KeySpec::Type::Map ? QJsonObject() : *mended);
        }
        for (const KeySpec& member : spec.children) {
            if (member.required && !given.contains(member.key))
                report(errorAt(m_path / member.key,
                               tr("The key %1 is missing.").arg(quote(member.key)) + u' ' + member.help));
        }
        return kept ? Mended(*kept) : Mended();
    }

    Mended checkMember(const QJsonValue& value, const KeySpec& spec)
    {
        if (value.isNull() && !spec.required) {
            report(warningAt(m_path, tr("This is null, so its default is used.")));
            return QJsonValue(QJsonValue::Undefined);
        }
        if (!spec.appliesTo(m_mode)) {
            warnOfKey(tr("%1 has no effect in a %2 level.").arg(quote(spec.key), modeName(m_mode)));
        } else if (!spec.appliesAt(m_mode, m_pace)) {
            warnOfKey((m_pace == Pace::Song
                           ? tr("%1 has no effect at the song's pace, where bars and columnsPerBeat count.")
                           : tr("%1 has no effect at the player's pace. Set the field's pace to \"song\"."))
                          .arg(quote(spec.key)));
        }
        return check(value, spec);
    }

    void warnOfUnknown(const QString& key, const KeySpec& spec)
    {
        QStringList known;
        for (const KeySpec& member : spec.children)
            known << member.key;
        warnOfKey(tr("Unknown key %1: it is kept, but has no effect.").arg(quote(key)) + didYouMean(key, known));
    }

    const QJsonObject& m_document;
    const KeySpec& m_root;
    const QJsonObject& m_lastGood;
    FormulaCache& m_formulas;
    Diagnostics& m_diagnostics;
    Mode m_mode;
    Pace m_pace;
    JsonPath m_path;
    bool m_inLastGood = false;
};

} // namespace

Validated validated(const QJsonObject& document, const KeySpec& root, const QJsonObject& lastGood,
                    FormulaCache& formulas, Diagnostics& diagnostics)
{
    Validator validator(document, root, lastGood, formulas, diagnostics);
    const QJsonObject good = validator.check(document, root).value_or(document).toObject();
    return {good, validator.assets};
}

std::optional<std::vector<AssetUse>> assetsOfGoodMaterial(const QJsonObject& document, const QString& name,
                                                          const KeySpec& root, FormulaCache& formulas)
{
    Diagnostics diagnostics;
    const QJsonObject nothing;
    Validator validator(document, root, nothing, formulas, diagnostics);
    const bool isGood = !validator.checkAt({&Level::materials, name}) && diagnostics.empty();
    return isGood ? std::optional(validator.assets) : std::nullopt;
}

} // namespace throughline
