#include "level/field_builder.h"

namespace throughline::fields {

QString labelOf(const QString& key)
{
    QString label;
    for (const QChar c : key) {
        if (label.isEmpty())
            label = c.isLetter() ? QString(c.toUpper()) : QString();
        else
            label += c.isUpper() ? QString(u' ') + c.toLower() : QString(c);
    }
    return label;
}

void dropDefaults(Field& field)
{
    field.fallback = QJsonValue::Undefined;
    for (Field& child : field.children)
        dropDefaults(child);
}

} // namespace throughline::fields
