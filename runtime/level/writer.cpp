#include "level/writer.h"

#include "core/spelling.h"
#include "level/key_spec.h"

#include <QJsonArray>

namespace throughline {
namespace {

/// By count and not by width, so that changing a value never refolds its array.
constexpr int mostItemsOnOneLine = 8;
/// In place of a depth: a list is not folded, however long it is.
constexpr int oneLine = -1;

void writeString(const QString& text, QString& out)
{
    out += u'"';
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        if (c.isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate())
            out += text.mid(at++, 2);
        else if (const qsizetype named = QStringView(u"\"\\\n\r\t").indexOf(c); named >= 0)
            out += QString(u'\\') + QStringView(u"\"\\nrt")[named];
        else if (c.unicode() < 0x20 || c.isSurrogate())
            out += QString("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QChar(u'0'));
        else
            out += c;
    }
    out += u'"';
}

void writeValue(const QJsonValue& value, const KeySpec* spec, int depth, QString& out);

void startLine(int depth, QString& out)
{
    out += u'\n';
    out.resize(out.size() + 2 * depth, u' ');
}

void writeArray(const QJsonArray& items, const KeySpec* spec, int depth, QString& out)
{
    const bool isShort =
        (depth == oneLine || items.size() <= mostItemsOnOneLine) && (spec == nullptr || !spec->isPicture) &&
        std::none_of(items.begin(), items.end(), [](const auto& item) { return item.isArray() || item.isObject(); });
    const KeySpec* itemSpec = spec != nullptr && spec->type == KeySpec::Type::List ? &spec->item() : nullptr;
    out += u'[';
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (index > 0)
            out += isShort ? ", " : ",";
        if (!isShort)
            startLine(depth + 1, out);
        writeValue(items[index], itemSpec, depth + 1, out);
    }
    if (!isShort)
        startLine(depth, out);
    out += u']';
}

void writeObject(const QJsonObject& object, const KeySpec* spec, int depth, QString& out)
{
    const bool hasMembers = spec != nullptr && spec->type == KeySpec::Type::Object;
    QStringList keys = object.keys();
    keys.sort();
    if (hasMembers) {
        std::ranges::stable_sort(keys, {}, [&](const QString& key) {
            return std::ranges::find(spec->children, key, &KeySpec::key) - spec->children.begin();
        });
    }
    out += u'{';
    for (const QString& key : std::as_const(keys)) {
        if (&key != keys.constData())
            out += u',';
        startLine(depth + 1, out);
        writeString(key, out);
        out += ": ";
        const KeySpec* inner = hasMembers ? spec->child(key) : nullptr;
        if (spec != nullptr && spec->type == KeySpec::Type::Map)
            inner = &spec->item();
        writeValue(object[key], inner != nullptr ? &inner->within(object) : nullptr, depth + 1, out);
    }
    if (!keys.isEmpty())
        startLine(depth, out);
    out += u'}';
}

void writeValue(const QJsonValue& value, const KeySpec* spec, int depth, QString& out)
{
    switch (value.type()) {
    case QJsonValue::Object: writeObject(value.toObject(), spec, depth, out); break;
    case QJsonValue::Array: writeArray(value.toArray(), spec, depth, out); break;
    case QJsonValue::String: writeString(value.toString(), out); break;
    case QJsonValue::Bool: out += value.toBool() ? "true" : "false"; break;
    case QJsonValue::Double:
        // Qt keeps a whole number in 64 bits, which is more than a double has.
        out += value.toInteger(0) == value.toInteger(1) ? QString::number(value.toInteger())
                                                        : numberText(value.toDouble());
        break;
    default: out += "null"; break;
    }
}

} // namespace

QString jsonLine(const std::vector<std::pair<QString, QJsonValue>>& members)
{
    QString line = "{";
    for (const auto& [key, value] : members) {
        line += line.size() > 1 ? "," : "";
        writeString(key, line);
        line += u':';
        writeValue(value, nullptr, oneLine, line);
    }
    return line + u'}';
}

QByteArray writeLevel(const QJsonObject& document)
{
    QString text;
    writeObject(document, &levelSpec(), 0, text);
    return text.toUtf8() + '\n';
}

} // namespace throughline
