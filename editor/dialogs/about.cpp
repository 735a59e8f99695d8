#include "dialogs/about.h"

#include "sound/devices.h"
#include "style/controls.h"
#include "view/graphics.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

namespace throughline {
namespace {

/// In English in any locale, for those who will read the report.
QString machineDetails(const QScreen& screen)
{
    const auto names = [](const QList<Device>& devices) {
        QStringList all;
        for (const Device& device : devices)
            all << device.name;
        return all.isEmpty() ? QString("none") : all.join("; ");
    };
    const auto driver = checkOpenGl();
    return QStringList{
        QString("Throughline %1").arg(THROUGHLINE_VERSION),
        QString("System: %1, %2, %3")
            .arg(QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture(), QLocale().name()),
        QString("Qt: %1 on %2, built with " QT_VERSION_STR).arg(qVersion(), QGuiApplication::platformName()),
        "OpenGL: " + (driver ? *driver : "none"),
        QString("Screen: %1x%2 at %3%")
            .arg(screen.size().width())
            .arg(screen.size().height())
            .arg(100 * screen.devicePixelRatio()),
        "Speakers: " + names(speakerDevices()),
        "Microphones: " + names(microphoneDevices())}
        .join(u'\n');
}

} // namespace

void showAbout(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("About Throughline"));
    QLabel* emblem = plainLabel();
    emblem->setPixmap(QApplication::windowIcon().pixmap(72));
    QLabel* name = plainLabel("Throughline " THROUGHLINE_VERSION);
    QFont large = name->font();
    large.setPointSizeF(1.7 * large.pointSizeF());
    name->setFont(large);
    auto* details = new QPlainTextEdit(machineDetails(*parent->screen()));
    details->setAccessibleName(tr("Details for a bug report"));
    details->setReadOnly(true);
    details->setMinimumWidth(80 * dialog.fontMetrics().averageCharWidth());
    details->setFixedHeight(10 * dialog.fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("Copy the details"), QDialogButtonBox::ActionRole);
    QObject::connect(copy, &QPushButton::clicked, details, [copy, details] {
        QApplication::clipboard()->setText(details->toPlainText());
        copy->setText(tr("Copied"));
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* grid = new QGridLayout(&dialog);
    grid->setContentsMargins(20, 20, 20, 16);
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(1, 1);
    grid->addWidget(emblem, 0, 0, 2, 1);
    grid->addWidget(name, 0, 1);
    grid->addWidget(plainLabel(tr("A level editor with the game running live inside it.\nFree software under the MIT "
                                  "licence. It uses Qt, under the LGPL."),
                               theme::quiet),
                    1, 1);
    grid->setRowMinimumHeight(2, 8);
    grid->addWidget(details, 3, 0, 1, 2);
    grid->addWidget(buttons, 4, 0, 1, 2);
    dialog.exec();
}

} // namespace throughline
