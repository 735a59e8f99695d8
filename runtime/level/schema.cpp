#include "level/schema.h"

#include "expression/parser.h"
#include "level/material_bank.h"

#include <QJsonArray>

namespace throughline {
namespace {

QJsonObject schemaOf(const Field& field);

QJsonObject eitherOf(const QJsonObject& one, const QJsonObject& other)
{
    return {{"anyOf", QJsonArray{one, other}}};
}

/// A material's properties depend on its base.
QJsonArray propertiesByBase()
{
    QJsonArray cases;
    for (const BaseMaterial& base : materialBank()) {
        QJsonObject condition{{"properties", QJsonObject{{"materialName", QJsonObject{{"const", base.name}}}}}};
        if (&base != &materialBank().front())
            condition["required"] = QJsonArray{"materialName"};
        cases.append(
            QJsonObject{{"if", condition},
                        {"then", QJsonObject{{"properties", QJsonObject{{"properties", schemaOf(base.properties)}}}}}});
    }
    return cases;
}

QJsonObject objectSchema(const Field& field)
{
    QJsonObject schema{{"type", "object"}};
    QJsonObject members;
    QJsonArray required;
    for (const Field& member : field.children) {
        members[member.key] = schemaOf(member);
        if (member.required)
            required.append(member.key);
        if (member.variant != nullptr)
            schema["allOf"] = propertiesByBase();
    }
    schema["properties"] = members;
    if (!required.isEmpty())
        schema["required"] = required;
    return field.bareKey.isEmpty() ? schema : eitherOf(schema, schemaOf(*field.child(field.bareKey)));
}

QJsonObject shapeSchema(const Field& field)
{
    switch (field.type) {
    case Field::Type::Boolean: return {{"type", "boolean"}};
    case Field::Type::Whole: return {{"type", "integer"}, {"minimum", field.low}, {"maximum", field.high}};
    case Field::Type::Number: return {{"type", "number"}, {"minimum", field.low}, {"maximum", field.high}};
    case Field::Type::Expression: return {{"type", QJsonArray{"number", "string"}}, {"maxLength", longestExpression}};
    case Field::Type::Text: return {{"type", "string"}};
    case Field::Type::Choice: return {{"enum", QJsonArray::fromStringList(field.choices)}};
    case Field::Type::Reference: return {{"type", "string"}, {"examples", QJsonArray::fromStringList(field.choices)}};
    case Field::Type::Tuple: {
        const QJsonObject places{{"type", "array"},
                                 {"items", schemaOf(field.item())},
                                 {"minItems", field.parts.size() - (field.isColour ? 1 : 0)},
                                 {"maxItems", field.parts.size()}};
        return field.isUniform ? eitherOf(places, schemaOf(field.item())) : places;
    }
    case Field::Type::List:
        return {{"type", "array"}, {"items", schemaOf(field.item())}, {"maxItems", field.mostItems}};
    case Field::Type::Map: return {{"type", "object"}, {"additionalProperties", schemaOf(field.item())}};
    case Field::Type::Object: break;
    }
    return objectSchema(field);
}

QJsonObject schemaOf(const Field& field)
{
    QJsonObject schema = shapeSchema(field);
    if (!field.help.isEmpty())
        schema["description"] = field.unit.isEmpty() ? field.help : field.help + " (" + field.unit + ")";
    schema.insert("default", field.fallback);
    return schema;
}

} // namespace

QJsonObject levelSchema()
{
    QJsonObject schema = schemaOf(levelField());
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = "Throughline level";
    return schema;
}

} // namespace throughline
