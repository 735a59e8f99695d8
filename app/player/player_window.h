// The player: a list of levels, and the game with no editor around it.
#pragma once

#include "player/shelf.h"
#include "session/session.h"

#include <QStackedWidget>

namespace throughline {

class LevelList;
class Viewport;

class PlayerWindow : public QStackedWidget {
    Q_OBJECT

public:
    PlayerWindow();
    ~PlayerWindow() override;

    /// Goes straight into the level, pack or song, or else to the list. Call it once the window is shown.
    void start(const QString& path = {});

    Session& session() { return m_session; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QList<QAction*> makeListActions();
    void addGameActions();
    /// A level, a pack or a song.
    bool open(const QString& path);
    bool playSong(const QString& path);
    bool play(const QString& path, const QString& difficulty = normalName);
    void begin(const QString& difficulty);
    QString scoreKey() const { return m_playing.keys.value(m_session.difficulty()); }
    void beginWhenLoaded();
    void showList();
    bool askForLevel();
    void showMenu();
    void fitScreen();
    void keepScore();
    void saveReport();

    Session m_session;
    LevelList* m_list;
    Viewport* m_viewport;
    ShelvedLevel m_playing;
    bool m_isScored = false;
};

} // namespace throughline
