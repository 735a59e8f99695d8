// How the files of this library make an `Edit`. Nothing but it and `drafting` may include this.
#pragma once

#include "authoring/anchor.h"
#include "authoring/arranging.h"
#include "authoring/edit.h"

namespace throughline {

struct EditMaker {
    static Edit make(Edit::Function function) { return Edit(std::move(function)); }
};

namespace edits {

using Outcome = Result<Changed>;

Edit ofDocument(std::function<Outcome(const QJsonObject&)> change);
Edit ofArrangement(Rearranger change);
Edit ofPlace(const Anchor& anchor, std::function<Outcome(const QJsonObject&, const JsonPath&)> change);
Edit ofPlaceInTime(const Anchor& anchor, std::function<Outcome(const Arrangement&, const JsonPath&)> change);
Edit ofItems(const ItemsAnchor& anchor, std::function<Outcome(const Arrangement&, const Items&)> change);

} // namespace edits
} // namespace throughline
