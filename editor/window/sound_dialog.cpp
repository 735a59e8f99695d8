#include "window/sound_dialog.h"

#include "style/controls.h"
#include "window/calibration.h"
#include "window/level_meter.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSlider>

namespace throughline {

SoundDialog::SoundDialog(Workbench& bench, QWidget* parent) : QDialog(parent), m_session(bench.session)
{
    setWindowTitle(tr("Sound and microphone"));
    setMinimumWidth(64 * fontMetrics().averageCharWidth());
    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(10);
    addDevices(form, tr("Speakers"), &Preferences::speakers, speakerDevices);
    addSlider(form, tr("Music"), &Preferences::musicVolume, {0, 100}, 100, "%");
    addSlider(form, tr("Effects"), &Preferences::effectsVolume, {0, 100}, 100, "%");
    auto* mute = new QCheckBox(tr("Mute"));
    mute->setChecked(m_session.preferences().muted);
    connect(mute, &QCheckBox::toggled, this,
            [this](bool on) { change([on](Preferences& preferences) { preferences.muted = on; }); });
    form->addRow(QString(), mute);

    QSlider* offset = addSlider(form, tr("Audio offset"), &Preferences::audioOffset, {-200, 500}, 1000, tr("ms"));
    auto* calibrate = new QPushButton(tr("Measure it by tapping along…"));
    calibrate->setToolTip(tr("For wireless headphones, which play late"));
    connect(calibrate, &QPushButton::clicked, this, [this, offset] {
        const bool wasPlaying = m_session.isPlaying();
        m_session.pause();
        if (Calibration calibration(m_session.preferences(), this); calibration.exec() == QDialog::Accepted)
            offset->setValue(qRound(1000 * *calibration.offset()));
        if (wasPlaying)
            m_session.play();
    });
    form->addRow(QString(), calibrate);

    form->addItem(new QSpacerItem(0, 8));
    addDevices(form, tr("Microphone"), &Preferences::microphone, microphoneDevices);
    addSlider(form, tr("Sensitivity"), &Preferences::sensitivity, {-20, 20}, 1, tr("dB"));
    auto* listen = new QCheckBox(tr("Listen to it in place of the song"));
    listen->setChecked(m_session.source() == SoundSource::Microphone);
    connect(listen, &QCheckBox::toggled, this,
            [this](bool on) { m_session.setSource(on ? SoundSource::Microphone : SoundSource::Song); });
    form->addRow(QString(), listen);
    form->addRow(tr("Level"), new LevelMeter(bench));
    QLabel* promise = plainLabel(
        tr("The microphone is open only while it is the sound source. Its sound is never stored."), theme::quiet);
    promise->setWordWrap(true);
    form->addRow(promise);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

void SoundDialog::change(const std::function<void(Preferences&)>& edit)
{
    Preferences preferences = m_session.preferences();
    edit(preferences);
    m_session.setPreferences(preferences);
    preferences.save();
}

QSlider* SoundDialog::addSlider(QFormLayout* form, const QString& name, double Preferences::* value, const Range& range,
                                double scale, const QString& unit)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(name);
    slider->setRange(qRound(range[0]), qRound(range[1]));
    slider->setValue(qRound(m_session.preferences().*value * scale));
    QLabel* reading = plainLabel(QString("%1 %2").arg(slider->value()).arg(unit));
    reading->setMinimumWidth(fontMetrics().horizontalAdvance("-000 ms"));
    connect(slider, &QSlider::valueChanged, this, [=, this](int step) {
        reading->setText(QString("%1 %2").arg(step).arg(unit));
        change([&](Preferences& preferences) { preferences.*value = step / scale; });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(reading);
    form->addRow(name, row);
    return slider;
}

void SoundDialog::addDevices(QFormLayout* form, const QString& name, QByteArray Preferences::* chosen,
                             QList<Device> (*list)())
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    const auto fill = [=, this] {
        if (box->view()->isVisible())
            return;
        const QByteArray id = m_session.preferences().*chosen;
        box->clear();
        box->addItem(tr("The system's default"), QByteArray());
        for (const Device& device : list())
            box->addItem(device.name, device.id);
        if (box->findData(id) < 0)
            box->addItem(tr("%1 (unplugged)").arg(QString::fromUtf8(id)), id);
        box->setCurrentIndex(box->findData(id));
    };
    fill();
    auto* poll = new QTimer(box);
    connect(poll, &QTimer::timeout, box, fill);
    poll->start(1000);
    connect(box, &QComboBox::activated, this, [=, this] {
        change([&](Preferences& preferences) { preferences.*chosen = box->currentData().toByteArray(); });
    });
    form->addRow(name, box);
}

} // namespace throughline
