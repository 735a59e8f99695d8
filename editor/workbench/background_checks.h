// Keeps the checks and the bots' study fresh as the level changes, and hands what they find to the document.
#pragma once

#include "check/bot_study.h"
#include "workbench/background_job.h"
#include "workbench/workbench.h"

namespace throughline {

/// A bot that has been fitted to somebody's runs of one game.
struct StandIn {
    QString person;
    Mode mode = Mode::Tunnel;
    Ability ability;
};

class BackgroundChecks : public QObject {
    Q_OBJECT

public:
    explicit BackgroundChecks(Workbench& bench);

    /// Of the last rules that were studied to the end; empty until then. A stand-in comes after the named bots.
    const BotStudy& study() const { return m_study; }
    /// At the difficulty of that study.
    const std::shared_ptr<const Level>& studiedLevel() const { return m_studied; }
    /// They play first, so they may be newer than the study.
    const std::vector<CrowdStudy>& crowds() const { return m_crowds; }
    bool isStudyFresh() const { return m_isFresh; }
    bool areCrowdsFresh() const { return m_areCrowdsFresh; }
    /// From 0 to 100 while the bots play.
    std::optional<int> studyProgress() const { return m_progress; }
    void startStudy();
    /// Until the rules change, or it is started again.
    void cancelStudy();
    /// While the level is being tuned, nothing is checked or studied.
    void setResting(bool isResting);

    /// It plays every level of its game that is opened.
    void setStandIn(std::optional<StandIn> standIn);
    const std::optional<StandIn>& standIn() const { return m_standIn; }

Q_SIGNALS:
    void studyChanged();
    void studyProgressed();

private:
    bool areRulesNew() const;
    void runChecks();
    void finishCrowds(const std::vector<CrowdStudy>& crowds);
    void finishStudy(const BotStudy& study);
    void reportFindings();

    Workbench& m_bench;
    QTimer m_debounceTimer;
    bool m_recheckPending = false;
    bool m_isResting = false;
    std::shared_ptr<const Rules> m_rules; ///< that are being studied, or were
    QJsonValue m_difficulties;            ///< as `difficultyKeysOf` gave them then
    std::shared_ptr<const Level> m_studying;
    std::shared_ptr<const Level> m_studied;
    BotStudy m_study;
    std::vector<CrowdStudy> m_crowds;
    std::optional<StandIn> m_standIn;
    bool m_isFresh = false;
    bool m_areCrowdsFresh = false;
    std::optional<int> m_progress;
    SparePool m_botPool;
    Background<Diagnostics> m_checks;
    Background<std::vector<CrowdStudy>> m_crowdJob;
    Background<BotStudy> m_bots;
};

} // namespace throughline
