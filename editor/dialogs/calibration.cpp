#include "dialogs/calibration.h"

#include "assets/sound_effects.h"
#include "style/controls.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace throughline {
namespace {

constexpr size_t tapsNeeded = 8;

} // namespace

Calibration::Calibration(const Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_reading(plainLabel(tr("Taps to go: %1").arg(tapsNeeded), theme::accent))
{
    setWindowTitle(tr("Measure the audio offset"));
    QLabel* help =
        plainLabel(tr("Close your eyes, and press Space or click Tap in time with the clicks that you hear."));
    help->setWordWrap(true);
    auto* tap = new QPushButton(tr("Tap"));
    tap->setMinimumSize(320, 70);
    tap->setAutoDefault(false);
    tap->installEventFilter(this);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = buttons->addButton(tr("Use it"), QDialogButtonBox::AcceptRole);
    m_use->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{help, tap, m_reading, buttons})
        column->addWidget(widget);
    tap->setFocus();

    m_mixer.setMetronome(BeatGrid(std::vector{GridPoint{0.5, 60 / secondsBetweenClicks}}),
                         loadClip("click").value_or(nullptr));
    m_start = m_mixer.start(0);
    m_speakers.choose(preferences.speakers);
}

bool Calibration::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (isTap(*event))
        tap(static_cast<QInputEvent*>(event)->timestamp());
    return false;
}

void Calibration::tap(quint64 timestamp)
{
    // A tap may be a little early, or as late as the slowest headphones.
    constexpr double middleDelay = 0.15;
    const std::optional<double> heard = m_speakers.heardSeconds(m_start);
    if (!heard) {
        m_reading->setText(m_speakers.problem());
        return;
    }
    m_delays.push_back(
        middleDelay +
        std::remainder(*heard - m_ages.ageOf(timestamp, steadySeconds()) - 0.5 - middleDelay, secondsBetweenClicks));
    m_reading->setText(offset() ? tr("The sound is %1 ms late. More taps make it surer.").arg(qRound(1000 * *offset()))
                                : tr("Taps to go: %1").arg(tapsNeeded - m_delays.size()));
    m_use->setEnabled(offset().has_value());
}

std::optional<double> Calibration::offset() const
{
    if (m_delays.size() < tapsNeeded)
        return {};
    std::vector<double> sorted = m_delays;
    std::ranges::sort(sorted);
    return sorted[sorted.size() / 2];
}

} // namespace throughline
