// The base materials and their properties: the built-in ones, each of which has a shader of its name in
// resources/shaders/materials/, and those that a level reads from ISF files.
#pragma once

#include "core/folder_part.h"
#include "level/key_spec.h"

namespace throughline {

inline constexpr QLatin1String textureProperty("_MainTex");
inline constexpr QLatin1String tintProperty("_TintColor");

struct ShaderInput {
    enum class Kind {
        Number,
        Whole,
        Switch,
        Colour,
        Point,
        Picture,
        Imported, ///< a picture that the shader's file names
        Spectrum,
    };

    Kind kind = Kind::Number;
    QString name;
    QString label;
    QString help;
    QJsonValue fallback; ///< of an imported picture, its path from the shader's folder
    Range usual{0, 1};
    bool isClamped = false; ///< to `usual`

    bool isSampled() const { return kind == Kind::Picture || kind == Kind::Imported || kind == Kind::Spectrum; }
};

/// What has been read from a shader's file.
struct ShaderCode {
    enum class Entry {
        Isf,       ///< main()
        Shadertoy, ///< mainImage()
        Surface,   ///< shade(), as the built-in materials have
    };

    Entry entry = Entry::Isf;
    QString path;
    QString text;       ///< the whole file
    QString vertexText; ///< of the .vs file beside it, if there is one
    QString header;     ///< all that the properties follow from
    QString sceneInput; ///< the picture that is the scene when it is a filter; empty for a generator
    QString digest;     ///< of both texts
    bool isBuiltIn = false;
    /// The pictures that it imports, as paths from its folder.
    QStringList imports;

    QString pathOf(const QString& import) const { return folderPart(path) + import; }
};

struct BaseMaterial {
    enum class Body { Solid, Light, NearSideOfLight };

    QString name;
    QString help;
    Body body = Body::Solid;
    std::vector<ShaderInput> inputs;
    QJsonValue tint; ///< its default
    /// Its pattern runs across a tunnel, and would flash as it rushed past. So unless its offset along the way is set,
    /// the walls carry it along with the player.
    bool isCarriedAlong = false;
    std::optional<ShaderCode> code; ///< none for a built-in one

    /// _MainTex, _TintColor, and then the inputs that a designer sets.
    KeySpec properties;
    KeySpec filterProperties;

    /// It adds its light to what is behind, so it needs no sorting.
    bool isAdditive() const { return body != Body::Solid; }
    bool showsFarSide() const { return body == Body::Light; }
    bool hasInput(const QString& inputName) const;
    /// Whether its file makes it a filter. Any other shader but one with shade() can be used as either.
    bool isFilter() const;
};

const std::vector<BaseMaterial>& materialBank();

/// The first of the bank for a name that it lacks.
const BaseMaterial& baseMaterial(const QString& name);
/// Null unless the level has a shader of that name that has been read.
std::shared_ptr<const BaseMaterial> ownBase(const Level& level, const QString& name);
const BaseMaterial& baseMaterial(const Level& level, const QString& name);

} // namespace throughline
