#include "level/schema/spec_builder.h"

namespace throughline::specs {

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

bool hasHeirs(const KeySpec& spec)
{
    return std::ranges::any_of(spec.children, [](const KeySpec& child) { return child.inherit || hasHeirs(child); });
}

void dropDefaults(KeySpec& spec)
{
    spec.fallback = QJsonValue::Undefined;
    for (KeySpec& child : spec.children)
        dropDefaults(child);
}

} // namespace throughline::specs
