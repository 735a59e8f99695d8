#include "forms/form_key.h"

namespace throughline {

JsonPath FormKey::within() const
{
    return kind ? path.after(kind == Item::Kind::Stage ? 2 : 4) : path;
}

std::vector<JsonPath> FormKey::places(const Workbench& bench) const
{
    const std::vector<JsonPath> all = kind ? bench.selection.placesOf(*kind, within()) : std::vector<JsonPath>();
    return all.empty() ? std::vector{path} : all;
}

JsonPath FormKey::firstPlace(const Workbench& bench) const
{
    return kind ? bench.selection.firstPlaceOf(*kind).value_or(path.first(path.size() - within().size())) + within()
                : path;
}

void FormKey::set(Workbench& bench, const QJsonValue& value, Gesture gesture) const
{
    if (kind)
        bench.setInSelection(*kind, within(), value, gesture);
    else
        bench.set(path, value, gesture);
}

} // namespace throughline
