#include "check/checks.h"

#include "core/spelling.h"
#include "level/references.h"

#include <QSet>

namespace throughline {

void findUnusedEntities(const Subject& subject, Diagnostics& found)
{
    const QJsonObject& document = subject.level.document;
    QSet<QString> used;
    for (const JsonPath& entity : neededBy(document, document))
        used << entity.text();
    for (const QString& section :
         {keyOf(&Level::ownSignals), keyOf(&Level::materials), keyOf(&Level::props), keyOf(&Level::words),
          keyOf(&Level::enemies), keyOf(&Level::pieces), keyOf(&Level::shaders)}) {
        for (const QString& name : document[section].toObject().keys()) {
            const JsonPath entity{section, name};
            if (!used.contains(entity.text()) && !valueAt(document, entity / &Prop::everywhere).toBool())
                found.push_back(finding("unused", entity, tr("Nothing uses %1. Use it, or remove it.").arg(quote(name)),
                                        {tr("Remove it"), {{entity, QJsonValue::Undefined}}}));
        }
    }
}

} // namespace throughline
