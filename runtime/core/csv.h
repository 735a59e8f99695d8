// Lines of CSV in which a designer's text stays text.
#pragma once

#include <QStringList>

namespace throughline {

/// With its line end. Cells must not begin with a designer's text, which a spreadsheet might take for a formula.
inline QString csvLine(QStringList cells)
{
    for (QString& cell : cells) {
        if (std::ranges::any_of(cell, [](QChar c) { return c == u',' || c == u'"' || c == u'\n' || c == u'\r'; }))
            cell = u'"' + cell.replace("\"", "\"\"") + u'"';
    }
    return cells.join(u',') + u'\n';
}

} // namespace throughline
