#include "authoring/intended.h"

#include "level/editing.h"

#include <QJsonArray>

namespace throughline {
namespace {

struct IntendedMark {
    JsonPath list;
    QString text; ///< the check's name, then the place within the entity
};

IntendedMark markFor(const QJsonObject& document, const Diagnostic& problem)
{
    const JsonPath path = longPath(document, problem.path);
    const bool isInEntity = path.size() >= 2 && specAt(document, path.first(2) / intendedKey) != nullptr &&
                            !valueAt(document, path.first(2)).isUndefined();
    const JsonPath entity = path.first(isInEntity ? 2 : 0);
    const KeySpec* spec = specAt(document, entity);
    const JsonPath within = path.after(entity.size());
    // A mark turns a bare list of words into an object, which must not change what the mark says.
    const bool isWhole = within.isEmpty() || within == JsonPath{spec->bareKey};
    return {entity / intendedKey,
            (problem.check.isEmpty() ? "warning" : problem.check) + (isWhole ? QString() : u' ' + within.text())};
}

} // namespace

bool isIntended(const QJsonObject& document, const Diagnostic& problem)
{
    const IntendedMark mark = markFor(document, problem);
    return !problem.isError() && valueAt(document, mark.list).toArray().contains(mark.text);
}

QJsonObject withIntended(const QJsonObject& document, const Diagnostic& problem, bool intended)
{
    const IntendedMark mark = markFor(document, problem);
    QStringList marks = valueAt(document, mark.list).toVariant().toStringList();
    marks.removeAll(mark.text);
    if (intended)
        marks << mark.text;
    marks.sort();
    return edited(document, mark.list,
                  marks.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonArray::fromStringList(marks));
}

} // namespace throughline
