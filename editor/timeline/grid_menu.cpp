#include "timeline/grid_menu.h"

#include "drafting/song_places.h"

#include <QMenu>

namespace throughline {
namespace {

QString titleOf(const OtherGrid& other, double songSeconds)
{
    switch (other.kind) {
    case OtherGrid::Kind::Tempo: return tr("%1 BPM").arg(tempoText(other.points, songSeconds));
    case OtherGrid::Kind::OffBeat: return tr("Half a beat later");
    case OtherGrid::Kind::BarLine:
        return other.beatsLater == 1 ? tr("Bars start 1 beat later")
                                     : tr("Bars start %1 beats later").arg(other.beatsLater);
    case OtherGrid::Kind::Metre: return tr("%1 beats to the bar").arg(other.points.front().beatsPerBar);
    }
    return {};
}

void fill(QMenu& menu, Workbench& bench)
{
    menu.clear();
    const Song* song = bench.song();
    if (song == nullptr || song->proposal().points.empty()) {
        menu.addAction(song != nullptr ? tr("No beat can be heard in this song") : tr("Choose a song first"))
            ->setEnabled(false);
        return;
    }
    const auto add = [&](const QString& title, const std::vector<GridPoint>& points) {
        QAction* action = menu.addAction(title, &bench, [&bench, points] {
            bench.composing.checkedGrid = points;
            bench.useGrid(points, tr("Choose a grid"));
            Q_EMIT bench.gridChecked();
        });
        action->setCheckable(true);
        action->setChecked(points == bench.document.level().music.grid);
    };
    const GridProposal& proposal = song->proposal();
    add(tr("Best guess: %1 BPM, %2 beats to the bar")
            .arg(tempoText(proposal.points, song->seconds()))
            .arg(proposal.points.front().beatsPerBar),
        proposal.points);
    const auto addGroup = [&](const QString& heading, double confidence, std::array<OtherGrid::Kind, 2> kinds) {
        menu.addSeparator();
        menu.addAction(heading.arg(5 * static_cast<int>(20 * confidence)))->setEnabled(false);
        for (const OtherGrid& other : proposal.others) {
            if (other.kind == kinds[0] || other.kind == kinds[1])
                add(titleOf(other, song->seconds()), other.points);
        }
    };
    addGroup(tr("Its beats are %1% likely. Or:"), proposal.confidence,
             {OtherGrid::Kind::Tempo, OtherGrid::Kind::OffBeat});
    addGroup(tr("Its bar lines are %1% likely. Or:"), proposal.barConfidence,
             {OtherGrid::Kind::BarLine, OtherGrid::Kind::Metre});
}

} // namespace

QMenu* makeGridMenu(Workbench& bench, QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAccessibleName(tr("Other grids"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &bench] { fill(*menu, bench); });
    QObject::connect(&bench, &Workbench::otherGridsWanted, menu, [menu] { menu->popup(QCursor::pos()); });
    return menu;
}

} // namespace throughline
