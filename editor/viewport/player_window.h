// One level to play, with a menu of what a player may set.
#pragma once

#include "session/session.h"

#include <QMainWindow>

namespace throughline {

class Viewport;

class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit PlayerWindow(const std::shared_ptr<const Level>& level);
    ~PlayerWindow() override;

    /// Asks before it opens the microphone, and begins once the song is ready. Call it once the window is shown.
    void start();

    Session& session() { return m_session; }

private:
    void addMenus();
    void saveReport();

    Session m_session;
    Viewport* m_viewport;
    std::vector<Run> m_runs; ///< of this sitting, newest first
};

} // namespace throughline
