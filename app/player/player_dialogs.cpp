#include "player/player_dialogs.h"

#include "dialogs/about.h"
#include "dialogs/picture_settings.h"
#include "dialogs/sound_settings.h"
#include "player/large_controls.h"
#include "session/session.h"
#include "session/settings.h"
#include "style/questions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace throughline {
namespace {

void addPictureRows(QFormLayout* form, Session& session)
{
    auto* quality = new QComboBox;
    quality->setAccessibleName(tr("Quality"));
    for (const auto& [name, title] : qualityChoices())
        quality->addItem(title, name);
    quality->setCurrentIndex(std::max(0, quality->findData(session.preferences().quality)));
    QObject::connect(quality, &QComboBox::activated, quality, [&session, quality] {
        session.changePreferences(
            [&](Preferences& preferences) { preferences.quality = quality->currentData().toString(); });
    });
    form->addRow(tr("Quality"), quality);
    const auto addSwitch = [form](const QString& name, bool isOn, const std::function<void(bool)>& change) {
        auto* box = new QCheckBox(name);
        box->setChecked(isOn);
        QObject::connect(box, &QCheckBox::toggled, box, change);
        form->addRow(QString(), box);
    };
    addSwitch(tr("Reduce flashing"), session.preferences().reduceFlashing, [&session](bool on) {
        session.changePreferences([on](Preferences& preferences) { preferences.reduceFlashing = on; });
    });
    addSwitch(tr("Play full screen (F11)"), playsFullScreen(), setPlaysFullScreen);
}

} // namespace

bool playsFullScreen()
{
    return Settings().value("player/fullScreen", true).toBool();
}

void setPlaysFullScreen(bool fills)
{
    Settings().setValue("player/fullScreen", fills);
}

void warnOfFlashing(QWidget* parent, Session& session)
{
    if (Settings().value("player/warnedOfFlashing").toBool())
        return;
    enum Answer { Reduce, GoOn, Later };
    const int answer =
        ask(parent, tr("Flashing lights"),
            tr("Levels can have flashing lights and moving patterns, which can cause seizures in people with "
               "photosensitive epilepsy. If you feel unwell, stop at once: Esc pauses a level.\n\nStrong, fast "
               "flashing is always dimmed. Reduce flashing goes further, and softens every sudden change of light. "
               "Neither makes a level certain to be safe.\n\nYou can play with Reduce flashing or go on without it, "
               "and change that at any time in Settings."),
            {tr("Reduce flashing"), tr("Go on without"), tr("Reduce it, and ask again")}, Reduce);
    session.changePreferences([&](Preferences& preferences) { preferences.reduceFlashing = answer != GoOn; });
    Settings().setValue("player/warnedOfFlashing", answer != Later);
}

void showPlayerSettings(QWidget* parent, Session& session)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Settings"));
    dialog.setMinimumWidth(64 * dialog.fontMetrics().averageCharWidth());
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(20, 16, 20, 16);
    form->setVerticalSpacing(10);
    for (const auto& [title, addRows] :
         {std::pair(tr("Picture"), &addPictureRows), std::pair(tr("Sound"), &addSpeakerSettings),
          std::pair(tr("For levels that listen"), &addMicrophoneSettings)}) {
        form->addRow(largeLabel(title, 1.3));
        addRows(form, session);
        form->addItem(new QSpacerItem(0, 4));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("About"), QDialogButtonBox::HelpRole)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::helpRequested, &dialog, [&] { showAbout(&dialog); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog.exec();
}

void showGameMenu(QWidget* parent, const QString& title, const QString& detail, const QList<MenuChoice>& choices)
{
    QDialog dialog(parent, Qt::Dialog | Qt::FramelessWindowHint);
    dialog.setWindowTitle(tr("Menu"));
    dialog.setFixedWidth(54 * dialog.fontMetrics().averageCharWidth());
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(28, 22, 28, 28);
    column->setSpacing(8);
    for (QLabel* label :
         {largeLabel(dialog.fontMetrics().elidedText(title, Qt::ElideRight, (dialog.width() - 60) * 2 / 3), 1.5),
          plainLabel(detail, theme::quiet)}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addSpacing(8);
    for (int index = 0; index < choices.size(); ++index) {
        QPushButton* button = largeButton(choices[index].text);
        const auto choose = [&dialog, index] { dialog.done(index); };
        QObject::connect(button, &QPushButton::clicked, &dialog, choose);
        dialog.addAction(choices[index].text, choices[index].shortcut, &dialog, choose);
        column->addWidget(button);
    }
    dialog.adjustSize();
    dialog.move(parent->geometry().center() - dialog.rect().center());
    const int chosen = dialog.exec();
    parent->activateWindow();
    choices[chosen].run();
}

} // namespace throughline
