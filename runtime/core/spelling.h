// "Did you mean" for misspelt names, and numbers as people read them.
#pragma once

#include <QStringList>

namespace throughline {

/// The candidate that `text` is most likely a slip for; empty if none is close.
QString nearestName(const QString& text, const QStringList& candidates);

/// " Did you mean "x"?" for the nearest candidate, or nothing.
QString didYouMean(const QString& text, const QStringList& candidates);

/// The shortest text that reads back as the same number, with "." in every locale.
QString numberText(double value);

/// The text in double quotes, cut short if it would swamp a message.
QString quote(const QString& text);

} // namespace throughline
