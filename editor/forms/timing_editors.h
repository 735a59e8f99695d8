// The choices of how enemies are timed, which are no keys of their own.
#pragma once

#include "forms/value_editor.h"

namespace throughline {

/// For a wave: a series, single beats, or drawn by weight.
ValueEditor* makeWaveTimingEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);
/// For the selected enemies: whether they appear on their beats, or arrive on them.
ValueEditor* makeEnemyTimingEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

} // namespace throughline
