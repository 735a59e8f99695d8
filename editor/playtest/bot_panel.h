// How the bots fare on the level, with people's runs beside them. Everything in it leads to a run.
#pragma once

#include "playtest/run_library.h"
#include "workbench/background_checks.h"

#include <QWidget>

class QLabel;
class QMenu;
class QTableWidget;
class QToolButton;

namespace throughline {

class BotPanel : public QWidget {
    Q_OBJECT

public:
    BotPanel(Workbench& bench, BackgroundChecks& backgroundChecks, RunLibrary& library);

private:
    void sync();
    void showProgress();
    void watchCell(int row, int column);
    void exportCsv();
    void fillPeopleMenu(QMenu* menu);
    void fitBotTo(const QString& person, const std::vector<Run>& runs);

    Workbench& m_bench;
    BackgroundChecks& m_backgroundChecks;
    RunLibrary& m_library;
    QTableWidget* m_table;
    QLabel* m_state;
    QToolButton* m_stop;
    QToolButton* m_export;
};

} // namespace throughline
