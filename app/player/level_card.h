// All about one level, and the button that plays it.
#pragma once

#include "player/scores.h"
#include "player/shelf.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace throughline {

class LevelCard : public QWidget {
    Q_OBJECT
public:
    LevelCard();

    void describe(const ShelvedLevel& shelved, const QPixmap& cover, const std::vector<Score>& scores);

Q_SIGNALS:
    void playWanted();
    void removalWanted();

private:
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
