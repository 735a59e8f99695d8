#include "core/spelling.h"

#include "core/result.h"

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace throughline {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours.
qsizetype editDistance(const QString& a, const QString& b)
{
    std::vector<qsizetype> older(b.size() + 1);
    std::vector<qsizetype> above(b.size() + 1);
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

QString nearestName(const QString& text, const QStringList& candidates)
{
    constexpr qsizetype longestName = 80;
    constexpr qsizetype mostCandidates = 2000;
    if (text.size() > longestName)
        return {};
    const QString wanted = text.toLower();
    QString best;
    qsizetype bestDistance = std::max<qsizetype>(1, (text.size() + 1) / 2) + 1;
    for (const QString& candidate : candidates.mid(0, mostCandidates)) {
        if (candidate.size() > longestName)
            continue;
        const qsizetype distance = editDistance(wanted, candidate.toLower());
        if (distance < bestDistance) {
            bestDistance = distance;
            best = candidate;
        }
    }
    return best;
}

QString didYouMean(const QString& text, const QStringList& candidates)
{
    const QString nearest = nearestName(text, candidates);
    return nearest.isEmpty() ? QString() : u' ' + tr("Did you mean %1?").arg(quote(nearest));
}

QString numberText(double value)
{
    if (value == 0)
        return QStringLiteral("0");
    const bool plain = std::abs(value) >= 1e-6 && std::abs(value) < 1e21;
    std::array<char, 48> text{};
    const auto end = std::to_chars(text.data(), text.data() + text.size(), value,
                                   plain ? std::chars_format::fixed : std::chars_format::scientific);
    return QString::fromLatin1(text.data(), end.ptr - text.data()).replace("e-0", "e-").replace("e+", "e");
}

QString quote(const QString& text)
{
    constexpr qsizetype longest = 120;
    QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return u'"' + shown.replace(u'\n', "\\n").replace(u'\r', "\\r") + u'"';
}

} // namespace throughline
