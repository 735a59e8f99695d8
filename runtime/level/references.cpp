#include "level/references.h"

#include "expression/tokens.h"
#include "level/difficulties.h"
#include "level/key_spec.h"
#include "level/signal_order.h"

namespace throughline {

QStringList namesUnder(const QJsonObject& document, const QString& section)
{
    return section == keyOf(&Level::difficulties) ? difficultyNames(document) : document[section].toObject().keys();
}

std::vector<JsonPath> neededBy(const QJsonObject& part, const QJsonObject& source)
{
    QHash<QString, QString> ownSignals;
    for (const QString& name : source[keyOf(&Level::ownSignals)].toObject().keys())
        ownSignals[ownSignalName(name)] = name;

    std::vector<JsonPath> needed;
    forEachValue(part, [&](const JsonPath&, const KeySpec& spec, const QJsonValue& value) {
        if (spec.type == KeySpec::Type::Reference && source[spec.section].toObject().contains(value.toString()))
            needed.push_back({spec.section, value.toString()});
        if (spec.type != KeySpec::Type::Expression || !value.isString() || ownSignals.isEmpty())
            return;
        for (const Token& token : tokenize(value.toString())) {
            if (token.kind == Token::Kind::Signal && ownSignals.contains(token.text))
                needed.push_back({&Level::ownSignals, ownSignals[token.text]});
        }
    });
    return needed;
}

QJsonObject withNeededFrom(QJsonObject part, const QJsonObject& source)
{
    for (QJsonObject before; std::exchange(before, part) != part;) {
        for (const JsonPath& entity : neededBy(before, source)) {
            if (valueAt(part, entity).isUndefined())
                part = withValue(part, entity, valueAt(source, entity)).toObject();
        }
    }
    return part;
}

} // namespace throughline
