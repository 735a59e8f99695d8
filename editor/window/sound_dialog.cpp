#include "window/sound_dialog.h"

#include "dialogs/sound_settings.h"
#include "style/controls.h"
#include "window/level_meter.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace throughline {

SoundDialog::SoundDialog(Workbench& bench, QWidget* parent) : QDialog(parent), m_session(bench.session)
{
    setWindowTitle(tr("Sound and microphone"));
    setMinimumWidth(64 * fontMetrics().averageCharWidth());
    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(10);
    addSpeakerSettings(form, m_session);
    form->addItem(new QSpacerItem(0, 8));
    addMicrophoneSettings(form, m_session);
    auto* listen = new QCheckBox(tr("Listen to it in place of the song"));
    listen->setChecked(m_session.audio().source() == SoundSource::Microphone);
    connect(listen, &QCheckBox::toggled, this,
            [this](bool on) { m_session.audio().setSource(on ? SoundSource::Microphone : SoundSource::Song); });
    form->addRow(QString(), listen);
    form->addRow(tr("Level"), new LevelMeter(bench));
    QLabel* promise = plainLabel(tr("The microphone is open only while it is the sound source. Its sound is never "
                                    "stored: a run keeps only the beat, the bar and the tempo."),
                                 theme::quiet);
    promise->setWordWrap(true);
    form->addRow(promise);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

} // namespace throughline
