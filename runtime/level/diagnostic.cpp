#include "level/diagnostic.h"

namespace throughline {

QString Diagnostic::text(const QString& file) const
{
    return QString("%1:%2:%3: %4: %5: %6")
        .arg(file, QString::number(std::max(line, 1)), QString::number(std::max(column, 1)),
             isError() ? "error" : "warning", path.text(), message);
}

bool hasErrors(const Diagnostics& diagnostics)
{
    return std::ranges::any_of(diagnostics, &Diagnostic::isError);
}

} // namespace throughline
