// All about one level, and the button that plays it.
#pragma once

#include "player/scores.h"
#include "player/shelf.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;

namespace throughline {

class LevelCard : public QWidget {
    Q_OBJECT
public:
    LevelCard();

    /// `scores` are those of that difficulty.
    void describe(const ShelvedLevel& shelved, const QPixmap& cover, const QString& difficulty,
                  const std::vector<Score>& scores);

Q_SIGNALS:
    void playWanted();
    void removalWanted();
    void difficultyChosen(const QString& name);

private:
    void showDifficulties(const QStringList& names, const QString& chosen);

    QStringList m_names;
    QButtonGroup* m_difficulties;
    QLabel* m_cover;
    QLabel* m_title;
    QLabel* m_kind;
    QLabel* m_description;
    QLabel* m_credit;
    QLabel* m_points;
    QLabel* m_dates;
    QPushButton* m_play;
    QPushButton* m_remove;
};

} // namespace throughline
