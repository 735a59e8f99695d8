// Cover pictures. throughline-cli draws each once, in the background, and the cache keeps it.
#pragma once

#include "player/shelf.h"

#include <QPixmap>
#include <QProcess>

#include <deque>

namespace throughline {

class Covers : public QObject {
    Q_OBJECT
public:
    Covers();
    ~Covers() override;

    /// A plain stand-in until it is drawn.
    QPixmap of(const ShelvedLevel& shelved);
    /// While a game is played, it needs the processor for itself.
    void setResting(bool rests);

Q_SIGNALS:
    void drawn(const QString& coverFile);

private:
    void drawNext();

    QHash<QString, QPixmap> m_loaded; ///< by their files; null if asked for, but not there
    std::deque<ShelvedLevel> m_wanted;
    QProcess m_tool;
    bool m_rests = false;
};

} // namespace throughline
