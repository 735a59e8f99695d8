// A dialog of small levels that all play at once, to choose one from.
#pragma once

#include "simulation/simulation.h"
#include "view/renderer.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QTimer>

class QListWidget;

namespace throughline {

class PictureGrid : public QDialog {
    Q_OBJECT

public:
    struct Tile {
        QString name;
        QString help;
        QJsonObject document;
    };

    /// The tiles play from that time, to that song, without sound. `exec` gives the chosen one's index plus 1, or 0.
    PictureGrid(QWidget* parent, const QString& title, const QString& advice, std::vector<Tile> tiles, QString folder,
                std::shared_ptr<const Song> song, double seconds, bool reducesFlashing);

    void setCurrent(int index);

private:
    void drawNext();

    std::vector<Tile> m_tiles;
    std::vector<std::unique_ptr<Simulation>> m_games;
    std::vector<FlashGuard> m_guards;
    QString m_folder;
    std::shared_ptr<const Song> m_song;
    double m_from;
    bool m_isStill;
    QListWidget* m_list;
    Renderer m_renderer;
    QTimer m_timer;
    QElapsedTimer m_clock;
    size_t m_next = 0;
};

} // namespace throughline
