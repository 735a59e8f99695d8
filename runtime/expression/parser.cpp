#include "expression/parser.h"

#include "core/spelling.h"
#include "expression/operations.h"
#include "expression/tokens.h"

namespace throughline {
namespace {

constexpr int deepestBrackets = 64;
/// Chains of signs, powers and choices nest without brackets; this keeps them off the end of the stack.
constexpr int deepestRecursion = 1000;

/// Precedence climbing. An error unwinds as an ExpressionError, which never leaves this file.
class ExpressionParser {
public:
    ExpressionParser(const QString& text, const SignalTable& table)
        : m_text(text), m_table(table), m_tokens(tokenize(text))
    {
    }

    Node whole()
    {
        for (const Token& token : m_tokens) {
            if (token.kind == Token::Kind::Invalid)
                refuse(token, token.text);
        }
        if (next().kind == Token::Kind::End)
            refuse(next(), tr("The expression is empty. Write a number, or a signal such as {eq-b}."));
        Node tree = climb(Binding::Choice);
        if (isSign(")"))
            refuse(next(), tr("This \")\" has no \"(\" before it."));
        if (next().kind != Token::Kind::End)
            refuseLeftover();
        return tree;
    }

private:
    const Token& next() const { return m_tokens[m_at]; }
    const Token& take() { return m_tokens[m_at++]; }
    bool isSign(const char* sign) const { return next().kind == Token::Kind::Sign && next().text == sign; }
    QString written(const Token& token) const { return m_text.mid(token.start, token.length); }

    [[noreturn]] static void refuse(const Token& token, const QString& message)
    {
        throw ExpressionError{message, token.start, token.length};
    }

    static Node placed(Node node, const Token& token)
    {
        node.start = token.start;
        node.length = token.length;
        return node;
    }

    void refuseIfDecimalComma(size_t comma) const
    {
        if (m_tokens[comma].text != u"," || m_tokens[comma].kind != Token::Kind::Sign)
            return;
        const Token& before = m_tokens[comma - 1];
        const Token& after = m_tokens[comma + 1];
        if (before.kind == Token::Kind::Number && after.kind == Token::Kind::Number &&
            before.start + before.length + 1 == after.start) {
            refuse(m_tokens[comma],
                   tr("This is a decimal comma. Write %1.%2 with a point.").arg(before.text, after.text));
        }
    }

    [[noreturn]] void refuseLeftover() const
    {
        refuseIfDecimalComma(m_at);
        if (isSign(","))
            refuse(next(), tr("A comma belongs between a function's values. For a decimal comma, write a point."));
        if (isSign(":"))
            refuse(next(), tr("This \":\" has no \"?\" before it."));
        refuse(next(), tr("An operator, such as \"*\", is missing before %1.").arg(quote(written(next()))));
    }

    Node climb(Binding loosest)
    {
        if (++m_recursion > deepestRecursion)
            refuse(next(), tr("The nesting of operators is deeper than the limit of %1.").arg(deepestRecursion));
        Node left = operand();
        while (next().kind == Token::Kind::Sign) {
            const Operation* operation = findOperation(next().text);
            if (operation == nullptr || operation->form == Operation::Form::Prefix || operation->binding < loosest)
                break;
            Node joined = placed(operationNode(operation->name), next());
            const Token& sign = take();
            joined.inputs.push_back(std::move(left));
            if (operation->form == Operation::Form::Choice) {
                joined.inputs.push_back(climb(Binding::Choice));
                if (next().kind == Token::Kind::End || isSign(")"))
                    refuse(sign, tr("This \"?\" has no \":\" after it. Write c ? a : b."));
                expect(":");
                joined.inputs.push_back(climb(Binding::Choice));
            } else if (operation->binding == Binding::Power) {
                joined.inputs.push_back(climb(Binding::Power));
            } else {
                joined.inputs.push_back(climb(static_cast<Binding>(static_cast<int>(operation->binding) + 1)));
            }
            left = std::move(joined);
        }
        --m_recursion;
        return left;
    }

    void expect(const char* sign)
    {
        if (!isSign(sign))
            refuseLeftover();
        take();
    }

    Node operand()
    {
        if (isSign("(")) {
            const Token& opening = open();
            Node inner = climb(Binding::Choice);
            close(opening);
            return inner;
        }
        const Token& token = take();
        switch (token.kind) {
        case Token::Kind::Number: return placed(numberNode(token.number), token);
        case Token::Kind::Signal: return signal(token);
        case Token::Kind::Word: return word(token);
        case Token::Kind::End:
            refuse(token, tr("A value is missing after %1.").arg(quote(written(m_tokens[m_at - 2]))));
        default: break;
        }
        if (token.text == u"+")
            return climb(Binding::Power);
        if (token.text != u"-" && token.text != u"!")
            refuse(token, tr("A value is missing before %1.").arg(quote(written(token))));
        Node node = placed(operationNode(token.text == u"-" ? "neg" : "!"), token);
        node.inputs.push_back(climb(Binding::Power));
        return node;
    }

    const Token& open()
    {
        if (++m_brackets > deepestBrackets)
            refuse(next(), tr("The nesting of brackets is deeper than the limit of %1.").arg(deepestBrackets));
        return take();
    }

    void close(const Token& opening)
    {
        if (next().kind == Token::Kind::End)
            refuse(opening, tr("This \"(\" has no closing \")\"."));
        expect(")");
        --m_brackets;
    }

    Node signal(const Token& token) const
    {
        if (m_table.slotOf(token.text) >= 0)
            return placed(signalNode(token.text), token);
        const QString nearest = nearestName(token.text, m_table.names());
        refuse(token, tr("Unknown signal %1.").arg(quote(written(token))) + u' ' +
                          (nearest.isEmpty() ? tr("Signals look like {eq-b} or {in-m}.")
                                             : tr("Did you mean {%1}?").arg(nearest)));
    }

    Node word(const Token& token)
    {
        const Operation* operation = findOperation(token.text);
        if (operation == nullptr || operation->binding != Binding::Atom)
            refuseUnknownWord(token);
        Node node = placed(operationNode(operation->name), token);
        if (operation->form == Operation::Form::Constant)
            return node;
        if (!isSign("(")) {
            refuseIfBareSignal(token);
            refuse(token, tr("A function needs brackets: %1.").arg(operation->usage()));
        }
        const Token& opening = open();
        std::vector<size_t> commas;
        if (!isSign(")"))
            node.inputs.push_back(climb(Binding::Choice));
        while (isSign(",")) {
            commas.push_back(m_at++);
            node.inputs.push_back(climb(Binding::Choice));
        }
        close(opening);

        const auto count = static_cast<int>(node.inputs.size());
        if (count > operation->mostInputs) {
            for (const size_t comma : commas)
                refuseIfDecimalComma(comma);
        }
        if (count < operation->fewestInputs || count > operation->mostInputs)
            refuse(token, tr("%1 is given %2 values. Write %3.")
                              .arg(operation->name, QString::number(count), operation->usage()));
        return node;
    }

    void refuseIfBareSignal(const Token& token) const
    {
        if (!isSign("-"))
            return;
        const QString name = signalKey(token.text + u'-' + written(m_tokens[m_at + 1]));
        if (m_table.slotOf(name) >= 0)
            refuse(token, tr("A signal needs braces. Did you mean {%1}?").arg(name));
    }

    [[noreturn]] void refuseUnknownWord(const Token& token) const
    {
        refuseIfBareSignal(token);
        QStringList names;
        for (const Operation& operation : operations()) {
            if (operation.binding == Binding::Atom && (!isSign("(") || operation.form == Operation::Form::Function))
                names << operation.name;
        }
        static const QHash<QString, QString> elsewhere{
            {"mod", "a % b"}, {"fmod", "a % b"},     {"random", "noise"},     {"rand", "noise"},
            {"ln", "log"},    {"saturate", "clamp"}, {"time", "{game-time}"}, {"t", "{game-time}"}};
        QString advice = elsewhere.contains(token.text) ? didYouMean(elsewhere[token.text], {elsewhere[token.text]})
                                                        : didYouMean(token.text, names);
        if (advice.isEmpty())
            advice = u' ' + (isSign("(") ? tr("Try one of: %1.").arg(names.join(", "))
                                         : tr("Signals are written in braces, like {eq-b}."));
        refuse(token,
               (isSign("(") ? tr("Unknown function %1.") : tr("Unknown name %1.")).arg(quote(written(token))) + advice);
    }

    const QString& m_text;
    const SignalTable& m_table;
    std::vector<Token> m_tokens;
    size_t m_at = 0;
    int m_brackets = 0;
    int m_recursion = 0;
};

} // namespace

QString ExpressionError::withColumn() const
{
    return tr("column %1: %2").arg(QString::number(start + 1), message);
}

Result<Node, ExpressionError> parseExpression(const QString& text, const SignalTable& table)
{
    if (text.size() > longestExpression) {
        return failure(ExpressionError{tr("The expression is longer than the limit of 10,000 characters."),
                                       longestExpression, static_cast<int>(text.size()) - longestExpression});
    }
    try {
        return ExpressionParser(text, table).whole();
    } catch (ExpressionError& error) {
        return failure(std::move(error));
    }
}

} // namespace throughline
