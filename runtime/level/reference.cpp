#include "level/reference.h"

#include "core/spelling.h"
#include "expression/operations.h"
#include "level/material_bank.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace throughline {
namespace {

QString tableRow(QStringList cells)
{
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
}

QString tableHead(const QStringList& titles)
{
    return tableRow(titles) + tableRow(QStringList(titles.size(), "---"));
}

QString asCode(const QString& text)
{
    return text.isEmpty() ? text : u'`' + text + u'`';
}

QString defaultOf(const KeySpec& spec)
{
    if (spec.fallback.isUndefined())
        return spec.required ? "required" : "";
    const QString json = QString::fromUtf8(QJsonDocument(QJsonArray{spec.fallback}).toJson(QJsonDocument::Compact));
    return asCode(json.mid(1, json.size() - 2));
}

QString boundsOf(const KeySpec& spec)
{
    QString bounds;
    if (spec.low > KeySpec().low)
        bounds = spec.high < KeySpec().high ? QString(", %1 to %2").arg(numberText(spec.low), numberText(spec.high))
                                            : " from " + numberText(spec.low);
    return spec.unit.isEmpty() ? bounds : bounds + " (" + spec.unit + ")";
}

QString kindOf(const KeySpec& spec)
{
    switch (spec.type) {
    case KeySpec::Type::Boolean: return "true or false";
    case KeySpec::Type::Whole: return "whole number" + boundsOf(spec);
    case KeySpec::Type::Number: return "number" + boundsOf(spec);
    case KeySpec::Type::Expression: return "expression" + boundsOf(spec);
    case KeySpec::Type::Text: return "text";
    case KeySpec::Type::Choice: return spec.choices.join(", ");
    case KeySpec::Type::Reference: {
        QStringList kinds = spec.choices;
        if (!spec.section.isEmpty())
            kinds << "a name in " + asCode(spec.section);
        if (spec.asset != Asset::None)
            kinds << "a path";
        return kinds.join(", ");
    }
    case KeySpec::Type::Tuple:
        return asCode(u'[' + spec.parts.join(", ") + u']') + (spec.isUniform ? " or one for all: " : ": ") +
               kindOf(spec.item());
    case KeySpec::Type::List: return "list: " + kindOf(spec.item());
    case KeySpec::Type::Map: return "by name: " + kindOf(spec.item());
    case KeySpec::Type::Object: break;
    }
    return spec.bareKey.isEmpty() ? "object" : "object, or its " + asCode(spec.bareKey) + " alone";
}

/// Objects of the same shape, such as all the sounds, are listed once.
void addSections(const KeySpec& object, const QString& path, QStringList& shapes, QString& page)
{
    QString shape;
    for (const KeySpec& member : object.children)
        shape += member.key + member.help;
    if (object.type != KeySpec::Type::Object || shape.isEmpty() || shapes.contains(shape))
        return;
    shapes << shape;
    page += "\n### " + (path.isEmpty() ? "The top level" : asCode(path)) + "\n\n" +
            tableHead({"Key", "Takes", "Default", "Notes", "Meaning"});
    for (const KeySpec& member : object.children) {
        QStringList notes(member.isRule ? 1 : 0, "rule");
        if (member.onlyIn)
            notes << modeName(*member.onlyIn);
        if (member.onlyAt)
            notes << (*member.onlyAt == Pace::Song ? "not at the player's pace" : "not at the song's pace");
        if (member.since > 1)
            notes << QString("format %1").arg(member.since);
        page += tableRow({asCode(member.key), kindOf(member), defaultOf(member), notes.join(", "), member.help});
    }
    for (const KeySpec& member : object.children) {
        const QString inner = path.isEmpty() ? member.key : path + u'.' + member.key;
        if (member.type == KeySpec::Type::List || member.type == KeySpec::Type::Map)
            addSections(member.item(), inner + (member.type == KeySpec::Type::List ? "[]" : ".NAME"), shapes, page);
        else
            addSections(member, inner, shapes, page);
    }
}

QString materialsSection()
{
    QString text = "\n## Base materials\n\nAll have `_TintColor`, a colour, and `_MainTex`, which takes:\n\n" +
                   tableHead({"Key", "Takes", "Default", "Meaning"});
    for (const KeySpec& member : materialBank().front().properties.children.front().children)
        text += tableRow({asCode(member.key), kindOf(member), defaultOf(member), member.help});
    text += '\n' + tableHead({"Base", "Property", "Default", "Meaning"});
    for (const BaseMaterial& base : materialBank()) {
        text += tableRow({"**" + base.name + "**", "", "", base.help});
        for (const KeySpec& property : std::span(base.properties.children).subspan(2))
            text += tableRow({"", asCode(property.key), defaultOf(property.item()), property.help});
    }
    return text;
}

} // namespace

QString referencePage()
{
    QString page = "# Reference\n\nThis page is the output of `throughline-cli reference`. [Levels](levels.md) "
                   "explains the file, and\n"
                   "[Expressions](expressions.md) the language.\n\n## Keys\n\n"
                   "A key noted as a rule changes how the game goes; any other changes only how it looks or sounds. A "
                   "stage's `look` and\n"
                   "`sounds`, and an enemy's `sounds`, take the keys of the level's, with no defaults. Every sound "
                   "takes the keys of `sounds.hit`.\n"
                   "Other notes give the game, the pace or the file format that a key needs. The Tri is the player's "
                   "triangle in a block field.\n";
    QStringList shapes;
    addSections(levelSpec(), {}, shapes, page);
    page += materialsSection() + "\n## Signals\n\n" + tableHead({"Signal", "Meaning"});
    const SignalTable table;
    for (int slot = 0; slot < table.size(); ++slot) {
        if (slot <= EqBand0 || slot >= InHit)
            page += tableRow({slot == EqBand0 ? "`{eq-0}` to `{eq-31}`" : asCode(u'{' + table.at(slot).name + u'}'),
                              table.at(slot).help});
    }
    page += "\n## Operators and functions\n\n" + tableHead({"Written", "Meaning"});
    for (const Operation& operation : operations())
        page += tableRow({asCode(operation.usage()), operation.help});
    return page;
}

} // namespace throughline
