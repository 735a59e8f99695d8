#include "level/difficulties.h"
#include "level/json_reader.h"
#include "level/writer.h"
#include "level_data.h"
#include "pack/pack.h"

namespace throughline::runtime {

Level::Level(const std::string& path, const std::vector<std::string>& ownSignals)
{
    SignalTable table;
    for (const std::string& name : ownSignals)
        table.add({QString::fromStdString(name)});
    const auto found = readLevelOrPack(QString::fromStdString(path));
    const FoundLevel read = found.value_or(FoundLevel{{emptyLevel()}});
    Data data{read.file.document, LevelCompiler(table).compile(read.file.document, read.folder)};
    Diagnostics& problems = data.compiled.diagnostics;
    problems.insert(problems.end(), read.file.warnings.begin(), read.file.warnings.end());
    if (found)
        locate(problems, read.file.text);
    else
        problems = {found.error()};
    m_data = std::make_shared<const Data>(std::move(data));
}

bool Level::isPlayable() const
{
    return std::ranges::none_of(m_data->compiled.diagnostics, &Diagnostic::stopsPlay);
}

std::vector<Problem> Level::problems() const
{
    std::vector<Problem> problems;
    for (const Diagnostic& each : m_data->compiled.diagnostics)
        problems.push_back({each.isError(), std::max(1, each.line), std::max(1, each.column),
                            each.path.text().toStdString(), each.message.toStdString()});
    return problems;
}

std::string Level::name() const
{
    return m_data->compiled.level->name.toStdString();
}

bool Level::isTunnel() const
{
    return m_data->compiled.level->mode == Mode::Tunnel;
}

std::int64_t Level::seed() const
{
    return m_data->compiled.level->seed;
}

std::vector<std::string> Level::materials() const
{
    std::vector<std::string> names;
    for (const auto& [name, material] : m_data->compiled.level->materials)
        names.push_back(name.toStdString());
    return names;
}

std::vector<std::string> Level::difficulties() const
{
    std::vector<std::string> names;
    for (const Difficulty& difficulty : m_data->compiled.level->difficulties)
        names.push_back(difficulty.name.toStdString());
    return names;
}

std::optional<Level> Level::atDifficulty(const std::string& name) const
{
    if (findDifficulty(*m_data->compiled.level, QString::fromStdString(name)) == nullptr)
        return {};
    Data data = *m_data;
    data.compiled.level = throughline::atDifficulty(data.compiled.level, QString::fromStdString(name));
    Level played = *this;
    played.m_data = std::make_shared<const Data>(std::move(data));
    return played;
}

std::string Level::json() const
{
    return writeLevel(m_data->document).toStdString();
}

std::string Level::file(const std::string& pathInLevel) const
{
    return resolveAsset(m_data->compiled.level->folder, QString::fromStdString(pathInLevel)).toStdString();
}

} // namespace throughline::runtime
