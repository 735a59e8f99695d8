#include "playtest/flash_bar.h"

#include "check/flash_screening.h"
#include "style/controls.h"
#include "style/theme.h"

#include <QHBoxLayout>
#include <QJsonArray>
#include <QJsonDocument>

namespace throughline {

namespace {

/// Marking a warning as intended changes no picture.
QJsonObject withoutMarks(const QJsonObject& document)
{
    QJsonValue bare = document;
    forEachValue(document, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue&) {
        if (spec.key == u"intended")
            bare = withValue(bare, path, QJsonValue::Undefined);
    });
    return bare.toObject();
}

} // namespace

FlashBar::FlashBar(Workbench& bench)
    : m_bench(bench),
      m_state(plainLabel({}, theme::quiet)),
      m_button(toolButton("flash", tr("Screen for flashes"), [this] { m_tool.isRunning() ? stop() : start(); }))
{
    constexpr int debounceMilliseconds = 2000;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    m_state->setObjectName("flash state");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setToolTip(plainTip(tr("Draws the whole level with its song and a novice bot, and applies WCAG 2.3.1's "
                                     "flash thresholds. It is screening, not certification.")));
    row->addWidget(m_state, 1);
    row->addWidget(m_button);

    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(debounceMilliseconds);
    connect(&m_debounceTimer, &QTimer::timeout, this, &FlashBar::startIfDue);
    connect(&bench.document, &Document::changed, this, &FlashBar::noteEdit);
    connect(&bench.document, &Document::opened, this, [this] {
        m_hasResult = false;
        m_found.clear();
        m_screened = {};
        noteEdit();
    });
    connect(&m_tool, &ToolProcess::progressed, this,
            [this](int percent) { say(tr("Screening for flashes: %1%").arg(percent)); });
    connect(&m_tool, &ToolProcess::finished, this,
            [this](int, const QByteArray& output, const QString& message) { finish(output, message); });
}

void FlashBar::noteEdit()
{
    if (!m_screened.isEmpty() && m_screened == withoutMarks(m_bench.document.jsonInUse()))
        return;
    if (!m_found.empty()) {
        for (Diagnostic& finding : m_found)
            finding.message = tr("Before your last changes: %1 Screen it again, under Problems.").arg(finding.message);
        m_bench.problems.setFindings(Problems::Finder::Flashes, std::exchange(m_found, {}), m_screened);
    }
    m_screened = {};
    m_tool.cancel();
    m_debounceTimer.start();
    say(m_hasResult ? tr("The level has changed since it was screened for flashes.")
                    : tr("Not yet screened for flashes."));
}

void FlashBar::startIfDue()
{
    if (m_screened.isEmpty() && !visibleRegion().isEmpty() && !m_bench.session.isInRun())
        start();
}

void FlashBar::start()
{
    m_screened = withoutMarks(m_bench.document.jsonInUse());
    m_tool.start(m_bench.document, "flashes", {"--json", "--difficulty=" + m_bench.difficulty()});
    if (m_tool.isRunning())
        say(tr("Screening for flashes…"));
}

void FlashBar::stop()
{
    m_tool.cancel();
    say(tr("Screening was stopped."));
}

void FlashBar::finish(const QByteArray& output, const QString& message)
{
    const QJsonDocument ranges = QJsonDocument::fromJson(output);
    if (!ranges.isArray()) {
        say(tr("Not screened: %1").arg(message));
        return;
    }
    m_found.clear();
    for (const QJsonValue range : ranges.array())
        m_found.push_back(FlashRange::fromJson(range.toObject()).problem());
    m_hasResult = true;
    m_bench.problems.setFindings(Problems::Finder::Flashes, m_found, m_screened);
    say((m_found.empty() ? tr("No flashes were found.") : tr("Stretches that flash: %1.").arg(m_found.size())) + u' ' +
        tr("This is screening, not certification."));
}

void FlashBar::say(const QString& text)
{
    m_state->setText(text);
    // What does not fit must lose its end, and not its start.
    const bool fits = !isVisible() || m_state->sizeHint().width() <= m_state->width();
    m_state->setAlignment((fits ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    m_state->setToolTip(plainTip(text));
    m_button->setText(m_tool.isRunning() ? tr("Stop") : tr("Screen for flashes"));
}

} // namespace throughline
