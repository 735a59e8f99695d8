// The commands that rearrange what is selected on the timeline. Their keys work while the timeline has the keyboard.
#pragma once

#include "timeline/timeline_view.h"

namespace throughline {

class ItemCommands : public QObject {
    Q_OBJECT
public:
    explicit ItemCommands(TimelineView& view);

    /// All of them.
    void fillMenu(QMenu* menu) const;
    /// Those that can act on what is selected, and the choices of type and ease.
    void fillContextMenu(QMenu* menu);

private:
    enum class Needs { Nothing, Items, Enemies, EnemiesOrCave, DrawnEnemies, Stages, LinkedStage };
    struct Command {
        QAction* action = nullptr;
        Needs needs = Needs::Nothing;
        bool isInContextMenu = true;
    };

    Command& add(const QString& text, const QKeySequence& keys, Needs needs, const std::function<void()>& run);
    Command& addEdit(const QString& text, const QKeySequence& keys, Needs needs,
                     const std::function<Edit(const ItemsAnchor&)>& edit);
    void addSeparator();
    bool has(Needs needs) const;
    void selectAll(bool stages);
    Place oneSnap(int direction) const;
    void askToRepeat();
    void askToStretch();

    TimelineView& m_view;
    Workbench& m_bench;
    std::vector<Command> m_commands;
};

} // namespace throughline
