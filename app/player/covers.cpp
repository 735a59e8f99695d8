#include "player/covers.h"

#include "core/spelling.h"
#include "level/measures.h"
#include "style/icons.h"
#include "viewport/installed.h"

#include <QDir>
#include <QPainter>

namespace throughline {
namespace {

constexpr QSize coverSize(640, 360);

QPixmap plainCover(const QString& iconName)
{
    QPixmap cover(coverSize);
    cover.fill(theme::raised);
    QPainter painter(&cover);
    icon(iconName, theme::quiet).paint(&painter, cover.rect().adjusted(0, 120, 0, -120));
    return cover;
}

} // namespace

Covers::Covers()
{
    connect(&m_tool, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
        if (state != QProcess::NotRunning || m_rests)
            return;
        const QString file = m_wanted.front().coverFile;
        m_loaded[file] = QPixmap::fromImage(QImage(file));
        m_wanted.pop_front();
        Q_EMIT drawn(file);
        QMetaObject::invokeMethod(this, &Covers::drawNext, Qt::QueuedConnection);
    });
}

Covers::~Covers()
{
    setResting(true);
}

QPixmap Covers::of(const ShelvedLevel& shelved)
{
    if (!shelved.level)
        return plainCover(shelved.problem.isEmpty() ? "level" : "warning");
    const QString& file = shelved.coverFile;
    if (!m_loaded.contains(file)) {
        m_loaded[file] = QPixmap::fromImage(QImage(file));
        if (m_loaded[file].isNull())
            m_wanted.push_back(shelved);
        QMetaObject::invokeMethod(this, &Covers::drawNext, Qt::QueuedConnection);
    }
    return m_loaded[file].isNull() ? plainCover(byMode(shelved.level->mode, "tunnel", "field")) : m_loaded[file];
}

void Covers::setResting(bool rests)
{
    m_rests = rests;
    if (rests) {
        m_tool.kill();
        m_tool.waitForFinished();
    }
    drawNext();
}

void Covers::drawNext()
{
    if (m_rests || m_wanted.empty() || m_tool.state() != QProcess::NotRunning)
        return;
    const ShelvedLevel& next = m_wanted.front();
    const QString& file = next.coverFile;
    QDir().mkpath(QFileInfo(file).path());
    // Any file that is there is damaged, and `render` would not replace it.
    QFile::remove(file);
    m_tool.start(toolPath(), {"render", next.path, "--at", numberText(coverTime(*next.level, next.seconds)), "--bot",
                              "perfect", "--size", QString("%1x%2").arg(coverSize.width()).arg(coverSize.height()),
                              "--no-hud", "--no-words", "--no-shaders", "-o", file});
}

} // namespace throughline
