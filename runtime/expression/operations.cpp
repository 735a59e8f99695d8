#include "expression/operations.h"

#include "core/easing.h"
#include "core/random.h"
#include "core/result.h"

#include <QHash>

#include <bit>
#include <cmath>
#include <numbers>

namespace throughline {
namespace {

using Apply = double (*)(const double*, int);
constexpr int anyNumberOfInputs = 10000;

double valueNoise(double x, double y)
{
    if (!std::isfinite(x) || !std::isfinite(y))
        return 0;
    const auto corner = [](double column, double row) {
        // Adding 0 turns -0 into 0, which has other bits.
        return unitOf(
            mixBits(mixBits(1, std::bit_cast<std::uint64_t>(column + 0.0)), std::bit_cast<std::uint64_t>(row + 0.0)));
    };
    const double left = std::floor(x);
    const double bottom = std::floor(y);
    const double across = smooth(x - left);
    return mix(mix(corner(left, bottom), corner(left + 1, bottom), across),
               mix(corner(left, bottom + 1), corner(left + 1, bottom + 1), across), smooth(y - bottom));
}

double truth(bool value)
{
    return value ? 1 : 0;
}

Operation infix(const char* sign, Binding binding, const QString& help, Apply apply)
{
    return {sign, Operation::Form::Infix, binding, {"a", "b"}, help, apply, 2, 2};
}

Operation function(const char* name, const char* inputs, const QString& help, Apply apply, int fewest = 0, int most = 0)
{
    const QStringList names = QString(inputs).split(u' ');
    const int count = static_cast<int>(names.size());
    return {name,  Operation::Form::Function,   Binding::Atom,          names, help,
            apply, fewest > 0 ? fewest : count, most > 0 ? most : count};
}

#define VALUE(formula) []([[maybe_unused]] const double* x, [[maybe_unused]] int count) -> double { return (formula); }

std::vector<Operation> makeOperations()
{
    using Form = Operation::Form;
    return {
        infix("+", Binding::Sum, tr("Add"), VALUE(x[0] + x[1])),
        infix("-", Binding::Sum, tr("Subtract"), VALUE(x[0] - x[1])),
        infix("*", Binding::Product, tr("Multiply"), VALUE(x[0] * x[1])),
        infix("/", Binding::Product, tr("Divide"), VALUE(x[0] / x[1])),
        infix("%", Binding::Product, tr("Remainder, with the sign of a"), VALUE(std::fmod(x[0], x[1]))),
        infix("^", Binding::Power, tr("Raise to a power"), VALUE(std::pow(x[0], x[1]))),
        infix("<", Binding::Order, tr("Less than: 1 or 0"), VALUE(truth(x[0] < x[1]))),
        infix("<=", Binding::Order, tr("At most: 1 or 0"), VALUE(truth(x[0] <= x[1]))),
        infix(">", Binding::Order, tr("Greater than: 1 or 0"), VALUE(truth(x[0] > x[1]))),
        infix(">=", Binding::Order, tr("At least: 1 or 0"), VALUE(truth(x[0] >= x[1]))),
        infix("==", Binding::Equality, tr("Equal: 1 or 0"), VALUE(truth(x[0] == x[1]))),
        infix("!=", Binding::Equality, tr("Not equal: 1 or 0"), VALUE(truth(x[0] != x[1]))),
        infix("&&", Binding::And, tr("And: 1 if neither is 0"), VALUE(truth(x[0] != 0 && x[1] != 0))),
        infix("||", Binding::Or, tr("Or: 1 unless both are 0"), VALUE(truth(x[0] != 0 || x[1] != 0))),
        {"neg", Form::Prefix, Binding::Sign, {"x"}, tr("Negate"), VALUE(-x[0]), 1, 1},
        {"!", Form::Prefix, Binding::Sign, {"x"}, tr("Not: 1 if x is 0"), VALUE(truth(x[0] == 0)), 1, 1},
        {"?",
         Form::Choice,
         Binding::Choice,
         {"if", "then", "else"},
         tr("Choose one of two values"),
         VALUE(x[0] != 0 ? x[1] : x[2]),
         3,
         3},
        {"pi", Form::Constant, Binding::Atom, {}, tr("Half a turn in radians"), VALUE(std::numbers::pi)},
        {"e", Form::Constant, Binding::Atom, {}, tr("The base of natural logarithms"), VALUE(std::numbers::e)},
        function("sin", "x", tr("Sine of an angle in radians"), VALUE(std::sin(x[0]))),
        function("cos", "x", tr("Cosine of an angle in radians"), VALUE(std::cos(x[0]))),
        function("tan", "x", tr("Tangent of an angle in radians"), VALUE(std::tan(x[0]))),
        function("asin", "x", tr("The angle with this sine"), VALUE(std::asin(x[0]))),
        function("acos", "x", tr("The angle with this cosine"), VALUE(std::acos(x[0]))),
        function("atan", "x", tr("The angle with this tangent"), VALUE(std::atan(x[0]))),
        function("atan2", "y x", tr("The angle of the point x, y"), VALUE(std::atan2(x[0], x[1]))),
        function("sqrt", "x", tr("Square root"), VALUE(std::sqrt(x[0]))),
        function("abs", "x", tr("The number without its sign"), VALUE(std::abs(x[0]))),
        function("exp", "x", tr("e to the power x"), VALUE(std::exp(x[0]))),
        function("log", "x", tr("Natural logarithm"), VALUE(std::log(x[0]))),
        function("log2", "x", tr("Logarithm to base 2"), VALUE(std::log2(x[0]))),
        function("log10", "x", tr("Logarithm to base 10"), VALUE(std::log10(x[0]))),
        function("pow", "x power", tr("Raise to a power"), VALUE(std::pow(x[0], x[1]))),
        function("min", "a b", tr("The smallest of any number of values"), VALUE(*std::min_element(x, x + count)), 1,
                 anyNumberOfInputs),
        function("max", "a b", tr("The largest of any number of values"), VALUE(*std::max_element(x, x + count)), 1,
                 anyNumberOfInputs),
        function("floor", "x", tr("Round down"), VALUE(std::floor(x[0]))),
        function("ceil", "x", tr("Round up"), VALUE(std::ceil(x[0]))),
        function("round", "x", tr("The nearest whole number; halves go away from 0"), VALUE(std::round(x[0]))),
        function("sign", "x", tr("-1, 0 or 1"), VALUE(truth(x[0] > 0) - truth(x[0] < 0))),
        function("fract", "x", tr("x - floor(x): a saw from 0 to 1"), VALUE(x[0] - std::floor(x[0]))),
        function("clamp", "x low high", tr("Keep x between low and high"), VALUE(std::min(std::max(x[0], x[1]), x[2]))),
        function("mix", "a b share", tr("Blend from a at 0 to b at 1; also called lerp"), VALUE(mix(x[0], x[1], x[2]))),
        function("step", "edge x", tr("0 below the edge, 1 from it on"), VALUE(truth(x[1] >= x[0]))),
        function("smoothstep", "low high x", tr("A soft step from 0 at low to 1 at high"),
                 VALUE(smooth((x[2] - x[0]) / (x[1] - x[0])))),
        function("noise", "x y", tr("Smooth randomness from 0 to 1; y is optional"),
                 VALUE(valueNoise(x[0], count > 1 ? x[1] : 0)), 1, 2),
        function("eq", "n", tr("Band n of the music, rounded down and kept within 0 to 31"), nullptr),
    };
}

#undef VALUE

} // namespace

QString Operation::usage() const
{
    switch (form) {
    case Form::Constant: return name;
    case Form::Prefix: return (name == u"neg" ? "-" : name) + inputs[0];
    case Form::Infix: return inputs.join(u' ' + name + u' ');
    case Form::Choice: return QStringLiteral("c ? a : b");
    case Form::Function: break;
    }
    return name + u'(' + inputs.join(", ") + u')';
}

const std::vector<Operation>& operations()
{
    static const std::vector<Operation> table = makeOperations();
    return table;
}

const Operation* findOperation(const QString& name)
{
    static const auto byName = [] {
        QHash<QString, const Operation*> index;
        for (const Operation& operation : operations())
            index.insert(operation.name, &operation);
        return index;
    }();
    return byName.value(name);
}

int bandOf(double n)
{
    return n > 0 ? static_cast<int>(std::min(n, 31.0)) : 0;
}

} // namespace throughline
