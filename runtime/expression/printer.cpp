#include "expression/printer.h"

#include "core/spelling.h"
#include "expression/operations.h"

namespace throughline {
namespace {

Binding bindingOf(const Node& node)
{
    if (node.kind == Node::Kind::Operation)
        return findOperation(node.name)->binding;
    return node.number < 0 ? Binding::Sign : Binding::Atom;
}

void printNode(const Node& node, QString& text);

void printInput(const Node& node, bool bracketed, QString& text)
{
    if (bracketed)
        text += u'(';
    printNode(node, text);
    if (bracketed)
        text += u')';
}

void printInfix(const Node& node, Binding binding, QString& text)
{
    const Binding left = bindingOf(node.inputs[0]);
    const Binding right = bindingOf(node.inputs[1]);
    const bool power = binding == Binding::Power;
    printInput(node.inputs[0], power ? left <= binding : left < binding, text);
    text += u' ' + node.name + u' ';
    printInput(node.inputs[1], power ? right < Binding::Sign : right <= binding, text);
}

void printNode(const Node& node, QString& text)
{
    if (node.kind != Node::Kind::Operation) {
        text += node.kind == Node::Kind::Number ? numberText(node.number) : u'{' + node.name + u'}';
        return;
    }
    const Operation& operation = *findOperation(node.name);
    switch (operation.form) {
    case Operation::Form::Constant: text += node.name; break;
    case Operation::Form::Infix: printInfix(node, operation.binding, text); break;
    case Operation::Form::Prefix:
        text += node.name == u"neg" ? u'-' : u'!';
        printInput(node.inputs[0], bindingOf(node.inputs[0]) < Binding::Sign, text);
        break;
    case Operation::Form::Choice:
        printInput(node.inputs[0], bindingOf(node.inputs[0]) == Binding::Choice, text);
        text += " ? ";
        printNode(node.inputs[1], text);
        text += " : ";
        printNode(node.inputs[2], text);
        break;
    case Operation::Form::Function:
        text += node.name + u'(';
        for (const Node& input : node.inputs) {
            if (&input != node.inputs.data())
                text += ", ";
            printNode(input, text);
        }
        text += u')';
        break;
    }
}

} // namespace

QString printExpression(const Node& tree)
{
    QString text;
    printNode(tree, text);
    return text;
}

} // namespace throughline
