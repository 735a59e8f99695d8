#include "authoring/animating.h"

#include "level/editing.h"
#include "level/signal_order.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace throughline {

Changed animated(const QJsonObject& document, const JsonPath& expression, double beat, const KeySpec& schema)
{
    // "Material "wall" › Tint › G" gives "tint-g".
    const QString label =
        describePath(document, expression, schema).section(" › ", expression.lastIndex() >= 0 ? -2 : -1);
    const QString wanted = label.toLower().replace(QRegularExpression(R"(\W+)"), "-");
    const QString name = freeName(document, keyOf(&Level::ownSignals), wanted);
    const QString signal = u'{' + ownSignalName(name) + u'}';

    const QJsonValue value = valueInEffect(document, expression, schema);
    const QString text = value.toString();
    const bool bindsLoosely = text.contains(QRegularExpression("[?<>=&|]"));
    const QString driven = value.isString() ? (bindsLoosely ? u'(' + text + u')' : text) + " + " + signal : signal;
    const QJsonObject key{{keyOf(&SignalKey::beat), beat}, {keyOf(&SignalKey::value), value.toDouble()}};
    return {.document = edited(edited(document, expression, driven, schema),
                               {&Level::ownSignals, name, &OwnSignal::keys}, QJsonArray{key}),
            .items = Items{{.kind = Item::Kind::Key, .signal = name}}};
}

Range keyRangeOf(const Level& level, const QString& signal)
{
    const QString whole = u'{' + ownSignalName(signal) + u'}';
    Range range{0, 1};
    forEachValue(
        level.document,
        [&](const JsonPath&, const KeySpec& spec, const QJsonValue& value) {
            if (spec.type == KeySpec::Type::Expression && value == whole && (spec.usual || spec.high < KeySpec().high))
                range = spec.sliderRange();
        },
        *level.spec);
    for (const SignalKey& key : level.ownSignals.at(signal).keys)
        range = {std::min(range[0], key.value), std::max(range[1], key.value)};
    return range;
}

} // namespace throughline
