#include "level/tidy.h"

#include "core/spelling.h"
#include "level/field.h"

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

QJsonValue tidiedName(const QJsonValue& value, const Field& field, const QJsonObject& document)
{
    if (value.isDouble() && field.type != Field::Type::Choice)
        return value.toVariant().typeId() == QMetaType::LongLong ? QString::number(value.toInteger())
                                                                 : numberText(value.toDouble());
    if (!value.isString() || field.type == Field::Type::Text ||
        document[field.section].toObject().contains(value.toString()))
        return value;
    for (const QString& choice : field.choices) {
        if (choice.compare(value.toString().trimmed(), Qt::CaseInsensitive) == 0)
            return choice;
    }
    return field.asset == Asset::None ? value : withForwardSlashes(value.toString());
}

QJsonValue tidiedValue(const QJsonValue& value, const Field& field, const QJsonObject& document)
{
    if (field.isBare(value))
        return tidiedValue(value, *field.child(field.bareKey), document);
    switch (field.type) {
    case Field::Type::Boolean: {
        const QString text = value.toString().trimmed().toLower();
        return text == u"true" || text == u"false" ? QJsonValue(text == u"true") : value;
    }
    case Field::Type::Whole:
    case Field::Type::Number:
    case Field::Type::Expression: return value.isString() ? numberIn(value) : value;
    case Field::Type::Text:
    case Field::Type::Choice:
    case Field::Type::Reference: return tidiedName(value, field, document);
    case Field::Type::Tuple:
    case Field::Type::List: {
        if (!value.isArray())
            return field.isUniform ? tidiedValue(value, field.item(), document) : value;
        if (value.toArray().size() > field.mostItems)
            return value;
        QJsonArray items;
        for (const auto& item : value.toArray())
            items.append(tidiedValue(item, field.item(), document));
        return items;
    }
    case Field::Type::Map:
    case Field::Type::Object: break;
    }
    if (!value.isObject())
        return value;
    const QJsonObject given = value.toObject();
    QJsonObject object;
    // In key order, which puts "materialName" before the "properties" that depend on it.
    for (auto member = given.begin(); member != given.end(); ++member) {
        const Field* inner = field.type == Field::Type::Map ? &field.item() : field.child(member.key());
        const QJsonValue held = member.value();
        const QJsonValue tidy = inner != nullptr ? tidiedValue(held, inner->within(object), document) : held;
        object.insert(member.key(), tidy);
    }
    return object;
}

} // namespace

QJsonObject tidied(const QJsonObject& document)
{
    return tidiedValue(document, levelField(), document).toObject();
}

} // namespace throughline
