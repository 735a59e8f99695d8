#include "window/export_dialog.h"

#include "core/spelling.h"
#include "session/settings.h"
#include "style/controls.h"
#include "video/ffmpeg.h"
#include "video/video.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace throughline {
namespace {

QLabel* exportRemark(const QString& text, const QColor& colour)
{
    QLabel* label = plainLabel(text, colour);
    label->setWordWrap(true);
    return label;
}

} // namespace

ExportDialog::ExportDialog(Kind kind, Session& session, QWidget* parent)
    : QDialog(parent),
      m_bot(session.bot()),
      m_difficulty(session.difficulty()),
      m_from(new QDoubleSpinBox),
      m_to(new QDoubleSpinBox),
      m_rate(new QComboBox)
{
    constexpr double shortest = 0.1;
    setWindowTitle(kind == Kind::Video ? tr("Export a video") : tr("Export signals"));
    setMinimumWidth(60 * fontMetrics().averageCharWidth());
    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(10);
    const double secondsOnResult = kind == Kind::Video ? 3 : 0;
    const Loop part =
        session.transport().loop().isSet() ? session.transport().loop() : Loop{0, session.length() + secondsOnResult};
    for (const auto& [box, name, value] :
         {std::tuple(m_from, tr("From"), part.from), std::tuple(m_to, tr("To"), part.to)}) {
        box->setAccessibleName(name);
        box->setDecimals(3);
        box->setRange(0, longestVideoSeconds);
        box->setSuffix(tr(" s"));
        box->setKeyboardTracking(false);
        box->setValue(value);
        form->addRow(name, box);
    }
    m_from->setMaximum(longestVideoSeconds - shortest);
    m_to->setMinimum(shortest);
    connect(m_from, &QDoubleSpinBox::valueChanged, this,
            [this](double from) { m_to->setValue(std::max(m_to->value(), from + shortest)); });
    connect(m_to, &QDoubleSpinBox::valueChanged, this,
            [this](double to) { m_from->setValue(std::min(m_from->value(), to - shortest)); });
    m_rate->addItems({"24", "25", "30", "50", "60", "120"});
    m_rate->setCurrentText(kind == Kind::Video ? "30" : "60");
    m_rate->setAccessibleName(kind == Kind::Video ? tr("Frames a second") : tr("Rows a second"));
    remember(m_rate, "currentText", kind == Kind::Video ? "export/videoRate" : "export/signalRate");
    form->addRow(m_rate->accessibleName(), m_rate);
    if (kind == Kind::Video)
        addVideoRows(form);
    else
        form->addRow(exportRemark(
            tr("A CSV table for any engine, with a column for each signal and animated property."), theme::quiet));
    form->addRow(exportRemark(tr("The %1 bot plays on %2, to the level's song.").arg(nameOf(m_bot), m_difficulty),
                              theme::quiet));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    resize(minimumWidth(), heightForWidth(minimumWidth()));
}

void ExportDialog::addVideoRows(QFormLayout* form)
{
    m_size = new QComboBox;
    m_size->setAccessibleName(tr("Size"));
    for (const QString size : {"640x360", "1280x720", "1920x1080", "3840x2160"})
        m_size->addItem(QString(size).replace(u'x', " × "), size);
    m_size->setCurrentIndex(1);
    remember(m_size, "currentText", "export/size");
    form->addRow(tr("Size"), m_size);
    m_form = new QComboBox;
    m_form->setAccessibleName(tr("Format"));
    const auto ffmpeg = findFfmpeg();
    if (ffmpeg)
        m_form->addItem(tr("An MP4 video"), false);
    m_form->addItem(tr("A folder of PNG frames, with a WAV"), true);
    if (ffmpeg)
        remember(m_form, "currentIndex", "export/form");
    form->addRow(tr("Format"), m_form);
    m_hud = new QCheckBox(tr("Show the score and health"));
    m_hud->setChecked(true);
    remember(m_hud, "checked", "export/hud");
    form->addRow(QString(), m_hud);
    if (!ffmpeg)
        form->addRow(exportRemark(ffmpeg.error(), theme::warning));
}

void ExportDialog::remember(QWidget* control, const char* property, const char* key)
{
    control->setProperty(property, Settings().value(key, control->property(property)));
    connect(this, &QDialog::accepted, control, [=] { Settings().setValue(key, control->property(property)); });
}

bool ExportDialog::wantsFrames() const
{
    return m_form != nullptr && m_form->currentData().toBool();
}

QStringList ExportDialog::arguments() const
{
    QStringList all{m_form != nullptr ? "--at" : "--from",
                    numberText(m_from->value()),
                    "--to",
                    numberText(m_to->value()),
                    "--fps",
                    m_rate->currentText(),
                    "--bot",
                    nameOf(m_bot),
                    "--difficulty=" + m_difficulty};
    if (m_form != nullptr)
        all << "--size" << m_size->currentData().toString();
    if (m_hud != nullptr && !m_hud->isChecked())
        all << "--no-hud";
    return all;
}

} // namespace throughline
