// The page that comes before a pack is written: what is still open, the credits, and the cover's moment.
#pragma once

#include "view/renderer.h"
#include "workbench/workbench.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QSlider;

namespace throughline {

/// What is changed on it goes into the level at once. It can't be accepted while the level has errors.
class PublishPage : public QDialog {
    Q_OBJECT
public:
    PublishPage(Workbench& bench, bool canDraw, QWidget* parent);

private:
    QWidget* makeTextBox(const QString& label, const JsonPath& path);
    void listOpenPoints();
    void drawCover();

    Workbench& m_bench;
    Simulation m_game;
    std::optional<Renderer> m_renderer;
    QTimer m_coverDue;
    QLabel* m_cover;
    QSlider* m_moment; ///< in tenths of a second
    QListWidget* m_open;
    QPushButton* m_export = nullptr;
};

} // namespace throughline
