#include "dialogs/picture_settings.h"

#include "style/controls.h"
#include "style/theme.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QMenu>

namespace throughline {

QList<std::pair<QString, QString>> qualityChoices()
{
    return {{"automatic", tr("Automatic")},        {"lowest", tr("Lowest: half resolution, no bloom")},
            {"low", tr("Low: half resolution")},   {"medium", tr("Medium: three quarters")},
            {"high", tr("High: full resolution")}, {"best", tr("Best: anti-aliased")}};
}

void addPictureSettings(QMenu* menu, Session& session)
{
    QAction* calm = menu->addAction(tr("Reduce &flashing"), &session, [&session](bool on) {
        session.changePreferences([on](Preferences& preferences) { preferences.reduceFlashing = on; });
    });
    calm->setCheckable(true);

    QMenu* qualities = menu->addMenu(tr("&Quality"));
    auto* group = new QActionGroup(qualities);
    for (const auto& [name, title] : qualityChoices()) {
        QAction* action = qualities->addAction(title, &session, [&session, name = name] {
            session.changePreferences([&](Preferences& preferences) { preferences.quality = name; });
        });
        action->setCheckable(true);
        action->setData(name);
        group->addAction(action);
    }

    const auto follow = [&session, calm, group] {
        calm->setChecked(session.preferences().reduceFlashing);
        for (QAction* action : group->actions())
            action->setChecked(action->data() == session.preferences().quality);
    };
    QObject::connect(&session, &Session::stateChanged, menu, follow);
    follow();
}

QLabel* makeCostReadout(Viewport& viewport)
{
    QLabel* label = plainLabel({}, theme::quiet);
    label->setObjectName("frame costs");
    auto* rest = new QTimer(label);
    rest->setSingleShot(true);
    QObject::connect(&viewport, &Viewport::drawn, label, [label, rest] {
        if (label->isVisible() && !rest->isActive())
            rest->start(400);
    });
    QObject::connect(rest, &QTimer::timeout, label, [label, &viewport] {
        const FrameCosts& costs = viewport.costs();
        label->setText(
            tr("Frame %L1 ms  ·  drawing %L2 ms  ·  rules and expressions %L3 ms  ·  %4 draw calls  ·  scale %L5")
                .arg(1000 * costs.between, 0, 'f', 1)
                .arg(1000 * costs.drawing, 0, 'f', 1)
                .arg(1000 * costs.expressions, 0, 'f', 2)
                .arg(costs.drawCalls)
                .arg(costs.quality.scale));
    });
    return label;
}

} // namespace throughline
