#include "timeline/map/map_tool_bar.h"

#include "forms/piece_editor.h"
#include "level/editing.h"
#include "level/field/course.h"
#include "style/controls.h"
#include "style/icons.h"
#include "timeline/map/cell_boxes.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QPainter>
#include <QToolBar>

namespace throughline {
namespace {

using Tool = MapTools::Tool;

QIcon swatchOf(Ink ink)
{
    if (ink == Ink::Generated)
        return icon("close");
    QPixmap swatch(32, 32);
    swatch.fill(theme::quiet);
    QPainter(&swatch).fillRect(2, 2, 28, 28, colourOf(ink));
    return swatch;
}

class MapToolBar : public QToolBar {
public:
    MapToolBar(Workbench& bench, QWidget& keyboard, QAction* placePiece) : m_bench(bench), m_tools(bench.composing.map)
    {
        setAccessibleName(tr("Drawing tools"));
        setIconSize({16, 16});
        findChild<QToolButton*>()->setIcon(icon("more"));
        addMapTool(Tool::Brush, "brush", tr("Brush"),
                   tr("Brush: drag to draw. A wall that touches the cave's goes on to the floor or the ceiling"));
        addMapTool(Tool::Line, "line", tr("Line"), tr("Line: drag from one end to the other"));
        addMapTool(Tool::Rectangle, "rectangle", tr("Rectangle"), tr("Rectangle: drag from corner to corner"));
        addMapTool(
            Tool::Cells, "box", tr("Select cells"),
            tr("Select: drag a box, and then drag that to move what is drawn in it. Ctrl copies, and Delete erases"));
        showText(addMapTool(Tool::Path, "path", tr("Path"),
                            tr("Path: click to add a point that the cave passes through, and drag one to move it")));
        addSeparator();
        addInk(Ink::Wall, tr("Wall"));
        addInk(Ink::Island, tr("Island"));
        addInk(Ink::Open, tr("Open"));
        addInk(Ink::Pickup, tr("Pickup"));
        addInk(Ink::Generated, tr("Erase"))->setToolTip(tr("Erase: leave the cells to the generator again"));
        addSeparator();
        m_flips = {addTool(*this, "mirror", tr("Mirror"), tr("Flip the selected cells or pieces from left to right"),
                           [this] { flip(false); }),
                   addTool(*this, "upside-down", tr("Turn upside down"),
                           tr("Flip the selected cells or pieces from top to bottom"), [this] { flip(true); })};
        m_keep = addTool(*this, "pin", tr("Keep as a piece"),
                         tr("Keep as a piece: all that is in the selected cells, on every seed"), [this] { keep(); });
        addAction(placePiece);
        showText(placePiece);
        m_erase = keyboard.addAction(tr("Erase cells"), Qt::Key_Delete, this, [this] { erase(); });
        m_erase->setShortcutContext(Qt::WidgetShortcut);

        connect(&bench, &Workbench::mapToolsChanged, this, &MapToolBar::sync);
        connect(&bench.selection, &Selection::changed, this, [this] {
            if (m_tools.box && !m_bench.selection.items().empty()) {
                m_tools.box.reset();
                Q_EMIT m_bench.mapToolsChanged();
            }
            sync();
        });
        sync();
    }

private:
    void showText(QAction* action)
    {
        qobject_cast<QToolButton*>(widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    QAction* addMapTool(Tool tool, const char* iconName, const QString& name, const QString& help)
    {
        QAction* action =
            m_toolGroup.addAction(addTool(*this, iconName, name, help, [this, tool] { choose(tool, m_tools.ink); }));
        action->setCheckable(true);
        action->setData(static_cast<int>(tool));
        return action;
    }

    QAction* addInk(Ink ink, const QString& name)
    {
        QAction* action = m_inkGroup.addAction(
            addTool(*this, "", name, name, [this, ink] { choose(paints() ? m_tools.tool : Tool::Brush, ink); }));
        action->setIcon(swatchOf(ink));
        action->setCheckable(true);
        action->setData(static_cast<int>(ink));
        showText(action);
        return action;
    }

    bool paints() const { return m_tools.tool != Tool::Cells && m_tools.tool != Tool::Path; }

    void choose(Tool tool, Ink ink)
    {
        m_tools = {true, tool, ink};
        Q_EMIT m_bench.mapToolsChanged();
    }

    void sync()
    {
        setVisible(m_tools.isOn);
        for (QAction* action : m_toolGroup.actions())
            action->setChecked(action->data() == static_cast<int>(m_tools.tool));
        for (QAction* action : m_inkGroup.actions())
            action->setChecked(paints() && action->data() == static_cast<int>(m_tools.ink));
        for (QAction* action : m_flips)
            action->setEnabled(m_tools.box || m_bench.selection.count(Item::Kind::Piece) > 0);
        m_keep->setEnabled(m_tools.box.has_value());
        m_erase->setEnabled(m_tools.box.has_value());
    }

    void flip(bool upsideDown)
    {
        const Level& level = m_bench.document.level();
        if (const std::optional<CellBox>& box = m_tools.box) {
            m_bench.document.apply(
                replaceCells(level, box, drawnIn(level, *box).flipped(upsideDown, !upsideDown), *box),
                tr("Flip cells"));
            return;
        }
        std::vector<std::pair<JsonPath, QJsonValue>> values;
        for (const JsonPath& key : m_bench.selection.placesOf(
                 Item::Kind::Piece, {upsideDown ? &Placement::upsideDown : &Placement::mirrored}))
            values.emplace_back(
                key, valueInEffect(m_bench.document.json(), key).toBool() ? QJsonValue(QJsonValue::Undefined) : true);
        m_bench.document.apply(edits::setValues(values), tr("Flip pieces"));
    }

    void erase()
    {
        if (const std::optional<CellBox>& box = m_tools.box)
            m_bench.document.apply(replaceCells(m_bench.document.level(), box, {}, *box), m_erase->text());
    }

    void keep()
    {
        const std::optional<CellBox> box = m_tools.box;
        const QString name =
            QInputDialog::getText(window(), m_keep->text(), tr("Its name"), QLineEdit::Normal,
                                  freeName(m_bench.document.json(), keyOf(&Level::pieces), tr("piece")))
                .trimmed();
        const Arrangement now = m_bench.arrangement();
        const Level& level = *now.level;
        if (!box || name.isEmpty() || !level.course)
            return;
        const int stage = level.course->stageAt(box->first);
        const double step = now.axis->firstStepOf(stage) + level.course->tracks[stage].placeOf(box->first);
        m_bench.document.apply(edits::placePiece(name, seenIn(level, *box), {step, step}, box->rows.bottom),
                               m_keep->text());
    }

    Workbench& m_bench;
    MapTools& m_tools;
    QActionGroup m_toolGroup{nullptr};
    QActionGroup m_inkGroup{nullptr};
    std::array<QAction*, 2> m_flips{};
    QAction* m_keep = nullptr;
    QAction* m_erase = nullptr;
};

} // namespace

QWidget* makeMapToolBar(Workbench& bench, QWidget& keyboard, QAction* placePiece)
{
    return new MapToolBar(bench, keyboard, placePiece);
}

} // namespace throughline
