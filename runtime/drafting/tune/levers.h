// What tuning may change. None of it is health or damage, and each changes all of its stages in proportion.
#pragma once

#include "drafting/tune/win_search.h"

#include <set>

namespace throughline {

/// In the order in which to pull them: those that touch the rhythm come last. With no stages, they are for all.
std::vector<Lever> leversFor(const Level& level, const QString& difficulty, const std::set<int>& stages);

} // namespace throughline
