#include "check/checks.h"

#include "core/spelling.h"
#include "level/references.h"

#include <QSet>

namespace throughline {

void findUnusedThings(const Subject& subject, Diagnostics& found)
{
    const QJsonObject& document = subject.level.document;
    QSet<QString> used;
    for (const JsonPath& thing : neededBy(document, document))
        used << thing.text();
    for (const char* section : {"signals", "materials", "props", "words", "enemies"}) {
        for (const QString& name : document[section].toObject().keys()) {
            const JsonPath thing{section, name};
            if (!used.contains(thing.text()) && !valueAt(document, thing / "everywhere").toBool())
                found.push_back(finding("unused", thing, tr("Nothing uses %1. Use it, or remove it.").arg(quote(name)),
                                        {tr("Remove it"), {{thing, QJsonValue::Undefined}}}));
        }
    }
}

} // namespace throughline
