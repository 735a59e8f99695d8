#include "expression/program.h"

#include "core/spelling.h"
#include "expression/operations.h"
#include "expression/tree_walk.h"

#include <muParserBase.h>

#include <charconv>
#include <cmath>
#include <cstring>
#include <utility>

namespace throughline {

namespace {

bool isByDistanceAlone(unsigned variation)
{
    return (variation & (ByIndex | ByObject)) == ByDistance;
}

} // namespace

/// muParser with none of its own functions, constants or locale: it only ever sees text that Compiler wrote.
class Program::Step : public mu::ParserBase {
public:
    Step()
    {
        AddValIdent(readNumber);
        Step::InitCharSets();
        // The optimiser folds "0.5 && 1" to 0, freezes eq(3), and regroups sums so that they round differently.
        // Compiler folds constants itself.
        EnableOptimizer(false);
    }

    double result = 0;
    unsigned variation = 0;
    double distance = NAN;      ///< for which `result` holds, where it depends on no other obj- signal
    std::vector<double> byCopy; ///< where the result depends on {obj-i} and on no other obj- signal

protected:
    void InitCharSets() override
    {
        DefineNameChars("0123456789abcdefghijklmnopqrstuvwxyz");
        DefineOprtChars("+-*^/?<>=!&|");
        DefineInfixOprtChars("~");
    }
    void InitFun() override {}
    void InitConst() override {}
    void InitOprt() override {}

private:
    /// Numbers are written "#-1.5#" or "#nan#", so that a sign is never taken for an operator.
    static int readNumber(const char* text, int* position, double* value)
    {
        if (*text != '#')
            return 0;
        const std::ptrdiff_t length = std::strchr(text + 1, '#') - (text + 1);
        *value = QByteArray(text + 1, length).toDouble();
        *position += static_cast<int>(length) + 2;
        return 1;
    }
};

class Program::Compiler {
public:
    Compiler(Program& program, const SignalTable& table, SignalValues& values)
        : m_program(program), m_table(table), m_values(values)
    {
    }

    void compile(const Node& tree) { addStep(translate(tree)); }

private:
    /// muParser refuses text over 20,000 characters, so a longer part becomes a step of its own.
    static constexpr size_t longestPart = 2000;

    struct Part {
        std::string text;
        unsigned variation = 0;
        std::optional<double> constant;

        bool isVariable() const { return text[0] == 'v'; }
    };

    static Part literal(double value)
    {
        std::array<char, 32> digits{};
        const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), value);
        return {'#' + (std::isnan(value) ? "nan" : std::string(digits.data(), end.ptr)) + '#', 0, value};
    }

    Part variable(double* address, unsigned variation)
    {
        auto found = std::ranges::find(m_variables, address);
        if (found == m_variables.end())
            found = m_variables.insert(found, address);
        return {'v' + std::to_string(found - m_variables.begin()), variation};
    }

    Part addStep(const Part& part)
    {
        Step& step = *m_program.m_steps.emplace_back(std::make_unique<Step>());
        for (size_t i = 0; i < m_variables.size(); ++i)
            step.DefineVar('v' + std::to_string(i), m_variables[i]);
        for (size_t i = 0; i < m_functions.size(); ++i) {
            const Operation* operation = m_functions[i];
            if (operation->apply == nullptr)
                step.DefineFunUserData('f' + std::to_string(i), readBand, &m_values[EqBand0], false);
            else
                step.DefineFun('f' + std::to_string(i), operation->apply, false);
        }
        step.SetExpr(part.text);
        step.variation = part.variation;
        return variable(&step.result, part.variation);
    }

    static double readBand(void* bands, double n) { return static_cast<const double*>(bands)[bandOf(n)]; }

    Part translate(const Node& node)
    {
        if (node.kind == Node::Kind::Number)
            return literal(node.number);
        if (node.kind == Node::Kind::Signal) {
            const int slot = m_table.slotOf(node.name);
            return slot < 0 ? literal(0) : variable(&m_values[slot], m_table.at(slot).variation);
        }
        std::vector<Part> inputs;
        for (const Node& input : node.inputs)
            inputs.push_back(translate(input));
        return combine(*findOperation(node.name), inputs);
    }

    Part combine(const Operation& operation, std::vector<Part>& inputs)
    {
        std::vector<double> constants;
        for (const Part& input : inputs) {
            if (input.constant)
                constants.push_back(*input.constant);
        }
        if (constants.size() == inputs.size()) {
            return operation.apply != nullptr
                       ? literal(operation.apply(constants.data(), static_cast<int>(constants.size())))
                       : variable(&m_values[EqBand0 + bandOf(constants[0])], ByFrame);
        }
        unsigned variation = operation.apply == nullptr ? ByFrame : 0U;
        for (const Part& input : inputs)
            variation |= input.variation;
        for (Part& input : inputs) {
            if (!input.constant && !input.isVariable() && isWorthSplitting(input.variation, variation))
                input = addStep(input);
        }
        if (operation.form == Operation::Form::Infix && operation.name != u"%")
            return shortened({'(' + inputs[0].text + operation.name.toStdString() + inputs[1].text + ')', variation});
        if (operation.form == Operation::Form::Choice)
            return shortened({'(' + inputs[0].text + '?' + inputs[1].text + ':' + inputs[2].text + ')', variation});
        return call(operation, inputs, variation);
    }

    /// Whether a part changes less often than the whole that it is in.
    bool isWorthSplitting(unsigned part, unsigned whole) const
    {
        const auto frequency = [this](unsigned flags) {
            if ((flags & ByObject) != 0 || ((flags & ByIndex) != 0 && m_program.m_copies == 0))
                return 3;
            return ((flags & ByIndex) != 0 ? 1 : 0) + ((flags & ByIndex) != 0 && (flags & ByFrame) != 0 ? 1 : 0);
        };
        return m_program.m_copies != notSplit &&
               (frequency(part) < frequency(whole) || (isByDistanceAlone(part) && !isByDistanceAlone(whole)));
    }

    Part call(const Operation& operation, const std::vector<Part>& inputs, unsigned variation)
    {
        auto found = std::ranges::find(m_functions, &operation);
        if (found == m_functions.end())
            found = m_functions.insert(found, &operation);
        const std::string opening = 'f' + std::to_string(found - m_functions.begin()) + '(';
        std::string list = inputs[0].text;
        for (size_t i = 1; i < inputs.size(); ++i) {
            // Only min and max take so many inputs, and they may be worked out in pieces.
            if (i > 2 && list.size() > longestPart)
                list = addStep({std::string(opening).append(list).append(")"), variation}).text;
            list += ',' + inputs[i].text;
        }
        return shortened({opening + list + ')', variation});
    }

    Part shortened(const Part& part) { return part.text.size() > longestPart ? addStep(part) : part; }

    Program& m_program;
    const SignalTable& m_table;
    SignalValues& m_values;
    std::vector<double*> m_variables;
    std::vector<const Operation*> m_functions;
};

Program::Program(const Node& tree, const SignalTable& table, SignalValues& values, int copies)
    : m_values(values), m_copies(copies)
{
    Compiler(*this, table, values).compile(tree);
    for (const auto& step : m_steps) {
        if ((step->variation & (ByIndex | ByObject)) == ByIndex)
            step->byCopy.resize(std::max(copies, 0));
    }
}

Program::~Program() = default;

double Program::run()
{
    double result = 0;
    for (const auto& step : m_steps)
        result = step->result = step->Eval();
    return result;
}

void Program::prepare()
{
    bool anyStale = false;
    const auto isStale = [this](const Step& step) { return !m_prepared || (step.variation & ByFrame) != 0; };
    for (const auto& step : m_steps) {
        if ((step->variation & (ByIndex | ByObject)) == 0)
            step->result = step->Eval();
        step->distance = NAN;
        anyStale |= !step->byCopy.empty() && isStale(*step);
    }
    for (int copy = 0; anyStale && copy < m_copies; ++copy) {
        m_values[ObjIndex] = copy;
        for (const auto& step : m_steps) {
            if (!step->byCopy.empty())
                step->result = step->byCopy[copy] = isStale(*step) ? step->Eval() : step->byCopy[copy];
        }
    }
    m_prepared = true;
}

const double* Program::resultsByCopy() const
{
    return m_steps.back()->byCopy.empty() ? nullptr : m_steps.back()->byCopy.data();
}

double Program::runFor(int copy)
{
    for (const auto& step : m_steps) {
        if (!step->byCopy.empty())
            step->result = step->byCopy[copy];
        else if (isByDistanceAlone(step->variation)
                     ? std::exchange(step->distance, m_values[ObjDistance]) != m_values[ObjDistance]
                     : (step->variation & (ByIndex | ByObject)) != 0)
            step->result = step->Eval();
    }
    return m_steps.back()->result;
}

} // namespace throughline
