#include "viewport/installed.h"

#include <QCoreApplication>
#include <QDir>

namespace throughline {
namespace {

QFileInfoList findSampleFiles()
{
    // In a Windows install, in a macOS bundle, and anywhere else.
    for (const char* place : {"/share/throughline/levels", "/../Resources/levels", "/../share/throughline/levels"}) {
        if (const QDir folder(QDir::cleanPath(QCoreApplication::applicationDirPath() + place)); folder.exists())
            return folder.entryInfoList({"*.level.json"}, QDir::Files);
    }
    return {};
}

const QFileInfoList& sampleFiles()
{
    static const QFileInfoList files = findSampleFiles();
    return files;
}

} // namespace

QStringList sampleLevels(const QString& first)
{
    QStringList paths;
    for (const QFileInfo& sample : sampleFiles())
        paths.insert(sample.baseName() == first ? 0 : paths.size(), sample.filePath());
    return paths;
}

bool isSample(const QString& path)
{
    return sampleFiles().contains(QFileInfo(path));
}

QString toolPath()
{
    return QCoreApplication::applicationDirPath() + "/throughline-cli";
}

} // namespace throughline
