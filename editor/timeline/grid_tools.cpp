#include "timeline/grid_tools.h"

#include "authoring/grid_edits.h"
#include "forms/value_editor.h"
#include "style/controls.h"
#include "timeline/grid_menu.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace throughline {

GridTools::GridTools(Workbench& bench, QToolBar& bar) : QObject(&bar), m_bench(bench), m_tempo(new QLineEdit)
{
    constexpr double nudgeSeconds = 0.005;
    const auto add = [&](const char* iconName, const QString& name, const QString& help,
                         const std::function<void()>& run) {
        return bar.widgetForAction(addTool(bar, iconName, name, help, run));
    };
    m_tempo->setAccessibleName(tr("Tempo"));
    m_tempo->setFixedWidth(bar.fontMetrics().horizontalAdvance("0000000"));
    m_tempo->setAlignment(Qt::AlignRight);
    connect(m_tempo, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const double bpm = numberTyped(text).value_or(0); bpm >= 30 && bpm <= 1000)
            change(tr("Change the tempo"), [bpm](GridPoint& point) { point.bpm = bpm; }, m_typing);
    });
    connect(m_tempo, &QLineEdit::editingFinished, this, [this] {
        m_typing = newGesture();
        m_tempo->setModified(false);
        refresh();
    });
    bar.addWidget(m_tempo);
    bar.addWidget(plainLabel(tr("BPM"), theme::quiet));
    add("", tr("Tap"), tr("Click in time with the song, four times or more. The grid follows."), {})
        ->installEventFilter(this);
    add("", "½", tr("Halve the tempo"),
        [this] { change(tr("Halve the tempo"), [](GridPoint& point) { point.bpm /= 2; }); });
    add("", "×2", tr("Double the tempo"),
        [this] { change(tr("Double the tempo"), [](GridPoint& point) { point.bpm *= 2; }); });
    for (const double step : {-nudgeSeconds, nudgeSeconds}) {
        add(step < 0 ? "left" : "right", step < 0 ? tr("Nudge earlier") : tr("Nudge later"),
            step < 0 ? tr("Move the grid 5 ms earlier") : tr("Move the grid 5 ms later"),
            [this, step] { change(tr("Nudge the grid"), [step](GridPoint& point) { point.at += step; }); });
    }
    Document& document = bench.document;
    add("", tr("Bar line"), tr("Make the beat at the playhead the first of its bar"),
        [this] { m_bench.changeGrid(edits::setBarLine(songTime()), tr("Set the bar line")); });
    add("", tr("New tempo"), tr("Start a new tempo on the beat at the playhead"),
        [this] { m_bench.changeGrid(edits::addGridPoint(songTime()), tr("Add a grid point")); });
    QAction* detect =
        addTool(bar, "", tr("Detect"),
                tr("Replace the grid by the one that the song suggests. The arrow has other likely ones."),
                [this] { m_bench.useProposedGrid(); });
    detect->setMenu(makeGridMenu(bench, &bar));
    qobject_cast<QToolButton*>(bar.widgetForAction(detect))->setPopupMode(QToolButton::MenuButtonPopup);

    connect(&document, &Document::changed, this, &GridTools::refresh);
    connect(&document, &Document::opened, this, &GridTools::refresh);
    connect(&bench, &Workbench::ticked, this, [this] {
        if (m_bench.document.level().music.grid.size() > 1)
            refresh();
    });
    refresh();
}

double GridTools::songTime() const
{
    return m_bench.session.simulation().playlist().songTime(m_bench.session.time());
}

void GridTools::change(const QString& label, const std::function<void(GridPoint&)>& edit, Gesture gesture)
{
    m_bench.changeGrid(edits::changeGridPoint(songTime(), edit), label, gesture);
}

/// A tap counts when the button goes down, and by the event's own time.
bool GridTools::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (isTap(*event))
        tap(static_cast<QInputEvent*>(event)->timestamp());
    return false;
}

void GridTools::tap(quint64 timestamp)
{
    constexpr double longestGap = 2;
    Session& session = m_bench.session;
    const double now = steadySeconds() - m_ages.ageOf(timestamp, steadySeconds());
    if (now - std::exchange(m_tappedAt, now) > longestGap) {
        m_taps.clear();
        m_tapping = newGesture();
    }
    m_taps.push_back(now);
    const std::optional<GridPoint> fitted = fitTaps(m_taps);
    if (!fitted) {
        Q_EMIT m_bench.message(tr("Keep tapping…"));
        return;
    }
    const double tappedBeat =
        session.simulation().playlist().songTime(session.transport().timeOf(timestamp)) + fitted->at - now;
    change(
        tr("Tap the tempo"),
        [&](GridPoint& point) {
            // A hand is good to a tenth of a beat a minute at best, and most songs are on a whole number.
            point.bpm = std::abs(fitted->bpm - std::round(fitted->bpm)) < 4 / static_cast<double>(m_taps.size())
                            ? std::round(fitted->bpm)
                            : std::round(fitted->bpm * 10) / 10;
            if (session.transport().isPlaying())
                point.at += std::remainder(tappedBeat - point.at, 60 / point.bpm);
        },
        m_tapping);
}

void GridTools::refresh()
{
    const QJsonObject& document = m_bench.document.json();
    if (const QString tempo = numberShown(gridPoint(document, gridPointAt(document, songTime())).bpm);
        !m_tempo->isModified() && m_tempo->text() != tempo)
        m_tempo->setText(tempo);
}

} // namespace throughline
