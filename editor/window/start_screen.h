// A song, templates, samples and recent files to start from.
#pragma once

#include "window/main_window.h"

#include <QDialog>

namespace throughline {

class StartScreen : public QDialog {
    Q_OBJECT
public:
    explicit StartScreen(MainWindow& window);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    MainWindow& m_window;
};

} // namespace throughline
