#include "audio/beat_network.h"

#include "audio/weights.h"

#include <algorithm>

namespace throughline {
namespace {

using State = LiveNetwork::State;
constexpr int blockCount = 8;

/// The frames between a block's three taps.
constexpr size_t dilationOf(int block)
{
    return size_t{1} << block;
}

struct Layer {
    std::vector<State> rows; ///< a row of weights for each input
    State biases{};

    /// The inputs are those of all the parts, in order.
    State operator()(std::initializer_list<std::span<const float>> parts) const
    {
        State sums = biases;
        const State* row = rows.data();
        for (const std::span<const float> part : parts) {
            for (const float input : part) {
#pragma GCC unroll 48 // the sums then stay in registers
                for (size_t output = 0; output < sums.size(); ++output)
                    sums[output] += input * (*row)[output];
                ++row;
            }
        }
        return sums;
    }
};

struct Block {
    Layer gather;
    Layer mix;

    State change(const State& first, const State& second, const State& third) const
    {
        State hidden = gather({first, second, third});
        for (float& value : hidden)
            value = std::max(0.0F, value);
        return mix({hidden});
    }
};

struct Stack {
    Layer entry;
    std::array<Block, blockCount> blocks;
    Layer exit;
};

struct Network {
    Stack live;
    Stack whole;
};

const Network& network()
{
    static const Network loaded = [] {
        const std::vector<float> weights = readWeights("beat_network.bin");
        size_t next = 0;
        const auto readRow = [&] {
            State row{};
            std::ranges::generate(row, [&] { return weights.at(next++); });
            return row;
        };
        const auto readLayer = [&](size_t inputs) {
            std::vector<State> rows(inputs);
            std::ranges::generate(rows, readRow);
            return Layer{std::move(rows), readRow()};
        };
        const auto readStack = [&](size_t inputs) {
            Stack stack{readLayer(inputs)};
            for (Block& block : stack.blocks)
                block = {readLayer(3 * LiveNetwork::width), readLayer(LiveNetwork::width)};
            stack.exit = readLayer(LiveNetwork::width);
            return stack;
        };
        return Network{readStack(3 * cueCount), readStack(cueCount)};
    }();
    return loaded;
}

State sumOf(State state, const State& change)
{
    std::ranges::transform(state, change, state.begin(), std::plus());
    return state;
}

BeatOdds oddsOf(const State& outputs)
{
    return {outputs[0], outputs[1]};
}

/// Each cue as it is when it tells of the frame.
Cues alignedCues(Rhythm rhythm, size_t frame)
{
    Cues cues{};
    for (int cue = 0; cue < cueCount; ++cue) {
        if (const size_t later = frame + cueDelays()[cue]; later < rhythm.size())
            cues[cue] = rhythm[later].cues[cue];
    }
    return cues;
}

} // namespace

LiveNetwork::LiveNetwork()
{
    network(); // so that the first frame does not wait for the weights
    for (int block = 0; block < blockCount; ++block)
        m_blockInputs.emplace_back(2 * dilationOf(block));
}

const State& LiveNetwork::hear(const Cues& cues)
{
    const Stack& stack = network().live;
    m_cues = {m_cues[1], m_cues[2], cues};
    m_state = stack.entry({m_cues[0], m_cues[1], m_cues[2]});
    for (int block = 0; block < blockCount; ++block) {
        std::vector<State>& ring = m_blockInputs[block];
        State& oldest = ring[m_frames % ring.size()];
        const State& middle = ring[(m_frames + dilationOf(block)) % ring.size()];
        const State change = stack.blocks[block].change(oldest, middle, m_state);
        oldest = m_state;
        m_state = sumOf(m_state, change);
    }
    ++m_frames;
    return m_state;
}

BeatOdds LiveNetwork::odds() const
{
    return oddsOf(network().live.exit({m_state}));
}

std::optional<std::vector<BeatOdds>> beatOddsOf(Rhythm rhythm, const ProgressCallback& progress)
{
    const Stack& stack = network().whole;
    const size_t count = rhythm.size();
    // The first half takes as long as the second's blocks together.
    const auto goesOn = [&](double done, double share, size_t frame) {
        return frame % 1024 != 0 || progress(done + share * frame / count);
    };
    std::vector<State> states(count);
    LiveNetwork live;
    for (size_t frame = 0; frame < count; ++frame) {
        if (!goesOn(0, 0.5, frame))
            return {};
        states[frame] = sumOf(live.hear(rhythm[frame].cues), stack.entry({alignedCues(rhythm, frame)}));
    }
    const State nothing{};
    for (int block = 0; block < blockCount; ++block) {
        const size_t dilation = dilationOf(block);
        std::vector<State> earlier(dilation); // as they were before this block
        for (size_t frame = 0; frame < count; ++frame) {
            if (!goesOn(0.5 + 0.5 * block / blockCount, 0.5 / blockCount, frame))
                return {};
            State& before = earlier[frame % dilation];
            const State& after = frame + dilation < count ? states[frame + dilation] : nothing;
            const State change = stack.blocks[block].change(before, states[frame], after);
            before = states[frame];
            states[frame] = sumOf(before, change);
        }
    }
    std::vector<BeatOdds> odds(count);
    std::ranges::transform(states, odds.begin(), [&](const State& state) { return oddsOf(stack.exit({state})); });
    return odds;
}

} // namespace throughline
