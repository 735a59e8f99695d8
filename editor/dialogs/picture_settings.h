// The settings of the picture, and a readout of what they cost.
#pragma once

#include <QList>
#include <QString>

class QLabel;
class QMenu;

namespace throughline {

class Session;
class Viewport;

/// Each value that `Preferences::quality` can have, with its title.
QList<std::pair<QString, QString>> qualityChoices();
/// Reduce flashing, and the quality.
void addPictureSettings(QMenu* menu, Session& session);
QLabel* makeCostReadout(Viewport& viewport);

} // namespace throughline
