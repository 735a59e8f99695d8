#include "importing/piece_picture.h"

#include "core/spelling.h"
#include "level/level_limits.h"

#include <QFileInfo>
#include <QImageReader>

namespace throughline {
namespace {

Ink inkOf(const QColor& colour)
{
    constexpr int half = 128;
    constexpr int leastColour = 64;
    if (colour.alpha() < half)
        return Ink::Generated;
    const auto [least, most] = std::minmax({colour.red(), colour.green(), colour.blue()});
    if (most - least < leastColour)
        return colour.lightness() < half ? Ink::Wall : Ink::Open;
    return colour.hue() >= 35 && colour.hue() <= 75 && most >= 1.5 * half ? Ink::Pickup : Ink::Island;
}

} // namespace

bool seemsPiece(const QString& path, const Level& level)
{
    const QSize size = QImageReader(path, "png").size();
    return level.mode == Mode::Blocks && size.isValid() && size.height() <= level.field.rows;
}

Result<Cells> readPiece(const QString& path, const Level& level)
{
    const QString name = quote(QFileInfo(path).fileName());
    QImageReader reader(path, "png");
    if (const QSize size = reader.size(); size.height() > level.field.rows || size.width() > limits::pieceColumns)
        return failure(tr("%1 is %2 by %3 pixels. A piece has a cell for each, and here can be 2,000 by %4 at most.")
                           .arg(name, QString::number(size.width()), QString::number(size.height()),
                                QString::number(level.field.rows)));
    const QImage image = reader.read();
    if (image.isNull())
        return failure(tr("%1 can't be read as a PNG picture: %2").arg(name, reader.errorString()));
    Cells cells(image.width(), image.height());
    for (int column = 0; column < cells.columns(); ++column) {
        for (int row = 0; row < cells.rows(); ++row)
            cells.set(column, row, inkOf(image.pixelColor(column, cells.rows() - 1 - row)));
    }
    return cells;
}

void importPiece(Workbench& bench, const QString& path)
{
    if (const Result<Cells> cells = readPiece(path, bench.document.level()))
        bench.placePiece(QFileInfo(path).completeBaseName(), *cells);
    else
        Q_EMIT bench.message(cells.error());
}

} // namespace throughline
