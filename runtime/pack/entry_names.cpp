#include "pack/entry_names.h"

#include "core/result.h"

#include <QDir>
#include <QRegularExpression>

namespace throughline {
namespace {

/// What Windows forbids, drops from the end of a name, or takes for a device.
const QRegularExpression& unfitSigns()
{
    static const QRegularExpression signs(
        R"([<>:"|?*\\\x00-\x1f]|[. ]\z|^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?=\.|\z))",
        QRegularExpression::CaseInsensitiveOption);
    return signs;
}

} // namespace

QString cleanEntryName(QString path)
{
    return QDir::cleanPath(path.replace(u'\\', u'/'));
}

QString faultOfEntryName(const QString& name)
{
    const QStringList parts = name.split(u'/');
    if (parts.front().isEmpty() || parts.contains(u"..") || name.mid(1, 1) == u":")
        return tr("lies outside the pack.");
    const bool isFit = std::ranges::none_of(parts, [](const QString& part) { return part.contains(unfitSigns()); });
    return isFit ? QString() : tr("is not a name that a file can have on every system.");
}

QString fitFileName(const QString& path)
{
    return QFileInfo(path).fileName().replace(unfitSigns(), "_");
}

bool EntryNames::add(const QString& name)
{
    const QString key = name.normalized(QString::NormalizationForm_C).toCaseFolded();
    QSet<QString> above;
    for (qsizetype slash = key.indexOf(u'/'); slash >= 0; slash = key.indexOf(u'/', slash + 1))
        above << key.left(slash);
    if (m_files.contains(key) || m_folders.contains(key) || m_files.intersects(above))
        return false;
    m_files << key;
    m_folders += above;
    return true;
}

} // namespace throughline
