// The player's first page: the levels as covers, with a card about the chosen one.
#pragma once

#include "player/covers.h"
#include "player/scores.h"

#include <QFutureWatcher>
#include <QWidget>

class QListWidget;

namespace throughline {

class LevelCard;

class LevelList : public QWidget {
    Q_OBJECT
public:
    /// The actions become buttons at its top.
    explicit LevelList(const QList<QAction*>& actions);
    ~LevelList() override;

    /// Reads the scores again, and the levels that have changed, and chooses that level if it is listed.
    void refresh(const QString& chosen = {});
    void chooseDifficulty(const QString& name);

Q_SIGNALS:
    void playWanted(const QString& path, const QString& difficulty);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fitTiles();
    void showTile(int row);
    void showCard();
    void playChosen();

    std::vector<ShelvedLevel> m_levels;
    QHash<QString, std::vector<Score>> m_scores;
    QFutureWatcher<ShelvedLevel> m_reading;
    Covers m_covers;
    QString m_difficulty = normalName; ///< as last chosen; a level that lacks it is played on Normal
    QListWidget* m_grid;
    LevelCard* m_card;
};

} // namespace throughline
