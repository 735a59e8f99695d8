// Asks which game to make of a song and how hard, and listens to the song meanwhile.
#pragma once

#include "drafting/drafting.h"

#include <QDialog>
#include <QFutureWatcher>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QProgressBar;
class QSlider;
class QSpinBox;

namespace throughline {

struct DraftOffer {
    QString song;         ///< its absolute path
    DraftChoices choices; ///< to begin with
    /// The level that is to be drafted again, if any: its music and details are kept.
    std::optional<QJsonObject> level;
    /// If set, it is offered in place of a draft.
    std::function<void()> useInOpenLevel;
};

struct DraftOrder {
    DraftSource source;
    DraftChoices choices;
    Draft rough;
};

/// Nothing if the person backs out, or has been told why the song makes no level.
std::optional<DraftOrder> askForDraft(QWidget* window, const DraftOffer& offer);

class DraftDialog : public QDialog {
    Q_OBJECT
public:
    DraftDialog(QWidget* window, const DraftOffer& offer);
    ~DraftDialog() override;

    DraftChoices choices() const;
    /// Once it is accepted.
    Result<DraftSource> source() const;

private:
    QLayout* makeGameButtons(Mode chosen);
    void addHardness(double wins);
    void addButtons(const DraftOffer& offer);
    void showLyrics();
    void acceptWhenHeard();

    QFormLayout* m_form;
    QButtonGroup* m_games;
    QSlider* m_hardness;
    QComboBox* m_look;
    QSpinBox* m_seed;
    QCheckBox* m_takesLyrics;
    QProgressBar* m_progress;
    std::optional<FoundLyrics> m_lyrics;
    bool m_isWanted = false;
    QFutureWatcher<std::optional<FoundLyrics>> m_lyricSearch;
    QFutureWatcher<Result<DraftSource>> m_listening;
};

} // namespace throughline
