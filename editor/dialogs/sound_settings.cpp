#include "dialogs/sound_settings.h"

#include "dialogs/calibration.h"
#include "session/session.h"
#include "style/controls.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSlider>
#include <QTimer>

namespace throughline {
namespace {

QSlider* addPreferenceSlider(QFormLayout* form, Session& session, const QString& name, double Preferences::* value,
                             const Range& range, double scale, const QString& unit)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(name);
    slider->setRange(qRound(range[0]), qRound(range[1]));
    slider->setValue(qRound(session.preferences().*value * scale));
    QLabel* reading = plainLabel(QString("%1 %2").arg(slider->value()).arg(unit));
    reading->setMinimumWidth(reading->fontMetrics().horizontalAdvance("-000 ms"));
    QObject::connect(slider, &QSlider::valueChanged, slider, [=, &session](int step) {
        reading->setText(QString("%1 %2").arg(step).arg(unit));
        session.changePreferences([&](Preferences& preferences) { preferences.*value = step / scale; });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(reading);
    form->addRow(name, row);
    return slider;
}

void addDevices(QFormLayout* form, Session& session, const QString& name, QByteArray Preferences::* chosen,
                QList<Device> (*list)())
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    const auto fill = [=, &session] {
        if (box->view()->isVisible())
            return;
        const QByteArray id = session.preferences().*chosen;
        box->clear();
        box->addItem(tr("The system's default"), QByteArray());
        for (const Device& device : list())
            box->addItem(device.name, device.id);
        if (box->findData(id) < 0)
            box->addItem(tr("%1 (unplugged)").arg(QString::fromUtf8(id)), id);
        box->setCurrentIndex(box->findData(id));
    };
    fill();
    watchDevices(box, fill);
    QObject::connect(box, &QComboBox::activated, box, [=, &session] {
        session.changePreferences(
            [&](Preferences& preferences) { preferences.*chosen = box->currentData().toByteArray(); });
    });
    form->addRow(name, box);
}

} // namespace

void addSpeakerSettings(QFormLayout* form, Session& session)
{
    addDevices(form, session, tr("Speakers"), &Preferences::speakers, speakerDevices);
    addPreferenceSlider(form, session, tr("Music"), &Preferences::musicVolume, {0, 100}, 100, "%");
    addPreferenceSlider(form, session, tr("Effects"), &Preferences::effectsVolume, {0, 100}, 100, "%");
    auto* mute = new QCheckBox(tr("Mute"));
    mute->setChecked(session.preferences().muted);
    QObject::connect(mute, &QCheckBox::toggled, mute, [&session](bool on) {
        session.changePreferences([on](Preferences& preferences) { preferences.muted = on; });
    });
    form->addRow(QString(), mute);

    QSlider* offset =
        addPreferenceSlider(form, session, tr("Audio offset"), &Preferences::audioOffset, {-200, 500}, 1000, tr("ms"));
    auto* calibrate = new QPushButton(tr("Measure it by tapping along…"));
    calibrate->setToolTip(tr("For wireless headphones, which play late"));
    calibrate->setAutoDefault(false);
    QObject::connect(calibrate, &QPushButton::clicked, offset, [&session, offset] {
        const bool wasPlaying = session.transport().isPlaying();
        session.transport().pause();
        if (Calibration calibration(session.preferences(), offset->window()); calibration.exec() == QDialog::Accepted)
            offset->setValue(qRound(1000 * *calibration.offset()));
        if (wasPlaying)
            session.transport().play();
    });
    form->addRow(QString(), calibrate);
}

void addMicrophoneSettings(QFormLayout* form, Session& session)
{
    addDevices(form, session, tr("Microphone"), &Preferences::microphone, microphoneDevices);
    addPreferenceSlider(form, session, tr("Sensitivity"), &Preferences::sensitivity, {-20, 20}, 1, tr("dB"));
}

} // namespace throughline
