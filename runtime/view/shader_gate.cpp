#include "view/shader_gate.h"

#include "core/spelling.h"
#include "level/shader_file.h"

namespace throughline {
namespace {

/// An older version of a shader, with those of the new one's inputs that it has too.
Shading withInputsOf(const Shading& now, Shading old)
{
    const std::vector<ShaderInput>& inputs = now.own->inputs;
    for (size_t index = 0; index < old.values.size(); ++index) {
        const auto same = std::ranges::find(inputs, old.own->inputs[index].name, &ShaderInput::name);
        if (same != inputs.end() && same->kind == old.own->inputs[index].kind)
            old.values[index] = now.values[same - inputs.begin()];
    }
    return old;
}

} // namespace

ShaderGate::~ShaderGate()
{
    m_isClosing = true;
    m_pool.waitForDone();
}

std::optional<ShaderVerdict> ShaderGate::verdictOn(const ShaderUse& use)
{
    if (m_turnedOff.contains(use.base->code->digest))
        return ShaderVerdict{ShaderVerdict::TooSlow,
                             tr("%1 is turned off, because frames with it took too long.").arg(quote(use.base->name))};
    if (m_waits)
        return tryShader(use);
    std::optional<ShaderVerdict> known = knownVerdict(use);
    m_isWaiting |= !known;
    if (!known && m_pool.activeThreadCount() == 0)
        m_pool.start([this, use] { tryShader(use, [this](double) { return !m_isClosing; }); });
    return known;
}

bool ShaderGate::settle(Shading& shading, bool isFilter)
{
    const ShaderCode& code = shading.own->code.value();
    const std::pair key(code.path, isFilter);
    const std::optional<ShaderVerdict> verdict = verdictOn({shading.own, isFilter, shading.values});
    if (verdict && verdict->kind == ShaderVerdict::Good) {
        m_keptOut.erase(shading.name);
        m_lastGood[key] = shading;
        if (!code.isBuiltIn && (!m_slowest || verdict->seconds > m_slowest->first))
            m_slowest = {verdict->seconds, code.digest};
        return true;
    }
    if (verdict)
        m_keptOut[shading.name] = *verdict;
    const auto good = m_lastGood.find(key);
    if (good == m_lastGood.end() || m_turnedOff.contains(good->second.own->code->digest))
        return false;
    // Larger inputs wait for a trial of their own.
    const Shading updated = withInputsOf(shading, good->second);
    const std::optional<ShaderVerdict> known = knownVerdict({updated.own, isFilter, updated.values});
    if (known && known->kind != ShaderVerdict::Good)
        return false;
    shading = known ? updated : good->second;
    return true;
}

std::optional<Frame> ShaderGate::admit(const Frame& frame)
{
    m_isWaiting = false;
    m_slowest.reset();
    const auto hasOwnShader = [](const Batch& batch) { return batch.surface.shading.own != nullptr; };
    if (frame.filters.empty() && std::ranges::none_of(frame.batches, hasOwnShader))
        return {};
    Frame admitted = frame;
    for (Batch& batch : admitted.batches) {
        if (hasOwnShader(batch) && !settle(batch.surface.shading, false))
            batch.surface = {{materialBank().front().name}, "grid", batch.surface.tilingAndOffset};
    }
    admitted.filters.clear();
    for (Shading filter : frame.filters) {
        if (settle(filter, true))
            admitted.filters.push_back(std::move(filter));
    }
    return admitted;
}

void ShaderGate::noteFrame(double seconds)
{
    constexpr double slowSeconds = 0.4;
    constexpr int mostSlowFrames = 3; // the first ones with a shader also compile it
    m_slowFrames = seconds > slowSeconds && m_slowest ? m_slowFrames + 1 : 0;
    if (m_slowFrames >= mostSlowFrames && m_slowest) {
        m_turnedOff.insert(m_slowest->second);
        m_slowFrames = 0;
    }
}

Diagnostics ShaderGate::problems() const
{
    Diagnostics all;
    for (const auto& [name, verdict] : m_keptOut) {
        all.push_back(shaderProblem(name, verdict.message));
        if (verdict.kind != ShaderVerdict::Broken)
            all.back().severity = Diagnostic::Severity::Warning;
    }
    return all;
}

} // namespace throughline
