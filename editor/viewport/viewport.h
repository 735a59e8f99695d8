// The live game in a widget: it draws the session's frames, and hands it the player's input.
#pragma once

#include "scene/picking.h"
#include "view/renderer.h"
#include "viewport/game_controls.h"

#include <QTimer>
#include <QWidget>

namespace throughline {

/// Of the last frames, in seconds.
struct FrameCosts {
    double between = 0;
    double expressions = 0; ///< rules, signals, expressions and the Frame
    double drawing = 0;
    int drawCalls = 0; ///< of the scene
    Quality quality;
};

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
    /// A few words at the bottom of the game, for a moment.
    void announce(const QString& text);
    /// The present moment at any size.
    QImage picture(const QSize& size);
    /// The last one drawn.
    const Frame& frame() const { return m_frame; }
    const FrameCosts& costs() const { return m_costs; }

    /// While the flash guard limits the picture, what is to blame; otherwise empty.
    const JsonPath& flashCause() const { return m_flashCause; }
    bool isGuardLifted() const { return m_isGuardLifted; }
    void setGuardLifted(bool lifted);

    QSize sizeHint() const override { return {800, 450}; }
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

Q_SIGNALS:
    void drawn();
    /// `flashCause` or `isGuardLifted`.
    void guardChanged();
    /// When it changes which of the level's own shaders are not drawn, or why.
    void shadersKeptOut(const throughline::Diagnostics& problems);
    void picked(const throughline::JsonPath& source);
    /// By how much, since it was picked.
    void propDragged(const QVector2D& shift);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Grab {
        Picked picked;
        Camera camera;
        QPointF pressedAt;
        bool hasMoved = false;
    };

    void requestFrame();
    void drawFrame();
    void scheduleFrameAfter(double lastBegan);
    void followGuard();
    void followShaders();
    Quality wantedQuality() const;
    void followSession();
    QPointF placeOf(const QPointF& position) const { return {position.x() / width(), position.y() / height()}; }
    float aspect() const { return static_cast<float>(width()) / std::max(1, height()); }

    Session& m_session;
    GameControls m_controls;
    QString m_leaving;
    QString m_announcement;
    QTimer m_announcementEnds;
    QWindow* m_window = nullptr;
    std::unique_ptr<Renderer> m_renderer;
    QTimer m_timer;
    Frame m_frame;
    std::optional<Grab> m_grab;
    std::weak_ptr<const Level> m_rehearsed; ///< whose shaders have all been asked for
    std::vector<Batch> m_rehearsal;
    bool m_hudShown = true;
    bool m_wasHidden = true;
    bool m_isGuardLifted = false;
    JsonPath m_flashCause;
    Diagnostics m_shaderProblems;
    QualityGovernor m_governor{false};
    FrameCosts m_costs;
    double m_drawnAt = 0;
    double m_dueAt = 0; ///< the next frame
    double m_changedAt = 0;
};

} // namespace throughline
