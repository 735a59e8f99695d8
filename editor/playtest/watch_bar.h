// A strip above the viewport while a recorded run is watched: whose it is, and the way back.
#pragma once

#include "session/session.h"
#include "style/controls.h"
#include "style/theme.h"

#include <QHBoxLayout>

namespace throughline {

inline QWidget* makeWatchBar(Session& session)
{
    auto* bar = new QWidget;
    bar->setAutoFillBackground(true);
    bar->setBackgroundRole(QPalette::Highlight);
    QLabel* title = plainLabel({}, theme::text);
    title->setObjectName("watched");
    title->setWordWrap(true);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 2, 4, 2);
    row->addWidget(title, 1);
    row->addWidget(toolButton("", tr("Back to editing (Esc)"), [&session] { session.backToPreview(); }));
    bar->hide();
    QObject::connect(&session, &Session::stateChanged, bar, [bar, title, &session] {
        if (session.currentReplay())
            title->setText(session.currentReplay()->title);
        bar->setVisible(session.currentReplay() != nullptr);
    });
    return bar;
}

} // namespace throughline
