// A syntax tree compiled by muParser, with its signals bound to the slots of one array.
#pragma once

#include "expression/signal_table.h"
#include "expression/syntax_tree.h"

#include <memory>

namespace throughline {

class Program {
public:
    /// `values` must keep its address and size for as long as the program lives.
    Program(const Node& tree, const SignalTable& table, SignalValues& values);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// NaN and infinity come through as they are.
    double run();

private:
    class Step;
    class Compiler;

    /// Each step but the last works out a part of the tree into a variable of the later ones.
    std::vector<std::unique_ptr<Step>> m_steps;
};

} // namespace throughline
