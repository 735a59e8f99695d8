#include "dialogs/write_up.h"

#include "dialogs/run_words.h"
#include "run/run_folder.h"
#include "session/watched_replay.h"
#include "simulation/simulation.h"
#include "style/controls.h"
#include "style/questions.h"
#include "style/with_progress.h"
#include "view/graphics.h"
#include "view/renderer.h"

#include <QBuffer>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace throughline {
namespace {

QImage pictureOf(const Replay& replay, Tick tick)
{
    constexpr QSize size(640, 360);
    if (!checkOpenGl())
        return {};
    Simulation game(replay.level, Driver::preview(replay.level->seed, Skill::Idle));
    game.setRecordedRun(replay.run);
    game.adopt(replay.level, replay.playthrough);
    game.seek(secondsOf(tick));
    return Renderer().capture(game.frame(static_cast<float>(size.width()) / size.height()), size);
}

/// False if the tester leaves the rest for later.
bool askAbout(QWidget* parent, const Replay& replay, Note& note)
{
    const QImage picture = pictureOf(replay, note.tick);
    QDialog dialog(parent);
    dialog.setWindowTitle(
        tr("You marked %1 in %2").arg(clockText(secondsOf(note.tick)), plainTitle(levelNameOf(*replay.run))));
    QLabel* shown = plainLabel();
    shown->setPixmap(
        QPixmap::fromImage(picture.isNull() ? picture : picture.scaledToWidth(480, Qt::SmoothTransformation)));
    auto* text = new QLineEdit;
    text->setAccessibleName(tr("Note"));
    text->setPlaceholderText(tr("What happened at %1, and how did it feel?").arg(clockText(secondsOf(note.tick))));
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Next"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Not now"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{shown, text, buttons})
        column->addWidget(widget);
    const bool goesOn = dialog.exec() == QDialog::Accepted;
    note.text = text->text().trimmed();
    if (QBuffer jpeg; !note.text.isEmpty() && picture.save(&jpeg, "JPEG", 80))
        note.picture = jpeg.data();
    return goesOn;
}

bool isUnwritten(const Note& note)
{
    return note.text.isEmpty() && note.picture.isEmpty();
}

} // namespace

void writeUpMarks(QWidget* parent, std::vector<Run>& runs, const QSet<QString>& chosen)
{
    for (Run& run : runs) {
        if (!chosen.contains(run.id) || std::ranges::none_of(run.notes, isUnwritten))
            continue;
        const auto replay =
            unlessCancelled(parent, tr("Playing the run through…"), [&](const ProgressCallback& progress) {
                return Replay::of({}, run, playedLevel(run, run.folder).level, progress);
            });
        for (Note& note : run.notes) {
            if (!isUnwritten(note))
                continue;
            const bool goesOn = replay && askAbout(parent, *replay, note);
            if (const Result<void> stored = isUnwritten(note) ? Result<void>() : storeRun(run); !stored)
                tell(parent, tr("The note was not stored"), stored.error());
            if (!goesOn)
                return;
        }
    }
}

} // namespace throughline
