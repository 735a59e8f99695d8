// Lines of CSV in which a designer's text stays text.
#pragma once

#include <QStringList>

namespace throughline {

/// With its line end. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
inline QString csvLine(QStringList cells)
{
    for (QString& cell : cells) {
        bool isNumber = false;
        std::ignore = cell.toDouble(&isNumber);
        if (!isNumber && !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front()))
            cell.prepend(u'\'');
        if (std::ranges::any_of(cell, [](QChar c) { return c == u',' || c == u'"' || c == u'\n' || c == u'\r'; }))
            cell = u'"' + cell.replace("\"", "\"\"") + u'"';
    }
    return cells.join(u',') + u'\n';
}

} // namespace throughline
