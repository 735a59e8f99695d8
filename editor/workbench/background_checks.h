// Keeps the checks and the bots' study fresh as the level changes, and hands what they find to the document.
#pragma once

#include "check/bot_study.h"
#include "workbench/background_job.h"
#include "workbench/workbench.h"

namespace throughline {

class BackgroundChecks : public QObject {
    Q_OBJECT

public:
    explicit BackgroundChecks(Workbench& bench);

    /// Of the last rules that were studied to the end; empty until then.
    const BotStudy& study() const { return m_study; }
    const std::shared_ptr<const Level>& studiedLevel() const { return m_studied; }
    bool isStudyFresh() const { return m_isFresh; }
    /// From 0 to 100 while the bots play.
    std::optional<int> studyProgress() const { return m_progress; }
    void startStudy();
    /// Until the rules change, or it is started again.
    void cancelStudy();

Q_SIGNALS:
    void studyChanged();
    void studyProgressed();

private:
    void runChecks();
    void finishStudy(const BotStudy& study);

    Workbench& m_bench;
    QTimer m_debounceTimer;
    bool m_recheckPending = false;
    std::shared_ptr<const Rules> m_rules; ///< that are being studied, or were
    std::shared_ptr<const Level> m_studying;
    std::shared_ptr<const Level> m_studied;
    BotStudy m_study;
    bool m_isFresh = false;
    std::optional<int> m_progress;
    SparePool m_botPool;
    Background<Diagnostics> m_checks;
    Background<BotStudy> m_bots;
};

} // namespace throughline
