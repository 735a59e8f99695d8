#include "forms/shader_commands.h"

#include "assets/shader_source.h"
#include "authoring/shader_edits.h"
#include "core/spelling.h"
#include "dialogs/file_kinds.h"
#include "level/editing.h"
#include "level/shader_file.h"
#include "style/questions.h"

#include <QDesktopServices>
#include <QDir>
#include <QPushButton>
#include <QStandardPaths>
#include <QUrl>

namespace throughline {
namespace {

/// Beside the level; or, while that has no place, among the user's data until it is saved. Empty if it fails.
QString writeNewShader(const Document& document, const QString& name, const QString& text, QWidget* parent)
{
    const QDir folder(document.contents().path.isEmpty()
                          ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                                "/throughline/shaders"
                          : document.contents().folder + "/shaders");
    folder.mkpath(".");
    QString path = folder.filePath(name + ".fs");
    for (int number = 2; QFileInfo::exists(path) || QFileInfo::exists(vertexPathOf(path)); ++number)
        path = folder.filePath(QString("%1-%2.fs").arg(name).arg(number));
    return saveOrTell(parent, path, text.toUtf8()) ? path : QString();
}

void openInOwnEditor(Workbench& bench, const QString& path, QWidget* parent)
{
    const QString shown = QDir::toNativeSeparators(path);
    // The desktop would run a program that a stranger's level has named as its shader.
    if (assetKindOf(realPlace(path)) == Asset::Shader && QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        Q_EMIT bench.message(tr("The picture follows each time that you save %1.").arg(shown));
    else
        tell(parent, tr("Edit the shader"),
             tr("Open this file in a text editor. The picture follows each time that you save it.") + "\n\n" + shown);
}

void copyBaseMaterial(Workbench& bench, const JsonPath& material, QWidget* parent)
{
    Document& document = bench.document;
    const Anchor place = document.anchor(material);
    const BaseMaterial& base = baseMaterial(valueInEffect(document.json(), material / &Material::base).toString());
    const QString path = writeNewShader(document, "my-" + base.name.toLower(), copyOfBaseMaterial(base), parent);
    if (path.isEmpty())
        return;
    bench.apply(edits::useCopyOfBase(place, document.importFile(path)), tr("Copy the base material"));
    openInOwnEditor(bench, path, parent);
}

} // namespace

void useShaderFile(Workbench& bench, const QString& path, QWidget* parent)
{
    Document& document = bench.document;
    const auto base = readShader(path);
    if (!base) {
        tell(parent, tr("The shader can't be used"), quote(QFileInfo(path).fileName()) + ": " + base.error());
        return;
    }
    const QString file = document.importFile(path);
    const JsonPath selected = bench.selection.entity();
    if ((*base)->isFilter()) {
        bench.apply(edits::addFilter(document.anchor({&Level::look}), file), tr("Add a filter"));
    } else if (selected.size() == 2 && selected.has(0, &Level::materials)) {
        bench.apply(edits::useShader(document.anchor(selected), file), tr("Use a shader"));
    } else {
        bench.apply(edits::addMaterialWithShader(file), tr("Add a material"));
        Q_EMIT bench.message(tr("It is a new material. Choose it as the Material of the walls, a prop or an enemy."));
    }
}

bool useShaderText(Workbench& bench, const QString& text, QWidget* parent)
{
    if (!text.contains(u"mainImage") && !text.contains(u"gl_FragColor"))
        return false;
    if (const auto base = parseShader(text); !base)
        tell(parent, tr("The shader can't be used"), base.error());
    else if (const QString path = writeNewShader(bench.document, "pasted", text, parent); !path.isEmpty())
        useShaderFile(bench, path, parent);
    return true;
}

void editShader(Workbench& bench, const QString& name, QWidget* parent)
{
    Document& document = bench.document;
    const ShaderFile* shader = findNamed(document.level().shaders, name);
    if (shader == nullptr)
        return;
    const LevelContents& contents = document.contents();
    if (shader->base && shader->base->code->isBuiltIn) {
        const QString path = writeNewShader(document, "my-" + shader->file, shader->base->code->text, parent);
        if (path.isEmpty())
            return;
        document.set({&Level::shaders, name, &ShaderFile::file}, document.importFile(path), tr("Copy a shader"), {});
        openInOwnEditor(bench, path, parent);
    } else if (contents.path.isEmpty() && !contents.imported.contains(shader->file)) {
        tell(parent, tr("Edit the shader"),
             tr("Save the level first. Its files are still those of the pack or the sample "
                "that it came from, where your changes would not last."));
    } else {
        openInOwnEditor(bench, resolveAsset(contents.folder, shader->file), parent);
    }
}

QWidget* makeShaderButton(Workbench& bench, const FormLine& line)
{
    const bool copies = line.kind == FormLine::Kind::CopyBase;
    auto* button = new QPushButton(copies ? tr("Copy this base material") : tr("Edit the shader"));
    button->setToolTip(copies ? tr("Makes a shader file of it to start from, and opens that in your text editor.")
                              : tr("Opens its file in your text editor. The picture follows each time that you save."));
    QObject::connect(button, &QPushButton::clicked, &bench, [&bench, line, copies, button] {
        if (copies)
            copyBaseMaterial(bench, line.key.path, button->window());
        else
            editShader(bench, line.label, button->window());
    });
    return button;
}

} // namespace throughline
