// Small widgets, made the same way everywhere. None of them takes a designer's text for markup.
#pragma once

#include "style/theme.h"

#include <QLabel>
#include <QToolButton>

#include <functional>

class QToolBar;

namespace throughline {

QLabel* plainLabel(const QString& text = {}, const QColor& colour = {});
void setTextColour(QWidget* widget, const QColor& colour);

/// For a tooltip.
QString plainTip(const QString& text);
/// For a menu or a button, where "&" would mark a shortcut.
QString plainCaption(QString text);
/// For a window's title, where "[*]" would mark unsaved changes.
QString plainTitle(QString text);

/// With an icon, the name is its tooltip; without one, its text.
QToolButton* toolButton(const QString& iconName, const QString& name, const std::function<void()>& action = {});

/// The same for a tool bar, which can put it in a menu when there is no room.
QAction* addTool(QToolBar& bar, const QString& iconName, const QString& name, const QString& help,
                 const std::function<void()>& run);

/// "1:05.3".
QString clockText(double seconds);
/// A name in lower case, with only letters, digits and hyphens.
QString fileNameFor(const QString& name);

/// A press of the mouse or of Space, on a button that is for tapping a tempo.
bool isTap(const QEvent& event);

} // namespace throughline
