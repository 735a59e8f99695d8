// Which rows the form has for what is selected. It comes from the schema table.
#pragma once

#include "forms/form_key.h"

namespace throughline {

/// What a row will be. A row is made anew only when this changes.
struct FormLine {
    enum class Kind {
        Editor,
        Heading,
        Folding,
        List,
        Item,
        Overflow,
        WaveTiming,  ///< series, single beats, or drawn by weight
        EnemyTiming, ///< by appearance or by arrival
        TypeWords,   ///< from here on they are buttons
        MakeEditable,
        Link,
        Unlink,
        EditShader, ///< from here on they are about shaders; its label is the shader's name
        CopyBase,
    };

    Kind kind = Kind::Editor;
    FormKey key;
    const KeySpec* spec = nullptr;
    QString label;
    int indent = 0;
    bool isOpen = false; ///< of a folding one

    bool operator==(const FormLine&) const = default;
};

/// By path: the overrides that the designer has opened or closed. Any other is open if it is set.
using Unfolded = QHash<QString, bool>;

/// The lines point into the level's schema.
std::vector<FormLine> planForm(const Workbench& bench, const Unfolded& unfolded);

/// Where a stage's enemies or cues are written: in another stage, if it has them through a link.
JsonPath listInEffect(const Level& level, const JsonPath& list);

} // namespace throughline
