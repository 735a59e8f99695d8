#include "authoring/shader_edits.h"

#include "authoring/edit_maker.h"
#include "authoring/entities.h"
#include "authoring/restyling.h"
#include "level/editing.h"

#include <QFileInfo>

namespace throughline {

WithShader withShader(const QJsonObject& document, const QString& file)
{
    const QString section = keyOf(&Level::shaders);
    for (const QString& name : document[section].toObject().keys()) {
        if (valueAt(document, {section, name, &ShaderFile::file}) == file)
            return {document, name};
    }
    const QString name = freeName(document, section, QFileInfo(file).completeBaseName());
    return {edited(document, {section, name, &ShaderFile::file}, file), name};
}

QJsonObject withFilter(const QJsonObject& document, const JsonPath& look, const QString& file)
{
    const auto [added, name] = withShader(document, file);
    const JsonPath filters = look / &Look::filters;
    QJsonObject filter{{keyOf(&Filter::shader), name}};
    // A ring that stood still would look like a fault.
    if (file == u"shockwave")
        filter[keyOf(&Filter::properties)] = QJsonObject{{"progress", "fract({song-bar})"}};
    return edited(added, filters, valueInEffect(added, filters).toArray() << filter);
}

namespace edits {

Edit addFilter(const Anchor& look, const QString& file)
{
    return ofPlace(look, [file](const QJsonObject& document, const JsonPath& path) -> Outcome {
        const int most = specOf(&Look::filters).mostItems;
        const JsonPath filters = path / &Look::filters;
        const int count = static_cast<int>(valueInEffect(document, filters).toArray().size());
        if (count >= most)
            return failure(tr("A look can have %1 filters. Remove one first.").arg(most));
        return Changed{withFilter(document, path, file), filters / count / &Filter::shader};
    });
}

Edit useShader(const Anchor& material, const QString& file)
{
    return ofPlace(material, [file](const QJsonObject& document, const JsonPath& path) {
        const auto [added, name] = withShader(document, file);
        return Changed{withBaseMaterial(added, path, name), path};
    });
}

Edit useCopyOfBase(const Anchor& material, const QString& file)
{
    return ofPlace(material, [file](const QJsonObject& document, const JsonPath& path) {
        const auto [added, name] = withShader(document, file);
        return Changed{edited(added, path / &Material::base, name), path};
    });
}

Edit addMaterialWithShader(const QString& file)
{
    return ofDocument([file](const QJsonObject& document) {
        const auto [added, name] = withShader(document, file);
        const JsonPath material{&Level::materials, freeName(document, keyOf(&Level::materials), name)};
        return Changed{edited(added, material / &Material::base, name), material};
    });
}

} // namespace edits
} // namespace throughline
