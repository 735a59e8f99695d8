// Usage: FOLDER_tests [file_name_test [Qt Test's arguments]]. With no arguments, every test runs.
#include "support/testing.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace throughline::testing {
namespace {

auto& registeredTests()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

auto& applicationMaker()
{
    static std::function<std::unique_ptr<QCoreApplication>(int&, char**)> create = [](int& argc, char** argv) {
        return std::make_unique<QCoreApplication>(argc, argv);
    };
    return create;
}

QString testKey(QString name)
{
    return name.remove(u'_').toLower();
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create)
{
    return registeredTests().emplace(testKey(name), std::move(create)).second;
}

bool useApplication(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> create)
{
    applicationMaker() = std::move(create);
    return true;
}

QString sourcePath(const QString& relative)
{
    return QDir(SOURCE_FOLDER).filePath(relative);
}

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace throughline::testing

int main(int argc, char** argv)
{
    using namespace throughline::testing;

    // Tests never touch the settings or caches of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
#ifndef Q_OS_LINUX
    QStandardPaths::setTestModeEnabled(true);
#endif
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    const auto application = applicationMaker()(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? testKey(arguments.takeAt(1)) : QString();
    int failures = 0;
    int ran = 0;
    for (const auto& [name, create] : registeredTests()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(create().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0)
        qCritical("No test class matches %s", qPrintable(wanted));
    return failures == 0 && ran > 0 ? 0 : 1;
}
