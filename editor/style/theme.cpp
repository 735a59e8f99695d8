#include "style/theme.h"

#include "core/easing.h"

#include <QApplication>
#include <QFont>
#include <QStyleFactory>

namespace throughline::theme {

QColor difficultyColour(double rating)
{
    const double cool = smooth((rating - 0.2) / 0.25);
    const double hot = smooth((rating - 0.5) / 0.3);
    const auto part = [&](double green, double blue, double red) {
        return static_cast<float>(mix(mix(green, blue, cool), red, hot));
    };
    return QColor::fromRgbF(part(0.2, 0.22, 0.93), part(0.72, 0.47, 0.27), part(0.38, 0.96, 0.25));
}

QColor laneColour(int lane)
{
    constexpr std::array colours{warning, accent, QColor(255, 140, 190), signal, function, QColor(255, 150, 90)};
    return colours.at(static_cast<size_t>(lane) % colours.size());
}

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

void apply(QApplication& application)
{
    // Wine's default font, for which Qt would take any font at all.
    if (QFont font = QApplication::font(); font.family() == u"MS Shell Dlg") {
        font.setFamilies({"Tahoma", "DejaVu Sans"});
        QApplication::setFont(font);
        for (const char* kind : {"QMenuBar", "QMenu", "QAbstractItemView", "QListView", "QDockWidgetTitle",
                                 "QStatusBar", "QMessageBox", "QTipLabel"})
            QApplication::setFont(font, kind);
    }
    QApplication::setStyle(QStyleFactory::create("Fusion"));
    QPalette palette(raised, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(104, 111, 131));
    }
    palette.setColor(QPalette::Base, deep);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::PlaceholderText, QColor(124, 132, 154));
    palette.setColor(QPalette::Highlight, QColor(38, 104, 156));
    palette.setColor(QPalette::Link, accent);
    QApplication::setPalette(palette);
    application.setStyleSheet(QString(R"(
        QToolTip { color: %4; background: %2; border: 1px solid %3; padding: 4px; }
        QToolBar { border: none; spacing: 3px; padding: 3px; }
        QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 3px; }
        QToolButton:hover, QToolButton:pressed { background: %2; }
        QToolButton:focus { border-color: %5; }
        QToolButton:checked { background: #26689c; }
        QToolButton[popupMode="1"] { padding-right: 16px; }
        QToolButton::menu-indicator { image: none; }
        QDockWidget::title { background: %2; padding: 4px 8px; }
        QMainWindow::separator { background: %1; width: 4px; height: 4px; }
        QLineEdit, QPlainTextEdit { background: %1; border: 1px solid %3; border-radius: 3px; }
        QLineEdit:focus, QPlainTextEdit:focus { border-color: %5; }
        QLineEdit { padding: 2px; }
        QTreeView, QTableView, QListView, QTextBrowser, QGraphicsView { border: none; }
        QTreeView::item { padding: 2px 0; }
        QCheckBox::indicator:unchecked, QTreeView::indicator:unchecked, QListView::indicator:unchecked { border: 1px solid #969eb4; border-radius: 2px; background: %1; width: 12px; height: 12px; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QMenu { border: 1px solid %3; }
        QStatusBar::item { border: none; }
    )")
                                  .arg(deep.name(), raised.name(), line.name(), text.name(), accent.name()));
}

} // namespace throughline::theme
