// The levels that the player makes from songs. Each is kept with a copy of its song, in the player's own folder.
#pragma once

#include <QString>

class QWidget;

namespace throughline {

/// Asks, drafts, tunes and saves. Gives the level's path, or nothing if the person backs out or has been told why not.
QString makeLevelOfSong(QWidget* window, const QString& song);

} // namespace throughline
