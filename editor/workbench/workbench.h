// What every panel works on: the document, its problems, the selection, and the session that plays it.
#pragma once

#include "authoring/entities.h"
#include "authoring/field_edits.h"
#include "authoring/item_edits.h"
#include "document/document.h"
#include "session/session.h"
#include "workbench/background_job.h"
#include "workbench/problems.h"
#include "workbench/selection.h"

#include <QFutureWatcher>
#include <QTimer>

namespace throughline {

/// The type of a drag that carries a signal, as "{eq-b}".
inline constexpr const char* signalMimeType = "application/x-throughline-signal";

/// A rectangle of a field's cells.
struct CellBox {
    ColumnIndex first = 0;
    ColumnIndex end = 0;
    RowSpan rows;

    bool holds(ColumnIndex column, int row) const { return column >= first && column < end && rows.holds(row); }
};

/// What the pointer does on a field's map.
struct MapTools {
    enum class Tool { Brush, Line, Rectangle, Cells, Path };

    bool isOn = false;
    Tool tool = Tool::Brush;
    Ink ink = Ink::Wall;
    std::optional<CellBox> box; ///< the selected cells
};

/// The switches above the timeline, and other choices that last from one edit to the next.
struct Composing {
    int partsOfBeat = 2; ///< of the snap; 0 for whole bars
    bool snapsToAttacks = false;
    bool staysOnMusic = true; ///< what is placed keeps its time when the grid or a stage's length is changed
    bool placesByArrival = false;
    QString enemyType; ///< that E places
    MapTools map;
    std::vector<GridPoint> checkedGrid; ///< as last chosen among the song's own, and so no longer in doubt
    double wantedWins = 0.6;            ///< the share that was last drafted or tuned for

    Placed newEnemy(const QString& type, const Place& place) const
    {
        return {Item::Kind::Enemy, place.step, place.step,
                type.isEmpty() ? QJsonObject() : QJsonObject{{keyOf(&Wave::type), type}}, placesByArrival};
    }
};

class Workbench : public QObject {
    Q_OBJECT
public:
    Workbench();

    Document document;
    Problems problems{document};
    Selection selection{document};
    Session session{document.sharedLevel()};
    Composing composing;

    /// The level at the difficulty that the preview, test play and the bots' study are at.
    const std::shared_ptr<const Level>& playedLevel() const { return m_played; }
    const QString& difficulty() const { return m_played->playedAt.name; }
    void setDifficulty(const QString& name);
    void addDifficulties();

    Arrangement arrangement() const { return {document.json(), document.sharedLevel()}; }
    Snap snap() const;
    /// The snapped place of a position along the level, which is reached at that time.
    Place snappedPlace(double position, double seconds) const;
    Place playheadPlace();

    /// An expression's value at this moment, with the obj- signals at 0; nothing if it has a fault.
    std::optional<double> valueOf(const QJsonValue& expression);

    /// Uses a song, and when it has been analysed, the beat grid that it suggests: one undo step. A song that is only
    /// being found again keeps its grid, credit, start and loop.
    void chooseSong(const QString& absolutePath);
    void useProposedGrid(Gesture gesture = Gesture::None);
    void useGrid(const std::vector<GridPoint>& points, const QString& label, Gesture gesture = Gesture::None);
    /// Null while there is none, or it is loading.
    const Song* song() const;

    /// The edit that sets a value as a form does: the grid, a field's pace, a difficulty's name, and a stage's length,
    /// link and name, with all that goes with them. Nothing for any other value.
    std::optional<Edit> specialEdit(const JsonPath& path, const QJsonValue& value) const;
    /// As `Document::set`, or else by `specialEdit`.
    void set(const JsonPath& path, const QJsonValue& value, Gesture gesture = Gesture::None);
    /// The same for a key of each selected item of a kind.
    void setInSelection(Item::Kind kind, const JsonPath& within, const QJsonValue& value, Gesture gesture);
    /// The edit of the grid, after which what is placed stays on the song unless the designer has turned that off.
    Edit gridEdit(const Edit& edit) const
    {
        return staysOnSong() ? edits::keepingTimes(edit, {composing.partsOfBeat}) : edit;
    }
    void changeGrid(const Edit& edit, const QString& label, Gesture gesture = Gesture::None);

    /// Any new item but a stage.
    void place(const Placed& item, bool selectsIt);
    /// At the playhead.
    void placePiece(const QString& name, const Cells& cells);
    void setPace(Pace pace);

    /// These select what they make.
    void apply(const Edit& edit, const QString& label);
    void addEntity(const QString& section);
    void rename(const Anchor& entity, const QString& name);
    /// Adds an item to its list, at the playhead where it has a place in time.
    void addItem(const JsonPath& list);
    /// From any list. A stage leaves its time to a neighbour, unless the designer has turned that off.
    void removeItem(const JsonPath& item);

Q_SIGNALS:
    /// Live values have moved. It comes far less often than frames do, which have the processor first.
    void ticked();
    /// As `ticked`, but too seldom for a swatch that follows it to flash.
    void coloursTicked();
    void message(const QString& text);
    /// With the path that the designer chose.
    void songChosen(const QString& path);
    /// The playhead should go to where a stage begins.
    void stageWanted(int stage);
    void basePickerWanted(const throughline::JsonPath& material);
    void filterPickerWanted(const throughline::JsonPath& look);
    /// The designer wants to type the selected enemies' words.
    void wordsWanted();
    /// The timeline should show the selected items.
    void timelineWanted();
    /// The designer wants to choose among the grids that the song suggests.
    void otherGridsWanted();
    void gridChecked();
    /// Whoever changes `composing.map` emits this.
    void mapToolsChanged();
    /// Another difficulty has been chosen. An edit of the level does not emit it.
    void difficultyChosen();
    void graphWanted(const throughline::JsonPath& path);

private:
    struct ChosenSong {
        QString path; ///< absolute; it follows the song when a save copies it
        Gesture gesture = Gesture::None;
        QJsonObject musicBefore; ///< its keys about the song come back if the file proves to be no song
    };

    /// Without a song, the grid is all the music that there is.
    bool staysOnSong() const { return composing.staysOnMusic && !document.level().music.file.isEmpty(); }
    void followLevel();
    void showUnusedMaterial();
    void tick();
    void checkChangedAssets();
    void finishChoosingSong();
    QString songPath() const;
    /// 0 without a song.
    double songSeconds() const;

    std::shared_ptr<const Level> m_played = document.sharedLevel();
    QTimer m_ticker;
    QTimer m_colourTicker;
    QTimer m_showcaseDue;
    bool m_dirty = false;
    FormulaCache m_formulas;
    QStringList m_checkedAssets;
    Background<Diagnostics> m_assetCheck{
        [this](const Diagnostics& found) { problems.setFindings(Problems::Finder::Assets, found, document.json()); },
        QThread::NormalPriority};
    std::optional<ChosenSong> m_songAwaitingGrid;
};

} // namespace throughline
