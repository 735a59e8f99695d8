#include "timeline/map/piece_chooser.h"

#include "authoring/built_in_content.h"
#include "forms/piece_editor.h"
#include "style/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QVBoxLayout>

namespace throughline {

void choosePiece(Workbench& bench, QWidget* window)
{
    std::vector<NamedPiece> pieces;
    for (const auto& [name, piece] : bench.document.level().pieces)
        pieces.push_back({name, tr("One of this level's."), Cells(piece.rows)});
    for (const NamedPiece& piece : builtInPieces()) {
        if (std::ranges::count(pieces, piece.cells, &NamedPiece::cells) == 0)
            pieces.push_back(piece);
    }

    QDialog dialog(window);
    dialog.setWindowTitle(tr("Place a piece"));
    const QSize tile(200, 64);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Pieces"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(tile);
    list->setGridSize(tile + QSize(14, 2 * list->fontMetrics().height()));
    list->setMinimumSize(4 * list->gridSize().width() + 26, 4 * list->gridSize().height() + 8);
    for (const NamedPiece& piece : pieces)
        (new QListWidgetItem(pictureOf(piece.cells, tile), piece.name, list))->setToolTip(plainTip(piece.help));
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QLabel* advice = plainLabel(
        tr("Click one to place it at the playhead. Drag its label on the map to move it. A small PNG that you "
           "drop on the window becomes a piece too."),
        theme::quiet);
    advice->setWordWrap(true);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{advice, list, buttons})
        column->addWidget(widget);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        QObject::connect(list, signal, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted)
        bench.placePiece(pieces[list->currentRow()].name, pieces[list->currentRow()].cells);
}

} // namespace throughline
