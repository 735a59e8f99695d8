#include "assets/shader_trial.h"

#include "assets/shader_source.h"
#include "core/spelling.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <mutex>

namespace throughline {
namespace {

constexpr double slowestSeconds = 0.25;
constexpr int longestTrialMilliseconds = 8000;

/// Whether each input of the one is at most about twice as large as the other's.
bool isNoLarger(const std::vector<QVector4D>& one, const std::vector<QVector4D>& other)
{
    constexpr float small = 8;
    return std::ranges::equal(
        one, other, [](const QVector4D& a, const QVector4D& b) { return a.length() <= 2 * b.length() + small; });
}

struct PastTrials {
    std::mutex mutex;
    std::multimap<std::pair<QString, bool>, std::pair<std::vector<QVector4D>, ShaderVerdict>> byShader;
};

PastTrials& pastTrials()
{
    static PastTrials trials;
    return trials;
}

QJsonObject requestFor(const ShaderUse& use)
{
    QJsonArray programs;
    const auto add = [&](const ProgramSource& source) {
        programs << QJsonArray{QString::fromLatin1(source.vertex), QString::fromLatin1(source.fragment)};
    };
    add(use.isFilter ? filterSource(*use.base) : materialSource(*use.base, {"SHAPE"}));
    // Only such a shader can tell what it is drawn on.
    if (use.base->code->entry == ShaderCode::Entry::Surface) {
        for (const char* form : {"TUBE", "BLOCK", "BACKDROP"})
            add(materialSource(*use.base, {form}));
    }
    QJsonArray inputs;
    for (const QVector4D& input : use.inputs)
        inputs << QJsonArray{input.x(), input.y(), input.z(), input.w()};
    return {{"programs", programs}, {"inputs", inputs}};
}

ShaderVerdict runTrial(const ShaderUse& use, const ProgressCallback& progress)
{
    const ShaderCode& code = use.base->code.value();
    const auto verdict = [&](ShaderVerdict::Kind kind, const QString& message) {
        return ShaderVerdict{kind, message.arg(quote(use.base->name))};
    };
    if (use.isFilter && code.entry == ShaderCode::Entry::Surface)
        return verdict(ShaderVerdict::Broken, tr("%1 has shade(), so it can be a base material, but not a filter."));
    if (!use.isFilter && !code.vertexText.isEmpty())
        return verdict(ShaderVerdict::Broken,
                       tr("%1 has a vertex shader, so it can be a filter, but not a base material."));

    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/throughline-cli", {shaderTrialCommand});
    process.write(QJsonDocument(requestFor(use)).toJson(QJsonDocument::Compact));
    process.closeWriteChannel();
    const QDeadlineTimer deadline(longestTrialMilliseconds);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        const bool isCancelled = progress && !progress(0);
        if (isCancelled || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            return isCancelled ? ShaderVerdict()
                               : verdict(ShaderVerdict::TooSlow,
                                         tr("%1 is turned off, because a small trial of it did not end."));
        }
    }
    if (process.exitStatus() == QProcess::CrashExit && process.error() != QProcess::FailedToStart)
        return verdict(ShaderVerdict::Broken,
                       tr("%1 is turned off, because it crashed the graphics driver in a trial."));
    const QJsonObject answer = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    if (answer.contains("log"))
        return {ShaderVerdict::Broken, describeShaderLog(answer["log"].toString(), code)};
    if (!answer.contains("seconds"))
        return verdict(ShaderVerdict::NotTried,
                       tr("%1 is turned off, because throughline-cli could not try it first."));
    const double seconds = answer["seconds"].toDouble();
    if (seconds <= slowestSeconds)
        return {ShaderVerdict::Good, {}, seconds};
    return {ShaderVerdict::TooSlow,
            tr("%1 is turned off, because it is too slow on this computer: about %2 s for one frame.")
                .arg(quote(use.base->name), QString::number(seconds, 'g', 2)),
            seconds};
}

} // namespace

ShaderUse ShaderUse::withDefaults(std::shared_ptr<const BaseMaterial> base, bool isFilter)
{
    std::vector<QVector4D> inputs;
    for (const ShaderInput& input : base->inputs) {
        const QJsonValue& given = input.fallback;
        inputs.emplace_back(given[0].toDouble(given.toDouble()), given[1].toDouble(), given[2].toDouble(),
                            given[3].toDouble());
    }
    return {std::move(base), isFilter, inputs};
}

std::optional<ShaderVerdict> knownVerdict(const ShaderUse& use)
{
    const ShaderCode& code = use.base->code.value();
    if (code.isBuiltIn)
        return ShaderVerdict{ShaderVerdict::Good};
    const std::scoped_lock lock(pastTrials().mutex);
    const auto [first, last] = pastTrials().byShader.equal_range({code.path + code.digest, use.isFilter});
    for (auto trial = first; trial != last; ++trial) {
        const auto& [inputs, verdict] = trial->second;
        if (verdict.kind == ShaderVerdict::Broken ||
            (verdict.kind == ShaderVerdict::Good ? isNoLarger(use.inputs, inputs) : isNoLarger(inputs, use.inputs)))
            return verdict;
    }
    return {};
}

ShaderVerdict tryShader(const ShaderUse& use, const ProgressCallback& progress)
{
    // Side by side, each would seem slower than it is.
    static std::timed_mutex oneAtATime;
    std::unique_lock turn(oneAtATime, std::defer_lock);
    while (!knownVerdict(use) && !turn.try_lock_for(std::chrono::milliseconds(50))) {
        if (progress && !progress(0))
            return {};
    }
    if (const std::optional<ShaderVerdict> known = knownVerdict(use))
        return *known;
    ShaderVerdict verdict = runTrial(use, progress);
    if (verdict.kind != ShaderVerdict::NotTried || !verdict.message.isEmpty()) {
        const ShaderCode& code = use.base->code.value();
        const std::scoped_lock lock(pastTrials().mutex);
        pastTrials().byShader.insert({{code.path + code.digest, use.isFilter}, {use.inputs, verdict}});
    }
    return verdict;
}

} // namespace throughline
