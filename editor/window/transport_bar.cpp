#include "window/transport_bar.h"

#include "level/difficulties.h"
#include "style/controls.h"
#include "window/level_meter.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace throughline {

TransportBar::TransportBar(Workbench& bench, const QList<QAction*>& transport, QAction* testPlay,
                           const QList<QAction*>& simulated, const QList<QAction*>& sound)
    : QToolBar(tr("Transport"))
{
    Session& session = bench.session;
    setObjectName("transport");
    setMovable(false);
    setIconSize({18, 18});
    toggleViewAction()->setVisible(false);
    addButtons(transport, Qt::ToolButtonIconOnly);
    QLabel* clock = plainLabel();
    clock->setAccessibleName(tr("Time"));
    clock->setFixedWidth(fontMetrics().horizontalAdvance("000:00.0"));
    clock->setAlignment(Qt::AlignCenter);
    addWidget(clock);
    connect(&bench, &Workbench::ticked, clock, [clock, &session] { clock->setText(clockText(session.time())); });
    addSeparator();
    addButtons({testPlay}, Qt::ToolButtonTextBesideIcon);
    addSeparator();

    addDifficultyChooser(bench);
    auto* bot = new QComboBox;
    bot->addItems({tr("Perfect bot"), tr("Expert bot"), tr("Average bot"), tr("Novice bot"), tr("Nobody")});
    bot->setToolTip(tr("Who plays in the preview. Bots take damage, but never lose."));
    bot->setCurrentIndex(static_cast<int>(session.bot()));
    connect(bot, &QComboBox::activated, this, [&session](int index) { session.setBot(static_cast<Skill>(index)); });
    addLabelled(tr("Input"), bot);
    addButtons(simulated, Qt::ToolButtonTextOnly);
    addSeparator();

    auto* source = new QComboBox;
    source->addItems({tr("Song"), tr("Microphone"), tr("Silence")});
    source->setToolTip(tr("What the eq- signals listen to"));
    connect(source, &QComboBox::activated, this,
            [&session](int index) { session.audio().setSource(static_cast<SoundSource>(index)); });
    addLabelled(tr("Sound"), source);
    addButtons(sound, Qt::ToolButtonIconOnly);
    QLabel* listening = plainLabel({}, theme::error);
    listening->setObjectName("listening");
    listening->setContentsMargins(8, 0, 6, 0);
    auto* meter = new LevelMeter(bench);
    meter->setFixedWidth(80);
    const QList<QAction*> whileListening{addWidget(listening), addWidget(meter)};
    const auto follow = [=, &session] {
        source->setCurrentIndex(static_cast<int>(session.audio().source()));
        const bool isOpen =
            session.audio().microphone() != nullptr && session.audio().microphone()->problem().isEmpty();
        listening->setText(isOpen ? tr("● Listening") : QString());
        listening->setToolTip(isOpen ? plainTip(session.audio().microphone()->deviceName()) : QString());
        for (QAction* each : whileListening)
            each->setVisible(isOpen);
    };
    connect(&session.audio(), &SessionAudio::problemChanged, this, follow);
    follow();
}

void TransportBar::addDifficultyChooser(Workbench& bench)
{
    auto* chooser = new QComboBox;
    chooser->setAccessibleName(tr("Difficulty"));
    chooser->setToolTip(tr("The difficulty that the preview, test play and the bots are at"));
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(6);
    chooser->view()->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Edit the difficulties…")) + 40);
    addWidget(chooser);
    const auto follow = [chooser, &bench] {
        QStringList entries = difficultyNames(*bench.playedLevel());
        const auto current = static_cast<int>(entries.indexOf(bench.difficulty()));
        entries << (entries.size() > 1 ? tr("Edit the difficulties…") : tr("Add Easy and Hard"));
        if (chooser->property("entries") != entries) {
            chooser->setProperty("entries", entries);
            chooser->clear();
            chooser->addItems(entries);
        }
        chooser->setCurrentIndex(current);
    };
    connect(chooser, &QComboBox::activated, this, [follow, &bench](int index) {
        const QStringList names = difficultyNames(bench.document.level());
        if (index < names.size())
            bench.setDifficulty(names[index]);
        else if (names.size() == 1)
            bench.addDifficulties();
        else
            bench.selection.select({&Level::difficulties});
        follow();
    });
    for (const auto signal : {&Document::opened, &Document::changed})
        connect(&bench.document, signal, chooser, follow);
    connect(&bench, &Workbench::difficultyChosen, chooser, follow);
    follow();
}

void TransportBar::addLabelled(const QString& label, QWidget* widget)
{
    QLabel* title = plainLabel(label, theme::quiet);
    title->setContentsMargins(6, 0, 4, 0);
    widget->setAccessibleName(label);
    widget->setFocusPolicy(Qt::TabFocus);
    addWidget(title);
    addWidget(widget);
}

void TransportBar::addButtons(const QList<QAction*>& actions, Qt::ToolButtonStyle style)
{
    for (QAction* action : actions) {
        addAction(action);
        auto* button = static_cast<QToolButton*>(widgetForAction(action));
        button->setToolButtonStyle(style);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setAccessibleName(action->iconText());
    }
}

} // namespace throughline
