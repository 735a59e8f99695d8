#include "level/json_reader.h"

#include "level/json_scanner.h"
#include "level/text_file.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace throughline {
namespace {

/// Goes through the text once, however many there are.
void placeAll(std::vector<std::pair<qsizetype, Diagnostic*>> places, QStringView text)
{
    std::ranges::sort(places);
    qsizetype reached = 0;
    int line = 1;
    int column = 1;
    for (const auto& [position, diagnostic] : places) {
        placeAt(*diagnostic, text.mid(reached), position - reached);
        column = diagnostic->column += diagnostic->line == 1 ? column - 1 : 0;
        line = diagnostic->line += line - 1;
        reached = position;
    }
}

/// Where the character at `offset` of a string's value stands in the file, in which it may be escaped.
qsizetype positionInString(const QString& text, qsizetype opening, int offset)
{
    qsizetype at = opening + 1;
    for (; offset > 0 && text[at] != u'"'; --offset)
        at += text[at] != u'\\' ? 1 : (text[at + 1] == u'u' ? 6 : 2);
    return at;
}

} // namespace

Result<JsonText, Diagnostic> readJson(const QString& text)
{
    JsonScan scan = scanJson(text);
    if (scan.error) {
        placeAt(scan.error->diagnostic, text, scan.error->position);
        return failure(scan.error->diagnostic);
    }
    const QByteArray strict = scan.strict.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(strict, &error);
    if (!document.isObject()) {
        const bool opensAsObject = strict.trimmed().startsWith('{');
        Diagnostic problem = errorAt({}, opensAsObject ? tr("Broken syntax: %1.").arg(error.errorString())
                                                       : tr("This is not a level: a level starts with \"{\"."));
        placeAt(problem, text, opensAsObject ? QString::fromUtf8(strict.left(error.offset)).size() : 0);
        return failure(problem);
    }

    JsonText json{document.object(), scan.hasComments};
    std::vector<std::pair<qsizetype, Diagnostic*>> places;
    for (JsonScan::Fault& warning : scan.warnings)
        places.emplace_back(warning.position, &warning.diagnostic);
    placeAll(places, text);
    for (const JsonScan::Fault& warning : scan.warnings)
        json.warnings.push_back(warning.diagnostic);
    return json;
}

void locate(Diagnostics& diagnostics, const QString& text)
{
    struct Place {
        qsizetype key = -1;
        qsizetype value = -1;
    };
    QHash<QString, Place> places;
    for (const Diagnostic& diagnostic : diagnostics) {
        for (int length = 0; diagnostic.line == 0 && length <= diagnostic.path.size(); ++length)
            places.insert(diagnostic.path.first(length).text(), {});
    }
    if (places.isEmpty())
        return;
    qsizetype unfound = places.size();
    scanJson(text, [&](const JsonPath& path, qsizetype key, qsizetype value) {
        const auto found = unfound > 0 ? places.find(path.text()) : places.end();
        if (found == places.end())
            return false;
        *found = {key, value};
        --unfound;
        return true;
    });

    std::vector<std::pair<qsizetype, Diagnostic*>> positions;
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.line > 0)
            continue;
        JsonPath path = diagnostic.path;
        while (!path.isEmpty() && places.value(path.text()).value < 0)
            path.pop();
        const Place place = places.value(path.text());
        qsizetype position = std::max<qsizetype>(0, diagnostic.aboutKey ? place.key : place.value);
        if (diagnostic.offset >= 0 && place.value >= 0 && text[position] == u'"')
            position = positionInString(text, position, diagnostic.offset);
        positions.emplace_back(position, &diagnostic);
    }
    placeAll(positions, text);
}

} // namespace throughline
