// Levels for tests, from text.
#pragma once

#include "level/compiler.h"
#include "level/json_reader.h"
#include "level/level_file.h"
#include "support/testing.h"

namespace throughline::testing {

/// The members of an object, without its braces, and with ' for ".
inline QJsonObject objectOf(const QString& members)
{
    return readJson(u'{' + QString(members).replace(u'\'', u'"') + u'}').value().value.toObject();
}

inline QJsonObject tunnelWith(const QString& members)
{
    return objectOf("'format': 1, 'mode': 'tunnel', " + members);
}

inline QJsonObject fieldWith(const QString& members)
{
    return objectOf("'format': 1, 'mode': 'blocks', " + members);
}

inline QString examplePath(const QString& name)
{
    return sourcePath("tests/data/examples/" + name + ".level.json");
}

inline QJsonObject example(const QString& name)
{
    return readLevelFile(examplePath(name)).value().document;
}

inline std::shared_ptr<const Level> levelOf(const QJsonObject& document, const QString& folder = {})
{
    return LevelCompiler().compile(document, folder).level;
}

inline QJsonObject with(const QJsonObject& document, const JsonPath& path, const QJsonValue& value)
{
    return withValue(document, path, value).toObject();
}

/// As `check` would print them, a line each.
inline QString problemsIn(const QByteArray& bytes, const QString& folder = {})
{
    const auto file = readLevel(bytes);
    if (!file)
        return file.error().text("f");
    Diagnostics all = LevelCompiler().compile(file->document, folder).diagnostics;
    all.insert(all.end(), file->warnings.begin(), file->warnings.end());
    locate(all, file->text);
    QStringList lines;
    for (const Diagnostic& problem : all)
        lines << problem.text("f");
    return lines.join(u'\n');
}

} // namespace throughline::testing
