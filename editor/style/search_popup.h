// A list that narrows as one types, for commands and for nodes.
#pragma once

#include <QWidget>

#include <functional>

namespace throughline {

struct SearchEntry {
    QString name;
    QString detail;
    std::function<void()> run;
};

/// `corner` is its top left on the screen.
void showSearchPopup(QWidget* parent, const QPoint& corner, const QString& prompt,
                     const std::vector<SearchEntry>& entries);

} // namespace throughline
