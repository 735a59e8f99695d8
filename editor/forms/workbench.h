// What every panel works on: the document, and the session that plays it. It keeps the two in step.
#pragma once

#include "document/document.h"
#include "document/things.h"
#include "session/session.h"

#include <QTimer>

namespace throughline {

/// The type of a drag that carries a signal, as "{eq-b}".
inline constexpr const char* signalMimeType = "application/x-throughline-signal";

class Workbench : public QObject {
    Q_OBJECT
public:
    Workbench();

    Document document;
    Session session{document.sharedLevel()};

    /// An expression's value at this moment, with the obj- signals at 0; nothing if it has a fault.
    std::optional<double> valueOf(const QJsonValue& expression);

    /// Uses a song, and when it has been analysed, the beat grid that it suggests: one undo step.
    void chooseSong(const QString& absolutePath);
    void useProposedGrid(Gesture gesture = Gesture::None);

    /// These select what they make, and give a refusal as a message.
    void apply(const Result<Changed>& change, const QString& label);
    void addThing(const QString& section);
    void rename(const JsonPath& thing, const QString& name);
    /// Adds a wave, a cue, a key or a grid point to its list, at the playhead where it has a place in time.
    void addItem(const JsonPath& list);

Q_SIGNALS:
    /// Live values have moved. It comes far less often than frames do, which have the processor first.
    void ticked();
    void message(const QString& text);
    /// The playhead should go to where a stage begins.
    void stageWanted(int stage);
    void basePickerWanted(const throughline::JsonPath& material);
    void graphWanted(const throughline::JsonPath& path);

private:
    struct ChosenSong {
        QString path;
        Gesture gesture = Gesture::None;
        QJsonValue musicBefore; ///< comes back if the file proves to be no song
    };

    void tick();

    QTimer m_ticker;
    bool m_stirred = false;
    FormulaCache m_formulas;
    std::optional<ChosenSong> m_songAwaitingGrid;
};

} // namespace throughline
