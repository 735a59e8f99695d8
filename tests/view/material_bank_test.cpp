#include "level/material_bank.h"
#include "simulation/simulation.h"
#include "support/levels.h"
#include "view/graphics.h"
#include "view/renderer.h"

#include <QDir>
#include <QJsonArray>

namespace throughline {

using namespace testing;

class MaterialBankTest : public QObject {
    Q_OBJECT

    /// A level for each kind of surface that a material is put on, which shows nothing but the material "m".
    static QList<std::pair<QString, QJsonObject>> uses(const QString& base)
    {
        const QString common = "'look': {'bloom': 0}, 'materials': {'m': {'materialName': '" + base +
                               "'}, 'black': {'properties': {'_TintColor': [0, 0, 0]}}}, ";
        const QString straight = "'stages': [{'turns': {'straight': 1}}], ";
        return {
            {"walls", tunnelWith(common + straight + "'tunnel': {'material': 'm'}")},
            {"blocks", fieldWith(common + "'field': {'material': 'm', 'backgroundMaterial': 'black'}")},
            {"backdrop", fieldWith(common + "'field': {'material': 'black', 'backgroundMaterial': 'm'}")},
            {"shape", tunnelWith(common + straight +
                                 "'tunnel': {'material': 'black'}, 'props': {'p': {'material': 'm', 'every': 0, "
                                 "'everywhere': true, 'position': [0, 0, 3], 'rotation': [25, 35, 0], 'scale': 2}}")}};
    }

    QImage pictureOf(const QJsonObject& document, const Pins& pins = {})
    {
        Simulation simulation(levelOf(document), Driver::preview(1, Skill::Perfect));
        simulation.setPins(pins);
        simulation.seek(3.3);
        Frame frame = simulation.frame(16.0F / 9);
        frame.hud.reset();
        std::erase_if(frame.batches, [](const Batch& batch) {
            return batch.source != JsonPath{"materials", "m"} && batch.source != JsonPath{"props", "p"};
        });
        return m_renderer->capture(frame, {320, 180});
    }

    /// The share of pixels that differ by enough to see.
    static double difference(const QImage& one, const QImage& other)
    {
        constexpr int visible = 8;
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                const QRgb a = one.pixel(x, y);
                const QRgb b = other.pixel(x, y);
                const int most = std::max(
                    {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
                count += most >= visible ? 1 : 0;
            }
        }
        return static_cast<double>(count) / (one.width() * one.height());
    }

    static QJsonValue anotherValueFor(const KeySpec& property)
    {
        const KeySpec& bare = property.item();
        if (bare.type != KeySpec::Type::Expression)
            return bare.isColour ? QJsonValue(QJsonArray{0.5, 0.5, 0.1, 1}) : QJsonValue("checker");
        const auto [low, high] = bare.sliderRange();
        return bare.fallback.toDouble() > (low + high) / 2 ? low : high;
    }

    std::unique_ptr<Renderer> m_renderer;

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(checkOpenGl());
        m_renderer = std::make_unique<Renderer>();
    }

    void cleanupTestCase() { m_renderer.reset(); }

    void everyMaterialShowsOnEverything()
    {
        const QImage blank = m_renderer->capture({}, {320, 180});
        for (const BaseMaterial& base : materialBank()) {
            for (const auto& [use, level] : uses(base.name))
                QVERIFY2(difference(pictureOf(level), blank) > 0.02, qPrintable(base.name + " on " + use));
        }
    }

    void noTwoMaterialsLookAlikeEvenInTheSameColours()
    {
        const JsonPath properties{"materials", "m", "properties"};
        QList<std::pair<QString, QList<QImage>>> seen;
        for (const BaseMaterial& base : materialBank()) {
            QJsonObject colours = objectOf("'_TintColor': [0.2, 0.6, 0.9, 1]");
            if (base.properties.child("_AccentColor") != nullptr)
                colours["_AccentColor"] = QJsonArray{0.1, 0.05, 0.25, 1};
            QList<QImage> pictures;
            for (const auto& [use, level] : uses(base.name))
                pictures << pictureOf(with(level, properties, colours));
            for (const auto& [name, others] : seen) {
                double most = 0;
                for (qsizetype use = 0; use < pictures.size(); ++use)
                    most = std::max(most, difference(pictures[use], others[use]));
                QVERIFY2(most > 0.2, qPrintable(name + " and " + base.name));
            }
            seen.emplaceBack(base.name, pictures);
        }
    }

    void everyPropertyChangesWallsBlocksAndShapes()
    {
        QStringList idle;
        for (const BaseMaterial& base : materialBank()) {
            for (const auto& [use, level] : uses(base.name)) {
                // A backdrop has no edges for some properties to work on.
                if (use == u"backdrop")
                    continue;
                const QImage plain = pictureOf(level);
                for (const KeySpec& property : base.properties.children) {
                    // A texture takes a shader of its own, which is slow to compile, and works alike on all.
                    if (property.key == u"_MainTex" && use != u"walls")
                        continue;
                    const JsonPath path{"materials", "m", "properties", property.key};
                    if (difference(pictureOf(with(level, path, anotherValueFor(property))), plain) < 0.001)
                        idle << base.name + property.key + " on " + use;
                }
            }
        }
        QVERIFY2(idle.isEmpty(), qPrintable(idle.join(", ")));
    }

    void aSpectrumsBarsStandInTheOrderOfTheBands()
    {
        const QJsonObject backdrop = uses("Spectrum").at(2).second;
        const QImage silent = pictureOf(backdrop);
        const QImage bass = pictureOf(backdrop, {{"eq-0", 1}});
        const QImage treble = pictureOf(backdrop, {{"eq-31", 1}});
        const QRect middle(150, 0, 20, 180);
        const QRect side(0, 0, 20, 180);
        QVERIFY(difference(bass.copy(middle), silent.copy(middle)) > 0.1);
        QCOMPARE(bass.copy(side), silent.copy(side));
        QVERIFY(difference(treble.copy(side), silent.copy(side)) > 0.05);
        QCOMPARE(treble.copy(middle), silent.copy(middle));
    }

    void everyLookHasEachRoleAndCompilesInBothGames()
    {
        const QFileInfoList files = QDir(sourcePath("resources/looks")).entryInfoList({"*.look.json"});
        QVERIFY(files.size() >= 8);
        for (const QFileInfo& file : files) {
            const QJsonObject look = readJson(QString::fromUtf8(readBytes(file.filePath()))).value().value.toObject();
            for (const char* role : {"walls", "blocks", "islands", "enemies", "pickups", "tri", "background"})
                QVERIFY2(look["materials"][QLatin1String(role)].isObject(), qPrintable(file.fileName() + ": " + role));
            for (auto [level, props] :
                 {std::pair(tunnelWith(""), "tunnelProps"), std::pair(fieldWith(""), "fieldProps")}) {
                for (const char* key : {"name", "description", "look", "materials", "sounds", "signals"})
                    level[key] = look[key];
                level["props"] = look[props];
                if (level["mode"] == "blocks")
                    level = with(level, {"sounds", "kill"}, QJsonValue::Undefined);
                for (const Diagnostic& problem : LevelCompiler().compile(level, {}).diagnostics)
                    QFAIL(qPrintable(problem.text(file.fileName())));
            }
        }
    }
};

THROUGHLINE_TEST(MaterialBankTest)

} // namespace throughline

#include "material_bank_test.moc"
