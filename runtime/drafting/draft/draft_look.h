// A draft's look: one of the gallery's, with a colour and a light for each kind of part.
#pragma once

#include "drafting/draft/game_draft.h"

namespace throughline {

/// One of the three whose `suits` is nearest to the song.
QJsonObject lookSuiting(const Song& song, const DraftBrief& brief, const Level& level);

/// For a level that has a look, and a stage for each part, not yet linked.
QJsonObject withLooksOfParts(QJsonObject document, const std::vector<SongPart>& parts, const DraftBrief& brief);

} // namespace throughline
