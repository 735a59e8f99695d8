// A syntax tree compiled by muParser, with its signals bound to the slots of one array.
#pragma once

#include "expression/signal_table.h"
#include "expression/syntax_tree.h"

#include <memory>

namespace throughline {

class Program {
public:
    static constexpr int notSplit = -1;

    /// `values` must keep its address and size for as long as the program lives. A program for many objects is
    /// split, so that what they have in common is worked out once. `copies` is then how many values {obj-i} takes,
    /// or 0 if there is no end to them.
    Program(const Node& tree, const SignalTable& table, SignalValues& values, int copies = notSplit);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// NaN and infinity come through as they are.
    double run();

    /// Works out the common parts. Call it whenever the signals have changed, with {obj-n} set.
    void prepare();
    /// The same as run(), once prepared, with the obj- signals set for this copy.
    double runFor(int copy);
    /// What runFor gives for each copy, if that depends on no other obj- signal; otherwise null.
    const double* resultsByCopy() const;

private:
    class Step;
    class Compiler;

    /// Each step but the last works out a part of the tree into a variable of the later ones.
    std::vector<std::unique_ptr<Step>> m_steps;
    SignalValues& m_values;
    int m_copies;
    bool m_prepared = false;
};

} // namespace throughline
