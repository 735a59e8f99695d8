// A change to a level, as a function of the level as it stands when the change is applied. Only this library makes one,
// so nothing can write back a copy of the level that it has kept.
#pragma once

#include "authoring/entities.h"
#include "level/level.h"

#include <functional>

namespace throughline {

class Edit {
public:
    /// `level` is what the document compiles to. If it is null, an edit that needs it compiles it.
    Result<Changed> appliedTo(const QJsonObject& document, std::shared_ptr<const Level> level = {}) const
    {
        return m_function(document, std::move(level));
    }

private:
    friend struct EditMaker;
    using Function = std::function<Result<Changed>(const QJsonObject&, std::shared_ptr<const Level>)>;

    explicit Edit(Function function) : m_function(std::move(function)) {}

    Function m_function;
};

} // namespace throughline
