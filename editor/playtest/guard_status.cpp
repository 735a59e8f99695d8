#include "playtest/guard_status.h"

#include "style/controls.h"
#include "style/questions.h"
#include "viewport/viewport.h"

#include <QAction>
#include <QHBoxLayout>

namespace throughline {

GuardStatus::GuardStatus(Workbench& bench, Viewport& viewport)
    : m_bench(bench),
      m_viewport(viewport),
      m_switch(new QAction(tr("Flash &guard"), this)),
      m_state(plainLabel({}, theme::warning)),
      m_showCause(toolButton("", tr("Show the cause"), [this] { showCause(); })),
      m_toggle(toolButton("", {}, [this] { toggleGuard(); }))
{
    m_switch->setCheckable(true);
    m_state->setObjectName("flash guard");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_state, m_showCause, m_toggle})
        row->addWidget(widget);

    const auto forgetCause = [this] {
        m_cause = m_viewport.flashCause();
        refresh();
    };
    connect(m_switch, &QAction::triggered, this, &GuardStatus::toggleGuard);
    connect(&viewport, &Viewport::guardChanged, this, [this] {
        if (!m_viewport.flashCause().isEmpty()) {
            m_cause = m_viewport.flashCause();
            m_seconds = m_bench.session.time();
        }
        refresh();
    });
    connect(&bench.document, &Document::changed, this, forgetCause);
    connect(&bench.document, &Document::opened, this, [this] {
        m_cause = {};
        m_viewport.setGuardLifted(false);
    });
    // A recorded run brings a level of its own.
    connect(&bench.session, &Session::stateChanged, this, [this] {
        if (m_viewport.isGuardLifted() && m_bench.session.currentReplay() &&
            m_bench.session.currentReplay()->level->document != m_bench.document.jsonInUse())
            m_viewport.setGuardLifted(false);
    });
    refresh();
}

void GuardStatus::toggleGuard()
{
    const bool lifts = !m_viewport.isGuardLifted() &&
                       confirm(window(), tr("Lift the flash guard"),
                               tr("The picture will flash as the level is written, which can cause seizures, until you "
                                  "close this level. The player and exported videos stay guarded."),
                               tr("Lift the guard"));
    m_viewport.setGuardLifted(lifts);
}

void GuardStatus::showCause()
{
    m_bench.session.backToPreview();
    m_bench.selection.select(m_cause);
    Q_EMIT m_bench.message((m_cause.endsWith(&Stage::cues)
                                ? tr("Most of the flashing comes from %1. Space them out, or shorten their text.")
                                : tr("Most of the flashing comes from %1. Slow its changes, or lower their contrast."))
                               .arg(describePath(m_bench.document.json(), m_cause)));
}

void GuardStatus::refresh()
{
    const bool isLifted = m_viewport.isGuardLifted();
    if (isLifted)
        m_state->setText(tr("The flash guard is lifted."));
    else if (!m_viewport.flashCause().isEmpty())
        m_state->setText(tr("The flash guard is dimming the picture."));
    else
        m_state->setText(tr("The flash guard dimmed the picture at %1.").arg(clockText(m_seconds)));
    m_switch->setChecked(!isLifted);
    m_showCause->setVisible(!m_cause.isEmpty());
    m_toggle->setText(isLifted ? tr("Put it back") : tr("Lift it…"));
    setVisible(isLifted || !m_cause.isEmpty());
}

} // namespace throughline
