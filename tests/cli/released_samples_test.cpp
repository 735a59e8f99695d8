// The six samples as version 0.1 had them must go on playing, generating and looking the same. Their songs are left
// out, since no rule depends on one. Beside each level is what that version printed for it, and a frame.
#include "shell.h"
#include "support/testing.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class ReleasedSamplesTest : public QObject {
    Q_OBJECT

    static QString folder() { return sourcePath("tests/data/released"); }

    static void addSamples()
    {
        QTest::addColumn<QString>("name");
        const QFileInfoList levels = QDir(folder()).entryInfoList({"*.level.json"});
        QCOMPARE(levels.size(), 6);
        for (const QFileInfo& level : levels)
            QTest::newRow(qPrintable(level.baseName())) << level.baseName();
    }

    /// The share of pixels that differ by more than two drivers' rounding would make them.
    static double shareThatDiffers(const QImage& a, const QImage& b)
    {
        constexpr int tolerance = 12;
        int differing = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                const auto apart = [&](int (*part)(QRgb)) {
                    return std::abs(part(a.pixel(x, y)) - part(b.pixel(x, y)));
                };
                differing += std::max({apart(qRed), apart(qGreen), apart(qBlue)}) > tolerance ? 1 : 0;
            }
        }
        return differing / static_cast<double>(a.width() * a.height());
    }

private Q_SLOTS:
    void itsRunsAndItsWorldAreTheSame_data() { addSamples(); }

    void itsRunsAndItsWorldAreTheSame()
    {
        QFETCH(const QString, name);
        const QString script =
            "cli simulate %1 --bot perfect --seconds 200; cli simulate %1 --bot average --seconds 200; "
            "cli generate %1 --length 3000 | sha256sum";
        QCOMPARE(runInShell(folder(), script.arg(name + ".level.json")).out,
                 QString(readBytes(folder() + u'/' + name + ".txt")));
    }

    void itsFrameIsTheSame_data() { addSamples(); }

    void itsFrameIsTheSame()
    {
        QFETCH(const QString, name);
        const QTemporaryDir output;
        const QString script =
            "cli render %1.level.json --at 40 --size 160x90 --no-hud --no-words --set eq-b=0.5 -o '%2'";
        QCOMPARE(runInShell(folder(), script.arg(name, output.filePath("frame.png"))).status, 0);
        const QImage frame(output.filePath("frame.png"));
        const QImage expected(folder() + u'/' + name + ".png");
        QCOMPARE(frame.size(), expected.size());
        COMPARE_NEAR(shareThatDiffers(frame, expected), 0, 0.02);
    }
};

THROUGHLINE_TEST(ReleasedSamplesTest)

} // namespace throughline

#include "released_samples_test.moc"
