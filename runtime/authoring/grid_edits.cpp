#include "authoring/grid_edits.h"

#include "level/editing.h"

#include <QJsonArray>

#include <cmath>

namespace throughline {
namespace {

int gridSize(const QJsonObject& document)
{
    return static_cast<int>(valueAt(document, {&Level::music, &Music::grid}).toArray().size());
}

double thousandths(double value)
{
    return std::round(value * 1000) / 1000;
}

} // namespace

GridPoint gridPoint(const QJsonObject& document, int index)
{
    if (gridSize(document) == 0)
        return {valueInEffect(document, {&Level::music, &Music::start}).toDouble()};
    const auto value = [&](const QString& key) {
        return valueInEffect(document, {&Level::music, &Music::grid, index, key}).toDouble();
    };
    return {value(keyOf(&GridPoint::at)),
            value(keyOf(&GridPoint::bpm)) > 0 ? value(keyOf(&GridPoint::bpm)) : GridPoint().bpm,
            std::max(1, static_cast<int>(value(keyOf(&GridPoint::beatsPerBar))))};
}

int gridPointAt(const QJsonObject& document, double songTime)
{
    const auto rank = [&](int index) {
        const double at = valueAt(document, {&Level::music, &Music::grid, index, &GridPoint::at}).toDouble();
        return std::pair(at > songTime, std::abs(at - songTime));
    };
    int best = 0;
    for (int index = 1; index < gridSize(document); ++index)
        best = rank(index) < rank(best) ? index : best;
    return best;
}

QJsonObject withGridPoint(const QJsonObject& document, int index, const GridPoint& point)
{
    const JsonPath path{&Level::music, &Music::grid, index};
    QJsonObject result = edited(edited(document, path / &GridPoint::at, thousandths(point.at)), path / &GridPoint::bpm,
                                thousandths(point.bpm));
    if (valueInEffect(result, path / &GridPoint::beatsPerBar) != point.beatsPerBar)
        result = edited(result, path / &GridPoint::beatsPerBar, point.beatsPerBar);
    return result;
}

QJsonObject withBarLineAt(const QJsonObject& document, double songTime)
{
    const int index = gridPointAt(document, songTime);
    GridPoint point = gridPoint(document, index);
    const double beat = 60 / point.bpm;
    const double bar = beat * point.beatsPerBar;
    point.at += beat * std::remainder(std::round((songTime - point.at) / beat), point.beatsPerBar);
    point.at += point.at < -0.05 ? bar : 0;
    return withGridPoint(document, index, point);
}

QJsonObject withPointAt(const QJsonObject& document, double songTime)
{
    const int index = gridPointAt(document, songTime);
    const GridPoint inForce = gridPoint(document, index);
    GridPoint point = inForce;
    point.at += std::round((songTime - point.at) * point.bpm / 60) * 60 / point.bpm;
    QJsonObject withFirst = withGridPoint(document, index, inForce);
    if (std::abs(point.at - inForce.at) < 0.001)
        return withFirst;
    QJsonArray grid = valueAt(withFirst, {&Level::music, &Music::grid}).toArray();
    const int place = index + (point.at > inForce.at ? 1 : 0);
    grid.insert(place, QJsonObject());
    return withGridPoint(edited(withFirst, {&Level::music, &Music::grid}, grid), place, point);
}

std::optional<GridPoint> fitTaps(const std::vector<double>& times)
{
    const auto count = static_cast<double>(times.size());
    if (count < 4)
        return {};
    const double middle = (count - 1) / 2;
    double mean = 0;
    double moment = 0;
    double number = 0;
    for (const double time : times) {
        mean += time / count;
        moment += (number++ - middle) * time;
    }
    const double period = moment / (count * (count * count - 1) / 12);
    return period > 0.1 ? std::optional(GridPoint{mean + middle * period, 60 / period}) : std::nullopt;
}

} // namespace throughline
