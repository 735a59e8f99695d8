// What the player asks and offers outside the game itself.
#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

#include <functional>

class QWidget;

namespace throughline {

class Session;

bool playsFullScreen();
void setPlaysFullScreen(bool fills);

/// Only at the first start.
void warnOfFlashing(QWidget* parent, Session& session);
void showPlayerSettings(QWidget* parent, Session& session);

struct MenuChoice {
    QString text;
    std::function<void()> run;
    QKeySequence shortcut;
};

/// Runs the choice that is made, once the menu has closed. Esc makes the first.
void showGameMenu(QWidget* parent, const QString& title, const QString& detail, const QList<MenuChoice>& choices);

} // namespace throughline
