#include "window/status_line.h"

#include "style/controls.h"

#include <QProgressBar>

namespace throughline {

StatusLine::StatusLine(Workbench& bench)
{
    constexpr int messageMilliseconds = 10000;
    Session& session = bench.session;
    SongLoader& loader = session.audio().songLoader();
    setSizeGripEnabled(false);
    setContentsMargins(4, 0, 8, 0);
    connect(&bench, &Workbench::message, this, [this](const QString& text) { showMessage(text, messageMilliseconds); });
    connect(&bench.selection, &Selection::changed, this, &QStatusBar::clearMessage);

    QLabel* trouble = plainLabel({}, theme::warning);
    trouble->setObjectName("sound problem");
    auto* progress = new QProgressBar;
    progress->setAccessibleName(tr("Loading the song"));
    progress->setFormat(tr("Listening to the song: %p%"));
    progress->setFixedSize(32 * fontMetrics().averageCharWidth(), fontMetrics().height() + 4);
    QToolButton* cancel = toolButton("close", tr("Stop loading the song"), [&loader] { loader.cancel(); });
    cancel->setIconSize({12, 12});
    QToolButton* unpin = toolButton("", {}, [&session] { session.setPins({}); });
    unpin->setAccessibleName(tr("Unpin all signals"));
    for (QWidget* widget : std::initializer_list<QWidget*>{trouble, unpin, progress, cancel})
        addPermanentWidget(widget);
    setMinimumHeight(unpin->sizeHint().height() + 4);

    const auto follow = [=, this, &session, &loader] {
        QStringList problems{session.audio().speakers().problem(),
                             session.audio().microphone() != nullptr ? session.audio().microphone()->problem()
                                                                     : QString(),
                             loader.problem()};
        problems.removeAll(QString());
        trouble->setText(
            fontMetrics().elidedText(problems.join(u' '), Qt::ElideMiddle, std::max(600, width() * 3 / 4)));
        trouble->setToolTip(plainTip(problems.join(u'\n')));
        progress->setVisible(loader.isLoading());
        cancel->setVisible(loader.isLoading());
    };
    connect(&session.audio(), &SessionAudio::problemChanged, this, follow);
    connect(&loader, &SongLoader::changed, this, follow);
    connect(&loader, &SongLoader::progressed, progress, &QProgressBar::setValue);
    connect(&session, &Session::changed, unpin, [unpin, &session] {
        unpin->setVisible(!session.pins().empty());
        unpin->setText(tr("Pinned signals: %1. Unpin").arg(session.pins().size()));
    });
    unpin->hide();
    follow();
}

} // namespace throughline
