// What every panel works on: the document, its problems, the selection, and the session that plays it.
#pragma once

#include "authoring/entities.h"
#include "document/document.h"
#include "session/session.h"
#include "workbench/problems.h"
#include "workbench/selection.h"

#include <QFutureWatcher>
#include <QTimer>

namespace throughline {

/// The type of a drag that carries a signal, as "{eq-b}".
inline constexpr const char* signalMimeType = "application/x-throughline-signal";

class Workbench : public QObject {
    Q_OBJECT
public:
    Workbench();

    Document document;
    Problems problems{document};
    Selection selection{document};
    Session session{document.sharedLevel()};

    /// An expression's value at this moment, with the obj- signals at 0; nothing if it has a fault.
    std::optional<double> valueOf(const QJsonValue& expression);

    /// Uses a song, and when it has been analysed, the beat grid that it suggests: one undo step. A song that is only
    /// being found again keeps its grid, credit, start and loop.
    void chooseSong(const QString& absolutePath);
    void useProposedGrid(Gesture gesture = Gesture::None);

    /// These select what they make.
    void apply(const Edit& edit, const QString& label);
    void addEntity(const QString& section);
    void rename(const Anchor& entity, const QString& name);
    /// Adds a wave, a cue, a key or a grid point to its list, at the playhead where it has a place in time.
    void addItem(const JsonPath& list);

Q_SIGNALS:
    /// Live values have moved. It comes far less often than frames do, which have the processor first.
    void ticked();
    /// As `ticked`, but too seldom for a swatch that follows it to flash.
    void coloursTicked();
    void message(const QString& text);
    /// The playhead should go to where a stage begins.
    void stageWanted(int stage);
    void basePickerWanted(const throughline::JsonPath& material);
    void graphWanted(const throughline::JsonPath& path);

private:
    struct ChosenSong {
        QString path; ///< absolute; it follows the song when a save copies it
        Gesture gesture = Gesture::None;
        QJsonObject musicBefore; ///< its keys about the song come back if the file proves to be no song
    };

    void tick();
    void checkChangedAssets();
    void finishChoosingSong();
    QString songPath() const;

    QTimer m_ticker;
    QTimer m_colourTicker;
    bool m_dirty = false;
    FormulaCache m_formulas;
    QStringList m_checkedAssets;
    QFutureWatcher<Diagnostics> m_assetCheck;
    std::optional<ChosenSong> m_songAwaitingGrid;
};

} // namespace throughline
