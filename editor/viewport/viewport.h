// The live game in a widget: it draws the session's frames, and hands it the player's input.
#pragma once

#include "view/renderer.h"
#include "viewport/game_controls.h"

#include <QTimer>
#include <QWidget>

namespace throughline {

class Viewport : public QWidget {
    Q_OBJECT
public:
    /// `leaving` tells a player what Esc does.
    Viewport(Session& session, QString leaving);
    ~Viewport() override;

    /// False without OpenGL 3.3, in which case it shows why.
    bool canDraw() const { return m_window != nullptr; }
    void refreshAssets();
    void setHudShown(bool shown);
    /// The present moment at any size.
    QImage picture(const QSize& size);
    /// The last one drawn.
    const Frame& frame() const { return m_frame; }
    qint64 framesDrawn() const { return m_framesDrawn; }

    QSize sizeHint() const override { return {800, 450}; }
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

Q_SIGNALS:
    void picked(const throughline::JsonPath& source);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void requestFrame();
    void drawFrame();
    void adaptQuality(double seconds);
    void followSession();
    QPointF placeOf(const QPointF& position) const { return {position.x() / width(), position.y() / height()}; }
    float aspect() const { return static_cast<float>(width()) / std::max(1, height()); }

    Session& m_session;
    GameControls m_controls;
    QString m_leaving;
    QWindow* m_window = nullptr;
    std::unique_ptr<Renderer> m_renderer;
    QTimer m_timer;
    Frame m_frame;
    bool m_hudShown = true;
    qint64 m_framesDrawn = 0;
    double m_drawSeconds = 0;
    double m_sceneScale = 1;
};

} // namespace throughline
