#include "level/tidy.h"

#include "core/spelling.h"
#include "level/key_spec.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace throughline {
namespace {

QJsonValue numberIn(const QJsonValue& value)
{
    static const QRegularExpression plainNumber(R"(^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$)");
    constexpr int longestNumber = 40;
    const QString text = value.toString().trimmed().replace(u'−', u'-');
    if (text.size() > longestNumber || !plainNumber.match(text).hasMatch())
        return value;
    bool fits = false;
    if (const qint64 whole = text.toLongLong(&fits); fits)
        return whole;
    const double number = text.toDouble(&fits);
    return fits ? number : value;
}

/// A path such as "music\track.ogg" reads as if it had a tab in it, which no file name has.
QString withForwardSlashes(QString path)
{
    return path.replace(u'\\', u'/')
        .replace(u'\t', "/t")
        .replace(u'\n', "/n")
        .replace(u'\r', "/r")
        .replace(u'\b', "/b")
        .replace(u'\f', "/f");
}

QJsonValue tidiedName(const QJsonValue& value, const KeySpec& spec, const QJsonObject& document)
{
    if (value.isDouble() && spec.type != KeySpec::Type::Choice)
        return value.toVariant().typeId() == QMetaType::LongLong ? QString::number(value.toInteger())
                                                                 : numberText(value.toDouble());
    if (!value.isString() || spec.type == KeySpec::Type::Text ||
        document[spec.section].toObject().contains(value.toString()))
        return value;
    for (const QString& choice : spec.choices) {
        if (choice.compare(value.toString().trimmed(), Qt::CaseInsensitive) == 0)
            return choice;
    }
    return spec.asset == Asset::None ? value : withForwardSlashes(value.toString());
}

QJsonValue tidiedValue(const QJsonValue& value, const KeySpec& spec, const QJsonObject& document)
{
    if (spec.isBare(value))
        return tidiedValue(value, *spec.child(spec.bareKey), document);
    switch (spec.type) {
    case KeySpec::Type::Boolean: {
        const QString text = value.toString().trimmed().toLower();
        return text == u"true" || text == u"false" ? QJsonValue(text == u"true") : value;
    }
    case KeySpec::Type::Whole:
    case KeySpec::Type::Number:
    case KeySpec::Type::Expression:
        if (spec.isSwitch && value.isBool())
            return value.toBool() ? 1 : 0;
        return value.isString() ? numberIn(value) : value;
    case KeySpec::Type::Text:
    case KeySpec::Type::Choice:
    case KeySpec::Type::Reference: return tidiedName(value, spec, document);
    case KeySpec::Type::Tuple:
    case KeySpec::Type::List: {
        if (!value.isArray())
            return spec.isUniform ? tidiedValue(value, spec.item(), document) : value;
        if (value.toArray().size() > spec.mostItems)
            return value;
        QJsonArray items;
        for (const auto& item : value.toArray())
            items.append(tidiedValue(item, spec.item(), document));
        return items;
    }
    case KeySpec::Type::Map:
    case KeySpec::Type::Object: break;
    }
    if (!value.isObject())
        return value;
    const QJsonObject given = value.toObject();
    QJsonObject object = given;
    // In key order, which puts "materialName" before the "properties" that depend on it.
    for (auto member = given.begin(); member != given.end(); ++member) {
        const KeySpec* inner = spec.type == KeySpec::Type::Map ? &spec.item() : spec.child(member.key());
        const QJsonValue held = member.value();
        const QJsonValue tidy = inner != nullptr ? tidiedValue(held, inner->within(object), document) : held;
        object.insert(member.key(), tidy);
    }
    return object;
}

} // namespace

QJsonObject tidied(const QJsonObject& document)
{
    return tidiedValue(document, levelSpec(), document).toObject();
}

} // namespace throughline
