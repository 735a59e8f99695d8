// A run as the editor holds it, among hundreds of others.
#pragma once

#include "check/bot_study.h"
#include "run/run.h"

#include <memory>

namespace throughline {

class KeptRun {
public:
    /// Plays it through, which is slow.
    KeptRun(Run run, const ProgressCallback& progress);

    Run whole() const;

    Run outline; ///< all but its inputs and what was heard, which are most of a run
    BotRun summary;

private:
    QByteArray m_packed;
};

using KeptRuns = std::vector<std::shared_ptr<const KeptRun>>;

std::vector<Run> runsIn(const KeptRuns& kept);

} // namespace throughline
