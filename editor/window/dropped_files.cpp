// What the window does with a file that is dropped on it.
#include "window/main_window.h"

#include "core/spelling.h"
#include "dialogs/file_kinds.h"
#include "forms/shader_commands.h"
#include "importing/import_dialog.h"
#include "importing/piece_picture.h"
#include "level/material_bank.h"
#include "output/output_check.h"
#include "pack/pack.h"
#include "window/draft_bar.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace throughline {

void MainWindow::useFile(const QString& path)
{
    Document& document = m_bench.document;
    const JsonPath selected = m_bench.selection.entity();
    const Asset kind = assetKindOf(path);
    const auto intoEntity = [&](const QString& section, const JsonPath& within, const QString& label) {
        // A texture or a shape goes to the selected entity if that can take it, and otherwise to a new one.
        const bool fits = selected.size() == 2 && kind != Asset::Words &&
                          (selected.key(0) == section || (kind == Asset::Shape && selected.has(0, &Level::enemies)));
        const QString name = fits ? selected.key(1) : freeName(document.json(), section, QFileInfo(path).baseName());
        const JsonPath entity{fits ? selected.key(0) : section, name};
        std::vector<Edit> steps;
        if (!fits)
            steps.push_back(edits::addEntity(
                section, name,
                section == keyOf(&Level::props) ? QJsonObject{{keyOf(&Prop::everywhere), true}} : QJsonObject()));
        steps.push_back(edits::setValues({{entity + within, document.importFile(path)}}));
        document.apply(edits::transaction(steps), label);
        m_bench.selection.select(entity);
    };
    if (path.endsWith(u".json", Qt::CaseInsensitive) || path.endsWith(packSuffix, Qt::CaseInsensitive))
        m_files.open(path);
    else if (path.endsWith(runSuffix, Qt::CaseInsensitive))
        openReport(path);
    else if (seemsTimedFile(path))
        importTimedFile(m_bench, path, this);
    else if (kind == Asset::Music)
        m_draftBar->draftNewLevel(path);
    else if (kind == Asset::Texture && (m_bench.composing.map.isOn ||
                                        (!selected.has(0, &Level::materials) && seemsPiece(path, document.level()))))
        importPiece(m_bench, path);
    else if (kind == Asset::Texture)
        intoEntity(keyOf(&Level::materials), {&Material::properties, textureProperty, &Property::texture},
                   tr("Use a texture"));
    else if (kind == Asset::Shader)
        useShaderFile(m_bench, path, this);
    else if (kind == Asset::Shape)
        intoEntity(keyOf(&Level::props), {&Prop::shape}, tr("Use a shape"));
    else if (kind == Asset::Words && specOf(&Level::words).appliesTo(document.level().mode))
        intoEntity(keyOf(&Level::words), {&WordList::file}, tr("Add a word list"));
    else
        Q_EMIT m_bench.message(tr("%1 is not a level, a pack, a run, a song, timed lyrics, a MIDI file, a PNG or JPEG "
                                  "picture, an OBJ shape, an ISF shader, or a tunnel's word list.")
                                   .arg(quote(QFileInfo(path).fileName())));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    useDroppedFiles(event);
}

void MainWindow::useDroppedFiles(QDropEvent* event)
{
    // Later, so that a question doesn't hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls)
            useFile(url.toLocalFile());
    });
    event->acceptProposedAction();
}

} // namespace throughline
