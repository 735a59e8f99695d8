#include "level/json_schema.h"

#include "expression/parser.h"
#include "level/material_bank.h"

#include <QJsonArray>

namespace throughline {
namespace {

QJsonObject schemaOf(const KeySpec& spec);

QJsonObject eitherOf(const QJsonObject& one, const QJsonObject& other)
{
    return {{"anyOf", QJsonArray{one, other}}};
}

/// A material's properties depend on its base.
QJsonArray propertiesByBase()
{
    QJsonArray cases;
    for (const BaseMaterial& base : materialBank()) {
        QJsonObject condition{{"properties", QJsonObject{{keyOf(&Material::base), QJsonObject{{"const", base.name}}}}}};
        if (&base != &materialBank().front())
            condition["required"] = QJsonArray{keyOf(&Material::base)};
        cases.append(QJsonObject{{"if", condition},
                                 {"then", QJsonObject{{"properties", QJsonObject{{keyOf(&Material::properties),
                                                                                  schemaOf(base.properties)}}}}}});
    }
    return cases;
}

QJsonObject objectSchema(const KeySpec& spec)
{
    QJsonObject schema{{"type", "object"}};
    QJsonObject members;
    QJsonArray required;
    for (const KeySpec& member : spec.children) {
        members[member.key] = schemaOf(member);
        if (member.required)
            required.append(member.key);
        if (member.variant != nullptr)
            schema["allOf"] = propertiesByBase();
    }
    schema["properties"] = members;
    if (!required.isEmpty())
        schema["required"] = required;
    return spec.bareKey.isEmpty() ? schema : eitherOf(schema, schemaOf(*spec.child(spec.bareKey)));
}

QJsonObject shapeSchema(const KeySpec& spec)
{
    switch (spec.type) {
    case KeySpec::Type::Boolean: return {{"type", "boolean"}};
    case KeySpec::Type::Whole: return {{"type", "integer"}, {"minimum", spec.low}, {"maximum", spec.high}};
    case KeySpec::Type::Number: return {{"type", "number"}, {"minimum", spec.low}, {"maximum", spec.high}};
    case KeySpec::Type::Expression: return {{"type", QJsonArray{"number", "string"}}, {"maxLength", longestExpression}};
    case KeySpec::Type::Text: return {{"type", "string"}};
    case KeySpec::Type::Choice: return {{"enum", QJsonArray::fromStringList(spec.choices)}};
    case KeySpec::Type::Reference: return {{"type", "string"}, {"examples", QJsonArray::fromStringList(spec.choices)}};
    case KeySpec::Type::Tuple: {
        const QJsonObject places{{"type", "array"},
                                 {"items", schemaOf(spec.item())},
                                 {"minItems", spec.parts.size() - (spec.isColour ? 1 : 0)},
                                 {"maxItems", spec.parts.size()}};
        return spec.isUniform ? eitherOf(places, schemaOf(spec.item())) : places;
    }
    case KeySpec::Type::List:
        return {{"type", "array"}, {"items", schemaOf(spec.item())}, {"maxItems", spec.mostItems}};
    case KeySpec::Type::Map: return {{"type", "object"}, {"additionalProperties", schemaOf(spec.item())}};
    case KeySpec::Type::Object: break;
    }
    return objectSchema(spec);
}

QJsonObject schemaOf(const KeySpec& spec)
{
    QJsonObject schema = shapeSchema(spec);
    if (!spec.help.isEmpty())
        schema["description"] = spec.unit.isEmpty() ? spec.help : spec.help + " (" + spec.unit + ")";
    schema.insert("default", spec.fallback);
    return schema;
}

} // namespace

QJsonObject levelSchema()
{
    QJsonObject schema = schemaOf(levelSpec());
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = "Throughline level";
    return schema;
}

} // namespace throughline
