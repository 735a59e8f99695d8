#include "dialogs/note_taking.h"

#include "style/controls.h"
#include "style/theme.h"
#include "viewport/viewport.h"

#include <QAction>
#include <QBuffer>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QVBoxLayout>

namespace throughline {
namespace {

void takeNote(Session& session, Viewport& viewport)
{
    session.transport().pause();
    const QImage picture = viewport.picture({640, 360});
    QDialog dialog(viewport.window());
    dialog.setWindowTitle(tr("Note at %1").arg(clockText(session.time())));
    QLabel* shown = plainLabel();
    shown->setPixmap(QPixmap::fromImage(picture.scaledToWidth(480, Qt::SmoothTransformation)));
    auto* text = new QLineEdit;
    text->setAccessibleName(tr("Note"));
    text->setPlaceholderText(tr("What happened, and how did it feel?"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Keep the note"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{shown, text, buttons})
        column->addWidget(widget);

    if (dialog.exec() == QDialog::Accepted && session.isInRun()) {
        QBuffer jpeg;
        picture.save(&jpeg, "JPEG", 80);
        session.recorder().addNote(session.simulation().game(), text->text().trimmed(), jpeg.data());
        viewport.announce(tr("The note is kept."));
    }
    viewport.activateWindow();
    viewport.setFocus();
}

} // namespace

QList<QAction*> noteActions(Session& session, Viewport& viewport)
{
    auto* note = new QAction(tr("Take a note…"), &viewport);
    note->setShortcut(Qt::Key_F8);
    QObject::connect(note, &QAction::triggered, &viewport, [&] { takeNote(session, viewport); });
    auto* mark = new QAction(tr("Mark this moment"), &viewport);
    mark->setShortcut(Qt::Key_F7);
    QObject::connect(mark, &QAction::triggered, &viewport, [&] {
        session.update();
        session.recorder().addNote(session.simulation().game(), {}, {});
        viewport.announce(tr("Marked. You can write it up for the report."));
    });
    for (QAction* action : {note, mark}) {
        action->setAutoRepeat(false);
        action->setEnabled(session.isInRun());
        QObject::connect(&session, &Session::stateChanged, action,
                         [action, &session] { action->setEnabled(session.isInRun()); });
    }
    return {note, mark};
}

} // namespace throughline
