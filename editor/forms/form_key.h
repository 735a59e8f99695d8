// What a row of the form edits: one place in the level, or the same key of all the selected items of a kind.
#pragma once

#include "workbench/workbench.h"

namespace throughline {

struct FormKey {
    JsonPath path; ///< with a kind, that of the first such item when the row was made
    std::optional<Item::Kind> kind;

    FormKey operator/(const JsonPath::Step& step) const { return {path / step, kind}; }
    /// An edit may move an enemy into another wave, and it is still the same row.
    bool operator==(const FormKey& other) const { return kind == other.kind && within() == other.within(); }

    /// The path without that of the item.
    JsonPath within() const;
    /// There is always at least one.
    std::vector<JsonPath> places(const Workbench& bench) const;
    JsonPath firstPlace(const Workbench& bench) const;
    void set(Workbench& bench, const QJsonValue& value, Gesture gesture = Gesture::None) const;
};

} // namespace throughline
