#include "window/manual.h"

#include <QTextTable>

namespace throughline {
namespace {

constexpr int manualWidth = 820;

} // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent)
{
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Throughline manual"));
    setAccessibleName(tr("Manual"));
    document()->setDocumentMargin(24);
    resize(manualWidth, 640);
}

void Manual::open(const QString& page)
{
    setSource(QUrl("qrc:/docs/" + page), QTextDocument::MarkdownResource);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            table->setFormat(format);
        }
    }
    show();
    raise();
    activateWindow();
}

QVariant Manual::loadResource(int type, const QUrl& name)
{
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    QImage image(":/docs/" + name.path().section("docs/", -1));
    const int widest = qRound((manualWidth - 80) * devicePixelRatio());
    if (image.width() > widest)
        image = image.scaledToWidth(widest, Qt::SmoothTransformation);
    image.setDevicePixelRatio(image.width() == widest ? devicePixelRatio() : 1);
    return image;
}

} // namespace throughline
